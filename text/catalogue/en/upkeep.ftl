upkeep-restored = { $id } is back as it was approved.
upkeep-unrestored = no approved copy of { $id } was found; undo the edit, or run this on the machine that approved it
upkeep-nothing-to-adopt = No entry was typed or changed by hand.
upkeep-both-changed = both sides changed { $name }; choose a version, and `git add` it
upkeep-edit-outdated = { $name } was decided on one side, so the other side's edit of it stays only in git
upkeep-some-contested =
    { $count ->
        [one] { $count } record contested; run `canon log --status contested`
       *[other] { $count } records contested; run `canon log --status contested`
    }
upkeep-contested = { $id } is contested; run `canon show { $id }`
upkeep-left-out = left out, as one side deleted it or the cherry-pick does not bring it: { $ids }
upkeep-united = United "{ $copy }" with its log.
upkeep-nothing-to-mend = Nothing needed mending.
upkeep-redrew = Redrew { $names }.
upkeep-mended = Mended { $names }. Now finish the merge in git.
upkeep-unknown-zone = "{ $zone }" is not a time zone
upkeep-synced = this folder is synced, so all who share it can read the raw transcripts in inbox/ and sources/
upkeep-made =
    Made canon/ ({ $language }, { $zone }). Next:
    {"  "}canon decide TOPIC "what was decided" --why "the reason"
    {"  "}canon ingest MEETING-NOTES.md
upkeep-made-example =
    Made canon/ with the records of a made-up team. Try:
    {"  "}canon query "which quotes need sign-off?"
    {"  "}canon review
upkeep-exporting = Exporting
upkeep-export-inside = { $folder } is part of this canon
upkeep-export-inside-hint = name a folder outside it
upkeep-export-foreign = { $path } is not as canon wrote it, so nothing was written
upkeep-export-foreign-hint = move that file away, or export to another folder
upkeep-export-removed = removed { $name }, which an earlier export wrote
upkeep-exported =
    { $count ->
        [one] Wrote { $count } decision and { $file } to { $folder }.
       *[other] Wrote { $count } decisions and { $file } to { $folder }.
    }
upkeep-verify-working = Checking the records
upkeep-verify-summary =
    { $records ->
        [one] { $findings ->
                [one] Checked the seals, links and derived text of { $records } record: { $findings } finding.
               *[other] Checked the seals, links and derived text of { $records } record: { $findings } findings.
            }
       *[other] { $findings ->
                [one] Checked the seals, links and derived text of { $records } records: { $findings } finding.
               *[other] Checked the seals, links and derived text of { $records } records: { $findings } findings.
            }
    }
upkeep-verify-also = Also checked: { $what }.
upkeep-verify-not = Not checked: { $what }.
upkeep-verify-records-of-commit = that each record of { $name } is still there, unchanged
upkeep-verify-records-of-machine = that each record approved on this machine is still there
upkeep-verify-deletions = whether a whole record was deleted
upkeep-verify-deletions-no-head = whether a whole record was deleted; HEAD has no canon yet
upkeep-verify-deletions-no-commit = whether a whole record was deleted; pass --against origin/main
upkeep-verify-signatures = the signatures
upkeep-verify-approvers = who approved; the policy `{ $policy }` asks for no signatures
upkeep-verify-staged-secrets = the staged changes, for keys and tokens
upkeep-verify-secret = this looks like { $what }
upkeep-verify-secret-hint = take it out, with `canon redact ID` if it is in a record; if it is no secret, commit with --no-verify
upkeep-verify-quote-gone = the quote of { $id } is not here
upkeep-verify-quote-gone-hint = restore the source as it was, or remove it
upkeep-verify-quotes =
    { $count ->
        [one] { $count } quote against sources/
       *[other] { $count } quotes against sources/
    }
upkeep-verify-quotes-without-source =
    { $count ->
        [one] { $count } quote, for want of a source
       *[other] { $count } quotes, for want of a source
    }
upkeep-verify-import-changed = it has changed since it was imported, so canon may answer with what it used to say
upkeep-verify-import-changed-hint = run `canon import` on { $path } or its folder, then review what it proposes
upkeep-verify-imports = { $count } imported { $count ->
        [one] file
       *[other] files
    }, for changes
upkeep-verify-imports-unread = { $count } imported { $count ->
        [one] file
       *[other] files
    }: moved, outside the project, or in another encoding

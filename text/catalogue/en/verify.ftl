verify-missing = this log is missing or empty
verify-restore-hint = restore it from git or a backup
verify-unmerged = a merge is unfinished here
verify-copy = "{ $name }" is a conflicted copy of { $file }, and what only it holds is left out
verify-proposal-hint = correct or delete that file
verify-vanished = { $id } was approved here, and is gone
verify-vanished-hint = run `canon adopt` to put it back
verify-adopt-hint = run `canon adopt` to turn the hand edit into a proposal
verify-table = the table does not match the log
verify-redacted-is-back = this record was redacted, and its text is back
verify-heading = this heading should read: { $heading }
verify-derived-hint = run `canon resolve` to draw it afresh
verify-foreign-row = this row stands for no approved record
verify-this-entry = this entry
verify-text = { $name } is not the text that was approved
verify-approval = the approval of { $name } does not match its seal
verify-seal = the seal of { $name } is damaged, or comes from a newer canon
verify-blanked = the text of { $name } was removed, and no redaction accounts for that
verify-unsealed = { $name } was never approved
verify-unsigned = { $name } is not signed by a listed approver
verify-unsigned-hint = run `canon adopt` to put it back in the queue
verify-misplaced = { $id } belongs in { $file }
verify-misplaced-hint = move it there, whole
verify-two-verdicts = { $id } is contested: it also has another verdict
verify-two-verdicts-hint = supersede it to keep it, or retract it
verify-contested-hint = settle it with one record that names them all, as `canon decide … --supersedes ID --supersedes ID` does
verify-unknown-target = { $id } names { $target }, which is not in the log
verify-unknown-target-hint = merge or cherry-pick the commit that has it; if it was deleted, restore it
verify-pin = { $target } is not the record that { $id } was approved against
verify-store-id = the id is not that of { $name }
verify-store-id-hint = put it back: signatures cover it
verify-removed = { $id } is in { $name }, and is gone
verify-removed-hint = put it back; `canon retract` withdraws a record, and `canon redact` removes its text
verify-changed = { $id } is not as it is in { $name }
verify-changed-hint = put it back, and propose the change
verify-unsigned-there = { $id } is not signed by anyone who may approve in { $name }
verify-unsigned-there-hint = remove it, and have one of them approve it
verify-warn-missing = { $name } is missing or empty; restore it from git or a backup
verify-warn-unmerged = { $name } has an unfinished merge in it; run `canon resolve`
verify-warn-by-hand =
    { $count ->
        [one] { $name } has { $count } entry that was typed or changed by hand; run `canon verify`
       *[other] { $name } has { $count } entries that were typed or changed by hand; run `canon verify`
    }
verify-warn-unsigned =
    { $count ->
        [one] { $name } has { $count } entry that was not signed, or changed by hand; run `canon verify`
       *[other] { $name } has { $count } entries that were not signed, or changed by hand; run `canon verify`
    }
verify-warn-dangling = { $id } names a missing record, so one that it replaced may show as valid; run `canon verify`
verify-warn-lost-successor = { $id } points to { $gone }, which is gone, so it may not hold; run `canon adopt`
verify-warn-two-policies = two branches changed the policy; settle it with `canon policy`, naming the one you want
verify-warn-dropped = { $id } was approved here and is gone from { $name }, so what it replaced may show as valid; `canon adopt` puts it back
verify-minutes-hint = keep one side's lines, and remove the markers; the minutes decide nothing

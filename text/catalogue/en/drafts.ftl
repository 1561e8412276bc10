drafts-working = Checking the drafts
drafts-cannot-encode = { $path } cannot be fixed in its own format without changing other bytes
drafts-cannot-encode-hint = fix it by hand, or save it as UTF-8 text first
drafts-changed = { $path } changed while it was checked
drafts-changed-hint = run the command again
drafts-skipped-log = Skipped { $path }: it is a sealed log, which `canon verify` checks.
drafts-fix-piped = --fix cannot rewrite standard input
drafts-fix-piped-hint = save the draft, and name that file
drafts-fixed =
    { $count ->
        [one] Fixed { $count } finding.
       *[other] Fixed { $count } findings.
    }
drafts-found =
    { $findings ->
        [one] { $files ->
                [one] { $findings } finding in { $files } file.
               *[other] { $findings } finding in { $files } files.
            }
       *[other] { $files ->
                [one] { $findings } findings in { $files } file.
               *[other] { $findings } findings in { $files } files.
            }
    }
drafts-fixable = `--fix` would mend { $count }.
drafts-sentences = { $first } { $next }
drafts-by-words = Decisions were compared by their words, not by meaning.
drafts-by-meaning = Decisions were compared by words and by meaning, which can miss a rewording.
drafts-by-model = Your model compared the sentences with the nearest decisions.
drafts-past-limit =
    { $count ->
        [one] That covers { $most } sentences of a draft; { $count } more was compared only by words.
       *[other] That covers { $most } sentences of a draft; { $count } more were compared only by words.
    }
drafts-touches = Valid decisions to compare with (these are not findings):
drafts-touch = - { $path }:{ $line }: { $id } { $title }
drafts-more-touches = - and { $count } more, which `canon lint --json` lists

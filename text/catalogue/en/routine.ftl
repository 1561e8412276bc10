routine-since-ahead = --since { $since } is after { $today }
routine-since-ahead-hint = write a day that has passed, as { $today }
routine-not-one-person = "{ $typed }" is not one person in people.md; `canon person list` shows who is
routine-took-series = Took "{ $series }", which met last. Name another to prepare that: { $others }.
routine-no-series = no minutes have "{ $words }" in their title or file name
routine-no-series-ingest = run `canon ingest` on its notes first, or leave the name out
routine-no-series-choose = name one of these: { $known }
routine-brief = Brief
routine-agenda = Agenda
routine-overdue = Overdue
routine-due-by = Due by { $until }
routine-awaiting = Awaiting approval
routine-inbox = In the inbox
routine-parked = Could not be read, in inbox/parked
routine-changed = Changed since { $since }
routine-rivals = Contested: these do not hold until settled
routine-review = Due for review
routine-altered = Changed by hand, without approval
routine-decided = Decided since { $since }
routine-tasks-of = Tasks: { $owner }
routine-tasks-unowned = Tasks: no owner
routine-questions = Open questions from last time
routine-last-meeting = Last meeting: { $title } ({ $minutes })
routine-no-meeting = No meeting has minutes yet, so every task is listed.
routine-more = and { $count } more: `{ $command }`
routine-nothing = Nothing to report.
routine-withdrawn = withdrawn
routine-corrected = wording corrected
routine-renamed = topic renamed
routine-superseded = superseded, does not hold
routine-retracted = retracted, does not hold
routine-contested = contested, does not hold
routine-never-accepted = never accepted
routine-turned-down = turned down
routine-day = { $day } ({ $weekday })
routine-late =
    { $days ->
        [one] due { $day }, { $days } day overdue
       *[other] due { $day }, { $days } days overdue
    }
routine-due-today = due today
routine-due = due { $day }
routine-proposed-by = proposed by { $name }
routine-waited =
    { $days ->
        [one] waiting { $days } day
       *[other] waiting { $days } days
    }
routine-replaces = replaces { $ids }

handout-title = { $team }: what was decided
handout-made = A copy made on { $at }. It does not show later changes.
handout-only-for = It holds only what concerns { $name }.
handout-left-out = { $count } { $count ->
        [one] record is left out, as its text is
       *[other] records are left out, as their text is
    } not what was approved.
handout-empty = There are no records to show.
handout-no-dates = The calendar is empty: no task has a due date, and no decision a day of review.
handout-search = Search by a word, a topic or a name
handout-no-match = No record here has all those words. Try fewer, shorter or other words.
handout-in-force = Decisions in force
handout-not-yet = Contested, or not yet in force
handout-terms = Glossary
handout-people = People
handout-closed-tasks = Closed tasks
handout-past = Not in force
handout-kind = Kind
handout-status = Status
handout-date = Date
handout-topic = Topic
handout-text = Text
handout-id = ID
handout-decided-by = Decided by
handout-approved-by = Approved by
handout-withdrawn-because = Why withdrawn
handout-replaces = Replaces
handout-replaced-by = Replaced by
handout-at-odds-with = At odds with
handout-flagged = ({ $status }) { $text }
handout-review = Review: { $text }
handout-saved = Wrote { $count } { $count ->
        [one] record
       *[other] records
    } to { $path }.
handout-other-file = { $path } is a file of another kind, so it was not replaced
handout-other-file-hint = give a name that ends in .{ $extension }
handout-no-filters = JSON Lines and MADR files always hold the whole canon
handout-no-filters-hint = leave out `--kind` and `--person`, or export as html, csv or ics

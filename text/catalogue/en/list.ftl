list-none-yet = None yet. `canon { $command } add` proposes one.
list-overdue = overdue
list-no-tasks = No such tasks.
list-no-topics = No topics yet. `canon decide` starts one.
list-no-match-in-topic = No record matches. `canon topics` lists the topics.
list-no-match = No record matches.
list-no-records = No records. `canon decide` or `canon ingest` proposes some.
list-unsure = { $kind }?
list-no-items = No decisions or tasks were found.
list-no-date = no date
list-read-as =
    { $count ->
        [one] Read as { $format }: { $count } passage, { $date }.
       *[other] Read as { $format }: { $count } passages, { $date }.
    }

status-decisions = Decisions
status-decisions-count = { $valid } valid, of { $all }
status-tasks = Tasks
status-tasks-count = { $open } open, { $overdue } overdue
status-terms = Terms
status-people = People
status-policy = Policy
status-queue = Queue
status-queue-empty = empty
status-queue-count = { $count } waiting: run `canon review`
status-inbox = Inbox
status-inbox-count =
    { $count ->
        [one] { $count } file waiting for `canon watch`
       *[other] { $count } files waiting for `canon watch`
    }
status-watcher = Watcher
status-watcher-ran = last ran { $at }
status-paused = Paused
status-failed = Failed
status-parked = Parked
status-parked-count =
    { $count ->
        [one] { $count } file in inbox/parked, with what was tried
       *[other] { $count } files in inbox/parked, with what was tried
    }
status-contested = Contested
status-contested-count =
    { $count ->
        [one] { $count } record: run `canon log --status contested`
       *[other] { $count } records: run `canon log --status contested`
    }
status-altered = Altered
status-altered-count =
    { $count ->
        [one] { $count } record: run `canon verify`
       *[other] { $count } records: run `canon verify`
    }
status-vanished = { $problem }; run `canon adopt`
status-scheduled = Scheduled
status-scheduled-count = { $count } for a later day: see `canon log --status scheduled`
status-imports = Imports
status-imports-changed = { $count } { $count ->
        [one] file has
       *[other] files have
    } changed since the import ({ $path }); `canon verify` lists what to import again

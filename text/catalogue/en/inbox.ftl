inbox-parked-note = Put the cause right, and move the file back to inbox/.
inbox-quiet-hours = quiet hours, until { $until }
inbox-budget-spent =
    { $count ->
        [one] the budget of { $count } file a run is spent
       *[other] the budget of { $count } files a run is spent
    }
inbox-queue-full =
    { $count ->
        [one] the queue holds { $count } proposal; run `canon review`
       *[other] the queue holds { $count } proposals; run `canon review`
    }
inbox-parked = { $problem } It is parked in inbox/parked.
inbox-not-waiting = "{ $name }" is not in the inbox
inbox-not-waiting-hint = `read_transcript` lists what is
inbox-bad-items = { $problem }
inbox-misquoted =
    { $count ->
        [one] Dropped { $count } item whose quote is not on its line
       *[other] Dropped { $count } items whose quote is not on its line
    }
inbox-misquoted-hint = copy each quote exactly, and submit again
inbox-waits-for-model = { $problem }; the file stays in the inbox until the model works

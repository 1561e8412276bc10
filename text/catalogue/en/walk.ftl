walk-no-terminal = `canon review` needs a terminal
walk-no-terminal-hint = `canon queue` lists what waits
walk-place = ── { $place } of { $total } ──
walk-who-was = Who was "{ $label }" in this meeting? (Enter if you do not know)
walk-summary = Approved { $approved }, rejected { $rejected }, { $left } still waiting.
walk-keys = {"["}a/1] approve  [e/2] edit  [r/3] reject  [s/4] skip  [d/5] diff  [q/6] quit >
walk-why-override = It has errors. Why approve it all the same? (Enter to go back)
walk-why-reject = Why? (Enter to go back)
walk-misheard = Is "{ $was }" a mishearing of { $now }, to be put right from now on?
walk-keys-compare =
    Compare with "{ $title }":
    {"["}p/7] replaces that  [m/8] same as that  [b/9] stands beside it
    { $keys }
walk-keys-compare-several =
    Compare with "{ $title }":
    {"["}p/7] replaces that  [m/8] same as that  [b/9] stands beside it  [n/0] next nearest
    { $keys }
walk-came-up = A meeting spoke of this open task
walk-task-keys = {"["}d/1] done  [n/2] new date  [o/3] new owner  [s/4] no change  [q/5] quit >
walk-new-date = When is it due now?
walk-new-owner = Who does it now?
walk-likely-speakers = The model takes the speakers to be: { $names }. Is that right?

walk-no-terminal = `canon review` needs a terminal
walk-no-terminal-hint = `canon queue` lists what waits
walk-place = ── { $place } of { $total } ──
walk-who-was = Who was "{ $label }" in this meeting? (Enter if you do not know)
walk-summary = Approved { $approved }, rejected { $rejected }, { $left } still waiting.
walk-keys = {"["}a/1] approve  [e/2] edit  [r/3] reject  [s/4] skip  [d/5] diff  [q/6] quit >
walk-keys-with-replace =
    {"["}p/7] make it replace "{ $title }", which otherwise stays valid
    { $keys }
walk-why-override = It has errors. Why approve it all the same? (Enter to go back)
walk-why-reject = Why? (Enter to go back)
walk-misheard = Is "{ $was }" a mishearing of { $now }, to be put right from now on?

conflict-working = Comparing the decisions
conflict-disagree = These may disagree
conflict-repeat = These seem to say the same
conflict-earlier = Earlier
conflict-later = Later
conflict-pending = { $id } would settle it, and waits for approval.
conflict-doubted = The model takes both to hold.
conflict-keys = {"["}p/1] the later replaces the earlier  [o/2] the earlier holds  [b/3] both hold  [s/4] skip  [q/5] quit >
conflict-none = No two valid decisions seem to disagree.
conflict-none-by-words = No two valid decisions seem to disagree, by their words. `canon meaning on` compares what they mean too.
conflict-how-to-settle =
    { $count ->
        [one] { $count } pair to look at. Settle one with `canon conflicts --replace OLD NEW`, or `canon conflicts --both ID ID`.
       *[other] { $count } pairs to look at. Settle one with `canon conflicts --replace OLD NEW`, or `canon conflicts --both ID ID`.
    }
conflict-model-latest = the model looks at the latest { $count } decisions, each with its nearest
conflict-one-decision = both ids name one decision
conflict-two-valid-hint = name two valid decisions, from `canon conflicts`
conflict-section = Valid decisions that may disagree; see canon conflicts
conflict-pair = { $earlier } and { $later }
conflict-label = Conflicts
conflict-status =
    { $count ->
        [one] { $count } pair of valid decisions: run `canon conflicts`
       *[other] { $count } pairs of valid decisions: run `canon conflicts`
    }
conflict-for-agents =
    { $count ->
        [one] { $count } pair of valid decisions may disagree; `canon conflicts` lists them
       *[other] { $count } pairs of valid decisions may disagree; `canon conflicts` lists them
    }

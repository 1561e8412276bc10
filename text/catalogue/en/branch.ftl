branch-heading = Decisions that govern these changes
branch-nothing = No decision governs the changed files ({ $count } in all).
branch-files = Changed
branch-more = and { $count } more
branch-altered = ⚠️ { $count } { $count ->
        [one] decision was
       *[other] decisions were
    } edited after approval, so this list may be incomplete. Run `canon verify`.
branch-no-fork = git cannot find where this branch left "{ $base }"

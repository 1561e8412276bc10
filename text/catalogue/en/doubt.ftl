doubt-about = { $id }: { $doubt }
doubt-more = And { $count } more like these.
doubt-blocked = It cannot be applied: { $problem }.
doubt-secret = It holds what looks like { $what }. Edit that out first.
doubt-unknown-recipient = The recipient, { $name }, is not in people.md.
doubt-unknown-owner = The owner, { $name }, is not in people.md.
doubt-future = It is dated { $date }, and binds only from that day
doubt-no-reason = No reason is given.
doubt-no-source = It has no source.
doubt-backdated = It is dated before { $id }, which it replaces.
doubt-topic-taken = The topic { $topic } already has a valid decision, which stays valid unless this supersedes it: { $id } "{ $title }"
doubt-like-rejected = It is like one that was rejected, { $id } "{ $title }". The reason then: { $why }
doubt-duplicate = It is a near-duplicate of { $id } "{ $title }"
doubt-duplicate-pending = It is a near-duplicate of the pending { $id } "{ $title }"
doubt-request-error = Error in line { $line } ({ $rule }): { $problem }
doubt-request-warning = Warning in line { $line } ({ $rule }): { $problem }
doubt-edited-by-hand = { $id } was edited by hand. If that is a change of mind, reject this and supersede it instead.
doubt-typed-by-hand = It was typed into { $file } by hand.
doubt-row-changed = The row of { $id } was changed by hand in { $file }.
doubt-due-not-date = the due date "{ $value }" is not a date
doubt-unsigned = It stood in the log without a signature by a listed approver.
doubt-clash = It may change or repeat a decision that stays valid unless this replaces it: { $id } "{ $title }"
doubt-clash-pending = It may change or repeat the pending { $id } "{ $title }"
doubt-same-task = It may be the same task as { $id } "{ $title }"
doubt-without-meaning = It was compared by words alone: { $problem }
doubt-leaves-nothing = This does not bring back "{ $title }", and leaves nothing in force. `canon undo { $target }` restores it
doubt-clash-scheduled = It may change or repeat a decision for a later day: { $id } "{ $title }"
doubt-unknown-path = It governs { $path }, which is not in the project's folder
doubt-invisible = It holds { $count } invisible { $count ->
        [one] character
       *[other] characters
    }, shown as { $sign } and the like. An agent would read what you cannot see. Retype that text, or reject it.
doubt-secret-left-out = It held what looks like { $what }, which canon left out. If that was a real one, have it changed.
doubt-still-holds = { $id } holds some of the same words, and keeps them. To remove those too, run `canon redact { $id }`.

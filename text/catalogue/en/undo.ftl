undo-nothing = nothing has been approved yet
undo-not-last = { $id } has since been changed by { $later }
undo-not-last-hint = take that back instead, with `canon undo { $id }`
undo-impossible = { $id } cannot be undone ({ $kind })
undo-impossible-hint = removed text and what was sent are gone for good; propose anew whatever should hold
undo-not-kept = { $id } does not keep all that was proposed
undo-not-kept-hint = propose it again in the way that it first came

proposal-becomes = { $kind } { $status }
proposal-change = { $kind } change
proposal-batch = batch
proposal-heading = { $id } proposed by { $name }, via { $via }, { $day }
proposal-doubt = ! { $doubt }
proposal-line = { $id } { $action }: { $text }
proposal-action = { $action }{ $topic }
proposal-approve-now = Approve it now, as { $name }?
proposal-waits = { $id } waits in the queue. `canon review` takes it up again.
proposal-hesitation = hesitation: { $doubt }
proposal-queued = Queued, and not part of the canon until a person approves: run `canon review`.
proposal-nothing-changed = Nothing was changed.
proposal-text-remains = git history, other people's copies and the meeting's original file still have the text; if it was a secret, change it
proposal-added = Added { $count } records. `canon log` lists them.
proposal-queue-empty = The queue is empty.
proposal-queue-next = `canon review` walks through them; `canon show ID` shows one.
proposal-reject-it = reject it
proposal-cannot-be-approved = It cannot be approved as it stands: { $advice }.
proposal-left-for-a-look = { $id } is left for a look: `canon show { $id }`
proposal-nothing-to-approve = There is nothing to approve.
proposal-approve-these =
    { $count ->
        [one] Approve { $count } proposal, as { $name }?
       *[other] Approve { $count } proposals, as { $name }?
    }
proposal-reject-these =
    { $count ->
        [one] Reject { $count } proposal, as { $name }?
       *[other] Reject { $count } proposals, as { $name }?
    }
proposal-replaces = Replaces
proposal-retracts = Retracts
proposal-corrects = Corrects
proposal-redacts = Redacts
proposal-acts-on = Acts on

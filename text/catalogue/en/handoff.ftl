handoff-progress = Progress
handoff-blockers = Blockers
handoff-next = Next
handoff-length = a handoff holds 1 to { $most } characters
handoff-length-hint = give the progress, the blockers and the next steps in a few sentences
handoff-replaced = The last handoff is replaced. It also said: { $label }: { $text }
handoff-left-today = Last handoff: an unapproved note, left today
handoff-left-earlier =
    { $days ->
        [one] Last handoff: an unapproved note, left { $days } day ago
       *[other] Last handoff: an unapproved note, left { $days } days ago
    }
handoff-stale = { $caption }; the canon has changed since
handoff-none = No handoff has been left.

# These words stand in people's logs, minutes and queue files, where every release finds them again by their spelling.
# They must stay as they are, byte for byte.

log-decisions = Decisions
log-tasks = Tasks
log-glossary = Glossary
log-people = People
log-verdicts = Verdicts
log-note = Kept by canon. Records are added by approval and never erased: ✅ holds now, ⚠️ does not.
log-open = Currently open
log-valid = Currently valid
log-heading = Log
log-decisions-columns = topic | latest | summary
log-tasks-columns = owner | latest | task | due
log-glossary-columns = term | latest | definition
log-people-columns = name | latest | role
log-mark-pending = awaiting approval
log-mark-rejected = rejected
log-mark-edited = approved with edits
log-mark-approved = approved
log-grounds-source = The source given below
log-grounds-reason = The reason given below
log-grounds-none = None given
log-undo-redaction = No. The text leaves the logs, the queue, the minutes and sources/. Git history still has it.
log-undo-request = No. What has gone out cannot be called back.
log-undo-record = Yes. A later record can replace or retract it, though its text stays in the log.

intake-no-date = The meeting has no date, so it is taken as { $date }.
intake-no-year = The meeting has no year, so it is taken as { $date }.
intake-name-near = "{ $name }" may be { $known }.
intake-name-unknown = "{ $name }" { $mark } is in neither people.md nor glossary.md.
intake-speaker-unnamed = Nobody has said who { $label } is.
intake-task-news = This is taken as news of the open task { $id }.
intake-seems-to-change = It seems to change { $id }, so approving it retires that: "{ $title }"
intake-due-before-meeting = It is due on { $due }, before the meeting.

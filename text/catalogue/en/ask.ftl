ask-empty = the question is empty
ask-empty-hint = ask by topic, by id or in plain words
ask-two-ids = both { $record } and { $proposal } have "{ $part }" in their id
ask-two-ids-hint = give more of the id

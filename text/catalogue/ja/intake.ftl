intake-no-date = 会議の日付がないため、{ $date } とみなしました。
intake-no-year = 会議の日付に年がないため、{ $date } とみなしました。
intake-name-near = 「{ $name }」は { $known } のことかもしれません。
intake-name-unknown = 「{ $name }」[要確認] はメンバーにも用語集にもありません。
intake-speaker-unnamed = 「{ $label }」が誰なのか、まだ分かっていません。
intake-task-news = 未完了のタスク（{ $id }）の続報とみなしました。
intake-seems-to-change = 以前の決定（{ $id }）の変更のようです。承認すると「{ $title }」は効力を失います。
intake-due-before-meeting = 期限（{ $due }）が会議より前です。

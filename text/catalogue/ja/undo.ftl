undo-nothing = まだ何も承認されていません
undo-not-last = { $id } はその後 { $later } によって変更されています
undo-not-last-hint = 代わりに `canon undo { $id }` で後の記録を取り消してください
undo-impossible = { $id } は取り消せません（{ $kind }）
undo-impossible-hint = 削除した文や送信済みのものは戻せません。必要な内容は改めて提案してください
undo-not-kept = { $id } には提案の内容がすべては残っていません
undo-not-kept-hint = 最初と同じ方法でもう一度提案してください

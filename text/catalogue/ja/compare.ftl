compare-nearest = 近い記録
compare-pending = { $text }（承認待ち）
compare-not-near = { $id } に近い記録の中に「{ $part }」はありません
compare-not-near-hint = 一覧は `canon show { $id }` で確認できます
compare-approve-first-hint = 先にその提案を承認または却下してください
compare-same-as = { $id } と同じ内容
compare-replaced-by = 承認前に { $id } に置き換え

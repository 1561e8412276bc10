# These words stand in people's logs, minutes and queue files, where every release finds them again by their spelling.
# They must stay as they are, byte for byte.

log-decisions = 決定
log-tasks = タスク
log-glossary = 用語集
log-people = メンバー
log-verdicts = 判定
log-note = canon が管理します。記録は承認によって追加され、消されることはありません。✅ は現在有効、⚠️ は無効です。
log-open = 未完了
log-valid = 現在有効
log-heading = 記録
log-decisions-columns = トピック | 最新 | 要約
log-tasks-columns = 担当 | 最新 | タスク | 期限
log-glossary-columns = 用語 | 最新 | 定義
log-people-columns = 名前 | 最新 | 役割
log-mark-pending = 承認待ち
log-mark-rejected = 却下
log-mark-edited = 修正して承認
log-mark-approved = 承認済み
log-grounds-source = 下記の出典
log-grounds-reason = 下記の理由
log-grounds-none = 記載なし
log-undo-redaction = 元に戻せません。ログ、承認待ちの提案、議事録、sources/ から文章が消えます。git の履歴には残ります。
log-undo-request = 元に戻せません。一度送ったものは取り消せません。
log-undo-record = 元に戻せます。あとから新しい記録で置き換えたり撤回したりできますが、文章はログに残ります。

terminal-warning = 警告
terminal-error = エラー
terminal-hint = ヒント
terminal-with-hint = ヒント: { $advice }
terminal-finding = { $path }:{ $line }:{ $column }: { $severity }[{ $rule }]: { $problem }
terminal-yes-or-no = { $question } [y はい / N いいえ]
terminal-interrupted = 中断しました
terminal-cannot-enter = フォルダー { $folder } に移動できません: { $cause }
terminal-unknown-language = 「{ $typed }」には対応していません。CANON_LANG か設定の `language` を en、ko、ja のいずれかにしてください
terminal-not-a-pair = 二つの名前を = でつないで書いてください

walk-no-terminal = `canon review` はターミナルで実行する必要があります
walk-no-terminal-hint = 承認待ちの提案は `canon queue` で確認できます
walk-place = ── { $total } 件中 { $place } 件目 ──
walk-who-was = この会議の「{ $label }」は誰ですか？（わからなければ Enter）
walk-summary = 承認 { $approved } 件、却下 { $rejected } 件、残りは { $left } 件です。
walk-keys = {"["}a/1] 承認  [e/2] 編集  [r/3] 却下  [s/4] スキップ  [d/5] 差分  [q/6] 終了 >
walk-why-override = エラーがあります。それでも承認する理由は何ですか？（Enter で戻る）
walk-why-reject = 却下する理由は何ですか？（Enter で戻る）
walk-misheard = 「{ $was }」は { $now } の聞き間違いですか？ そうであれば、今後は自動で直します。
walk-keys-compare =
    「{ $title }」と比べて:
    {"["}p/7] これを置き換える  [m/8] 同じ内容  [b/9] どちらも有効
    { $keys }
walk-keys-compare-several =
    「{ $title }」と比べて:
    {"["}p/7] これを置き換える  [m/8] 同じ内容  [b/9] どちらも有効  [n/0] 次の記録
    { $keys }
walk-came-up = 会議で話に出た未完了のタスク
walk-task-keys = {"["}d/1] 完了  [n/2] 期限を変更  [o/3] 担当を変更  [s/4] 変更なし  [q/5] 終了 >
walk-new-date = 新しい期限はいつですか？
walk-new-owner = 新しい担当者は誰ですか？
walk-likely-speakers = モデルが推定した話者: { $names }。合っていますか？

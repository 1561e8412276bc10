upkeep-restored = { $id } を承認されたときの内容に戻しました。
upkeep-unrestored = { $id } の承認済みの控えが見つかりません。編集を元に戻すか、承認したコンピューターでこのコマンドを実行してください
upkeep-nothing-to-adopt = 手で追加・変更された項目はありません。
upkeep-both-changed = 両方で { $name } が変更されています。どちらかを選んで `git add` してください
upkeep-edit-outdated = { $name } は一方ですでに承認または却下されたため、もう一方での編集は git の履歴にだけ残ります
upkeep-some-contested = { $count } 件の記録が競合しています。`canon log --status contested` で確認してください
upkeep-contested = { $id } が競合しています。`canon show { $id }` で確認してください
upkeep-left-out = 一方で削除されたか、cherry-pick に含まれないため、次の記録は除きました: { $ids }
upkeep-united = 「{ $copy }」を元のログに統合しました。
upkeep-nothing-to-mend = 修復が必要なものはありませんでした。
upkeep-redrew = { $names } の表と印を作り直しました。
upkeep-mended = { $names } を修復しました。git でマージを完了してください。
upkeep-unknown-zone = 「{ $zone }」というタイムゾーンはありません
upkeep-synced = このフォルダーは同期されているため、共有している人は誰でも inbox/ と sources/ の文字起こしの原文を読めます
upkeep-made =
    canon/ を作成しました（{ $language }、{ $zone }）。次のように始めてください:
    {"  "}canon decide トピック "決めたこと" --why "理由"
    {"  "}canon ingest 会議メモ.md
upkeep-made-example =
    架空のチームの記録で canon/ を作成しました。次を試してください:
    {"  "}canon query "which quotes need sign-off?"
    {"  "}canon review
upkeep-exporting = 書き出しています
upkeep-export-inside = { $folder } はこのストアの中にあります
upkeep-export-inside-hint = ストアの外のフォルダーを指定してください
upkeep-export-foreign = { $path } が canon の書いた内容と異なるため、何も書き込みませんでした
upkeep-export-foreign-hint = そのファイルを移動するか、別のフォルダーに書き出してください
upkeep-export-removed = 以前に書き出した { $name } を削除しました
upkeep-exported = { $count } 件の決定と { $file } を { $folder } に書き出しました。
upkeep-verify-working = 記録を検査しています
upkeep-verify-summary = { $records } 件の記録の封印、リンク、自動生成部分を検査しました。指摘は { $findings } 件です。
upkeep-verify-also = あわせて検査したもの: { $what }
upkeep-verify-not = 検査していないもの: { $what }
upkeep-verify-records-of-commit = { $name } の記録がすべて変わらずに残っているか
upkeep-verify-records-of-machine = このコンピューターで承認した記録がすべて残っているか
upkeep-verify-deletions = 丸ごと削除された記録がないか
upkeep-verify-deletions-no-head = 丸ごと削除された記録がないか（HEAD にはまだストアがありません）
upkeep-verify-deletions-no-commit = 丸ごと削除された記録がないか（検査するには --against origin/main を付けてください）
upkeep-verify-signatures = 署名
upkeep-verify-approvers = 誰が承認したか（承認ポリシー `{ $policy }` は署名を求めません）
upkeep-verify-staged-secrets = ステージされた変更にキーやトークンが含まれていないか
upkeep-verify-secret = { $what }のようです
upkeep-verify-secret-hint = 取り除いてください。記録の中にある場合は `canon redact ID` を使います。秘密の情報でなければ --no-verify を付けてコミットしてください
upkeep-verify-quote-gone = { $id } の引用がこの場所にありません
upkeep-verify-quote-gone-hint = 出典のファイルを元に戻すか、削除してください
upkeep-verify-quotes = { $count } 件の引用が sources/ の原文と一致するか
upkeep-verify-quotes-without-source = 出典のファイルがない引用 { $count } 件
upkeep-verify-import-changed = 取り込み後に変更されているため、canon が以前の内容で答える可能性があります
upkeep-verify-import-changed-hint = { $path } またはそのフォルダを `canon import` で取り込み直し、提案を確認してください
upkeep-verify-imports = 取り込んだファイル { $count } 件の変更の有無
upkeep-verify-imports-unread = 取り込んだファイル { $count } 件（移動済み、プロジェクトの外、または別の文字コード）

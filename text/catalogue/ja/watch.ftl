watch-no-manager = このシステムには systemd も launchd もありません
watch-no-manager-hint = 代わりに `canon watch --once` を定期実行に登録してください
watch-no-home = ホームフォルダーが見つかりません
watch-no-home-hint = 環境変数 HOME を設定してください
watch-cannot-watch = inbox を監視できません: { $cause }
watch-cannot-write = { $path } に書き込めません: { $cause }
watch-watching = { $path } を監視しています。Ctrl-C で止まります。
watch-paused = 一時停止: { $reason }。
watch-taken = この inbox はすでに別の `canon watch` が監視しています
watch-taken-hint = 前回の実行結果は `canon status` で確認できます
watch-ingested = { $count } 件のファイルを取り込みました。
watch-ingested-until = { $count } 件のファイルを取り込みました。一時停止: { $reason }。
watch-installed =
    { $path } を作成しました。次のコマンドで開始してください。
    {"  "}{ $start }
watch-bad-hours = 22:00-07:00 のように書いてください

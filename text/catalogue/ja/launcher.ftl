launcher-comment = 決まったことを確認し、承認待ちの提案をレビューします
launcher-in-menu = アプリケーションメニューに「{ $name }」を追加しました（{ $path }）。
    選ぶとページとターミナルのウィンドウが開きます。そのウィンドウを閉じると canon は終了します。
launcher-on-desktop = デスクトップに「{ $name }」を作成しました。
    ダブルクリックするとページとターミナルのウィンドウが開きます。そのウィンドウを閉じると canon は終了します。
launcher-removed = { $path } を削除しました。
launcher-none = このストアのショートカットはありません。
launcher-bad-path = パス { $path } はショートカットに書けません
launcher-bad-path-hint = 改行、タブ、文字化けした文字を含まないフォルダー名に変えてください

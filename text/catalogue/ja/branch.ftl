branch-heading = この変更に適用される決定
branch-nothing = 変更された { $count } 個のファイルに適用される決定はありません。
branch-files = 変更されたファイル
branch-more = ほか { $count } 個
branch-altered = ⚠️ 承認後に書き換えられた決定が { $count } 件あるため、この一覧には漏れがあるかもしれません。`canon verify` を実行してください。
branch-no-fork = このブランチが「{ $base }」から分かれた位置を git で見つけられません

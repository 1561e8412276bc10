git-no-repository = このストアは git リポジトリの中にありません
git-no-repository-hint = 先に `git init` を実行してください
git-unfinished-merge = { $path } のマージが終わっていません
git-unfinished-merge-hint = `canon resolve` を実行してください
git-not-staged = { $path } がステージされていません
git-not-staged-hint = `git add { $folder }` を実行してください
git-no-commit = git に「{ $revision }」というコミットはありません
git-no-commit-hint = 先に `git fetch` で取得してください。浅いクローンには含まれていないことがあります
git-commit-lacks = { $revision } には { $path } がありません
git-commit-lacks-hint = このストアを含むコミットを指定してください
git-missing-hint = git をインストールしてください
git-installed =
    git がログを記録ごとにマージするようになりました。{ $attributes } をコミットしてください。
    コミットの前に毎回 { $hook } がログを検査します。
git-installed-without-hook = git がログを記録ごとにマージするようになりました。{ $attributes } をコミットしてください。
    { $step }
git-not-installed = git の設定ができませんでした（{ $failure }）。`canon git install` を実行してください
git-not-set-up = このストアをマージ・検査するための git の設定がありません。`canon git install` を実行してください。
git-add-check = コミットはまだ検査されません。{ $path } に `canon verify --staged` をご自身で追加してください。canon はこのファイルを変更しません。
git-installed-checked-already = git がログを記録ごとにマージするようになりました。{ $attributes } をコミットしてください。
    コミット前の検査は既存のフックがすでに行っています。

git-no-repository = this canon is not in a git repository
git-no-repository-hint = run `git init` first
git-unfinished-merge = { $path } has an unfinished merge
git-unfinished-merge-hint = run `canon resolve`
git-not-staged = { $path } is not staged
git-not-staged-hint = run `git add { $folder }`
git-no-commit = git knows no commit "{ $revision }"
git-no-commit-hint = fetch it first; a shallow clone may lack it
git-commit-lacks = { $revision } has no { $path }
git-commit-lacks-hint = name a commit that has this canon
git-missing-hint = install git
git-installed =
    git now merges the logs by record; commit { $attributes }.
    { $hook } checks them before each commit.
git-installed-without-hook = git now merges the logs by record; commit { $attributes }.
    { $step }
git-not-installed = git is not set up for it ({ $failure }); run `canon git install`
git-not-set-up = git is not set up to merge and check this canon: run `canon git install`.
git-add-check = Commits are not checked yet. Add `canon verify --staged` to { $path } yourself: that file is not canon's to change.
git-installed-checked-already = git now merges the logs by record; commit { $attributes }.
    Your own hook already checks them before each commit.

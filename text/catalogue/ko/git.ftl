git-no-repository = 이 저장소는 git으로 관리되고 있지 않습니다
git-no-repository-hint = 먼저 `git init`을 실행하세요
git-unfinished-merge = { $path }의 병합이 끝나지 않았습니다
git-unfinished-merge-hint = `canon resolve`를 실행하세요
git-not-staged = { $path } 파일이 스테이징되어 있지 않습니다
git-not-staged-hint = `git add { $folder }` 명령을 실행하세요
git-no-commit = git에 "{ $revision }" 커밋이 없습니다
git-no-commit-hint = 먼저 `git fetch`로 받아 오세요. 최근 이력만 복제했다면 빠져 있을 수 있습니다
git-commit-lacks = { $revision }에는 { $path } 파일이 없습니다
git-commit-lacks-hint = 이 저장소가 들어 있는 커밋을 지정하세요
git-missing-hint = git을 설치하세요
git-installed =
    이제 git이 기록 파일을 기록 단위로 병합합니다. { $attributes } 파일을 커밋하세요.
    커밋할 때마다 { $hook } 훅이 기록 파일을 먼저 검사합니다.
git-installed-without-hook = 이제 git이 기록 파일을 기록 단위로 병합합니다. { $attributes } 파일을 커밋하세요.
    { $step }
git-not-installed = git 설정을 마치지 못했습니다({ $failure }). `canon git install`을 실행하세요
git-not-set-up = git이 이 저장소를 병합하고 검사하도록 설정되어 있지 않습니다. `canon git install`을 실행하세요.
git-add-check = 아직 커밋을 검사하지 않습니다. { $path }에 `canon verify --staged`를 직접 추가하세요. canon은 이 파일을 바꾸지 않습니다.
git-installed-checked-already = 이제 git이 기록 파일을 기록 단위로 병합합니다. { $attributes } 파일을 커밋하세요.
    커밋 전 검사는 기존 훅이 이미 하고 있습니다.

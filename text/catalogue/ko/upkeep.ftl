upkeep-restored = { $id } 기록을 승인된 내용으로 되돌렸습니다.
upkeep-unrestored = { $id }의 승인된 사본을 찾지 못했습니다. 고친 내용을 되돌리거나, 승인한 컴퓨터에서 이 명령을 실행하세요
upkeep-nothing-to-adopt = 손으로 적거나 고친 항목이 없습니다.
upkeep-both-changed = 양쪽에서 { $name } 파일을 고쳤습니다. 한쪽을 고른 뒤 `git add`를 실행하세요
upkeep-edit-outdated = { $name } 제안은 한쪽에서 이미 처리되어, 다른 쪽에서 고친 내용은 git 이력에만 남습니다
upkeep-some-contested = 기록 { $count }건이 충돌합니다. `canon log --status contested`로 확인하세요
upkeep-contested = { $id } 기록이 충돌합니다. `canon show { $id }` 명령으로 확인하세요
upkeep-left-out = 한쪽에서 삭제했거나 cherry-pick에 들어 있지 않아 다음 기록은 뺐습니다: { $ids }
upkeep-united = "{ $copy }" 사본을 원래 기록 파일에 합쳤습니다.
upkeep-nothing-to-mend = 고칠 것이 없습니다.
upkeep-redrew = { $names }의 표와 표시를 새로 만들었습니다.
upkeep-mended = { $names } 파일을 고쳤습니다. 이제 git에서 병합을 마치세요.
upkeep-unknown-zone = "{ $zone }" 시간대는 없습니다
upkeep-synced = 동기화되는 폴더이므로, 함께 쓰는 사람은 누구나 inbox/와 sources/의 녹취 원문을 읽을 수 있습니다
upkeep-made =
    canon/ 저장소를 만들었습니다({ $language }, { $zone }). 이렇게 시작해 보세요:
    {"  "}canon decide 주제 "결정한 내용" --why "이유"
    {"  "}canon ingest 회의메모.md
upkeep-made-example =
    가상의 팀 기록으로 canon/ 저장소를 만들었습니다. 이렇게 해 보세요:
    {"  "}canon query "which quotes need sign-off?"
    {"  "}canon review
upkeep-exporting = 내보내는 중
upkeep-export-inside = { $folder } 폴더는 이 저장소 안에 있습니다
upkeep-export-inside-hint = 저장소 밖의 폴더를 지정하세요
upkeep-export-foreign = { $path } 파일이 canon이 쓴 내용과 달라서 아무것도 쓰지 않았습니다
upkeep-export-foreign-hint = 그 파일을 다른 곳으로 옮기거나, 다른 폴더로 내보내세요
upkeep-export-removed = 전에 내보냈던 { $name } 파일을 지웠습니다
upkeep-exported = 결정 { $count }건과 { $file } 파일을 { $folder }에 내보냈습니다.
upkeep-verify-working = 기록을 검사하는 중
upkeep-verify-summary = 기록 { $records }건의 봉인, 연결, 자동 생성 부분을 검사했습니다. 지적 사항은 { $findings }건입니다.
upkeep-verify-also = 함께 검사한 것: { $what }
upkeep-verify-not = 검사하지 못한 것: { $what }
upkeep-verify-records-of-commit = { $name }의 기록이 모두 그대로 남아 있는지
upkeep-verify-records-of-machine = 이 컴퓨터에서 승인한 기록이 모두 남아 있는지
upkeep-verify-deletions = 통째로 지워진 기록이 있는지
upkeep-verify-deletions-no-head = 통째로 지워진 기록이 있는지(HEAD에 아직 저장소가 없습니다)
upkeep-verify-deletions-no-commit = 통째로 지워진 기록이 있는지(검사하려면 --against origin/main을 붙이세요)
upkeep-verify-signatures = 서명
upkeep-verify-approvers = 누가 승인했는지(`{ $policy }` 승인 정책은 서명을 요구하지 않습니다)
upkeep-verify-staged-secrets = 스테이징한 변경에 키나 토큰이 들어 있는지
upkeep-verify-secret = { $what }{ PARTICLE($what, of: "으로/로") } 보입니다
upkeep-verify-secret-hint = 이 부분을 지우세요. 기록 안에 있다면 `canon redact ID`를 쓰고, 비밀 정보가 아니라면 --no-verify를 붙여 커밋하세요
upkeep-verify-quote-gone = { $id }의 인용이 이 위치에 없습니다
upkeep-verify-quote-gone-hint = 출처 파일을 원래대로 되돌리거나 지우세요
upkeep-verify-quotes = 인용 { $count }건이 sources/의 원문과 같은지
upkeep-verify-quotes-without-source = 출처 파일이 없는 인용 { $count }건
upkeep-verify-import-changed = 가져온 뒤에 바뀌었으므로 canon이 예전 내용으로 답할 수 있습니다
upkeep-verify-import-changed-hint = { $path } 또는 그 폴더를 `canon import`로 다시 가져온 뒤 제안을 검토하세요
upkeep-verify-imports = 가져온 파일 { $count }개의 변경 여부
upkeep-verify-imports-unread = 가져온 파일 { $count }개(옮겨졌거나, 프로젝트 밖에 있거나, 인코딩이 다름)

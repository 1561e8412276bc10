branch-heading = 이 변경에 적용되는 결정
branch-nothing = 바뀐 파일 { $count }개에 적용되는 결정이 없습니다.
branch-files = 바뀐 파일
branch-more = 외 { $count }개
branch-altered = ⚠️ 승인 뒤에 고쳐진 결정이 { $count }건 있어서 이 목록에 빠진 것이 있을 수 있습니다. `canon verify`를 실행하세요.
branch-no-fork = 이 브랜치가 "{ $base }"에서 갈라진 지점을 git이 찾지 못했습니다

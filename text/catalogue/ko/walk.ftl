walk-no-terminal = `canon review`는 터미널에서 실행해야 합니다
walk-no-terminal-hint = 대기 중인 제안은 `canon queue`로 볼 수 있습니다
walk-place = ── { $total }건 중 { $place }번째 ──
walk-who-was = 이 회의의 "{ $label }"{ PARTICLE($label, of: "은/는") } 누구인가요? (모르면 Enter)
walk-summary = { $approved }건 승인, { $rejected }건 반려했고 { $left }건이 남았습니다.
walk-keys = {"["}a/1] 승인  [e/2] 수정  [r/3] 반려  [s/4] 건너뛰기  [d/5] 바뀌는 내용  [q/6] 끝내기 >
walk-why-override = 오류가 있습니다. 그래도 승인하는 이유는 무엇인가요? (돌아가려면 Enter)
walk-why-reject = 반려하는 이유는 무엇인가요? (돌아가려면 Enter)
walk-misheard = "{ $was }"{ PARTICLE($was, of: "은/는") } { $now }{ PARTICLE($now, of: "을/를") } 잘못 들은 것인가요? 그렇다면 앞으로는 바로잡습니다.
walk-keys-compare =
    "{ $title }"{ PARTICLE($title, of: "과/와") } 비교하면:
    {"["}p/7] 이것을 대체  [m/8] 같은 내용  [b/9] 둘 다 유효
    { $keys }
walk-keys-compare-several =
    "{ $title }"{ PARTICLE($title, of: "과/와") } 비교하면:
    {"["}p/7] 이것을 대체  [m/8] 같은 내용  [b/9] 둘 다 유효  [n/0] 다음 기록
    { $keys }
walk-came-up = 회의에서 언급된 진행 중인 할 일
walk-task-keys = {"["}d/1] 완료  [n/2] 기한 변경  [o/3] 담당자 변경  [s/4] 그대로  [q/5] 끝내기 >
walk-new-date = 새 기한은 언제인가요?
walk-new-owner = 새 담당자는 누구인가요?
walk-likely-speakers = 모델이 추정한 화자: { $names }. 맞나요?

stated-former = "{ $status }" 상태인 결정을 말하는 것 같습니다({ $record })
stated-number = { $written }{ PARTICLE($written, of: "은/는") } "{ $status }" 상태입니다({ $record })
stated-holds-now = { $problem }. 지금 유효한 기록은 다음과 같습니다. { $now }
stated-rejected = 채택하지 않은 대안 "{ $rejected }"{ PARTICLE($rejected, of: "을/를") } 말하는 것 같습니다. 유효한 결정은 다음과 같습니다. { $record }
stated-other-figure = 수치가 다음 결정과 다른 것 같습니다. { $record }
stated-contradicts = 다음 결정과 어긋나는 것 같습니다. { $record }
stated-hint = 두 내용을 비교한 뒤, 지금 유효한 내용으로 고치거나 지난 일임을 밝혀 주세요

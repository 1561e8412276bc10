intake-no-date = 회의 날짜가 없어 { $date } 회의로 보았습니다.
intake-no-year = 회의 날짜에 연도가 없어 { $date } 회의로 보았습니다.
intake-name-near = “{ $name }”{ PARTICLE($name, of: "은/는") } { $known }{ PARTICLE($known, of: "을/를") } 가리키는 것일 수 있습니다.
intake-name-unknown = “{ $name }” [확인 필요]: 등록된 사람이나 용어가 아닙니다.
intake-speaker-unnamed = “{ $label }”{ PARTICLE($label, of: "이/가") } 누구인지 아직 모릅니다.
intake-task-news = 진행 중인 할 일({ $id })에 대한 소식으로 보았습니다.
intake-seems-to-change = 이전 결정 { $id }{ PARTICLE($id, of: "을/를") } 바꾸는 것 같습니다. 승인하면 그 결정은 효력을 잃습니다: “{ $title }”
intake-due-before-meeting = 기한 { $due }{ PARTICLE($due, of: "이/가") } 회의보다 앞섭니다.

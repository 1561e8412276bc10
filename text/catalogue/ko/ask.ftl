ask-empty = 질문이 비어 있습니다
ask-empty-hint = 주제나 ID, 또는 평소 쓰는 말로 물어보세요
ask-two-ids = { $record }{ PARTICLE($record, of: "과/와") } { $proposal }의 ID에 모두 "{ $part }"{ PARTICLE($part, of: "이/가") } 들어 있습니다
ask-two-ids-hint = ID를 더 길게 입력하세요

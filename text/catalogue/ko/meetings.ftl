meetings-no-minutes = 그런 회의록이 없습니다: { $path }
meetings-no-minutes-hint = 목록에서 고르세요
meetings-no-source = 이 저장소 사본에는 { $path }{ PARTICLE($path, of: "이/가") } 없습니다
meetings-no-source-hint = 회의를 추가한 사람에게 문의하세요
meetings-no-such-lines = 선택한 줄이 원문에 없습니다
meetings-no-such-lines-hint = 페이지를 새로 고친 뒤 다시 선택하세요
meetings-not-a-fact = { $kind }{ PARTICLE($kind, of: "은/는") } 이 방법으로 제안할 수 없습니다
meetings-not-a-fact-hint = 전용 명령을 쓰세요

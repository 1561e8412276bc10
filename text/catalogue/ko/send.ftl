send-not-approved = { $id }{ PARTICLE($id, of: "은/는") } 아직 승인되지 않았습니다
send-not-approved-hint = 사람이 `canon review`로 승인해야 합니다
send-sent-already = { $id }{ PARTICLE($id, of: "은/는") } 이미 발송되었습니다
send-rejected = 반려된 요청입니다: { $why }
send-has-status = { $id }{ PARTICLE($id, of: "은/는") } '{ $status }' 상태입니다
send-not-a-request = { $id }{ PARTICLE($id, of: "은/는") } 요청이 아니라 { $kind }입니다
send-make-another = 요청을 새로 만드세요
send-other-body = { $id }에서 승인한 본문과 똑같지 않습니다
send-other-recipients = { $id }에서 승인한 받는 사람과 다릅니다
send-approved-by = { $id }{ PARTICLE($id, of: "은/는") } { $name } 님이 승인했습니다.
send-stopped = 막았습니다: { $why }.
send-no-command = "{ $act }"에 쓸 명령이 설정되어 있지 않습니다
send-no-command-hint = { $file }의 [send] 아래에 { $act } = ["프로그램", "인자"] 형식으로 적으세요
send-ended-with = { $program } 실행이 실패했습니다 ({ $status })
send-not-again = 다시 시도하지 않습니다. 발송되지 않았다면 요청을 새로 만드세요
send-not-utf8 = { $file }{ PARTICLE($file, of: "은/는") } UTF-8 텍스트가 아닙니다
send-not-utf8-hint = UTF-8로 다시 저장하세요
send-sent = { $id }{ PARTICLE($id, of: "을/를") } 발송했습니다.

undo-nothing = 아직 승인된 것이 없습니다
undo-not-last = { $id }{ PARTICLE($id, of: "은/는") } 그 뒤에 { $later }에 의해 바뀌었습니다
undo-not-last-hint = 대신 `canon undo { $id }` 명령으로 나중 기록을 되돌리세요
undo-impossible = { $id }{ PARTICLE($id, of: "은/는") } 되돌릴 수 없습니다({ $kind })
undo-impossible-hint = 삭제한 글과 이미 보낸 것은 되돌릴 수 없습니다. 필요한 내용은 새로 제안하세요
undo-not-kept = { $id }에는 제안 내용이 모두 남아 있지 않습니다
undo-not-kept-hint = 처음 제안했던 방법으로 다시 제안하세요

compare-nearest = 가까운 기록
compare-pending = { $text } (승인 대기)
compare-not-near = { $id }{ PARTICLE($id, of: "과/와") } 가까운 기록 중에 "{ $part }"{ PARTICLE($part, of: "이/가") } 없습니다
compare-not-near-hint = `canon show { $id }` 명령으로 목록을 볼 수 있습니다
compare-approve-first-hint = 그 제안을 먼저 승인하거나 반려하세요
compare-same-as = { $id }{ PARTICLE($id, of: "과/와") } 같은 내용
compare-replaced-by = 승인 전에 { $id }{ PARTICLE($id, of: "으로/로") } 대체됨

work-indexing = 색인을 만드는 중
work-approving = 기록에 반영하는 중
work-reading = { $name } 읽는 중

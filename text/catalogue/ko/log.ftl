# These words stand in people's logs, minutes and queue files, where every release finds them again by their spelling.
# They must stay as they are, byte for byte.

log-decisions = 결정
log-tasks = 할 일
log-glossary = 용어집
log-people = 사람
log-verdicts = 판정
log-note = canon이 관리합니다. 기록은 승인을 거쳐 추가되며 지워지지 않습니다. ✅는 지금 유효하고, ⚠️는 유효하지 않습니다.
log-open = 진행 중
log-valid = 현재 유효
log-heading = 기록
log-decisions-columns = 주제 | 최신 | 요약
log-tasks-columns = 담당 | 최신 | 할 일 | 기한
log-glossary-columns = 용어 | 최신 | 정의
log-people-columns = 이름 | 최신 | 역할
log-mark-pending = 승인 대기
log-mark-rejected = 반려됨
log-mark-edited = 수정 후 승인됨
log-mark-approved = 승인됨
log-grounds-source = 아래에 적힌 출처
log-grounds-reason = 아래에 적힌 이유
log-grounds-none = 적혀 있지 않음
log-undo-redaction = 되돌릴 수 없습니다. 기록 파일, 대기열, 회의록, sources/ 폴더에서 내용이 지워집니다. git 이력에는 남습니다.
log-undo-request = 되돌릴 수 없습니다. 한번 보낸 것은 회수할 수 없습니다.
log-undo-record = 되돌릴 수 있습니다. 나중에 새 기록으로 대체하거나 철회할 수 있지만, 내용은 기록 파일에 남습니다.

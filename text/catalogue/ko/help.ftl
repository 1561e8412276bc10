help-job-start = 시작하기
help-job-ask = 찾아보기
help-job-propose = 제안하기
help-job-review = 검토하기
help-job-meetings = 회의
help-job-day = 하루 준비하기
help-job-outbound = 내보낼 글 확인하기
help-job-upkeep = 파일 관리하기
help-job-agents = 에이전트용

help-heading-usage = 사용법
help-heading-commands = 명령
help-heading-arguments = 입력값
help-heading-options = 옵션
help-heading-global = 공통 옵션
help-heading-extractors = 추출기
help-heading-fields = 항목(빈 값을 주면 지워집니다)
help-heading-filters = 조건
help-heading-proposal = 제안 정보
help-heading-stop-rules = 멈추는 조건

help-label-default = {"["}기본값: { $value }]
help-label-values = {"["}쓸 수 있는 값: { $values }]
help-label-value-list = 쓸 수 있는 값:
help-label-see-more = 도움말을 보여 줍니다(자세히 보려면 '--help')
help-label-see-summary = 도움말을 보여 줍니다(간단히 보려면 '-h')

help-flag-help = 도움말을 보여 줍니다
help-flag-version = 버전을 보여 줍니다
help-flag-directory = 현재 폴더 대신 이 폴더에서 시작합니다
help-flag-json = JSON 객체 하나로 출력합니다
help-flag-oneline = grep과 cut에 쓰도록 기록마다 탭으로 나눈 한 줄을 출력합니다
help-flag-name = 제안하는 사람 [기본값: $CANON_USER, git의 user.name 또는 로그인 이름]
help-flag-grounds = 제안의 근거
help-flag-hesitation = 검토자가 살펴볼 수 있도록 남기는 확인할 점
help-flag-yes = 묻지 않고 진행합니다. 스크립트가 처리했다고 기록됩니다
help-flag-text = 문장, 또는 용어나 사람의 이름
help-flag-topic = 주제
help-flag-why = 이유
help-flag-rejected = 채택하지 않은 대안
help-flag-rules-out = 앞으로 초안에 쓰면 안 되는 표현
help-flag-by = 결정한 사람
help-flag-review-by = 재검토 기한
help-flag-owner = 할 일의 담당자
help-flag-due = 할 일의 기한
help-flag-decision = 이 할 일이 나온 결정
help-flag-definition = 용어의 뜻
help-flag-role = 그 사람의 역할
help-flag-alias = 용어나 사람의 별칭
help-flag-avoid = 쓰지 않기로 한 용어 표기
help-flag-misheard = 음성 인식이 이 이름을 잘못 받아 적는 표기
help-flag-as-of = 이 날짜 당시의 기록으로 답합니다
help-flag-kind = 이 종류의 기록만
help-flag-status = 이 상태의 기록만
help-flag-person = 이 사람이 결정했거나 말했거나 담당하는 것만
help-flag-since = 이 날짜부터의 기록만
help-flag-until = 이 날짜까지의 기록만
help-flag-markdown = 마크다운으로 출력합니다
help-flag-date = 회의 날짜 [기본값: 내용이나 파일 이름에서 찾은 날짜]
help-flag-encoding = cp949, shift_jis 같은 파일 인코딩 [기본값: UTF-8, BOM이 있으면 UTF-16]
help-flag-extractor = `canon extractor` 설정과 상관없이 이번에는 내장 추출기를 씁니다
help-flag-max-calls = 회의 하나에 모델을 호출하는 최대 횟수(재시도 포함) [기본값: 40]
help-flag-ids = 제안 ID 중 다른 제안과 겹치지 않는 일부
help-flag-id = 요청이나 그 제안의 ID 중 다른 것과 겹치지 않는 일부

help-value-text = 일반 텍스트
help-value-github = GitHub Actions용 주석 형식
help-value-jsonl = 한 줄에 JSON 객체 하나
help-value-builtin = 내장 추출기
help-value-en = 영어
help-value-ko = 한국어
help-value-ja = 일본어
help-value-claude = Claude Code
help-value-codex = Codex CLI
help-value-gemini = Gemini CLI
help-value-cursor = Cursor
help-value-systemd = Linux용
help-value-launchd = macOS용
help-value-explicit = 터미널 앞의 사람, 또는 사람 이름을 밝힌 스크립트
help-value-terminal = 터미널 앞의 사람만
help-value-signed = 그중 등록된 SSH 키가 있는 사람만
help-value-bash = Bash
help-value-elvish = Elvish
help-value-fish = fish
help-value-powershell = PowerShell
help-value-zsh = Zsh

help-adopt = 기록 파일에 직접 고쳐 쓴 내용을 제안으로 바꾸고, 승인된 내용을 되살립니다
help-more-adopt = 승인된 내용은 이 컴퓨터의 장부나 git에서 가져오며, 봉인과 일치할 때만 씁니다. 지워진 기록도 되살립니다. 서명이 없는 기록은 대기열로 돌아갑니다. 바뀐 기록의 승인본을 찾지 못하면 종료 코드는 1입니다.
help-example-adopt = 예: canon adopt

help-agenda = 정기 회의를 준비합니다
help-more-agenda = 지난 회의 뒤에 결정된 것, 그 회의의 담당자별 할 일과 진행 상태, 아직 기다리는 제안, 결론이 나지 않은 질문을 보여 줍니다.
help-example-agenda = 예: canon agenda 주간회의 --format markdown
help-agenda-meeting = 회의 제목이나 파일 이름에 든 낱말 [기본값: 가장 최근 회의]
help-agenda-person = 이 사람과 관련된 것만
help-agenda-since = 이 날짜부터 바뀐 내용을 알려 줍니다
help-agenda-date = 기한을 따지는 기준일 [기본값: 저장소 시간대의 오늘]

help-agent = AI 에이전트가 기록을 읽고 제안하되 승인은 못 하도록 설정합니다
help-example-agent = 예: canon agent install claude --dry-run
help-agent-install = 이 프로젝트의 에이전트 설정에 canon의 훅과 MCP 서버를 추가합니다
help-agent-uninstall = 추가했던 설정을 뺍니다. 승인 정책은 그대로 둡니다
help-agent-agent = 설정할 에이전트
help-agent-dry-run = 바뀔 내용만 보여 주고 실제로 바꾸지는 않습니다

help-amend = 기록의 문구를 고치자고 제안합니다
help-more-amend = 기록의 ID와 상태는 그대로입니다. 결정 자체가 바뀌었다면 `canon decide --supersedes`를 쓰세요.
help-example-amend = 예: canon amend 9c1e77ab "500만 원이 넘는 견적만 결재를 받는다"
help-amend-id = 고칠 기록
help-amend-sentence = 고친 문장

help-approve = 제안을 승인해 기록에 올립니다
help-more-approve = 직접 지정한 제안은 모두 함께 반영되거나 하나도 반영되지 않습니다. --all을 쓰면 반영할 수 없는 제안은 대기열에 남고, 종료 코드는 1입니다.
help-example-approve = 예: canon approve 7f3a
help-approve-all = 대기열의 모든 제안. 요청, 내용 삭제, 승인 정책 변경, 키나 토큰이 든 제안은 뺍니다
help-approve-digest = 제안의 digest가 `queue --json`에서 본 이 값 그대로일 때만 승인합니다
help-approve-overriding = 오류가 있어도 요청을 승인합니다. 오류와 이 이유가 기록에 남습니다
help-approve-name = 승인하거나 반려하는 사람 [터미널에서의 기본값: $CANON_USER, git의 user.name 또는 로그인 이름]

help-brief = 아침에 볼 내용을 한 쪽으로 요약합니다
help-more-brief = 기한이 지났거나 다가오는 일, 대기열과 inbox 폴더에서 기다리는 것, 지난 근무일 이후 승인된 것, 충돌 중이거나 재검토할 때가 된 결정을 보여 줍니다.
help-example-brief = 예: canon brief --person 민아 --format markdown
help-brief-days = 할 일과 재검토를 며칠 앞까지 볼지
help-brief-person = { help-agenda-person }
help-brief-since = { help-agenda-since }
help-brief-date = { help-agenda-date }

help-canon = 무엇을, 왜 그렇게 결정했는지 알려 줍니다
help-more-canon = canon은 팀의 결정, 할 일, 용어, 사람을 마크다운 파일 네 개에 보관합니다. 변경은 누구나 제안할 수 있지만, 승인은 사람만 할 수 있습니다.
help-example-canon =
    처음이라면 `canon init --example`을 실행한 뒤 `canon query quote-approval`을 해 보세요.
    명령별 옵션과 예는 `canon 명령 --help`로 볼 수 있습니다.
    종료 코드: 0 완료 또는 찾음, 1 찾지 못함 또는 지적 사항 있음, 2 오류.

help-completions = 셸에서 명령, 주제, ID를 자동 완성하는 스크립트를 출력합니다
help-more-completions = 설치된 canon과 항상 맞도록 셸을 시작할 때마다 불러오세요.
help-example-completions = 예(~/.bashrc에 추가): source <(canon completions bash)
help-completions-shell = 사용하는 셸

help-context = 에이전트가 시작할 때 알아야 할 내용을 출력합니다
help-more-context = 기본 분량은 9,000자, 약 2,300토큰 이내로, 지원하는 모든 에이전트의 한도보다 적습니다.
help-example-context = 예: canon context --for "요금 안내 페이지" --budget 4000
help-context-budget = 출력할 최대 글자 수
help-context-tokens = 출력할 최대 토큰 수(추정치)
help-context-about = 이 작업과 관련된 내용이나, 이 파일 또는 폴더에 적용되는 결정을 앞에 둡니다
help-context-since = 이 날짜부터 바뀐 것, 특히 더는 유효하지 않은 것을 보여 줍니다

help-decide = 결정을 제안합니다
help-example-decide = 예: canon decide 견적-결재 "500만 원이 넘는 견적만 결재를 받는다" --why "결재 때문에 소액 주문이 늦어졌다"
help-decide-topic = 무엇에 관한 결정인지 나타내는 짧은 말
help-decide-text = 결정한 내용. 그것만 읽어도 뜻이 통하는 한 문장
help-decide-supersedes = 이 결정이 대체하는 결정
help-decide-date = 결정한 날짜 [기본값: 오늘]
help-decide-rejected = 채택하지 않은 대안과 그 이유
help-decide-source = 결정한 곳. 링크나 "거래처와 통화" 같은 메모

help-edit = 승인하기 전에 제안을 고칩니다
help-more-edit = 옵션 없이 실행하면 $EDITOR에 지정한 편집기를 열고, 지정한 편집기가 없으면 항목을 하나씩 묻습니다.
help-example-edit = 예: canon edit 7f3a --owner 민아 --due 2026-07-24
help-edit-id = 고칠 제안, 또는 그 안에 든 변경 하나의 ID
help-edit-date = 결정한 날짜
help-edit-supersedes = 이 제안이 대체하는 기록(없으면 "")
help-edit-speaker = 발언자 표시가 누구인지 지정해 이 회의의 모든 제안에 반영합니다
help-edit-fix = 잘못 받아 적은 이름을 이 회의의 모든 제안에서 고치고, 기억해 두자고 제안합니다
help-edit-note = 고치는 이유. 에이전트가 이를 보고 배웁니다

help-export = 기록을 웹 페이지, 표, 캘린더, JSON Lines, MADR 파일로 내보냅니다
help-example-export = 예: canon export 결정.html
help-export-path = 내보낼 파일, 또는 MADR 파일을 담을 폴더 [--format을 줄 때의 기본값: 표준 출력]
help-export-format = 형식 [기본값: 파일의 확장자에 따름]

help-extract = 회의에서 결정과 할 일을 찾아 보여 주기만 하고, 저장하지 않습니다
help-example-extract = 예: canon extract 주간회의.md
help-extract-file = 회의 메모 파일. 표준 입력은 -

help-extractor = 회의를 읽을 추출기(내장 추출기나 언어 모델)를 보거나 고릅니다
help-example-extractor = 예: canon extractor set ollama --model qwen3
help-extractor-set = 이 컴퓨터에서 내가 쓸 추출기를 고릅니다
help-example-extractor-set = 예: canon extractor set ollama --model qwen3
help-extractor-set-builtin = canon에 내장된 규칙과 작은 모델. 아무것도 밖으로 보내지 않습니다
help-extractor-set-openai = OpenAI 또는 llama.cpp 같은 호환 서버
help-extractor-set-ollama = Ollama
help-extractor-set-anthropic = Anthropic
help-extractor-set-claude = 로그인해 둔 Claude Code
help-extractor-set-codex = 로그인해 둔 Codex CLI
help-extractor-set-command = 표준 입력으로 프롬프트를 받아 JSON을 출력하는 프로그램
help-extractor-set-timeout = 호출 한 번의 제한 시간 [기본값: 300, 이 컴퓨터의 서버는 1800]
help-extractor-set-model = 모델 이름
help-extractor-set-url = 서버 주소 [기본값: 제공 업체의 서버]
help-extractor-set-key-env = 키가 든 환경 변수 [기본값: OPENAI_API_KEY 또는 ANTHROPIC_API_KEY. 다른 서버는 없음]
help-extractor-set-claude-model = 모델 이름 [기본값: 클라이언트가 고른 모델]
help-extractor-set-command-words = 프로그램과 그 인수. 셸을 거치지 않습니다
help-extractor-set-codex-model = { help-extractor-set-claude-model }

help-gate = 바로 이 본문의 발송이 승인된 경우에만 종료 코드 0으로 끝납니다
help-example-gate = 예: canon gate 7f3a --file 답장.md && mail jiho@example.com < 답장.md
help-gate-file = 본문 파일. 표준 입력은 -
help-gate-to = 받는 사람도 승인된 것과 정확히 같은지 확인합니다

help-git = git이 기록 파일을 병합하고 커밋 전에 검사하도록 설정합니다
help-example-git = 예: canon git install
help-git-install = 이 복제본에 병합 드라이버와 pre-commit 훅을 설치합니다. 기존 훅도 계속 실행됩니다
help-git-merge = git이 실행하는 병합 드라이버
help-git-merge-base = 공통 조상의 파일
help-git-merge-ours = 이 브랜치의 파일. 병합 결과로 덮어씁니다
help-git-merge-theirs = 상대 브랜치의 파일
help-git-merge-path = git 저장소 안에서의 파일 경로

help-graph = 결정과 이를 대체한 결정, 관련 회의와 할 일을 Mermaid로 그립니다
help-more-graph = mermaid 코드 블록에 넣으면 GitHub가 그림으로 보여 줍니다. Mermaid로 그릴 수 있는 양을 넘으면 최근 것만 남깁니다.
help-example-graph = 예: canon graph 견적-결재 --format markdown >> 메모.md
help-graph-topic = 이 주제만
help-graph-fence = 마크다운 코드 블록으로 감쌉니다

help-handoff = 다음 세션에 인계 메모를 남기거나 마지막 메모를 읽습니다
help-more-handoff = 인계 메모는 기록과 별도로 이 컴퓨터에만 남으며 승인이 필요 없습니다. 새로 남기면 이전 메모는 없어집니다.
help-example-handoff = 예: canon handoff --progress "견적서 초안 작성" --next "이익률 확인"
help-handoff-text = --progress를 줄여 쓴 것
help-handoff-progress = 한 일
help-handoff-blockers = 진행을 막고 있는 것
help-handoff-next = 다음에 할 일

help-help = 이 도움말이나 지정한 명령의 도움말을 보여 줍니다

help-hook = 표준 입력으로 받은 에이전트 훅 이벤트 하나에 응답합니다
help-more-hook = `canon agent install`이 설정해 줍니다. 종료 코드는 항상 0입니다.
help-example-hook = 예: echo '{"{"}"hook_event_name": "SessionStart"{"}"}' | canon hook claude
help-hook-agent = 에이전트. 이에 따라 응답 형식이 정해집니다

help-import = 팀의 기존 ADR이나 결정, 할 일, 용어, 사람 목록을 대기열에 올립니다
help-example-import = 예: canon import docs/adr
help-import-path = 폴더, 또는 마크다운, 텍스트, CSV 파일 하나
help-import-kind = 직접 관리해 온 파일에 든 기록의 종류 [기본값: 파일 이름이나 열을 보고 판단]
help-import-encoding = cp949, shift_jis 같은 파일 인코딩 [기본값: UTF-8, BOM이 있으면 그에 따름]

help-ingest = 회의로 회의록을 만들고, 결정과 할 일을 대기열에 올립니다
help-example-ingest = 예: canon ingest 주간회의.vtt --speaker "참석자 2=민아"
help-ingest-files = 녹취록이나 회의 메모 파일. 표준 입력은 -
help-ingest-speaker = 발언자 표시가 누구인지 지정합니다

help-init = {"."}/canon 폴더에 새 저장소를 만듭니다
help-example-init = 예: canon init --lang ko
help-init-lang = 제목, 표 머리글, 회의록에 쓸 언어
help-init-timezone = "오늘"의 기준이 되는 시간대(예: Asia/Seoul) [기본값: 이 컴퓨터의 시간대]
help-init-example = 연습해 볼 수 있도록 가상의 팀 기록을 채워 넣습니다

help-lint = 초안이 기록과 어긋나지 않는지 검사합니다
help-more-lint =
    쓰지 않기로 한 표기(term), 조금 틀린 이름(name), 더는 유효하지 않은 ID와 표현(decision), 잘못된 날짜(weekday), 낡은 목차와 깨진 링크(structure), 지우지 않은 표시(unchecked), 비밀 키(secret), canon.toml의 팀 규칙에 걸리는 곳을 찾습니다. 지적 사항이 있으면 종료 코드는 1입니다.

    규칙을 끄려면 <!-- canon-disable-next-line RULE -->을 적거나, 글을 <!-- canon-disable RULE -->과 <!-- canon-enable RULE --> 사이에 넣으세요.
help-example-lint = 예: canon lint --fix 제안서.md
help-lint-files = 마크다운이나 텍스트 파일, 또는 마크다운이 든 폴더. 표준 입력은 -
help-lint-fix = 확실한 것은 고치고 나머지는 알려 줍니다
help-lint-format = 지적 사항을 출력하는 방식
help-lint-encoding = cp949, shift_jis 같은 파일 인코딩 [기본값: UTF-8, BOM이 있으면 UTF-16]

help-log = 기록을 오래된 것부터 보여 줍니다
help-example-log = 예: canon log --kind decision --status valid
help-log-topic = 이 주제의 기록만

help-man = 명령마다 man 페이지를 만듭니다
help-example-man = 예: canon man ~/.local/share/man/man1
help-man-folder = 페이지를 저장할 폴더

help-mcp = 표준 입출력의 MCP로 에이전트에게 기록을 제공합니다
help-more-mcp = `canon agent install`이 설정해 줍니다. 어떤 도구로도 승인은 할 수 없습니다.
help-example-mcp = 예: canon -C ~/team mcp

help-person = 사람 목록을 보거나 새 사람을 제안합니다
help-example-person = 예: canon person add "박민아" --role "영업팀장" --alias 민아
help-person-list = 사람 목록을 보여 줍니다
help-person-add = 새 사람이나, 등록된 사람의 새 역할 또는 별칭을 제안합니다
help-person-add-person = 그 사람의 이름
help-person-add-role = 맡은 역할
help-person-add-alias = 그 사람의 별칭
help-person-add-misheard = 음성 인식이 이 사람의 이름을 잘못 받아 적는 표기

help-policy = 누가 승인할 수 있는지 보거나 바꿉니다
help-more-policy = explicit: 터미널 앞의 사람, 또는 --as NAME --yes를 붙인 스크립트. terminal: 터미널 앞의 사람만. signed: 그중 등록된 SSH 키가 있는 사람만. explicit에서 terminal로 바꿀 때는 승인이 필요 없습니다. 그 밖의 변경은 제안이 되며, 현재 승인 정책에 따라 승인받아야 합니다.
help-example-policy = 예: canon policy signed --add 민아 ~/.ssh/id_ed25519.pub
help-policy-policy = 바꿀 승인 정책
help-policy-add = signed와 함께: 사람과 그 사람의 SSH 공개 키 파일을 등록합니다
help-policy-remove = signed와 함께: 사람이나, 지문으로 지정한 키 하나를 목록에서 뺍니다. 이미 승인한 것은 계속 유효합니다

help-promote = 회의록에 후보로만 적힌 항목을 제안으로 올립니다
help-more-promote = ID 없이 실행하면 후보 목록을 보여 줍니다.
help-example-promote = 예: canon promote 7f3a
help-promote-ids = 회의록에 나온 ID의 일부, 또는 `canon query` 결과에 나온 구절 하나

help-propose = JSON으로 작성한 제안을 대기열에 올립니다
help-more-propose =
    JSON에는 항목 하나를 쓰거나, 항목마다 따로 제안하려면 {"{"}"items": [...]{"}"}, 하나로 묶어 제안하려면 {"{"}"changes": [...]{"}"} 형태로 씁니다. 항목에는 kind(decision, task, term, person 중 하나)와 text가 있어야 하고, topic, why, rejected, rules_out, paths, pinned, decided_by, date, review_by, supersedes, owner, due, status, decision, definition, role, aliases, avoid, misheard, grounds, hesitation, source_note를 더할 수 있습니다. source와 why_source는 {"{"}"path", "lines": [첫 줄, 끝 줄], "quote"{"}"} 형태로 씁니다.

    인용이 해당 파일에 없는 항목은 빠지고, 종료 코드는 1입니다.
help-example-propose = 예: echo '{"{"}"topic": "DB", "text": "Postgres를 쓴다", "why": "이미 운영 중이다"{"}"}' | canon propose -
help-propose-file = JSON 파일. 표준 입력은 -
help-propose-encoding = JSON과 인용한 파일의 인코딩 [기본값: UTF-8, BOM이 있으면 UTF-16]

help-query = 무엇을 왜 결정했는지 묻습니다
help-more-query = 답이 되는 기록을 찾지 못하면 종료 코드는 1입니다.
help-example-query = 예: canon query 어떤 견적에 결재가 필요한가요
help-query-words = 주제, ID 또는 평소 말투의 질문. 따옴표는 없어도 됩니다
help-query-limit = 보여 줄 결과의 최대 개수

help-queue = 사람의 승인을 기다리는 제안을 보여 줍니다
help-example-queue = 예: canon queue

help-redact = 비밀번호가 든 기록 등의 내용을 영구히 지우자고 제안합니다
help-more-redact = 승인되면 기록 파일, 대기열, 회의록, 캐시에서 내용이 지워집니다. 기록의 ID, 연결, 승인 내역은 남습니다. git 이력과 sources/ 폴더에는 내용이 남아 있으니 비밀번호도 바꾸세요.
help-example-redact = 예: canon redact 9c1e --why "API 키가 들어 있었다"
help-redact-id = 기록 ID 중 다른 기록과 겹치지 않는 일부
help-redact-why = 이유. 기록 파일에 남습니다

help-reject = 이유를 적어 제안을 반려합니다
help-example-reject = 예: canon reject 7f3a --why "아이디어로만 나온 이야기다"
help-reject-why = 이유. 비슷한 제안이 다시 올라오면 함께 표시됩니다
help-reject-name = { help-approve-name }

help-request = 발송하거나 게시해도 되는지 승인을 요청합니다
help-more-request = canon이 본문과 받는 사람을 직접 검사해 그 결과를 검토자에게 보여 줍니다. 승인되면 `canon gate`가 바로 이 본문만 통과시킵니다.
help-example-request = 예: canon request email --to 지호 --file 답장.md --grounds "거래 조건을 문의받았다"
help-request-kind = email, publish 같은 행위의 종류
help-request-to = 받는 사람. 여러 명이면 되풀이해서 적으세요
help-request-file = UTF-8로 된 본문 파일. 표준 입력은 -
help-request-undo = 되돌릴 수 있다면 그 방법

help-resolve = git 충돌이나 충돌 사본이 생긴 기록 파일을 고치고, 표와 표시를 새로 만듭니다
help-more-resolve = 양쪽의 기록을 모두 남깁니다. 충돌하는 기록이 생기거나 직접 병합할 파일이 남으면 종료 코드는 1입니다.
help-example-resolve = 예: git merge their-branch || canon resolve

help-retract = 결정, 용어, 사람을 대체할 것 없이 철회하자고 제안합니다
help-example-retract = 예: canon retract 9c1e77ab --why "이제 견적서를 보내지 않는다"
help-retract-ids = 철회할 기록, 또는 서로 충돌하는 기록 전부
help-retract-date = 효력이 없어진 날짜 [기본값: 오늘]

help-review = 대기열의 제안을 키 하나로 차례차례 검토합니다
help-more-review = 한글이나 일본어 입력 상태에서도 키가 동작하며, 키 옆에 적힌 숫자를 눌러도 됩니다.
help-example-review = 예: canon review
help-review-name = 검토하는 사람 [기본값: $CANON_USER, git의 user.name 또는 로그인 이름]

help-send = 승인된 요청을 내 설정에 지정한 명령으로 최대 한 번만 실행합니다
help-more-send = config.toml의 [send] 아래에 email = ["my-mailer", "--from", "me"]처럼 적으세요. 명령은 셸을 거치지 않고 실행됩니다. 본문은 표준 입력으로, 받는 사람은 CANON_TO에 한 줄에 한 명씩, ID는 CANON_REQUEST로 전달됩니다.
help-example-send = 예: canon send 7f3a

help-serve = 웹 브라우저에서 대기열을 검토하고 기록을 살펴봅니다
help-more-serve = 페이지는 이 컴퓨터에서, 화면에 나온 주소로만 열 수 있습니다. 주소는 실행할 때마다 바뀝니다.
help-example-serve = 예: canon serve
help-serve-port = 사용할 포트 [기본값: 비어 있는 아무 포트]
help-serve-no-open = 주소만 출력하고 브라우저는 열지 않습니다
help-serve-name = { help-review-name }

help-show = 기록 하나를 자세히 보거나, 제안이 파일을 어떻게 바꿀지 봅니다
help-example-show = 예: canon show 9c1e77ab
help-show-id = ID 중 다른 ID와 겹치지 않는 일부

help-stats = 제안자별 검토 결과를 보여 줍니다. 에이전트에게 더 맡길지 판단하는 근거가 됩니다
help-example-stats = 예: canon stats --since 2026-07-01
help-stats-since = 이 날짜부터 내린 승인과 반려만 셉니다

help-status = 저장소에 무엇이 있고 무엇을 살펴야 하는지 요약합니다
help-example-status = 예: canon status

help-task = 할 일을 보거나 추가, 변경, 마무리를 제안합니다
help-example-task = 예: canon task add "견적서 양식 고치기" --owner 민아 --due "다음 주 금요일"
help-task-list = 남은 할 일을 기한이 가까운 것부터 보여 줍니다
help-task-add = 할 일을 제안합니다
help-task-change = 할 일의 기한, 담당자, 문구를 바꾸거나 다시 열자고 제안합니다
help-task-done = 할 일을 완료로 처리하자고 제안합니다
help-task-cancel = 할 일을 취소하자고 제안합니다
help-task-id = 할 일의 ID. 예전 ID도 됩니다
help-task-text = 해야 할 일
help-task-owner = 담당자
help-task-due = 기한
help-task-decision = 이 할 일이 나온 결정
help-task-list-owner = 이 사람의 할 일만
help-task-list-overdue = 기한이 지난 것만
help-task-list-all = 완료하거나 취소한 것도 포함합니다
help-task-done-why = 이유나 결과
help-task-cancel-why = { help-task-done-why }

help-term = 용어집을 보거나 용어를 제안합니다
help-example-term = 예: canon term add MOQ "최소 주문 수량" --avoid "최소 물량"
help-term-list = 용어 목록을 보여 줍니다
help-term-add = 새 용어나, 등록된 용어의 새 정의를 제안합니다
help-term-add-term = 용어
help-term-add-definition = 용어의 뜻
help-term-add-alias = 용어의 별칭
help-term-add-avoid = 쓰지 않기로 한 표기
help-term-add-misheard = 음성 인식이 이 용어를 잘못 받아 적는 표기

help-topic = 주제의 이름을 바꾸거나 주제를 합치자고 제안합니다
help-more-topic = 이전 이름은 별칭으로 남으므로 그 이름으로도 결정을 찾을 수 있습니다.
help-example-topic = 예: canon topic rename 견적 견적-결재
help-topic-rename = 주제에 새 이름을 붙입니다
help-topic-merge = 여러 주제의 결정을 마지막에 적은 주제로 옮깁니다
help-topic-rename-old = 지금 이름
help-topic-rename-new = 다른 주제가 쓰지 않는 새 이름
help-topic-merge-topics = 합칠 주제들과, 마지막으로 이들을 받을 주제

help-topics = 주제 목록을 보여 줍니다
help-example-topics = 예: canon topics

help-transcript = 회의 도구에서 내보낸 파일의 발언자와 발언을 보여 주기만 하고, 저장하지 않습니다
help-more-transcript = Teams, Zoom, Google Meet, Otter, Whisper, 클로바노트, Notta, tl;dv, Fireflies, Slack, 카카오톡과 `이름: 내용` 형식의 줄을 읽습니다. 형식은 내용을 보고 알아냅니다. 글로 쓴 메모는 문단별로 보여 줍니다.
help-example-transcript = 예: canon transcript 주간회의.vtt
help-transcript-file = 내보낸 파일. 표준 입력은 -

help-verify = 캐시에 기대지 않고 모든 봉인, 연결, 표, 인용을 검사합니다
help-more-verify = 검사한 것과 검사하지 못한 것을 알려 줍니다. 지적 사항이 있으면 종료 코드는 1입니다.
help-example-verify = 예: canon verify --against origin/main
help-verify-staged = 작업 폴더 대신 git에 스테이징된 내용을 HEAD와 비교해 검사하고, 새로 들어간 키와 토큰을 찾습니다
help-verify-against = 이 커밋의 기록이 모두 그대로 있는지, 새 기록이 그 승인 정책을 지켰는지 확인합니다

help-watch = canon/inbox 폴더에 넣은 회의를 자동으로 회의록으로 만듭니다
help-example-watch = 예: canon watch --quiet-hours 22:00-07:00
help-watch-install = 로그인할 때 폴더 감시를 시작하는 사용자 서비스 파일을 만듭니다
help-watch-once = 지금 있는 파일만 처리하고 끝냅니다(cron용). 실패한 파일이 있으면 종료 코드는 1입니다
help-watch-quiet-hours = 이 시간대에는 아무것도 하지 않습니다(저장소 시간 기준)
help-watch-budget = 한 번에 처리할 최대 파일 수
help-watch-max-queue = 기다리는 제안이 이만큼 쌓이면 잠시 멈춥니다
help-watch-settle = 파일이 이 시간 동안 바뀌지 않으면 저장이 끝난 것으로 봅니다
help-watch-install-manager = 서비스 관리자 [기본값: 이 시스템의 관리자]
help-meaning = 기록을 의미로도 비교하는지 확인하거나, 그 기능을 켜고 끕니다
help-example-meaning = 예: canon meaning on
help-meaning-on = 모델을 한 번 내려받아(480MB) 이 컴퓨터에서 사용합니다. 손상된 모델도 복구합니다
help-meaning-on-model = sentence-transformers 형식 BERT 모델의 Hugging Face 이름 또는 폴더 [기본값: 사용 중인 모델, 없으면 paraphrase-multilingual-MiniLM-L12-v2]
help-meaning-off = 다시 낱말로만 비교합니다. 모델 파일은 남겨 둡니다
help-conflicts = 서로 어긋나거나 겹쳐 보이는 유효한 결정을 찾아 정리합니다
help-more-conflicts = 터미널에서는 쌍마다 키 하나로, 한쪽이 다른 쪽을 대체하거나 둘 다 유효하다고 제안합니다. 쌍이 있으면 종료 코드는 1입니다.
help-example-conflicts = 예: canon conflicts --replace 41f0c2d9 9c1e77ab
help-conflicts-model = 언어 모델도 살펴보게 합니다. 유효한 결정이 모델에 전송됩니다
help-conflicts-replace = 두 번째 결정이 첫 번째 결정을 대체하도록 제안합니다
help-conflicts-both = 둘 다 유효하다고 제안해, 이 쌍을 다시 묻지 않게 합니다
help-lint-model = 어느 문장이 결정과 어긋나는지 설정한 모델이 판단합니다. 초안의 문장과 가까운 결정이 모델에 전송됩니다
help-undo = 승인을 되돌려 이전 상태로 복원하자고 제안합니다
help-more-undo = 아무것도 지우지 않고, 새 기록으로 이전 내용을 복원합니다. 반려 기록을 지정하면 그 제안을 다시 대기열에 올립니다.
help-example-undo = 예: canon undo 9c1e77ab --why "엉뚱한 결정을 대체했음"
help-undo-id = 기록 또는 그 제안 [기본값: 가장 최근의 승인]
help-undo-why = 되돌리는 이유
help-query-model = 가까운 기록 중 어느 것이 답인지 언어 모델이 고르게 합니다. 질문과 그 기록이 모델에 전송됩니다
help-ingest-prompt = 언어 모델 채팅 창에 붙여 넣을, 회의 전체의 프롬프트를 출력합니다. 아무것도 보내거나 저장하지 않습니다
help-ingest-reply = 그 프롬프트에 대한 모델의 답변 파일. - 기호는 표준 입력입니다
help-task-date = 실제로 있었던 날짜 [기본값: 오늘]
help-extractor-setup = 이 컴퓨터에서 쓸 수 있는 모델을 찾아, 예시 회의로 시험해 보고 선택합니다
help-example-extractor-setup = 예: canon extractor setup
help-extractor-set-context = 모델이 한 번에 받는 토큰 수(답 포함) [기본값: 서버가 알려 주는 값 또는 제공자의 일반적인 크기]
help-digest = 한 주의 소식을 채팅이나 메일에 붙여 넣을 수 있게 정리합니다
help-more-digest = 무엇을 왜 결정했는지, 끝난 일과 늦은 일과 새 일, 회의에서 결론이 나지 않은 질문을 알려 줍니다. 아무것도 보내지 않으며, 보내려면 `canon request` 명령을 쓰세요.
help-example-digest = 예: canon digest --since 월요일 --format slack
help-digest-since = 이 날짜부터 정리합니다 [기본값: 일주일 전]
help-digest-format = 붙여 넣을 곳에 맞는 형식. 카카오톡과 메일에는 text가 알맞습니다
help-flag-path = 이 결정이 적용되는 파일. .gitignore와 같은 형식으로 씁니다: src/db/ 또는 "*.sql"
help-flag-pin = 이 결정을 에이전트의 컨텍스트에 항상 넣습니다
help-flag-unpin = 고정을 풉니다
help-job-first = 가장 많이 쓰는 명령
help-flag-format = 출력 형식
help-value-markdown = 마크다운
help-value-html = 검색할 수 있는 웹 페이지 한 장. 아무것도 설치하지 않는 사람에게 보냅니다
help-value-csv = 엑셀에서 여는 표
help-value-ics = 캘린더에 넣을 기한과 재검토일
help-launcher = 이 저장소를 웹 브라우저로 여는 바로 가기를 만들거나 지웁니다
help-example-launcher = 예: canon launcher install
help-launcher-install = Linux에서는 앱 메뉴에, macOS와 Windows에서는 바탕 화면에 만듭니다
help-launcher-uninstall = 바로 가기를 지웁니다
help-launcher-system = 어느 운영 체제용 바로 가기인지 [기본값: 이 컴퓨터의 운영 체제]
help-value-linux = Linux
help-value-macos = macOS
help-value-windows = Windows
help-import-again = 전에 반려된 뒤 바뀌지 않은 내용도 다시 제안합니다
help-context-diff = 이 브랜치나 커밋 이후에 바뀐 파일에 적용되는 결정을 Markdown으로 보여 줍니다
help-value-slack = Slack 메시지용

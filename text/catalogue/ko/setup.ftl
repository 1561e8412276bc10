setup-why = 말로 한 회의입니다. 이런 회의는 내장 추출기보다 언어 모델이 훨씬 잘 읽습니다.
setup-found = 다음 모델을 쓸 수 있습니다. 시험할 때는 지어낸 예시 회의만 보내고, 실제 회의는 보내지 않습니다.
setup-none = 모델을 찾지 못했습니다. Ollama나 llama.cpp를 실행하거나, Claude Code나 Codex CLI를 설치하거나, ANTHROPIC_API_KEY 또는 OPENAI_API_KEY를 설정하세요.
setup-needs-terminal = 시험해 보려면 터미널에서 직접 실행하세요. 시험 없이 고르려면 `canon extractor set`을 쓰세요.
setup-offer = { $number }. { $name }. { $destination }
setup-at-server = { $server }의 { $model }
setup-with-login = { $client }(로그인한 계정 사용)
setup-with-key = { $model }({ $variable }의 키로 과금)
setup-stays = 내용이 이 컴퓨터 밖으로 나가지 않습니다.
setup-leaves = 회의 내용과 관련 기록이 { $recipient }에 전송됩니다.
setup-which = 시험할 번호(고르지 않으려면 Enter):
setup-sample-was = 예시 회의:
setup-model-found = 모델이 찾은 것:
setup-sample =
    민아: 뉴스레터부터 볼게요. 계속 매주 보낼까요?
    도윤: 저는 매주도 괜찮아요.
    민아: 음, 그런데 매주 보내니까 열어 보는 사람이 거의 없어요.
    도윤: 그러네요. 그럼 한 달에 한 번으로 바꾸죠.
    민아: 좋아요, 한 달에 한 번. 구독 신청 페이지 고쳐 주실래요?
    도윤: 네, 구독 신청 페이지는 제가 금요일까지 고칠게요.
    민아: 고마워요. 점심은 국수가 당기네요.
setup-expected = 좋은 모델이라면 결정 하나(뉴스레터는 월 1회)와 할 일 하나(도윤, 금요일까지)를 찾고, 점심 이야기는 뺍니다.
setup-found-nothing = 아무것도 찾지 못했습니다. 이 모델은 쓰기 어려워 보입니다.
setup-item = { $kind }: { $text }
setup-item-with = { $kind }: { $text } ({ $details })
setup-keep = 앞으로 이 모델로 회의를 읽을까요?
setup-saved = 저장했습니다: { $name }. 끄려면 `canon extractor set builtin`을 실행하세요.
setup-chat-window = 채팅 창만 쓸 수 있다면: `canon ingest FILE --prompt`가 붙여 넣을 내용을 출력하고, `canon ingest FILE --reply REPLY`가 받은 답을 읽어 들입니다.
setup-later = 모델을 새로 고르지 않았습니다. 언제든 `canon extractor setup`으로 다시 찾아볼 수 있습니다.
setup-gone = 이 컴퓨터에서 찾은 모델 중에 그 모델이 없습니다
setup-gone-hint = 아직 실행 중인지 확인하고 다시 고르세요

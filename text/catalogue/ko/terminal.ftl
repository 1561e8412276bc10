terminal-warning = 경고
terminal-error = 오류
terminal-hint = 도움말
terminal-with-hint = 도움말: { $advice }
terminal-finding = { $path }:{ $line }:{ $column }: { $severity }[{ $rule }]: { $problem }
terminal-yes-or-no = { $question } [y 예 / N 아니요]
terminal-interrupted = 중단했습니다
terminal-cannot-enter = { $folder } 폴더로 이동할 수 없습니다: { $cause }
terminal-unknown-language = "{ $typed }"{ PARTICLE($typed, of: "은/는") } 지원하지 않는 언어입니다. CANON_LANG이나 설정의 `language`를 en, ko, ja 중 하나로 정하세요
terminal-not-a-pair = 두 이름 사이에 =를 넣어 쓰세요

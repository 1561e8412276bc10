watch-no-manager = 이 시스템에는 systemd도 launchd도 없습니다
watch-no-manager-hint = 대신 `canon watch --once` 명령을 예약 작업으로 등록하세요
watch-no-home = 홈 폴더를 찾을 수 없습니다
watch-no-home-hint = HOME 환경 변수를 설정하세요
watch-cannot-watch = inbox 폴더를 지켜볼 수 없습니다: { $cause }
watch-cannot-write = { $path } 폴더에 쓸 수 없습니다: { $cause }
watch-watching = { $path } 폴더를 지켜봅니다. 멈추려면 Ctrl-C를 누르세요.
watch-paused = 일시 중지: { $reason }.
watch-taken = 이 inbox 폴더는 이미 다른 `canon watch`가 지켜보고 있습니다
watch-taken-hint = 마지막 실행 결과는 `canon status` 명령으로 확인하세요
watch-ingested = 파일 { $count }개를 가져왔습니다.
watch-ingested-until = 파일 { $count }개를 가져왔습니다. 일시 중지: { $reason }.
watch-installed =
    { $path } 파일을 만들었습니다. 다음 명령으로 시작하세요.
    {"  "}{ $start }
watch-bad-hours = 22:00-07:00 형태로 쓰세요

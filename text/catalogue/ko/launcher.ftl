launcher-comment = 결정된 내용을 보고, 대기 중인 제안을 검토합니다
launcher-in-menu = 앱 메뉴에 "{ $name }" 항목을 추가했습니다({ $path }).
    누르면 페이지와 터미널 창이 열립니다. 그 창을 닫으면 canon이 종료됩니다.
launcher-on-desktop = 바탕 화면에 "{ $name }" 파일을 만들었습니다.
    두 번 클릭하면 페이지와 터미널 창이 열립니다. 그 창을 닫으면 canon이 종료됩니다.
launcher-removed = 바로 가기를 지웠습니다: { $path }
launcher-none = 이 저장소의 바로 가기가 없습니다.
launcher-bad-path = 바로 가기에 넣을 수 없는 경로입니다: { $path }
launcher-bad-path-hint = 폴더 이름에 줄 바꿈, 탭, 깨진 글자가 없도록 이름을 바꾸세요

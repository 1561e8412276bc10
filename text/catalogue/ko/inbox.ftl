inbox-parked-note = 원인을 해결한 뒤 파일을 inbox/ 폴더로 다시 옮기세요.

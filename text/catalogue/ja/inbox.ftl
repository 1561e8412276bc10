inbox-parked-note = 原因を解消してから、ファイルを inbox/ に戻してください。

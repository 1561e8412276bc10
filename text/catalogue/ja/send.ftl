send-not-approved = { $id } はまだ承認されていません
send-not-approved-hint = 人が `canon review` で承認する必要があります
send-sent-already = { $id } はすでに送信されています
send-rejected = 却下されたリクエストです: { $why }
send-has-status = { $id } の状態は「{ $status }」です
send-not-a-request = { $id } はリクエストではなく{ $kind }です
send-make-another = 新しいリクエストを作ってください
send-other-body = { $id } で承認された本文と完全には一致しません
send-other-recipients = { $id } で承認された宛先と異なります
send-approved-by = { $id } は { $name } さんが承認しました。
send-stopped = 止めました: { $why }。
send-no-command = 「{ $act }」に使うコマンドが設定されていません
send-no-command-hint = { $file } の [send] の下に { $act } = ["プログラム", "引数"] と書いてください
send-ended-with = { $program } の実行に失敗しました（{ $status }）
send-not-again = 再試行はしません。送信されていなければ、新しいリクエストを作ってください
send-not-utf8 = { $file } は UTF-8 のテキストではありません
send-not-utf8-hint = UTF-8 で保存し直してください
send-sent = { $id } を送信しました。

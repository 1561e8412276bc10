send-not-approved = { $id } is not approved yet
send-not-approved-hint = a person can run `canon review`
send-sent-already = { $id } has been sent already
send-rejected = it was rejected: { $why }
send-has-status = { $id } is { $status }
send-not-a-request = { $id } is a { $kind }, not a request
send-make-another = make a new request
send-other-body = this is not, byte for byte, the body that { $id } approved
send-other-recipients = these are not the recipients that { $id } approved
send-approved-by = { $id } was approved by { $name }.
send-stopped = Stopped: { $why }.
send-no-command = no command is set up for "{ $act }"
send-no-command-hint = under [send] in { $file }, write { $act } = ["PROGRAM", "ARGUMENT"]
send-ended-with = { $program } ended with { $status }
send-not-again = it is not tried again; if nothing went out, make a new request
send-not-utf8 = { $file } is not UTF-8 text
send-not-utf8-hint = save it as UTF-8
send-sent = Sent { $id }.

model-at-server = { $model } at { $server }
model-asking =
    { $calls ->
        [one] Asking { $name } ({ $calls } call).
       *[other] Asking { $name } ({ $calls } calls).
    }
model-waiting = Waiting for the model
model-cap-reached =
    { $cap ->
        [one] stopped at the cap of { $cap } call, after retries or replies that were too long
       *[other] stopped at the cap of { $cap } calls, after retries or replies that were too long
    }
model-cap-reached-hint = raise `--max-calls`
model-over-cap =
    { $calls ->
        [one] the meeting needs { $calls } call, and the cap is { $cap }
       *[other] the meeting needs { $calls } calls, and the cap is { $cap }
    }
model-over-cap-hint = pass `--max-calls { $calls }` or more
model-busy-hint = try again in { $seconds } s, as the server asks
model-gave-up = { $problem } (attempts: { $attempts })
model-gave-up-hint = try again later
model-retrying = { $problem }; trying again in { $seconds } s
model-try-again = try again
model-or-builtin = { $advice }, or pass `--extractor builtin` to do without a model
model-out-of-room-hint = choose a model with a larger context
model-malformed-hint = choose a model that can follow a JSON schema
model-refused-with = { $name } refused: { $words }
model-refused = { $name } refused to read the meeting
model-no-answer = { $name } sent no answer: { $words }
model-other-shape = { $name } sent no answer: its reply is in another shape
model-stopped-early = { $name } stopped early: { $words }
model-unnamed = no model is named
model-unnamed-hint = run `canon extractor set` with `--model`
model-bad-url = the URL must start with http:// or https://, and hold no password or query
model-bad-url-hint = write it like http://127.0.0.1:8080/v1, and name the key's variable with `--key-env`
model-bad-variable = `--key-env` takes the name of a variable in capitals, not the key
model-bad-variable-hint = put the key in a variable such as MODEL_KEY, and pass `--key-env MODEL_KEY`
model-unencrypted = over http://, meetings and any key cross the network unencrypted
model-no-key = { $name } is not set
model-no-key-hint = put the key in { $name }
model-timed-out = { $name } did not answer within { $seconds } s
model-timed-out-hint = allow longer with `--timeout` in `canon extractor set`
model-unreachable = { $name } cannot be reached: { $cause }
model-network-failed = io: { $cause }
model-host-not-found = host not found
model-unreachable-hint = check that the server is running
model-answered = { $name } answered { $status }: { $words }
model-choose-another = choose another model
model-redirects = { $name } redirects elsewhere, which canon does not follow
model-redirects-hint = set `--url` to the final address
model-check-key = check the key, and the variable named by `--key-env`
model-check-credit = check the account's credit
model-check-settings = check the settings that `canon extractor` shows
model-no-program = no program is named
model-no-program-hint = run `canon extractor set command -- PROGRAM ARGS...`
model-recursion = canon was started by its own extractor
model-recursion-hint = have the program print its answer
model-cannot-run-hint = install it, choose another with `canon extractor set`
model-printed-nothing = it printed nothing
model-exit-status = exit status: { $code }
model-program-failed = { $name } failed ({ $status }): { $words }
model-program-silent = { $name } gave no answer: { $words }
model-program-failed-hint = check that it works by itself, and is logged in
model-floods = { $name } does not stop printing
model-floods-hint = check that it works by itself
model-is-builtin = Meetings are read by the built-in extractor. Nothing leaves this machine.
model-is-chosen = Meetings, and the records that bear on them, are sent to { $name }.
model-key-from = Key: from { $name }
model-settings-file = Settings: { $path }
model-overflowed = { $problem } (`--context` in `canon extractor set` tells canon how much the model takes)
model-dropped = { $name } dropped the connection
model-untrusted-hint = have the server's certificate added to those that this computer trusts, or name its file in SSL_CERT_FILE
model-context = Context: { $tokens } tokens

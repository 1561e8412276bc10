setup-why = This meeting is speech, which a language model reads far better than the built-in extractor.
setup-found = These can be used here. Trying one sends it a made-up meeting, and none of yours.
setup-none = No model was found. Start Ollama or llama.cpp, install Claude Code or Codex CLI, or set ANTHROPIC_API_KEY or OPENAI_API_KEY.
setup-needs-terminal = To try one, run this yourself at a terminal. `canon extractor set` chooses one without a trial.
setup-offer = { $number }. { $name }. { $destination }
setup-at-server = { $model }, in { $server }
setup-with-login = { $client }, with its login
setup-with-key = { $model }, paid for by the key in { $variable }
setup-stays = Your text stays on this computer.
setup-leaves = Your meetings and related records would go to { $recipient }.
setup-which = Number to try, or Enter for none:
setup-sample-was = The sample meeting:
setup-model-found = What the model found:
setup-sample =
    Mina: The newsletter first. Shall we keep sending it every week?
    Tom: Weekly is fine by me.
    Mina: Hmm, but hardly anyone opens the weekly one.
    Tom: True. Then let's make it once a month instead.
    Mina: Agreed, once a month. Can you change the sign-up page?
    Tom: Yes, I'll change the sign-up page by Friday.
    Mina: Great. I fancy noodles for lunch.
setup-expected = A good model finds one decision (the newsletter goes monthly) and one task (Tom, by Friday), and leaves lunch out.
setup-found-nothing = Nothing. This model is unlikely to be of use.
setup-item = { $kind }: { $text }
setup-item-with = { $kind }: { $text } ({ $details })
setup-keep = Read your meetings with this model from now on?
setup-saved = Saved: { $name }. `canon extractor set builtin` turns it off.
setup-chat-window = With only a chat window: `canon ingest FILE --prompt` prints what to paste there, and `canon ingest FILE --reply REPLY` takes the answer.
setup-later = No new model was chosen. `canon extractor setup` looks again at any time.
setup-gone = that model is not among those found on this computer
setup-gone-hint = check that it is still running, and choose again

ingest-dropped =
    { $count ->
        [one] dropped { $count } item whose quote is not in the source
       *[other] dropped { $count } items whose quote is not in the source
    }
ingest-use-a-model = The built-in extractor misses things in speech. To use a language model: `canon extractor setup`
ingest-no-speaker = nobody speaks as "{ $label }"
ingest-no-speaker-hint = the speakers are: { $speakers }
ingest-proposals =
    { $count ->
        [one] { $count } proposal
       *[other] { $count } proposals
    }
ingest-known = { $count } known already
ingest-possibly = { $count } under "Possibly"
ingest-taken = { $name }: { $tally }. Minutes: { $minutes }
ingest-will-ask = `canon review` will ask who "{ $label }" was.
ingest-not-possibly = "{ $part }" does not name one item under "Possibly"
ingest-not-possibly-hint = `canon promote` lists them
ingest-own-file = { $path } is part of this canon
ingest-own-file-hint = name a folder or a file outside it
ingest-a-link = a link; import what it points to
ingest-not-text = not a Markdown, text or CSV file
ingest-skipped = skipped: { $note }
ingest-guessed = guessed: { $note }
ingest-imported =
    { $count ->
        [one] { $count } change proposed, { $before } imported before.
       *[other] { $count } changes proposed, { $before } imported before.
    }
ingest-bad-reply = the reply is not the JSON that the prompt asked for: { $problem }
ingest-bad-reply-hint = copy the model's whole answer; if it was cut off, ask it to give the answer again in full
ingest-other-reply = none of the reply's quotes is in this meeting
ingest-other-reply-hint = check that it answers the prompt for this very meeting
ingest-one-meeting = --prompt and --reply take one meeting at a time
ingest-how-to-paste = Paste this into a chat with a language model. It holds the whole meeting, and your records that bear on it. Save the answer to a file, and run the same command with `--reply FILE` in place of `--prompt`.
ingest-came-up =
    { $count ->
        [one] An open task came up. `canon review` asks what became of it.
       *[other] { $count } open tasks came up. `canon review` asks what became of them.
    }
ingest-paths = "{ $title }" mentions { $paths }, and is proposed to govern that.
ingest-paths-guessed = The paths that { $count } { $count ->
        [one] decision governs are taken from its
       *[other] decisions govern are taken from their
    } text. Check that they are not mere examples
ingest-paths-left-out = { $count } { $count ->
        [one] decision mentions
       *[other] decisions mention
    } paths that were left out, being absent from this project or too many, such as { $examples }. To add one: `canon amend ID --path GLOB`.
ingest-too-many-items = { $name } has more than { $most } items
ingest-too-many-items-hint = split it into one file for each meeting; for a list of existing records, use `canon import`

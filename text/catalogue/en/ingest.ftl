ingest-dropped =
    { $count ->
        [one] dropped { $count } item whose quote is not in the source
       *[other] dropped { $count } items whose quote is not in the source
    }
ingest-use-a-model = The built-in extractor misses things in speech. To use a language model: `canon extractor set --help`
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

# cli/src/help/codes.rs says how a code follows from a command, a flag or a value.

help-job-start = Start
help-job-ask = Ask
help-job-propose = Propose
help-job-review = Review
help-job-meetings = Meetings
help-job-day = Prepare the day
help-job-outbound = Check what goes out
help-job-upkeep = Keep the files whole
help-job-agents = For agents

help-heading-usage = Usage
help-heading-commands = Commands
help-heading-arguments = Arguments
help-heading-options = Options
help-heading-global = Global options
help-heading-extractors = Extractors
help-heading-fields = Fields (an empty value removes one)
help-heading-filters = Filters
help-heading-proposal = The proposal
help-heading-stop-rules = Stop rules

help-label-default = {"["}default: { $value }]
help-label-values = {"["}possible values: { $values }]
help-label-value-list = Possible values:
help-label-see-more = Print help (see more with '--help')
help-label-see-summary = Print help (see a summary with '-h')

help-flag-help = Print help
help-flag-version = Print version
help-flag-directory = Start in this folder instead of the current one
help-flag-json = Print one JSON object
help-flag-oneline = Print one tab-separated line for each record, for grep and cut
help-flag-name = Who proposes it [default: $CANON_USER, git's user.name, or your login]
help-flag-grounds = What it rests on
help-flag-hesitation = What you are unsure of, so that the reviewer knows where to look
help-flag-yes = Do not ask. The record shows that a script did it
help-flag-text = The sentence, or the name of a term or a person
help-flag-topic = The topic
help-flag-why = The reason
help-flag-rejected = An alternative that was turned down
help-flag-rules-out = A phrase that drafts must no longer use
help-flag-by = Who decided
help-flag-review-by = The day by which to look at it again
help-flag-owner = Who does the task
help-flag-due = The day the task is due
help-flag-decision = The decision that the task came from
help-flag-definition = What the term means
help-flag-role = What the person does
help-flag-alias = Another name for the term or the person
help-flag-avoid = A spelling of the term that is not to be used
help-flag-misheard = What speech recognition makes of the name
help-flag-as-of = Answer as the canon stood on this day
help-flag-kind = Only records of this kind
help-flag-status = Only records with this status
help-flag-person = Only what this person decided, said or owns
help-flag-since = Only records from this day on
help-flag-until = Only records up to this day
help-flag-markdown = Print Markdown
help-flag-date = The day of the meeting [default: from its content or its name]
help-flag-encoding = The file's encoding, such as cp949 or shift_jis [default: UTF-8, or UTF-16 with a BOM]
help-flag-extractor = Use the built-in extractor this time, whatever `canon extractor` shows
help-flag-max-calls = The most calls to a model for one meeting, retries included [default: 40]
help-flag-ids = Any part of a proposal's id that no other has
help-flag-id = Any part of the request's id, or of its proposal's, that no other has

help-value-text = Plain text
help-value-github = As annotations, for GitHub Actions
help-value-jsonl = One JSON object on each line
help-value-builtin = The built-in extractor
help-value-en = English
help-value-ko = Korean
help-value-ja = Japanese
help-value-claude = Claude Code
help-value-codex = Codex CLI
help-value-gemini = Gemini CLI
help-value-cursor = Cursor
help-value-systemd = For Linux
help-value-launchd = For macOS
help-value-explicit = A person at a prompt, or a script that names one
help-value-terminal = Only a person at a prompt
help-value-signed = Only such a person with a listed SSH key
help-value-bash = Bash
help-value-elvish = Elvish
help-value-fish = fish
help-value-powershell = PowerShell
help-value-zsh = Zsh

help-adopt = Turn what was typed into the logs by hand into proposals, and put the approved text back
help-more-adopt = The approved text comes from this machine's ledger or from git, and only if it matches the seal. A record that was deleted is put back too. A record that lacks a signature goes back to the queue. Exits with 1 if an altered record has no approved copy.
help-example-adopt = Example: canon adopt

help-agenda = Prepare a recurring meeting
help-more-agenda = Lists what was decided since the last one, the meeting's tasks by owner with their state, its proposals that still wait, and the questions that it left open.
help-example-agenda = Example: canon agenda weekly --format markdown
help-agenda-meeting = Words from the meeting's title or file name [default: the meeting that was held last]
help-agenda-person = Only what concerns this person
help-agenda-since = Report changes from this day on
help-agenda-date = Count what is due and overdue from this day [default: today, in the store's time zone]

help-agent = Set up an AI agent to know the canon, propose to it, and never approve
help-example-agent = Example: canon agent install claude --dry-run
help-agent-install = Add canon's hooks and MCP server to the agent's settings in this project
help-agent-uninstall = Take them out again. The policy stays as it is
help-agent-agent = The agent
help-agent-dry-run = Show the changes, and make none

help-amend = Propose a fix of a record's wording
help-more-amend = The record keeps its id and its status. For a change of mind, use `canon decide --supersedes`.
help-example-amend = Example: canon amend 9c1e77ab "Only quotes over \$5,000 need a sign-off"
help-amend-id = The record
help-amend-sentence = Its sentence, put right

help-approve = Accept proposals into the canon
help-more-approve = Proposals that you name are applied together or not at all. With --all, those that cannot be applied stay in the queue, and the exit code is 1.
help-example-approve = Example: canon approve 7f3a
help-approve-all = Everything in the queue, except requests, redactions, changes of policy and what holds a key or token
help-approve-digest = Approve only if the proposal still has this digest, from `queue --json`
help-approve-overriding = Approve a request in spite of its errors. The record keeps them, and this reason
help-approve-name = Who gives the verdict [default at a prompt: $CANON_USER, git's user.name, or your login]

help-brief = Sum up the morning on one page
help-more-brief = Lists what is overdue and due, what waits in the queue and the inbox, what was approved since the last working day, and the decisions that are contested or due for review.
help-example-brief = Example: canon brief --person Mina --format markdown
help-brief-days = How many days ahead to look for tasks and reviews
help-brief-person = { help-agenda-person }
help-brief-since = { help-agenda-since }
help-brief-date = { help-agenda-date }

help-canon = What was decided on X, and why?
help-more-canon = canon keeps a team's decisions, tasks, terms and people in four Markdown files. Anyone can propose a change; only a person can approve it.
help-example-canon =
    New here? Try `canon init --example`, then `canon query quote-approval`.
    `canon COMMAND --help` gives each command's flags and an example.
    Exit codes: 0 done or found, 1 nothing found or findings, 2 error.

help-completions = Print the script that makes a shell complete commands, topics and ids
help-more-completions = Load it whenever the shell starts, so that it always matches the installed canon.
help-example-completions = Example, in ~/.bashrc: source <(canon completions bash)
help-completions-shell = The shell

help-context = Print what an agent should know when it starts
help-more-context = By default it fits 9,000 characters and about 2,300 tokens, which is under every supported agent's cap.
help-example-context = Example: canon context --for "pricing page" --budget 4000
help-context-budget = The most characters to print
help-context-tokens = The most tokens to print, by estimate
help-context-about = Put first what bears on this task, or governs this file or folder
help-context-since = Show what has changed from this day on, above all what stopped holding

help-decide = Propose a decision
help-example-decide = Example: canon decide quote-approval "Only quotes over \$5,000 need sign-off" --why "Sign-off delayed small orders"
help-decide-topic = What it is about, in a few words
help-decide-text = What was decided, as a sentence that stands alone
help-decide-supersedes = A decision that this one replaces
help-decide-date = The day it was decided [default: today]
help-decide-rejected = An alternative that was turned down, and why
help-decide-source = Where it was decided: a link, or a note such as "call with the supplier"

help-edit = Change a proposal before it is approved
help-more-edit = Without flags it opens $EDITOR or, if that is not set, asks for each field in turn.
help-example-edit = Example: canon edit 7f3a --owner Mina --due 2026-07-24
help-edit-id = The proposal; or one change in it, by that change's id
help-edit-date = The day it was decided
help-edit-supersedes = A record that it replaces ("" for none)
help-edit-speaker = Who a speaker's label stands for, in all of this meeting's proposals
help-edit-fix = Put a misheard name right in all of this meeting's proposals, and propose to remember it
help-edit-note = Why you are editing it. Agents learn from this

help-export = Write the canon as a web page, a table, a calendar, JSON Lines or MADR files
help-example-export = Example: canon export decisions.html
help-export-path = The file to write, or a folder for MADR files [default with --format: standard output]
help-export-format = The format [default: by the ending of the file's name]

help-extract = Show the decisions and tasks in a meeting, and write nothing
help-example-extract = Example: canon extract weekly.md
help-extract-file = The notes, or - for standard input

help-extractor = Show or choose what reads meetings: the built-in extractor, or a language model
help-example-extractor = Example: canon extractor set ollama --model qwen3
help-extractor-set = Choose the extractor, for you on this machine
help-example-extractor-set = Example: canon extractor set ollama --model qwen3
help-extractor-set-builtin = Rules and a small model inside canon; nothing leaves the machine
help-extractor-set-openai = OpenAI, or a compatible server such as llama.cpp
help-extractor-set-ollama = Ollama
help-extractor-set-anthropic = Anthropic
help-extractor-set-claude = Claude Code, with its login
help-extractor-set-codex = Codex CLI, with its login
help-extractor-set-command = Any program that reads a prompt on standard input and prints JSON
help-extractor-set-timeout = How long one call may take [default: 300, or 1800 for a server on this machine]
help-extractor-set-model = The model's name
help-extractor-set-url = The server [default: the provider's own]
help-extractor-set-key-env = The variable that holds the key [default: OPENAI_API_KEY or ANTHROPIC_API_KEY; none for another server]
help-extractor-set-claude-model = The model's name [default: the client's own choice]
help-extractor-set-command-words = The program and its arguments; no shell is involved
help-extractor-set-codex-model = { help-extractor-set-claude-model }

help-gate = Exit with 0 only if exactly this body was approved to go out
help-example-gate = Example: canon gate 7f3a --file reply.md && mail ben@example.com < reply.md
help-gate-file = The body, or - for standard input
help-gate-to = Also require that exactly these recipients were approved

help-git = Set up git to merge the logs and to check them before each commit
help-example-git = Example: canon git install
help-git-install = Install the merge driver and the pre-commit hook in this clone. A hook that is there already keeps running
help-git-merge = The merge driver, which git runs
help-git-merge-base = The common ancestor's version
help-git-merge-ours = This branch's version, which the result replaces
help-git-merge-theirs = The other branch's version
help-git-merge-path = The file's path in the repository

help-graph = Draw decisions, what replaced them, and their meetings and tasks, as Mermaid
help-more-graph = GitHub draws it inside a mermaid code block. Where there is more than Mermaid can draw, the latest are kept.
help-example-graph = Example: canon graph quote-approval --format markdown >> notes.md
help-graph-topic = Only this topic
help-graph-fence = Put it in a Markdown code block

help-handoff = Leave a note for the next session, or read the last one
help-more-handoff = A handoff stays on this machine, outside the canon, and needs no approval. A new one replaces the last.
help-example-handoff = Example: canon handoff --progress "Drafted the quote" --next "Check the margin"
help-handoff-text = Short for --progress
help-handoff-progress = What was done
help-handoff-blockers = What stands in the way
help-handoff-next = What to do next

help-help = Print this message or the help of the given subcommand(s)

help-hook = Answer one event from an agent's hooks, read from standard input
help-more-hook = `canon agent install` sets this up. It always exits with 0.
help-example-hook = Example: echo '{"{"}"hook_event_name": "SessionStart"{"}"}' | canon hook claude
help-hook-agent = The agent, which decides the shape of the reply

help-import = Queue a team's existing ADRs, or its lists of decisions, tasks, terms and people
help-example-import = Example: canon import docs/adr
help-import-path = A folder, or one Markdown, text or CSV file
help-import-kind = What a hand-kept file lists [default: told from its name or its columns]
help-import-encoding = The files' encoding, such as cp949 or shift_jis [default: UTF-8, or as a byte order mark says]

help-ingest = Turn meetings into minutes, and queue their decisions and tasks
help-example-ingest = Example: canon ingest weekly.vtt --speaker "Speaker 2=Mina"
help-ingest-files = The transcript or the notes, or - for standard input
help-ingest-speaker = Who a speaker's label stands for

help-init = Start a canon in ./canon
help-example-init = Example: canon init --lang ko
help-init-lang = The language of titles, table headings and minutes
help-init-timezone = The time zone in which "today" is counted, such as Asia/Seoul [default: this computer's]
help-init-example = Fill it with a made-up team's records, to try things on

help-lint = Check drafts against the canon
help-more-lint =
    Finds avoided spellings (term), near misses of people (name), ids and phrases that no longer hold (decision), wrong dates (weekday), stale contents and broken links (structure), marks left in (unchecked), keys (secret), and matches of the team's rules in canon.toml. Exits with 1 if there are findings.

    To silence a rule, write <!-- canon-disable-next-line RULE -->, or put text between <!-- canon-disable RULE --> and <!-- canon-enable RULE -->.
help-example-lint = Example: canon lint --fix proposal.md
help-lint-files = Markdown or text files, folders of Markdown, or - for standard input
help-lint-fix = Make the fixes that are certain, and report the rest
help-lint-format = How to print findings
help-lint-encoding = The files' encoding, such as cp949 or shift_jis [default: UTF-8, or UTF-16 with a BOM]

help-log = List the records, oldest first
help-example-log = Example: canon log --kind decision --status valid
help-log-topic = Only records on this topic

help-man = Write a man page for each command
help-example-man = Example: canon man ~/.local/share/man/man1
help-man-folder = Where to write them

help-mcp = Serve the canon to an agent over MCP, on standard input and output
help-more-mcp = `canon agent install` sets this up. No tool can approve.
help-example-mcp = Example: canon -C ~/team mcp

help-person = List the people, or propose one
help-example-person = Example: canon person add "Mina Park" --role "Sales lead" --alias Mina
help-person-list = List the people
help-person-add = Propose a person, or a new role or alias for a known one
help-person-add-person = Their name
help-person-add-role = What they do
help-person-add-alias = Another name for them
help-person-add-misheard = What speech recognition makes of their name

help-policy = Show or change who can approve
help-more-policy = explicit: a person at a prompt, or a script that passes --as NAME --yes. terminal: only a person at a prompt. signed: only such a person with a listed SSH key. Going from explicit to terminal needs no approval; any other change is a proposal, approved under the policy in force.
help-example-policy = Example: canon policy signed --add Ana ~/.ssh/id_ed25519.pub
help-policy-policy = The policy to change to
help-policy-add = With signed: list a person, and the file of their public SSH key
help-policy-remove = With signed: take a person, or one key by its fingerprint, off the list. What they approved stays good

help-promote = Propose items that the minutes list under "Possibly"
help-more-promote = Without an id, it lists them.
help-example-promote = Example: canon promote 7f3a
help-promote-ids = Any part of the id that the minutes show, or one passage that `canon query` shows

help-propose = Queue proposals that are written as JSON
help-more-propose =
    The JSON is one item, or {"{"}"items": [...]{"}"} for a proposal each, or {"{"}"changes": [...]{"}"} for one proposal. An item has kind (decision, task, term or person) and text, and may have topic, why, rejected, rules_out, paths, pinned, decided_by, date, review_by, supersedes, owner, due, status, decision, definition, role, aliases, avoid, misheard, grounds, hesitation, source_note, and source and why_source as {"{"}"path", "lines": [first, last], "quote"{"}"}.

    An item whose quote is not in its file is dropped, and the exit code is 1.
help-example-propose = Example: echo '{"{"}"topic": "db", "text": "Use Postgres", "why": "We run it"{"}"}' | canon propose -
help-propose-file = The JSON, or - for standard input
help-propose-encoding = The encoding of the JSON and of the files that it quotes [default: UTF-8, or UTF-16 with a BOM]

help-query = Ask what was decided, and why
help-more-query = Exits with 1 when no record is found that answers it.
help-example-query = Example: canon query which quotes need sign-off
help-query-words = A topic, an id or a plain question, quoted or not
help-query-limit = The most results to give

help-queue = List the proposals that wait for a person
help-example-queue = Example: canon queue

help-redact = Propose to remove a record's text for good, such as one that holds a password
help-more-redact = Once approved, the text leaves the logs, the queue, the minutes and the cache. The record's id, links and approval stay. Git history and sources/ still have the text, so change the password too.
help-example-redact = Example: canon redact 9c1e --why "It held an API key"
help-redact-id = Any part of the record's id that no other has
help-redact-why = The reason, which stays in the log

help-reject = Turn proposals down, with a reason
help-example-reject = Example: canon reject 7f3a --why "That was only an idea"
help-reject-why = The reason, which is shown if something like it is proposed again
help-reject-name = { help-approve-name }

help-request = Ask for approval to send or publish something
help-more-request = canon lints the body and checks the recipients itself, and shows the reviewer what it finds. Once it is approved, `canon gate` lets exactly this body through.
help-example-request = Example: canon request email --to Ben --file reply.md --grounds "He asked for the terms"
help-request-kind = The kind of act, such as email or publish
help-request-to = Whom it goes to. Repeat it for each
help-request-file = The body, in UTF-8, or - for standard input
help-request-undo = How it can be undone, if it can

help-resolve = Mend the logs after a git conflict or a conflicted copy, and draw their tables and markers afresh
help-more-resolve = Both sides' records are kept. Exits with 1 if some are now contested, or a file is left for you to merge.
help-example-resolve = Example: git merge their-branch || canon resolve

help-retract = Propose to withdraw a decision, a term or a person, with nothing in its place
help-example-retract = Example: canon retract 9c1e77ab --why "We no longer send quotes"
help-retract-ids = The record; or all the sides of a contest
help-retract-date = The day it stopped holding [default: today]

help-review = Walk through the queue, with one key for each proposal
help-more-review = The keys also work under a Korean or Japanese layout, and so do the digits beside them.
help-example-review = Example: canon review
help-review-name = Who is reviewing [default: $CANON_USER, git's user.name, or your login]

help-send = Carry out an approved request, at most once, with the command that your own settings give for its kind
help-more-send = Under [send] in your config.toml, write for instance: email = ["my-mailer", "--from", "me"]. The command runs with no shell. It gets the body on standard input, the recipients in CANON_TO, a line each, and the id in CANON_REQUEST.
help-example-send = Example: canon send 7f3a

help-serve = Review the queue and browse the canon in a web browser
help-more-serve = Only this computer can reach the page, and only at the address that is printed, which is new for each run.
help-example-serve = Example: canon serve
help-serve-port = The port to listen on [default: any free one]
help-serve-no-open = Print the address, and open no browser
help-serve-name = { help-review-name }

help-show = Show one record in full, or what a proposal would change in the files
help-example-show = Example: canon show 9c1e77ab
help-show-id = Any part of an id that no other id has

help-stats = Show how each proposer's work fared in review: the evidence for trusting an agent with more
help-example-stats = Example: canon stats --since 2026-07-01
help-stats-since = Count only verdicts given on or after this day

help-status = Sum up what the canon holds, and what needs attention
help-example-status = Example: canon status

help-task = List tasks, or propose to add, change or close one
help-example-task = Example: canon task add "Update the quote template" --owner Mina --due "next Friday"
help-task-list = List the open tasks, the soonest due first
help-task-add = Propose a task
help-task-change = Propose to reschedule, reassign or reword a task, or to open it again
help-task-done = Propose that a task is finished
help-task-cancel = Propose to drop a task
help-task-id = The task, by any id that it has had
help-task-text = What is to be done
help-task-owner = Who does it
help-task-due = The day it is due
help-task-decision = The decision that it came from
help-task-list-owner = Only this person's
help-task-list-overdue = Only those whose day has passed
help-task-list-all = Finished and cancelled ones too
help-task-done-why = The reason, or the outcome
help-task-cancel-why = { help-task-done-why }

help-term = List the glossary, or propose a term
help-example-term = Example: canon term add MOQ "Minimum order quantity" --avoid "min qty"
help-term-list = List the terms
help-term-add = Propose a term, or a new definition of a known one
help-term-add-term = The term
help-term-add-definition = What it means
help-term-add-alias = Another name for it
help-term-add-avoid = A spelling that is not to be used
help-term-add-misheard = What speech recognition makes of it

help-topic = Propose to rename or merge topics
help-more-topic = An old name stays as an alias, so it still finds its decisions.
help-example-topic = Example: canon topic rename quotes quote-approval
help-topic-rename = Give a topic a new name
help-topic-merge = Move the decisions of one or more topics into the last one named
help-topic-rename-old = Its present name
help-topic-rename-new = A name that no topic has
help-topic-merge-topics = The topics to merge, then the one to merge them into

help-topics = List the topics
help-example-topics = Example: canon topics

help-transcript = Show who said what in a meeting tool's export, and write nothing
help-more-transcript = Reads Teams, Zoom, Google Meet, Otter, Whisper, Clova Note, Notta, tl;dv, Fireflies, Slack, KakaoTalk and lines of `Name: text`. The format is recognised by the content. Written notes are shown as their paragraphs.
help-example-transcript = Example: canon transcript weekly.vtt
help-transcript-file = The export, or - for standard input

help-verify = Check every seal, link, table and quote, trusting no cache
help-more-verify = It says what it checked and what it could not. Exits with 1 if there are findings.
help-example-verify = Example: canon verify --against origin/main
help-verify-staged = Check what is staged in git instead of the working tree, against HEAD, and look for new keys and tokens in it
help-verify-against = Prove that each record of this commit is still there, unchanged, and that new ones meet its policy

help-watch = Ingest each meeting that is dropped into canon/inbox
help-example-watch = Example: canon watch --quiet-hours 22:00-07:00
help-watch-install = Write a user unit that starts the watcher at login
help-watch-once = Take what is there and stop, as for cron. Exits with 1 if a file failed
help-watch-quiet-hours = Do nothing between these times, in the store's time zone
help-watch-budget = The most files to take in one run
help-watch-max-queue = Pause while this many proposals wait
help-watch-settle = How long a file must have been left alone to count as written
help-watch-install-manager = The service manager [default: this system's]
help-meaning = Show whether records are also compared by meaning, or turn that on or off
help-example-meaning = Example: canon meaning on
help-meaning-on = Download a model once (480 MB), and use it on this machine. It also mends a damaged model
help-meaning-on-model = A BERT model of sentence-transformers: its name on Hugging Face, or its folder [default: the one in use, or else paraphrase-multilingual-MiniLM-L12-v2]
help-meaning-off = Compare by words alone again. The model's files are kept
help-conflicts = Find valid decisions that seem to disagree or repeat, and settle them
help-more-conflicts = At a terminal, one key for each pair proposes that one replaces the other, or that both hold. Exits with 1 if there are pairs.
help-example-conflicts = Example: canon conflicts --replace 41f0c2d9 9c1e77ab
help-conflicts-model = Have your language model look too. The valid decisions are sent to it
help-conflicts-replace = Propose that the second decision replaces the first
help-conflicts-both = Propose that both hold, so that the pair is not raised again
help-lint-model = Have your model judge which sentences go against the decisions. It is sent the drafts' sentences and the nearest decisions
help-undo = Propose to take back an approval, so that what held before holds again
help-more-undo = Nothing is erased: a new record restores the earlier one. Given a rejection, it queues the proposal again.
help-example-undo = Example: canon undo 9c1e77ab --why "It replaced the wrong decision"
help-undo-id = The record, or its proposal [default: the latest approval]
help-undo-why = What was wrong with it
help-query-model = Have your language model say which of the nearest records answer it. The question and those records are sent to it
help-ingest-prompt = Print one prompt for the whole meeting, to paste into a chat with a language model. Nothing is sent or written
help-ingest-reply = The model's answer to that prompt, or - for standard input
help-task-date = The day on which it happened [default: today]
help-extractor-setup = Find the models on this machine, try one on a sample meeting, and choose it
help-example-extractor-setup = Example: canon extractor setup
help-extractor-set-context = How many tokens the model takes at once, its reply included [default: what the server says, or the provider's usual size]
help-digest = Write the week's news, to paste into a chat or a mail
help-more-digest = Tells what was decided and why, the tasks that are done, late and new, and the questions that meetings left open. It sends nothing: use `canon request` for that.
help-example-digest = Example: canon digest --since Monday --format slack
help-digest-since = The first day to report [default: a week ago]
help-digest-format = Where it will be pasted. Plain text suits KakaoTalk and mail
help-flag-path = Files that the decision governs, as in .gitignore: src/db/ or "*.sql"
help-flag-pin = Keep the decision in every agent's context
help-flag-unpin = Take the pin off
help-job-first = Most people need only these
help-flag-format = How to print it
help-value-markdown = Markdown
help-value-html = One web page that can be searched, for people who install nothing
help-value-csv = A table, for Excel
help-value-ics = Due dates and days of review, for a calendar
help-launcher = Add or remove an icon that opens this canon in a web browser
help-example-launcher = Example: canon launcher install
help-launcher-install = Put it in the menu of applications on Linux, or on the desktop on macOS and Windows
help-launcher-uninstall = Remove it
help-launcher-system = The system whose kind of launcher is meant [default: this computer's]
help-value-linux = Linux
help-value-macos = macOS
help-value-windows = Windows
help-import-again = Also propose what was rejected before and has not changed since
help-context-diff = List the decisions that govern the files changed since this branch or commit, as Markdown
help-value-slack = For a Slack message

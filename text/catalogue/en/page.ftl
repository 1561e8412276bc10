page-queue = Queue
page-ask = Ask
page-topics = Topics
page-tasks = Tasks
page-glossary = Glossary
page-people = People
page-minutes = Minutes
page-language = Language
page-theme = Light or dark
page-keys = Keyboard shortcuts
page-keys-note = They also work while a Korean or Japanese input method is on.
page-close = Close
page-cancel = Cancel
page-save = Save
page-show-more = Show more ({ $count } left)
page-offline = canon has stopped. Run “canon serve” again, and open the new address.
page-no-verdicts = This page cannot approve or reject. For that, run “canon serve” yourself in a terminal.
page-add-meeting = Add a meeting
page-drop-here = Drop a transcript or notes to add the meeting
page-reading = Reading { $file }…
page-ingested =
    { $count ->
        [one] { $count } item to review from { $file }
       *[other] { $count } items to review from { $file }
    }
page-nothing-new = Nothing new to review in { $file }
page-which-encoding = This file is not UTF-8 text. Which of these reads right?
page-proposal = Proposal
page-approve = Approve
page-edit = Edit
page-reject = Reject
page-skip = Skip
page-previous = Previous
page-approved = Approved: { $title }
page-rejected = Rejected: { $title }
page-queue-empty = Nothing is waiting
page-queue-empty-next = Drop a transcript or meeting notes anywhere on this page, and its decisions and tasks come up for review.
page-all-waiting = { $count } waiting
page-other-proposals = Not from a meeting
page-to-check = { $count } to check
page-nothing-to-check = Nothing flagged
page-changed-meanwhile = The queue has just changed. Look at this item again.
page-before = Until now
page-after = If approved
page-withdrawn = Withdrawn if approved
page-removed = Erased if approved
page-batch = { $count } changes, applied together
page-grounds = Grounds
page-undoable = Can it be undone?
page-proposed-by = Proposed by { $name }, { $date } ({ $via })
page-approved-by = Approved by { $name }, { $date } ({ $via })
page-full-text = Full text
page-possibly = Possibly ({ $count })
page-promote = Add to the queue
page-queued = Added to the queue
page-together = Approve together
page-approve-routine = Approve { $count } unflagged…
page-together-note = Nothing is flagged on these. Untick any that you want to look at alone.
page-approve-ticked = Approve the ticked items
page-approved-count =
    { $count ->
        [one] Approved { $count } item
       *[other] Approved { $count } items
    }
page-none-routine = Each item that is left needs a look of its own.
page-why-rejected = Why? The reason is kept, and shown if it is proposed again.
page-why-all-the-same = It has errors. Why approve it all the same?
page-not-decided = It was not agreed
page-already-recorded = Already recorded
page-too-minor = Too minor to keep
page-kind = Kind
page-wording = Wording
page-name = Name
page-replaces = Replaces
page-find-replaced = Search for a record that it replaces
page-edit-note = Why you are editing it (optional)
page-edit-one = Open one of its changes to edit it.
page-saved = Saved. It still needs your approval.
page-fix-name = Fix a name
page-wrong-name = Written as
page-right-name = Should be
page-fix-name-note = It is fixed in all of this meeting's items. For a listed person or term, canon also proposes to remember the mishearing.
page-who-was = Who was { $label }?
page-say-who = Say who
page-who-note = Say it once: all of this meeting's items follow.
page-renamed =
    { $count ->
        [one] Fixed in { $count } item
       *[other] Fixed in { $count } items
    }
page-renamed-and-remembered =
    { $count ->
        [one] Fixed in { $count } item. Approve the new item to have it remembered.
       *[other] Fixed in { $count } items. Approve the new item to have it remembered.
    }
page-source = Source
page-no-source = No transcript or notes are quoted here.
page-source-absent = The source is not in this copy of the store. Transcripts stay with whoever added them.
page-select-to-add = Something missed? Select its lines to add it.
page-add-missed = Add what was missed
page-ask-prompt = What was decided on…?
page-ask-title = What was decided, and why?
page-ask-next = Type a question, a topic or a name. Or start from a recent topic:
page-as-of = As of
page-as-it-stood = As things stood on { $date }.
page-answers =
    { $count ->
        [one] { $count } answer
       *[other] { $count } answers
    }
page-nothing-decided = No decision was found on “{ $text }”
page-not-searched =
    { $count ->
        [one] { $count } item in the queue is not searched until approved.
       *[other] { $count } items in the queue are not searched until approved.
    }
page-nearest = The nearest records, which may be about something else
page-matched-replaced = The question matches “{ $title }”, which this has replaced.
page-matched-rejected = The question matches an alternative that was rejected: { $text }
page-not-mentioned = It does not mention: { $words }
page-history = Before this
page-filter = Filter
page-no-match = Nothing matches
page-no-match-next = Try fewer or other words.
page-no-topics = No decisions yet
page-no-topics-next = Add a meeting, then approve its decisions in the queue.
page-formerly = formerly { $names }
page-topic-tally = { $valid } in force of { $decisions }
page-withdrawn-on = Withdrawn on { $date }
page-no-tasks = No tasks yet
page-no-tasks-next = Add one here, or add a meeting and approve its tasks.
page-no-owner = No owner
page-open-count = { $count } open
page-closed-count = { $count } closed
page-due-on = Due { $date }
page-overdue = Overdue since { $date }
page-no-terms = No terms yet
page-no-terms-next = Add a word that your team uses in its own way.
page-no-people = Nobody is listed yet
page-no-people-next = Add someone here. Those who speak in a meeting also come up in the queue.
page-no-minutes = No meetings yet
page-kind-decision = Decision
page-kind-task = Task
page-kind-term = Term
page-kind-person = Person
page-kind-retraction = Withdrawal
page-kind-correction = Correction
page-kind-topic = Topic renamed
page-kind-redaction = Redaction
page-kind-rejection = Rejection
page-kind-request = Request to send
page-kind-policy = Approval policy
page-status-valid = In force
page-status-open = Open
page-status-done = Done
page-status-cancelled = Cancelled
page-status-superseded = Replaced
page-status-retracted = Withdrawn
page-status-contested = Contested
page-status-altered = Not approved
page-status-redacted = Removed
page-status-proposed = Only proposed
page-status-rejected = Turned down
page-status-recorded = Recorded
page-caveat-altered = This text was typed or changed by hand, and is not approved. Run “canon adopt”.
page-caveat-contested = It is at odds with a record that was approved separately. Neither holds until one record replaces both.
page-field-topic = Topic
page-field-why = Why
page-field-outcome = Outcome
page-field-rejected = Turned down
page-field-decided-by = Decided by
page-field-review-by = Review by
page-field-rules-out = Rules out
page-field-owner = Owner
page-field-due = Due
page-field-decision = From a decision
page-field-definition = Definition
page-field-role = Role
page-field-aliases = Also called
page-field-avoid = Avoid
page-field-misheard = Misheard as
page-field-number = Number
page-field-edits = Edited
page-field-source-note = Source
page-field-earlier-title = Earlier wording
page-field-contested-with = At odds with
page-field-act = Act
page-field-to = To
page-field-approver = Approver
page-field-grounds = Grounds
page-via-terminal = terminal
page-via-page = review page
page-via-script = script
page-via-agent = AI agent
page-via-ingest = from a meeting
page-via-import = import
page-by-words = Only words were compared.
page-meaning-on = Compare by meaning too
page-meaning-about = canon can also find a decision that is in other words or another language. For that it downloads a model from Hugging Face once (480 MB). The model runs on this computer, and none of your text leaves it.
page-download = Download
page-meaning-is-on = Records are now compared by meaning too.
page-replaces-that = Replaces that
page-same-as-that = Same as that
page-beside-that = Stands beside it
page-also-waiting = Also waiting
page-compare-with = Compare with the nearest
page-conflicts = Conflicts
page-no-conflicts = No two valid decisions seem to disagree
page-no-conflicts-next = If two do, they will show here.
page-waits-in-queue = Waits in the queue
page-later-holds = The later replaces the earlier
page-earlier-holds = Only the earlier holds
page-both-hold = Both hold
page-pair-repeats = These seem to say the same
page-pair-disagrees = These may disagree
page-caveat-rejection = This was proposed and turned down. It was never decided.
page-caveat-scheduled = It binds from its day, and not before.
page-rejected-by = Rejected by { $name }, { $date } ({ $via })
page-status-scheduled = Scheduled
page-field-beside = Holds beside
page-field-undoes = Undoes
page-field-undone-because = Undone since
page-propose-this = Propose this
page-said = Said in a meeting, and not approved
page-said-later = A later meeting took this up again. Said, and not approved
page-upcoming = From { $date } it is replaced by: “{ $title }”
page-later = A later decision, of { $date }, may have changed this: “{ $title }”
page-by-meaning = It was found by meaning alone. Check that it is about what you asked.
page-new-date = New date
page-new-owner = New owner
page-no-change = No change
page-came-up = What became of these open tasks?
page-read-again = Read again with my model
page-reading-again = The model is reading the meeting…
page-read-again-done =
    { $count ->
        [one] { $count } new item to review
       *[other] { $count } new items to review
    }
page-chat = Read it in a chat window
page-chat-note = Paste the prompt into a chat with a language model, and its answer below. The prompt holds the whole meeting, and your records that bear on it.
page-chat-prompt = The prompt
page-chat-reply = The answer
page-copy = Copy
page-copied = Copied
page-likely-speakers = The model takes the speakers to be: { $names }
page-speakers-right = That is right
page-model-title = Read meetings with a language model
page-model-why = A language model finds the decisions in speech far better than canon does by itself.
page-model-found = Found on this computer
page-model-none = No model was found. Start Ollama or llama.cpp, or install Claude Code or Codex CLI. Then run canon extractor setup.
page-model-only-sample = Trying one sends it a made-up meeting, and none of yours.
page-model-trying = The model is reading the sample. This can take a few minutes.
page-model-try = Try it on a sample
page-model-without = Go on without a model
page-model-sample = The sample meeting
page-model-result = What the model found
page-model-use = Use this model
page-model-back = Back
page-side-owner = for { $name }
page-side-approver = approved by { $name }
page-model-now = At present: { $state }
page-read-first = This has only just appeared, so nothing was done. Read it first.
page-no-answer-yet = Waiting for canon to answer. Nothing is recorded yet for: { $title }
page-not-done = Nothing was recorded for “{ $title }”: { $problem }
page-blocked = This can no longer be approved as it stands. Edit it, or reject it.
page-not-editable = This is approved exactly as written, or not at all. To have it changed, reject it and say why.
page-changed-under-you = It was changed meanwhile, and now reads: “{ $title }”. What you typed is still here. Check it, and send it again.
page-draft-restored = What you typed earlier is back. Cancel discards it.
page-reason-with-words = { $reason }: { $words }
page-speaker-is = { $label } is { $name }.
page-change-name = Change
page-go-to-source = Go to the source
page-review-them = Review
page-see-minutes = See the minutes
page-added-files = Added files
page-nothing-found = No decision or task was found in { $file }, so it was not added.
page-add-all-the-same = Add it all the same
page-slack-no-names = { $file } has codes in place of people's names. Drop users.json from the same Slack export, and it is added.
page-slack-users = People's names in Slack exports are now taken from { $file }.
page-file-left = { $file } was not added.
page-file-unreadable = { $file } could not be opened. Check that it is a file, and has finished syncing.
page-folder-empty = The folder { $file } holds no files.
page-folder-question =
    { $count ->
        [one] This folder holds { $count } file. Add it as a meeting?
       *[other] This folder holds { $count } files. Add each as a meeting?
    }
page-unconfirmed = No answer came about “{ $title }”. { $problem }
page-not-answering = Waiting for canon to answer. What is shown may be out of date.
page-draft-waits = What you typed until it stopped comes back when you open this form there. Copy anything that you typed since.
page-only-that-speaker = Only { $label }, who was named { $name }. Anyone else of that name keeps it.
page-date-unfinished = The date is not complete. This is how things stand today.
page-caveat-replaced = This no longer holds. What took its place is below.
page-not-utf8 = { $file } is not UTF-8 text, and has not been added yet.
page-choose-encoding = Choose how to read it
page-in-line = { $file } is next in line.
page-caveat-partly-superseded = Valid, but partly superseded: check that the part you need still holds.
page-field-partly-superseded = Partly superseded
page-field-partly-superseded-by = Partly superseded by
page-home = Home
page-verdicts = History
page-settings = Settings
page-new = New
page-add = Add
page-record = Record it
page-record-decision = Record a decision
page-propose = Send for approval
page-recorded = Recorded
page-proposed = Sent to the queue, where it waits for approval
page-held = Not recorded yet. Check what is flagged, then approve it.
page-meeting = Meeting
page-paste-notes = Paste the notes or the transcript
page-meeting-name = Name (optional)
page-meeting-day = Date, if the notes do not give it
page-choose-files = Choose files instead…
page-decided-on = Decided on, if not today
page-more-fields = More details
page-one-a-line = One on each line
page-tick-replaced = Nearest decisions. Tick any that this replaces.
page-replace = Replace
page-holds-now = What holds from now on
page-correct = Correct
page-correct-note = This is for a mistake in the wording. If the team changed its mind, use Replace.
page-withdraw = Withdraw
page-withdraw-note = It stops holding, and nothing takes its place. It stays in the history.
page-keep-this = Keep this one
page-keep-note = This one will hold, and replace those that it is at odds with.
page-finish = Finish
page-move = Move or hand over
page-call-off = Call off
page-note = Note (optional)
page-rename = Rename
page-new-name = New name
page-merge = Merge
page-merge-into = Move the decisions of “{ $topic }” into this topic
page-old-name-stays = The old name will still find its decisions.
page-no-such-topic = There is no topic “{ $topic }”. Pick one from the list.
page-undo = Undo
page-undo-last = Undo the last approval
page-undo-note = Things go back to how they were before it. The history keeps both steps.
page-redate = Correct the date
page-held-on = Held on
page-redate-note = Items that wait take the new date, and deadlines such as “Friday” are counted again. What is approved already keeps its date.
page-redated = The date is corrected
page-remove-meeting = Remove the meeting
page-remove-note = Its minutes, canon's copy of the text and the items that wait are deleted for good. This works only while nothing from it is approved.
page-meeting-removed = The meeting is removed
page-all = All
page-approvals = Approved
page-rejections = Rejected
page-requests = Requests
page-rejected-since = Reason
page-sent = Approved and sent
page-may-go-out = Approved to go out
page-no-history = Nothing here yet
page-no-history-next = Each approval and rejection is listed here, with who gave it.
page-no-record = This record cannot be shown
page-afterwards = After this
page-concerns = It concerns
page-home-waiting = Waiting for approval
page-home-overdue = Overdue
page-home-changed = Since your last visit
page-mark-seen = Mark as seen
page-see-all = See all
page-none = Nothing
page-pairs = { $count } { $count ->
        [one] pair
       *[other] pairs
    } of decisions to compare
page-digest = Digest
page-agenda = Next agenda
page-check = Check a draft
page-since = Since (default: a week ago)
page-paste-into = Format
page-plain-text = Plain text
page-which-meeting = Which meeting
page-held-last = The one held last
page-paste-draft = Paste a mail or a document, to compare it with what was decided
page-check-it = Check it
page-line = Line { $line }
page-findings = { $count } { $count ->
        [one] thing
       *[other] things
    } to look at
page-touches = It speaks of these decisions. Compare them yourself.
page-past-limit = It is long, so { $count } { $count ->
        [one] sentence was
       *[other] sentences were
    } compared by words alone.
page-on-this-computer = For you, on this computer
page-for-the-team = For the whole team
page-your-name = Your name
page-your-name-note = It stands on all that you record, approve or reject.
page-change = Change
page-setting-saved = Saved
page-model = Language model
page-no-model = None
page-meaning = Comparing by meaning
page-meaning-note = Finds a decision that is in other words or another language.
page-on = On
page-off = Off
page-turn-on = Turn on
page-turn-off = Turn off
page-team-language = The team's language
page-team-language-note = New minutes are written in it. The menu on top changes only what you see.
page-zone = Time zone
page-zone-note = It decides which day is today, and so when a task is overdue.
page-folder = Folder
page-folder-note = All the records are plain files in it. Back it up as you would any folder.
page-file = File
page-bring-in = Bring in what you have
page-import = Import
page-import-folder = Import a folder
page-import-folder-note = Decision records or lists, as text or Markdown files. They wait in the queue as one item.
page-import-sheet = Import a spreadsheet
page-import-sheet-note = Save it as CSV first. Its first row names the columns, such as Task, Owner and Due.
page-import-kind = What it holds
page-let-canon-tell = Tell from the file
page-encoding = Encoding
page-import-nothing = Nothing was found to import.
page-import-too-large = Together these are over { $megabytes } MB. Import a part at a time.
page-imported = { $count } { $count ->
        [one] record waits
       *[other] records wait
    } for approval. Known already: { $unchanged }.
page-left-out = Left out
page-guessed = Guessed
page-review = Review them
page-welcome = Welcome to canon
page-start-about = canon keeps what your team decided, and why. Nothing is kept in this folder yet.
page-start-where = The records will be plain files in { $folder }
page-start = Start here
page-synced = This folder is synced, so everyone who shares it can also read the transcripts that you add.
page-field-paths = Files that it governs
page-field-pinned = Always told to AI agents
page-yes = Yes

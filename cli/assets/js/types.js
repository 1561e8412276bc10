// The shapes of what the server sends. Only the type checker reads this file.

/**
 * @typedef {{path: string, lines: [number, number], quote: string, said_by?: string}} Source
 * @typedef {{by: string, at: string, via: string}} Attribution
 * @typedef {{speaker: string | null, text: string, start: string | null, lines: [number, number]}} Passage
 * @typedef {{path: string, title: string, date: string | null, source: string | null}} Meeting
 * @typedef {{name: string, aliases: string[], valid: number, decisions: number, latest: string}} Topic
 * @typedef {{code: string, args: Record<string, unknown>}} Message
 * @typedef {(string | {variable: string, choices?: Choices})[]} Pattern
 * @typedef {{[key: string]: Pattern}} Choices By number or plural category. The default is under `*`.
 * @typedef {{language: string, messages: Record<string, Pattern | undefined>}} Words
 * @typedef {string | {tag: keyof HTMLElementTagNameMap, children: Markdown[]}} Markdown
 */

/**
 * What a record and a proposed change have in common.
 * @typedef {object} Content
 * @property {string} id
 * @property {string} kind
 * @property {string} title
 * @property {string} date
 * @property {string | null} topic
 * @property {string | null} why
 * @property {Source | null} source
 * @property {string[]} supersedes
 * @property {string[]} [concerns]
 * @property {Source} [why_source]
 * @property {string} [owner]
 * @property {string} [due]
 * @property {string} [decision]
 * @property {string} [definition]
 * @property {string} [role]
 * @property {string[]} [paths]
 * @property {boolean} [pinned]
 * @property {string} [body]
 * @property {[string, string][]} [other]
 */

/**
 * @typedef {Content & {becomes: string | null}} Change
 * @typedef {Content & {status: string, approved: Attribution | null, retracted_by?: string[], sides?: Side[]} & Marks} Entry A record.
 * @typedef {{id: string, status: string, title: string, owner: string | null, due: string | null, approved_by: string | null}} Side
 * @typedef {{contested_with?: string[], proposal?: string | null, sent?: boolean | null}} Marks
 * @typedef {Entry & Record<"history" | "sequels" | "related" | "tasks", Entry[]>} Whole
 * @typedef {{score: number, through?: string, rejected?: string, passage?: string, missing?: string[], by_meaning?: boolean}} Match
 * @typedef {Entry & {relevant: boolean, matched: Match, history: Entry[], tasks: Entry[]} & Sequels} Hit
 * @typedef {{owner_names?: string[], tasks?: Entry[]}} Ties Of a task, and of a person.
 * @typedef {{upcoming?: Entry[], later?: Entry[]}} Sequels
 * @typedef {Source & {date: string | null, place: string, pending: string | null}} Mention
 * @typedef {{ids: [string, string], records: Entry[], bearing: string, pending: string | null}} Pair
 * @typedef {{id: string, record: string, topic: string, title: string, scheduled: boolean}} Neighbour
 * @typedef {{found: boolean, results: Hit[], more: number, mentions: Mention[]}} Answer
 * @typedef {{name: string, decisions: Entry[], tasks: Entry[], retractions: Entry[], earlier: number}} Lineage
 */

/**
 * @typedef {object} Proposal
 * @property {string} id
 * @property {string} title
 * @property {string} digest
 * @property {Attribution} proposed
 * @property {string} can_be_undone
 * @property {string[]} hesitations
 * @property {Message[]} doubts The hesitations, in the same order.
 * @property {string | null} minutes
 * @property {Change[]} changes
 */

/**
 * @typedef {{stated_grounds: string | null, targets: Entry[], labels: string[], neighbours: Neighbour[]}} Context
 * @typedef {{title: string, can_be_undone: string, hesitations: string[]}} Worded In the page's language.
 * @typedef {Proposal & Context & {ordinary: boolean, routine: boolean, worded: Worded}} Item
 * @typedef {{pending: Item[], possibly: Item[], meetings: Record<string, Meeting | undefined>} & Leftovers} Queue
 * @typedef {Record<string, string>} Names By a speaker's label.
 * @typedef {Record<"likely_speakers" | "named_speakers", Record<string, Names | undefined>> & {came_up: CameUp[]}} Leftovers
 * @typedef {{queued: string[], minutes?: string, held?: "no-names" | "nothing-found", worded: {warnings: string[]}}} Taken
 * @typedef {{task: Entry, source: Source}} CameUp
 */

/**
 * @typedef {object} State
 * @property {string} version
 * @property {string} store
 * @property {string} project
 * @property {string} language
 * @property {string} today
 * @property {string} reviewer
 * @property {boolean} may_give_verdicts
 * @property {number} waiting
 * @property {number} conflicts
 * @property {boolean} meaning
 * @property {{title: string, done: number, total: number} | null} working
 * @property {{warnings: string[]}} worded
 */

/**
 * @template Value
 * @typedef {{count: number, first: Value[]}} Some The start of a list.
 */

/**
 * @typedef {{waiting: {id: string, worded: {title: string}}[]} & Record<"changed" | "overdue" | "contested", Some<Entry>>} Home
 * @typedef {{findings: {line: number, worded: string[]}[], touches: {id: string, title: string}[], past_limit: number}} Checked
 * @typedef {{added: string[], held?: string, waits?: string, worded?: {problems: string[]}}} Outcome
 * @typedef {{id: string | null, count: number, unchanged: number, worded: Record<"skipped" | "guessed", string[]>}} Imported
 * @typedef {{name: string, folder: string, timezone: string}} Place
 * @typedef {Place & {is_missing: boolean}} Offer
 * @typedef {Place & {language: "en" | "ko" | "ja", model: string | null}} Settings
 */

/**
 * @typedef {object} Reads
 * @property {State} state
 * @property {Queue} queue
 * @property {Answer} query
 * @property {Some<Topic>} topic-list
 * @property {Home} home
 * @property {{worded: {text: string}}} digest
 * @property {{worded: {text: string, content: Markdown}}} agenda
 * @property {Some<Entry>} history
 * @property {Some<Entry>} last-approval
 * @property {Some<Whole> & {pending: string | null}} record
 * @property {Settings} settings
 * @property {Offer} start
 * @property {Lineage} topic
 * @property {(Entry & Ties)[]} records
 * @property {Meeting[]} meetings
 * @property {{meeting: Meeting, content: Markdown, possibly: Proposal[]}} minutes
 * @property {Passage[]} source
 * @property {{offers: import("./models.js").Offer[], worded: {now: string}}} models
 * @property {Pair[]} conflicts
 * @property {{prompt: string}} prompt
 * @property {Record<string, string>} unsent
 */

/**
 * @typedef {object} Writes
 * @property {{added: number, worded?: {objection: string}}} approve
 * @property {{added: number}} reject
 * @property {{id: string}} edit
 * @property {{renamed: number, remembered: boolean}} rename
 * @property {{id: string}} promote
 * @property {{id: string}} add
 * @property {object} choose-model
 * @property {object} decline-model
 * @property {{id: string}} compare
 * @property {Outcome} act
 * @property {Outcome} resolve
 * @property {Entry[]} nearest
 * @property {Checked} check
 * @property {object} redate
 * @property {object} remove
 * @property {object} name
 * @property {object} settings
 * @property {object} meaning-off
 * @property {{is_synced: boolean}} start
 * @property {{id: string}} said
 * @property {Taken} again
 * @property {object} unsent
 * @property {{added: number}} closeout
 * @property {{on: boolean}} meaning
 */

/**
 * @typedef {object} View
 * @property {HTMLElement} element
 * @property {() => Promise<void>} refresh Called on opening, and whenever the files change.
 * @property {Record<string, () => void>} [keys]
 * @property {HTMLElement} [scroller] A part that scrolls by itself, and keeps its place as the page does.
 * @property {HTMLElement} [focus] Where the keyboard starts.
 */

export {};

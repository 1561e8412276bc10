//! What the words and marks of a status mean.

use std::sync::LazyLock;

use canon_log::{Kind, Status};
use canon_text::dates::month_named;
use canon_text::fold::fold;
use regex::Regex;

use super::reference::{self, Reference};
use crate::model::prose::{Words, after, before, regex};
use crate::read::outline::plain;

const OF_A_DECISION: &[(Status, Words)] = &[
    (
        Status::Valid,
        Words(
            "accepted|approved|adopted|active|valid|decided|agreed|implemented|done|final|current|amended|amends|supersedes|\
             승인|채택|확정|수락|수용|유효|적용|완료|결정됨|시행 중|시행중|運用中|施行中|承認|採用|採択|確定|決定|有効|受理|合意|✅",
        ),
    ),
    (
        Status::Proposed,
        Words(
            "proposed|proposal|draft|pending|open|wip|in review|under review|review|in progress|under discussion|discussion|\
             deferred|postponed|on hold|undecided|not yet|not decided|awaiting|to be|contested|rfc|제안|초안|검토|논의|보류|대기|\
             미정|미승인|미확정|승인 대기|승인 전|提案|草案|下書き|ドラフト|検討|議論|レビュー|保留|未定|未承認|未確定|未決定|承認待ち",
        ),
    ),
    (
        Status::Rejected,
        Words(
            "rejected|declined|wontfix|won't fix|won't do|dropped|withdrawn|abandoned|not accepted|not approved|not adopted|기각|거절|거부|반려|부결|철회|미채택|불채택|\
             却下|否決|棄却|不採用|不採択|不承認|取り下げ|見送り|❌",
        ),
    ),
    (
        Status::Retracted,
        Words(
            "deprecated|retracted|obsolete|retired|revoked|reverted|reversed|cancelled|canceled|inactive|invalid|no longer|\
             outdated|archived|폐기|폐지|취소|무효|중단|사용 중단|시행 중단|시행 중지|시행중단|運用中止|施行中止|廃止|中止|非推奨|撤回|無効|失効|破棄",
        ),
    ),
    (Status::Superseded, Words("superseded|superceded|replaced|대체|置き換え|置換|差し替え|⚠")),
];
const OF_A_TASK: &[(Status, Words)] = &[
    (
        Status::Open,
        Words(
            "open|todo|to do|to be|almost|nearly|partly|partially|거의|일부 완료|ほぼ|一部完了|not|no|false|doing|in progress|pending|blocked|waiting|new|미완료|진행|대기|예정|할 일|보류|未完了|未着手|\
             未対応|進行|対応中|着手|保留|⬜|☐",
        ),
    ),
    (Status::Done, Words("done|complete|completed|closed|finished|resolved|yes|true|x|완료|完了|済|✅|✔|✓|☑")),
    (
        Status::Cancelled,
        Words("cancelled|canceled|dropped|won't do|wontfix|abandoned|취소|중단|中止|取り下げ|キャンセル|❌"),
    ),
];
const LATER_UNDONE: Words = Words(
    "later reverted|then reverted|since reverted|later deprecated|now deprecated|later withdrawn|later reversed|rolled back|후 철회|후 폐기|後に撤回|後に廃止",
);
/// In Korean and Japanese these follow the word that they take back, as in "승인 안 됨" and "完了予定".
const NOT_YET: Words = Words("예정|전|대기|필요|요청|검토|여부|보류|불가|予定|前|待ち|検討|依頼|申請|保留|不可");
const NEGATED: Words = Words(
    "안 됨|안됨|안 함|안함|안 됐|못|아님|되지|하지|されず|されていな|されな|していな|していませ|せず|しない|できず",
);
const TAKEN_BACK: Words = Words("취소|철회|중단|중지|종료|取消|取り消し|撤回|停止|終了");
/// Korean and Japanese put the verb last, and only its ending tells who replaces whom.
pub(super) const REPLACES: Words = Words(
    "を置き換える|を置き換えます|を置換する|를 대체함|을 대체함|를 대체한다|을 대체한다|를 대체합니다|을 대체합니다",
);

/// How a template's "Superseded by" is left when nothing has.
pub(super) const NOTHING: Words =
    Words("none|n/a|not|no|nothing|anything|tbd|없음|해당 없음|なし|該当なし|adr-xxx|adr-xxxx|adr-nnn|adr-nnnn");

/// The status that a line gives a decision, and whether the line opens with it.
pub(super) fn of_decision(line: &str) -> Option<(Status, bool)> {
    let text = fold(&plain(line)).replace("this proposal", "this");
    let is_active = REPLACES.occur_in(&text);
    let read = |step: &str| {
        // A word outranks an emoji, which teams use as they please.
        let words = step.trim_start_matches(|c: char| !c.is_alphabetic());
        let (status, at, rest) = first(OF_A_DECISION, words).or_else(|| first(OF_A_DECISION, step))?;
        let still_holds = status == Status::Superseded && (is_active || is_partial(line));
        let status = match status {
            _ if still_holds => Status::Valid,
            Status::Valid if is_taken_back(rest) => Status::Retracted,
            Status::Valid if is_not_yet(rest) => Status::Proposed,
            Status::Retracted if Words("로 대체|に置き換え|で置き換え").occur_in(rest) => {
                Status::Superseded
            }

            Status::Valid if is_later_undone(step) && !is_partial(line) => Status::Retracted,
            Status::Valid if !is_active => later_end(step).unwrap_or(status),
            _ => status,
        };
        Some((status, !before(words, at).contains(char::is_alphabetic)))
    };
    // "Proposed → Accepted" is a history.
    let steps = text.split(['→', '>']).filter(|step| step.contains(char::is_alphabetic));
    let last_step = steps.map_while(|step| read(step).filter(|(_, opens)| *opens)).last();
    last_step.or_else(|| read(&text))
}

pub(super) fn of_task(text: &str) -> Option<Status> {
    first(OF_A_TASK, &fold(text)).map(|(status, _, rest)| if is_not_yet(rest) { Status::Open } else { status })
}

/// The next word, without "중" or "中" for what is going on, and what follows it.
fn next_word(rest: &str) -> (&str, &str) {
    let (word, more) = rest.split_once(|c: char| !c.is_alphanumeric()).unwrap_or((rest, ""));
    (word.trim_end_matches(['중', '中', '됨', '임']), more)
}

fn is_not_yet(rest: &str) -> bool {
    NEGATED.starts(rest) || NOT_YET.has(next_word(rest).0)
}

fn is_taken_back(rest: &str) -> bool {
    let (word, more) = next_word(rest);
    TAKEN_BACK.has(word) && !is_not_yet(more)
}

/// The status that `word` is, with nothing else said.
pub(super) fn of_one_word(kind: Kind, word: &str) -> Option<Status> {
    let table = match kind {
        Kind::Decision => OF_A_DECISION,
        Kind::Task => OF_A_TASK,
        _ => &[],
    };
    table.iter().find(|(_, words)| words.has(word)).map(|(status, _)| *status)
}

/// The first status in the text, where it starts, and what follows it.
fn first<'a>(table: &[(Status, Words)], text: &'a str) -> Option<(Status, usize, &'a str)> {
    let found = table.iter().filter_map(|(status, words)| Some((*status, words.find(text)?)));
    found
        .min_by_key(|(_, at)| (at.start, !at.end))
        .map(|(status, at)| (status, at.start, after(text, at.end).trim_start()))
}

/// The folded words before and after a line's first word of status.
pub(super) fn around_its_word(line: &str) -> Option<(String, String)> {
    // "This proposal was accepted."
    let text = fold(&plain(line)).replace("this proposal", "this");
    let (_, at, rest) = first(OF_A_DECISION, &text)?;
    Some((before(&text, at).into(), rest.into()))
}

/// Whether a word of status with these around it is a step in a history, and not a part of some sentence.
pub(super) fn is_a_step(status: Status, lead: &str, rest: &str) -> bool {
    let is_present =
        !lead.contains(char::is_alphabetic) || Words("later|now|since|then|subsequently|is|been").occur_in(lead);
    let goes_on = rest.starts_with(char::is_alphabetic)
        && !Words("by|on|in|as|after|since|because|due").starts(rest)
        && !(Words("됨|함|済み|された").starts(rest) || is_about_itself(rest, None));
    let is_by_nothing = rest.strip_prefix("by ").is_some_and(|agent| NOTHING.starts(agent));
    // What was once accepted is seldom rejected, so a whole sentence on that tells of something else.
    let is_a_story = status == Status::Rejected && rest.split(' ').count() > 5;
    is_present && is_about_itself(lead, None) && !goes_on && !is_by_nothing && !is_a_story
}

/// Whether the words that lead up to a verb leave the record itself as its subject.
pub(super) fn is_about_itself(lead: &str, number: Option<u64>) -> bool {
    const OWN: Words = Words(
        "this|the|adr|decision|record|document|it|status|note|update|is|was|has|been|and|but|then|now|later|since|subsequently|\
         also|hereby|on|in|as|of|part|partly|partially|fully|entirely|completely|formally|st|nd|rd|th|\
         본|이|결정은|문서는|은|는|이후|현재|상태|일부|년|월|일|本|この|は|この決定は|本決定は|その後|ステータス|状態|一部|年|月|日",
    );
    let is_own_number = || number.is_some_and(|number| reference::all_in(lead) == [Reference::Number(number)]);
    if reference::names_one(lead) && !is_own_number() {
        return false;
    }
    let is_status = |word: &str| {
        let word = word.trim_end_matches(['됨', '済', 'み']);
        of_one_word(Kind::Decision, word).is_some() || !word.contains(char::is_alphabetic)
    };
    let lead = fold(lead);
    fn words(text: &str) -> impl Iterator<Item = &str> {
        text.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty())
    }
    // In "Accepted by the board, superseded by…" the first clause is over.
    let opens_with_status = words(&lead).next().is_some_and(is_status);
    let clause = lead.rsplit([',', ';', '—', '–']).next().filter(|_| opens_with_status).unwrap_or(&lead);
    words(clause).all(|word| OWN.has(word) || is_status(word) || month_named(word).is_some())
}

/// The end that a later clause gives, as in "Accepted 2024-01-02, deprecated 2025-03-04".
fn later_end(line: &str) -> Option<Status> {
    let (lead, clause) = line.rsplit_once([',', ';', '(', '—'])?;
    let (status, at, rest) = first(OF_A_DECISION, clause)?;
    let is_bare =
        is_about_itself(lead, None) && is_about_itself(before(clause, at), None) && is_about_itself(rest, None);
    Some(status)
        .filter(|status| matches!(status, Status::Superseded | Status::Retracted) && is_bare && !is_partial(line))
}

fn is_later_undone(step: &str) -> bool {
    LATER_UNDONE.find(step).is_some_and(|at| is_about_itself(before(step, at.start), None))
}

/// Whether words speak of a part of a record: `in part`, `section 3`, `the table only`.
pub(super) fn names_a_part(words: &str) -> bool {
    static PART: LazyLock<Regex> = LazyLock::new(|| {
        regex(
            r"(?x)(?-u:\b)(?:partly|partial|partially|in\ part|except|portions?)(?-u:\b) | (?:^|[\s(])only\s*(?:$|[).,;]|the\ |for\ |its\ )
            | (?-u:\b)(?:sections?|chapters?|paragraphs?|clauses?|items?|parts?)\s*(?:[0-9]|of\ |in\ |\)|$) | §
            | [0-9]\ ?[절항조節章項] | 일부|부분|一部|部分|のみ",
        )
    });
    PART.is_match(without_links(words).replace("as part of", "").trim_end())
}

/// Whether a sentence says that only a part is replaced, which leaves the record standing.
pub(super) fn is_partial(line: &str) -> bool {
    const PARTLY: Words = Words("partly|partial|partially|in part|except|일부|부분|一部|部分|のみ");
    const REST_HOLDS: Words = Words("only|still|remain|remains|나머지|は有効");
    const REST_STANDS: Words = Words("rest still|rest remains|rest stands|rest holds|rest is still|otherwise still");
    let own = without_links(line);
    let reason = Words("in part because|partly because|partly due|because|, which").find(&own);
    let own = before(&own, reason.map_or(own.len(), |at| at.start));
    let subject = ["supersed", "superced", "replace"]
        .iter()
        .filter_map(|verb| own.find(verb))
        .min()
        .map_or("", |at| before(own, at));
    PARTLY.occur_in(own)
        || REST_STANDS.occur_in(own)
        || (!subject.is_empty() && names_a_part(subject))
        || (Words("accepted|approved|valid|승인|유효|承認|有効").occur_in(own) && REST_HOLDS.occur_in(own))
}

/// Whether a status says so, be it with or without a successor.
pub(super) fn is_partly_superseded(line: &str) -> bool {
    let text = fold(line);
    Words("superseded|superceded|replaced|대체|置き換え|置換").occur_in(&text)
        && is_partial(line)
        && !REPLACES.occur_in(&text)
        && around_its_word(line).is_some_and(|(lead, _)| !reference::names_one(&lead))
        && !Words("not|may|will|might").occur_in(&text)
}

/// The title in a link is about something else.
fn without_links(line: &str) -> String {
    fold(line).split('[').map(|piece| piece.split_once(']').map_or(piece, |(_, rest)| rest)).collect()
}

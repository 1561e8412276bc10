//! Recognises people's names, and who is given a piece of work.

use canon_text::fold::fold;
use canon_text::script::{is_hangul, is_hiragana, is_japanese_or_mark};

use crate::model::prose::{Words, after, before, trailing_note, trim_separators, width};
use crate::read::roles::{MAX_NAME, role_of};

const EVERYONE: Words = Words("all|everyone|everybody|전체|전원|모두|각자|全員|各自");
const NOT_NAMES: Words = Words(
    "i|we|you|he|she|it|they|this|that|these|those|there|the|a|an|who|what|how|when|where|which|why|if|but|so|then|also|\
     not|no|yes|ok|need|needs|want|wants|plan|plans|try|trying|going|have|has|able|unable|agreed|decided|time|hard|easy|\
     good|nice|best|better|happy|ready|due|up|back|way|nothing|something|someone|somebody|nobody|anyone|people|users|\
     customers|work|continue|remember|aim|hope|seems|tbd|tbc|n/a|none|optional|urgent|high|medium|low|done|new|ongoing|\
     asap|today|tomorrow|monday|tuesday|wednesday|thursday|friday|saturday|sunday|individual|draft|pending|wip|\
     未定|済|完了|継続|予定|任意|至急|仮|案|参考|補足|必須|確認|検討|保留|今週|来週|明日|今月|来月|年内|月内|月末|年末|随時|進行中|対応中|以下敬称略|敬称略|\
     미정|진행중|이번주|이메일|이미지|이벤트|장기적|정기적|서비스|이슈|고객사|최우선|한국어|문서화|최적화|안정성|유지보수",
);
const SURNAMES: &str = "김이박최정강조윤장임한오서신권황안송전홍유류고문양손배백허남심노하곽성차주우구민진지엄채원천방공현함변염여추도소석선설마길연위표명기반왕금옥육인맹제모탁국어은편용";
const HONORIFICS: Words = Words("さん|님|氏|様|씨|くん");
const JOB_TITLES: Words = Words("팀장|과장|대리|부장|차장|사원|매니저|이사|대표|실장|주임|책임|선임|팀");

/// Verbs of work, which tell "Ana to send the deck" from "Access to data" and "Prices will rise".
pub(crate) const WORK_VERBS: Words = Words(
    "add|address|adjust|amend|analyse|analyze|announce|answer|apply|approve|arrange|ask|assess|assign|audit|book|bring|build|buy|\
     call|cancel|chase|check|circulate|clarify|clean|close|collect|comment|compare|compile|complete|configure|confirm|\
     connect|contact|coordinate|create|define|deliver|deploy|design|develop|discuss|distribute|do|document|draft|edit|email|\
     ensure|escalate|estimate|evaluate|explore|figure|file|finalise|finalize|find|finish|fix|follow|forward|gather|get|give|\
     handle|help|hire|identify|implement|inform|install|investigate|invite|lead|liaise|look|make|meet|merge|migrate|move|\
     notify|open|order|organise|organize|outline|own|ping|plan|post|prepare|present|produce|propose|provide|publish|pull|put|\
     raise|reach|read|record|refactor|release|remind|remove|renew|reply|report|request|research|respond|review|revise|rewrite|run|\
     schedule|send|set|share|ship|sign|speak|start|submit|summarise|summarize|sync|take|talk|tell|test|track|triage|try|update|\
     upgrade|upload|validate|verify|work|write|archive|calculate|choose|count|decide|delete|explain|measure|monitor|\
     negotiate|pay|pick|print|purchase|reschedule|replace|reserve|resolve|sort|translate|visit",
);

/// The names in text that holds nothing else, joined by `, `.
pub(crate) fn names(text: &str) -> Option<String> {
    if text.len() > MAX_NAME {
        return None;
    }
    let found: Vec<&str> = split_names(text).collect();
    (!found.is_empty() && found.iter().all(|name| is_name(name))).then(|| found.join(", "))
}

/// The people whom a line names, if it holds nothing else. An honorific makes any short word a name.
pub(crate) fn person(text: &str) -> Option<String> {
    const COLUMNS: usize = 16;
    let is_name = is_called(text) && width(text) <= COLUMNS && text.split(' ').count() <= 2;
    names(text).or_else(|| split_names(text).next().filter(|_| is_name).map(str::to_owned))
}

pub(crate) fn is_called(text: &str) -> bool {
    Words("님|씨|さん").ends(text)
}

/// The parts of a list of people, without signs and honorifics.
pub(crate) fn split_names(text: &str) -> impl Iterator<Item = &str> {
    let parts = text
        .split([',', '、', '，', '/', '&', '・', ';', '·'])
        .flat_map(|part| part.split(" and "))
        .flat_map(|part| part.split(" @"));
    let bare = parts.map(|name| name.trim_matches(|c: char| c.is_whitespace() || "@＠★☆.。:：".contains(c)));
    bare.map(|name| HONORIFICS.iter().find_map(|title| name.strip_suffix(title)).unwrap_or(name).trim())
        .filter(|name| !name.is_empty())
}

fn is_name(name: &str) -> bool {
    let folded = fold(name);
    let words: Vec<&str> = name.split_whitespace().collect();
    let letters = name.chars().filter(|c| !c.is_whitespace()).count();
    if EVERYONE.has(&folded) {
        true
    } else if folded.split(' ').any(|word| NOT_NAMES.has(word)) || role_of(name).is_some() {
        false
    } else if name.starts_with(is_hangul) {
        let full_name = letters == 3 && words.len() == 1 && name.starts_with(|c| SURNAMES.contains(c));
        full_name || (letters <= 7 && JOB_TITLES.ends(name))
    } else if name.starts_with(is_japanese_or_mark) {
        let mixed = name.contains(is_hiragana) && !name.chars().all(is_hiragana);
        letters <= 5 && !mixed && name.chars().all(|c| c == ' ' || (is_japanese_or_mark(c) && c.is_alphabetic()))
    } else {
        let is_word = |word: &&str| {
            word.starts_with(char::is_alphabetic)
                && word.chars().all(|c| c.is_alphabetic() || "-_.'’".contains(c))
                && !word.contains(is_japanese_or_mark)
        };
        let capitalised =
            words.iter().all(|word| word.starts_with(char::is_uppercase) || matches!(*word, "van" | "von" | "de"));
        words.len() <= 3 && words.iter().all(is_word) && (words.len() == 1 || capitalised)
    }
}

/// The subject of "Ana to send …", "Ana and Bo will check …" or "Ana agreed to write …".
pub(crate) fn assignee(text: &str) -> Option<String> {
    const LINKS: Words =
        Words("to|will|agreed to|volunteered to|offered to|is going to|is to|was asked to|committed to");
    let lower = text.to_ascii_lowercase();
    let link = LINKS.find(&lower)?;
    let subject = before(text, link.start).trim();
    let mut verbs = after(&lower, link.end).split_whitespace().filter(|word| !matches!(*word, "also" | "then" | "now"));
    let opens_with_verb = fold(subject).split(' ').next().is_some_and(|word| WORK_VERBS.has(word));
    names(subject).filter(|_| {
        !opens_with_verb && verbs.next().is_some_and(|verb| WORK_VERBS.has(verb.trim_end_matches([',', '.'])))
    })
}

/// The subject of "김민수가 …" or "田中さんが…".
pub(crate) fn cjk_subject(text: &str, attendees: &[String]) -> Option<String> {
    let korean = || {
        text.split(' ').find_map(|word| {
            let titled = ["님이", "님은", "님께서", "씨가"].iter().find_map(|ending| word.strip_suffix(ending));
            titled.filter(|name| !name.is_empty() && !JOB_TITLES.has(name)).map(str::to_owned)
        })
    };
    let first_words = || {
        let mut ends = text.match_indices(' ').take(2).map(|(at, _)| before(text, at));
        // Many ordinary nouns look like a surname and two syllables, so a bare one needs support.
        let is_person = |name: &String| {
            is_known(name, attendees)
                || JOB_TITLES.ends(name)
                || (attendees.is_empty() && name.starts_with(['김', '박']))
        };
        ends.find_map(|words| names(words.strip_suffix(['이', '가', '은', '는'])?).filter(is_person))
    };
    let japanese = || {
        let (subject, _) = text.split_once('が').or_else(|| text.split_once("さんは"))?;
        let subject = subject.rsplit(['は', '、', 'に', 'を']).next()?;
        names(subject).filter(|_| HONORIFICS.ends(subject) || text.starts_with(&format!("{subject}さん")))
    };
    first_words().or_else(korean).or_else(japanese)
}

/// Who a task is for, and its text without an owner that only stood beside it.
pub(crate) fn take_owner<'a>(text: &'a str, attendees: &[String]) -> (Option<String>, &'a str) {
    // Any short word can pass for a name, so one beside the text must be an attendee's or look like one.
    let likely = |name: &str| {
        names(name).filter(|found| name.contains(['@', '★']) || is_known(found, attendees) || looks_personal(found))
    };
    let subject = || Some((assignee(text)?, text));
    let in_front = || {
        let bracketed =
            text.strip_prefix(['[', '【', '(', '（']).and_then(|rest| rest.split_once([']', '】', ')', '）']));
        let labelled = || {
            text.split_once([':', '：'])
                .or_else(|| text.split_once(" - "))
                .or_else(|| text.split_once(" – "))
                .or_else(|| text.split_once('—'))
        };
        // Brackets in front more often hold a tag than a name.
        let bracketed =
            bracketed.filter(|(name, _)| attendees.is_empty() || name.contains('@') || is_known(name, attendees));
        let (name, rest) = bracketed.or_else(labelled)?;
        Some((likely(name)?, trim_separators(rest))).filter(|(_, rest)| !rest.is_empty() && !rest.starts_with('/'))
    };
    let in_note = || {
        let (body, note) = trailing_note(text)?;
        let owner = note.rsplit(['→', '>']).next()?;
        let sets_a_day = Words("まで|까지").occur_in(note);
        let ends_name = |c| ",、/".contains(c) || (sets_a_day && ":：".contains(c));
        let with_date = || note.split(ends_name).next().and_then(likely).map(|owner| (owner, text));
        likely(owner).map(|owner| (owner, body)).or_else(with_date).filter(|_| !body.is_empty())
    };
    let behind = || {
        let (body, name) = [" - ", " – ", "—", "→", "->", ": ", "："].iter().find_map(|dash| text.rsplit_once(dash))?;
        let before_note = || {
            Some((
                likely(trailing_note(name)?.0.trim())
                    .filter(|_| HONORIFICS.occur_in(name) && after(text, body.len()).starts_with('→'))?,
                text,
            ))
        };
        likely(name).map(|owner| (owner, body.trim_end())).or_else(before_note)
    };
    // "Call the bank @cara by Friday", but not "Ask @cara about it".
    let only_fields_follow = |handle: &str| {
        let rest = text.split_once(handle).map_or("", |(_, rest)| rest.trim_start());
        Words("by|due|before|until").starts(rest) || !rest.starts_with(char::is_alphanumeric)
    };
    let mention = || {
        let handle = text
            .split(' ')
            .filter(|word| word.starts_with('@'))
            .take(8)
            .find(|&word| text.starts_with(word) || text.ends_with(word) || only_fields_follow(word))?;
        Some((names(handle)?, text))
    };
    let opening_attendee = || {
        let first = text.split([' ', 'が']).next()?;
        Some((names(first).filter(|name| is_known(name, attendees))?, text))
    };
    let cjk = || Some((cjk_subject(text, attendees)?, text));
    let found = subject()
        .or_else(in_front)
        .or_else(in_note)
        .or_else(behind)
        .or_else(mention)
        .or_else(cjk)
        .or_else(opening_attendee);
    found.map_or((None, text), |(owner, text)| (Some(owner), text))
}

pub(crate) fn is_known(names: &str, attendees: &[String]) -> bool {
    let first = fold(names.split(", ").next().unwrap_or_default());
    let matches = |attendee: &String| {
        let attendee = fold(attendee);
        attendee == first
            || attendee.split(' ').any(|part| part == first)
            || (!first.is_ascii() && attendee.contains(&first))
    };
    EVERYONE.has(&first) || attendees.iter().any(matches)
}

fn looks_personal(names: &str) -> bool {
    let is_verb = WORK_VERBS.starts(&fold(names));
    let is_acronym = names.len() > 2 && names.chars().all(|c| c.is_ascii_uppercase());
    !is_verb && !is_acronym && (!names.starts_with(char::is_lowercase) || names.contains(", "))
}

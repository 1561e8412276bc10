//! The parts that exports have in common: lines, clock times and speakers' names.

use canon_text::fold::fold;

use crate::model::prose::{Words, width};
use crate::read::roles::{Role, role_of};

/// A line that is not blank, trimmed.
#[derive(Debug, Clone, Copy)]
pub(super) struct Line<'a> {
    pub number: usize,
    pub text: &'a str,
}

impl Line<'_> {
    pub fn touches(&self, below: &Line) -> bool {
        self.number + 1 == below.number
    }
}

/// Undoes what pasting adds, and keeps the lines' numbers: no-break spaces, and a fence or a comment around it all.
pub(super) fn unwrapped(text: &str) -> String {
    let text = text.trim_end();
    let inside = match text.split_once('\n') {
        Some((first, rest)) if first.starts_with("```") => {
            rest.strip_suffix("```").filter(|rest| !rest.contains("```"))
        }
        Some((first, rest)) if first.starts_with("//") && super::json_syntax::opens(rest) => Some(rest),
        _ => None,
    };
    inside.map_or(text.into(), |inside| format!("\n{inside}")).replace(['\u{A0}', '\u{202F}'], " ")
}

pub(super) fn lines(text: &str) -> Vec<Line<'_>> {
    let is_padding = |c: char| c.is_whitespace() || matches!(c, '\u{FEFF}' | '\u{200B}' | '\u{1A}');
    let lines = (1..).zip(text.split('\n')).map(|(number, text)| Line { number, text: text.trim_matches(is_padding) });
    lines.filter(|line| !line.text.is_empty()).collect()
}

/// One space between words, and none around them.
pub(super) fn tidy(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

pub(super) fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// The whole seconds in `m:ss` or `h:m:s`, with or without a fraction.
pub(super) fn clock(text: &str) -> Option<u32> {
    let (whole, fraction) = text.split_once(['.', ',']).unwrap_or((text, "0"));
    let mut parts = whole.split(':').map(|part| part.parse::<u32>().ok().filter(|_| is_number(part) && part.len() < 4));
    let (first, second) = (parts.next()??, parts.next()??);
    let seconds = match parts.next() {
        Some(third) => first * 3600 + second * 60 + third?,
        None => first * 60 + second,
    };
    (second < 60 && is_number(fraction) && parts.next().is_none()).then_some(seconds)
}

/// Without the marks of a Markdown heading or of bold.
pub(super) fn unstyled(text: &str) -> &str {
    text.trim_start_matches('#').trim_matches(|c: char| c == '*' || c.is_whitespace())
}

/// Whether the line is a heading, a list item or a table's row, which speech does not have.
pub(super) fn is_structure(text: &str) -> bool {
    let numbered =
        || text.split_once(['.', ')']).is_some_and(|(count, rest)| is_number(count) && rest.starts_with(' '));
    text.starts_with(['#', '|', '•', '・', '■', '●', '○', '◆', '□', '▶', '【'])
        || ["- ", "* ", "+ ", "> ", "```", "==="].iter().any(|mark| text.starts_with(mark))
        || numbered()
}

/// Whether it could be what a tool shows for a person: `kev`, `Doe, Jane (Acme)`, `참석자 1`.
pub(super) fn is_speaker(name: &str) -> bool {
    name.len() <= 100
        && name.starts_with(|c: char| c.is_alphanumeric() || "+(（[【".contains(c))
        && name.contains(char::is_alphanumeric)
        && !name.contains([':', '：', '?', '!', '。', '、', '？', '<', '>', '"', '=', '`'])
        && name.split_whitespace().count() <= 7
        && width(name) <= 60
}

/// The role of a word that notes use as a label. `참석자 1` is somebody, though `참석자` is a label.
pub(super) fn label(name: &str) -> Option<Role> {
    let is_numbered = name.ends_with(char::is_numeric);
    role_of(name).filter(|&role| !(is_numbered && role == Role::Attendees))
}

/// Splits `Name: words`, `**Name:** words` or `[Name]: words`.
pub(super) fn turn(text: &str) -> Option<(&str, &str)> {
    let (name, words) = text.split_once([':', '：'])?;
    let is_time = name.ends_with(|c: char| c.is_ascii_digit())
        && words.bytes().take_while(u8::is_ascii_digit).count() == 2
        && text.get(name.len()..).is_some_and(|rest| rest.starts_with(':'));
    if is_time || words.starts_with("//") {
        return None;
    }
    let (name, words) = match name.strip_prefix("**") {
        Some(name) => (name.trim_end_matches('*'), words.strip_prefix("**").unwrap_or(words)),
        None => (name, words),
    };
    let name = name.strip_prefix('[').and_then(|name| name.strip_suffix(']')).unwrap_or(name).trim();
    is_speaker(name).then(|| (name, words.trim()))
}

/// Whether a line above the speech names the meeting. `letters` counts those around its date, if it has one.
pub(super) fn is_title(text: &str, letters: Option<usize>) -> bool {
    const FURNITURE: Words = Words("transcript|summary|summary keywords|speakers|notes|📝 notes|📖 transcript");
    let is_labelled = text.split_once([':', '：']).is_some_and(|(name, _)| role_of(name).is_some());
    text.contains(char::is_alphabetic)
        && !FURNITURE.has(&fold(text))
        && !is_labelled
        && !is_event(text)
        && letters.is_none_or(|letters| letters > 8)
}

/// Whether it is Teams saying that somebody turned transcription on or off.
pub(super) fn is_event(text: &str) -> bool {
    const EVENTS: Words = Words(
        "started transcription|stopped transcription|文字起こしを開始しました|文字起こしを停止しました|\
         기록 시작됨|기록 중지됨|전사를 시작했습니다|전사를 중지했습니다",
    );
    text.len() < 120 && EVENTS.ends(text)
}

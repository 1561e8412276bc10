//! KakaoTalk's chat exports from Windows, Android and iOS.

use canon_text::dates::full_date;

use super::line::{Line, clock};
use crate::model::prose::{Words, after, before};
use crate::model::{Transcript, Utterance};

pub(super) const FORMAT: &str = "kakaotalk";
const EVENTS: Words = Words(
    "님이 들어왔습니다.|님이 나갔습니다.|님을 초대했습니다.|님을 초대하였습니다.|님을 내보냈습니다.|메시지가 삭제되었습니다.|\
     관리자가 메시지를 가렸습니다.|님이 부방장이 되었습니다.|님이 부방장에서 해제되었습니다.|\
     joined this chatroom.|left this chatroom.",
);

const MORNING: Words = Words("오전|午前|AM|am|A.M.|a.m.");
const AFTERNOON: Words = Words("오후|午後|PM|pm|P.M.|p.m.");

struct Message<'a> {
    day: &'a str,
    seconds: u32,
    name: &'a str,
    words: &'a str,
}

pub(super) fn read(lines: &[Line]) -> Option<Transcript> {
    let first = lines.iter().take(30).position(|line| message(line.text).is_some())?;
    let (head, _) = lines.split_at_checked(first)?;
    // Notes into which somebody pasted a few messages are still notes.
    let is_furniture = |text: &str| day_line(text).is_some() || stamp(text).is_some() || is_notice(text);
    let mut others = head.iter().filter(|line| !is_furniture(line.text));
    if others.clone().count() > 4 || others.any(|line| super::line::is_structure(line.text)) {
        return None;
    }
    let (mut utterances, mut days) = (Vec::<Utterance>::new(), Vec::new());
    let (mut day, mut is_open) = ("", false);
    for (at, line) in lines.iter().enumerate() {
        if let Some(said) = message(line.text) {
            utterances.push(Utterance::new(Some(said.name), said.words, Some(said.seconds), line.number));
            days.push(if said.day.is_empty() { day } else { said.day });
            is_open = true;
        } else if is_furniture(line.text) && !(is_open && is_typed_date(line.text, lines.get(at + 1))) {
            (day, is_open) = (day_line(line.text).unwrap_or(day), false);
        } else if let Some(said) = utterances.last_mut().filter(|_| is_open) {
            said.append(line.text, line.number);
        }
    }
    let title = head.first().and_then(|line| {
        let text = line.text;
        text.strip_suffix("카카오톡 대화")
            .map(|name| name.trim().trim_end_matches("님과").trim())
            .or(text.strip_prefix("KakaoTalk Chats with "))
    });
    Some(Transcript { title: title.map(Into::into), ..dated(utterances, &days) })
}

/// Whether KakaoTalk itself wrote the line.
fn is_notice(text: &str) -> bool {
    let names_new_host = text.starts_with("방장이 ") && text.ends_with("님으로 변경되었습니다.");
    EVENTS.ends(text)
        || names_new_host
        || text == "삭제된 메시지입니다."
        || text.starts_with("운영정책을 위반한 메시지로")
}

/// Whether somebody wrote this date in a message. A phone's own date line has that day's messages under it.
fn is_typed_date(text: &str, below: Option<&Line>) -> bool {
    let alone = stamp(text).filter(|(.., rest)| rest.is_empty()).map(|(day, ..)| day);
    let Some(day) = alone.or(day_line(text)).filter(|_| !text.starts_with("---")) else { return false };
    below.and_then(|line| stamp(line.text)).is_none_or(|(next, ..)| {
        full_date(next, true).map(|found| found.0) != full_date(day, true).map(|found| found.0)
    })
}

/// In a chat over several days, each message keeps its own, from which its "tomorrow" is counted.
pub(super) fn dated(mut utterances: Vec<Utterance>, days: &[impl AsRef<str>]) -> Transcript {
    let dates: Vec<_> = days.iter().map(|day| full_date(day.as_ref(), true).map(|(date, _)| date)).collect();
    if dates.first() != dates.last() {
        utterances.iter_mut().zip(&dates).for_each(|(said, date)| said.date = *date);
    }
    Transcript { date: dates.last().copied().flatten(), ..Transcript::new(FORMAT, utterances) }
}

fn message(text: &str) -> Option<Message<'_>> {
    if let Some(rest) = text.strip_prefix('[') {
        let (name, rest) = rest.split_once("] [")?;
        let (time, words) = rest.split_once(']')?;
        let (_, seconds, _) = time_of_day(time).filter(|(day, _, rest)| day.is_empty() && rest.is_empty())?;
        return Some(Message { day: "", seconds, name, words });
    }
    let (day, seconds, rest) = stamp(text)?;
    let rest = rest.strip_prefix(',')?;
    let (name, words) = rest.split_once(" : ").or_else(|| Some((rest.strip_suffix(" :")?, "")))?;
    Some(Message { day, seconds, name, words })
}

/// The day and the time with which a phone's export opens a line, and the rest.
fn stamp(text: &str) -> Option<(&str, u32, &str)> {
    time_of_day(text).filter(|(day, _, rest)| is_day(day) && (rest.is_empty() || rest.starts_with([',', ':'])))
}

fn is_day(text: &str) -> bool {
    let numbers = || text.split(|c: char| !c.is_ascii_digit()).filter(|number| !number.is_empty());
    text.len() < 40
        && numbers().any(|number| number.len() == 4)
        && text.split_whitespace().count() <= 4
        && (text.starts_with(|c: char| c.is_ascii_digit()) || text.is_ascii())
        && numbers().count() > 1
        && !text.contains(':')
}

fn day_line(text: &str) -> Option<&str> {
    let day = text.trim_matches(['-', ' ']);
    (is_day(day) && (text.starts_with("---") || day.ends_with("요일") || day.contains("day, "))).then_some(day)
}

/// Splits around `오후 1:05`, `1:05 PM` or `13:05`.
pub(super) fn time_of_day(text: &str) -> Option<(&str, u32, &str)> {
    let colon = text.find(':')?;
    let lead = before(text, colon).trim_end_matches(|c: char| c.is_ascii_digit());
    let minutes = clock(text.get(lead.len()..colon + 3)?)?;
    let (lead, rest) = (lead.trim_end(), after(text, colon + 3).trim_start());
    let mut halves = MORNING.iter().map(|word| (word, 0)).chain(AFTERNOON.iter().map(|word| (word, 720)));
    let halved = halves.find_map(|(word, noon)| {
        let around =
            lead.strip_suffix(word).map(|lead| (lead, rest)).or_else(|| Some((lead, rest.strip_prefix(word)?)))?;
        Some((around.0, minutes % 720 + noon, around.1))
    });
    let (lead, minutes, rest) = halved.unwrap_or((lead, minutes, rest));
    Some((lead.trim_end_matches(" at").trim_end(), minutes * 60, rest))
}

//! Google Meet's document, as text, Markdown or DOCX. Gemini's summary stands above the speech.

use super::line::{Line, clock, is_structure, label, turn, unstyled};
use super::rejoin::{Piece, rejoin};
use crate::model::prose::Words;
use crate::model::{Transcript, Utterance};

const HEADINGS: Words = Words("Transcript|스크립트|文字起こし");
const FOOTERS: Words = Words("Transcription ended after|Meeting ended after|This editable transcript was");
const TIMED_FOOTERS: Words = Words("후 스크립트 작성이 종료|후에 회의가 종료|文字起こしが終了|会議終了");

pub(super) fn read(lines: &[Line]) -> Option<Transcript> {
    let is_tab = |line: &Line| unstyled(line.text).strip_prefix('📖').is_some_and(|name| HEADINGS.has(unstyled(name)));
    let tab = lines.iter().position(is_tab);
    // Without Google's own marks, a heading far down is a part of somebody's notes.
    let reach = if lines.iter().rev().take(4).any(|line| is_footer(unstyled(line.text))) { lines.len() } else { 8 };
    let heading = tab.or_else(|| lines.iter().take(reach).position(|line| HEADINGS.has(unstyled(line.text))));
    let (above, below) = lines.split_at_checked(heading.map_or(0, |at| at + 1))?;
    let footer = below.iter().position(|line| is_footer(unstyled(line.text)));
    let is_turn = |line: &Line| {
        turn(line.text).is_some_and(|(name, _)| label(name).is_none()) && !HEADINGS.ends(unstyled(line.text))
    };
    let first = below.iter().take(8).position(|line| time(line.text).is_some() || is_turn(line))?;
    let (head, speech) = (below.get(..first)?, below.get(first..footer.unwrap_or(below.len()))?);

    let times = speech.iter().filter(|line| time(line.text).is_some()).count();
    let is_marked = tab.is_some() || footer.is_some();
    if !is_marked && times == 0 {
        return None;
    }
    let turns = speech.iter().filter(|line| turn(line.text).is_some()).count();
    let is_written = |line: &Line| {
        time(line.text).is_none()
            && (is_structure(line.text) || turn(line.text).and_then(|(name, _)| label(name)?.item_kind()).is_some())
    };
    if turns == 0 || !is_marked && (turns * 3 < (speech.len() - times) * 2 || speech.iter().any(is_written)) {
        return None;
    }
    let (mut pieces, mut seconds) = (Vec::<Piece>::new(), None);
    for line in speech {
        if let Some(at) = time(line.text) {
            seconds = Some(at);
            continue;
        }
        let text = if line.text.starts_with("**") { unescaped(line.text) } else { line.text.into() };
        match (turn(&text), pieces.last_mut()) {
            (None, Some(piece)) => piece.said.append(&text, line.number),
            (said, _) => {
                let said =
                    Utterance::new(said.map(|said| said.0), said.map_or(&text, |said| said.1), seconds, line.number);
                pieces.push(Piece { said, ..Piece::default() });
            }
        }
    }
    let mut talk = Transcript::new("meet", rejoin(pieces)).under(if head.is_empty() { above } else { head });
    talk.title = talk.title.map(|title| {
        let title = unescaped(&title);
        title.rsplit_once(" - ").filter(|(_, last)| HEADINGS.has(last)).map_or(&*title, |(title, _)| title).into()
    });
    Some(talk)
}

fn is_footer(text: &str) -> bool {
    FOOTERS.starts(text)
        || (text.len() < 90 && turn(text).is_none() && text.contains(':') && TIMED_FOOTERS.occur_in(text))
}

/// A line such as `00:05:00`, or `### 00:05:00 {#00:05:00}` in Markdown.
fn time(text: &str) -> Option<u32> {
    let text = unstyled(text.split_once("{#").map_or(text, |(text, _)| text));
    clock(text).filter(|_| text.len() == 8)
}

/// Without the backslashes that Google's Markdown puts before punctuation.
fn unescaped(text: &str) -> String {
    let (mut chars, mut plain) = (text.chars().peekable(), String::new());
    while let Some(c) = chars.next() {
        plain.push(chars.next_if(|next| c == '\\' && next.is_ascii_punctuation()).unwrap_or(c));
    }
    plain
}

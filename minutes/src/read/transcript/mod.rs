//! Who said what, out of the files that meeting tools export.

mod assemble;
mod cue_text;
mod cues;
mod headed;
mod json;
mod json_syntax;
mod kakao;
mod kakao_csv;
mod line;
mod meet;
mod plain;
mod rejoin;
mod rolling;
mod segment;
mod slack;
mod slack_text;
mod tsv;
mod untimed;

use canon_text::dates::full_date;
use canon_text::script::is_cjk;

use self::line::Line;
pub(crate) use self::slack::{is_slack, users};
use crate::model::source::Source;
use crate::model::{Document, Error, Transcript, Utterance, struck};
use crate::read::{display_name, limits};

/// Reads a conversation. `None` if the document is written notes.
pub fn transcript(document: &Document) -> Option<Transcript> {
    let text = line::unwrapped(&Source::new(document).text);
    let mut talk = read(document, &text).ok()??;
    let name = document.name.rsplit(['/', '\\']).next().unwrap_or_default();
    let named = || full_date(name, name.contains(is_cjk)).map(|(date, _)| date);
    talk.date = match talk.format.as_str() {
        // The name gives the day of the export, not of the chat.
        kakao::FORMAT => talk.date,
        // The name gives the day in the workspace's time zone, and the messages only in UTC.
        slack::FORMAT => named().or(talk.date),
        _ => talk.date.or_else(named),
    };
    Some(talk)
}

/// As [`transcript`], with each speaker under their own name and not as the tool showed it.
pub(crate) fn conversation(document: &Document) -> Option<Transcript> {
    let mut talk = transcript(document)?;
    display_name::settle(&mut talk);
    Some(talk)
}

/// Written notes in the shape of a conversation, without a title or a day.
pub(crate) fn paragraphs(document: &Document) -> Transcript {
    let source = Source::new(document);
    let lines = line::lines(&source.text);
    let paragraphs = lines.chunk_by(|above, below| {
        above.touches(below) && !document.converted && !above.text.starts_with('#') && !line::is_structure(below.text)
    });
    Transcript::new("notes", paragraphs.map(Utterance::of_lines).collect())
}

/// Refuses an export that is damaged or of an unknown kind, so that it is not taken for notes, and too long a meeting.
pub(crate) fn check(document: &Document) -> Result<(), Error> {
    let text = line::unwrapped(&Source::new(document).text);
    match read(document, &text)? {
        Some(talk) if talk.format != "plain" => limits::check_words(talk.utterances.iter().map(|said| &*said.text)),
        _ => limits::check_words([&*text]),
    }
}

fn read(document: &Document, text: &str) -> Result<Option<Transcript>, Error> {
    limits::check_brackets(text)?;
    let lines = line::lines(text);
    if let Some(talk) = strict(document, text, &lines)?.or_else(|| kakao::read(&lines)) {
        return Ok(Some(talk));
    }
    // These are documents, in which somebody may have struck words out.
    let living = struck::blanked(text).replace(struck::GAP, "");
    let lines = line::lines(&living);
    Ok([meet::read, headed::read, untimed::read, plain::read].iter().find_map(|read| read(&lines)))
}

/// The formats that announce themselves, and so can be known to be broken.
fn strict(document: &Document, text: &str, lines: &[Line]) -> Result<Option<Transcript>, Error> {
    if json_syntax::opens(text) {
        return json::read(text, &document.users).map(Some);
    }
    let read = tsv::read(lines).or_else(|| kakao_csv::read(text)).or_else(|| cues::read(lines));
    match read.transpose()? {
        Some(talk) if talk.utterances.is_empty() => Err(Error::NoSpeech),
        talk => Ok(talk),
    }
}

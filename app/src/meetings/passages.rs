//! Quoting from a meeting's source.

use canon_log::Source;
use canon_minutes::{Document, Utterance};
use canon_text::msg;

use crate::workspace::failure::{Failure, FailureKind, Result};
use crate::workspace::open::Workspace;

/// A source, cut into utterances; written notes are cut into lines.
pub struct Passages {
    document: Document,
    pub utterances: Vec<Utterance>,
}

impl Passages {
    pub fn read(workspace: &Workspace, path: &str) -> Result<Self> {
        let absent = || {
            Failure::new(msg!("meetings-no-source", path), msg!("meetings-no-source-hint"))
                .of_kind(FailureKind::NotFound)
        };
        let text = workspace.store.read_attachment(path)?.ok_or_else(absent)?.replace("\r\n", "\n").replace('\r', "\n");
        let document =
            Document::read_any(path, text.as_bytes(), None).map_err(|error| Failure::in_file(path, &error))?;
        Ok(Self { utterances: Self::cut(&document), document })
    }

    pub(crate) fn cut(document: &Document) -> Vec<Utterance> {
        canon_minutes::transcript(document).map_or_else(|| written_lines(&document.text), |talk| talk.utterances)
    }

    /// The quote is taken from the file, never from the request.
    pub(super) fn quote(&self, [first, last]: [usize; 2]) -> Result<Source> {
        let chosen = self.utterances.get(first..=last).unwrap_or_default();
        let (Some(opening), Some(closing)) = (chosen.first(), chosen.last()) else {
            return Err(Failure::new(msg!("meetings-no-such-lines"), msg!("meetings-no-such-lines-hint")));
        };
        let lines = [opening.lines[0], closing.lines[1]];
        let written = self.document.text.lines().take(lines[1]).skip(lines[0].saturating_sub(1));
        let written = written.collect::<Vec<_>>().join("\n");
        let said = chosen.iter().map(|passage| passage.text.as_str()).collect::<Vec<_>>().join(" ");
        // Text is quoted verbatim. The lines of other exports are mostly timing and markup.
        let is_text = [".txt", ".md"].iter().any(|ending| self.document.name.ends_with(ending));
        let speech_will_do = written.contains(&said) || (!is_text && self.document.holds(&[(lines, &said)]) == [true]);
        let mut source = Source::new(&self.document.name, lines, if speech_will_do { &said } else { written.trim() });
        source.said_by = opening.speaker.iter().chain(&opening.start).cloned().reduce(|who, at| format!("{who}, {at}"));
        Ok(source)
    }
}

fn written_lines(text: &str) -> Vec<Utterance> {
    let passage = |(line, number): (&str, usize)| {
        let mut passage = Utterance::default();
        (passage.text, passage.lines) = (line.trim().into(), [number; 2]);
        passage
    };
    text.lines().zip(1..).filter(|(line, _)| line.contains(char::is_alphanumeric)).map(passage).collect()
}

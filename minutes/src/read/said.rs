//! Every sentence of a meeting, spoken or written, with its quote.

use crate::model::prose::{sentences, within};
use crate::model::source::Source;
use crate::model::{Document, Quote, Utterance, struck};
use crate::read::transcript::conversation;

pub(crate) struct Said {
    pub quote: Quote,
    pub speaker: Option<String>,
    pub start: Option<String>,
}

pub(crate) fn all(document: &Document) -> Vec<Said> {
    let utterances = conversation(document).map_or_else(|| living_lines(document), |talk| talk.utterances);
    let mut all = Vec::new();
    for utterance in &utterances {
        let spans = sentences(&utterance.text)
            .into_iter()
            .filter(|span| !within(&utterance.text, span.clone()).trim().is_empty());
        all.extend(spans.map(|span| Said {
            quote: utterance.quote(&document.name, span),
            speaker: utterance.speaker.clone(),
            start: utterance.start.clone(),
        }));
    }
    all
}

/// Each line of notes, or the parts of it around what is struck out.
fn living_lines(document: &Document) -> Vec<Utterance> {
    let parts = |(number, (_, line)): (usize, (usize, &str))| {
        let part = |text: &str| Utterance { text: text.into(), lines: [number; 2], ..Utterance::default() };
        struck::living(line).map(part).collect::<Vec<_>>()
    };
    (1..).zip(Source::of_notes(document).lines()).flat_map(parts).collect()
}

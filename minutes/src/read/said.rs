//! Every sentence of a meeting, spoken or written, with its quote.

use crate::model::prose::{sentences, within};
use crate::model::source::Source;
use crate::model::{Document, Quote, Utterance};
use crate::read::transcript::transcript;

pub(crate) struct Said {
    pub quote: Quote,
    pub speaker: Option<String>,
    pub start: Option<String>,
}

pub(crate) fn all(document: &Document) -> Vec<Said> {
    let utterances = transcript(document).map(|talk| talk.utterances).unwrap_or_else(|| {
        let line = |(number, (_, text)): (usize, (usize, &str))| Utterance {
            text: text.into(),
            lines: [number; 2],
            ..Utterance::default()
        };
        (1..).zip(Source::new(document).lines()).map(line).collect()
    });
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

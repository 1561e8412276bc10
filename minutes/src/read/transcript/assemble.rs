//! Puts utterances and conversations together from the pieces that each format gives.

use canon_text::dates::full_date;
use canon_text::script::{head, is_cjk, is_japanese_or_mark};

use super::line::{self, Line};
use crate::model::{Transcript, Utterance};

/// In characters. A name is kept with every sentence.
pub(super) const LONGEST_NAME: usize = 100;

impl Transcript {
    pub(super) fn new(format: &str, mut utterances: Vec<Utterance>) -> Self {
        utterances.retain(|said| !said.text.is_empty());
        Self { format: format.into(), utterances, ..Self::default() }
    }

    /// Takes the title and the day from the lines above the speech.
    pub(super) fn under(mut self, head: &[Line]) -> Self {
        let texts = || head.iter().take(12).map(|line| line::unstyled(line.text));
        let dated = |text: &str| full_date(text, text.contains(is_cjk));
        self.date = texts().filter_map(dated).min_by_key(|&(_, letters)| letters).map(|(date, _)| date);
        self.title = texts().find(|text| line::is_title(text, dated(text).map(|(_, letters)| letters))).map(Into::into);
        self
    }
}

impl Utterance {
    pub(super) fn new(speaker: Option<&str>, text: &str, seconds: Option<u32>, line: usize) -> Self {
        let speaker = speaker.map(|name| line::tidy(head(name, LONGEST_NAME))).filter(|name| !name.is_empty());
        let start = seconds.map(|at| format!("{:02}:{:02}:{:02}", at / 3600, at / 60 % 60, at % 60));
        Self { speaker, text: line::tidy(text), start, date: None, lines: [line; 2], thread: None }
    }

    pub(super) fn of_lines(lines: &[Line]) -> Self {
        let mut said = Self::new(None, "", None, lines.first().map_or(1, |line| line.number));
        lines.iter().for_each(|line| said.append(line.text, line.number));
        said
    }

    /// Adds words that end on `line`. Japanese takes no space between them.
    pub(super) fn append(&mut self, text: &str, line: usize) {
        let text = line::tidy(text);
        let runs_on = self.text.ends_with(is_japanese_or_mark) && text.starts_with(is_japanese_or_mark);
        if !(self.text.is_empty() || text.is_empty() || runs_on) {
            self.text.push(' ');
        }
        self.text.push_str(&text);
        self.lines[1] = line;
    }
}

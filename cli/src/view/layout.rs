use canon_text::Language;
use console::{Style, Term};

use crate::environment;

/// How text is laid out for one stream.
#[derive(Clone, Copy)]
pub struct Layout {
    /// `None` in a pipe, where nothing is wrapped or aligned.
    pub width: Option<usize>,
    pub language: Language,
    colour: bool,
}

impl Layout {
    /// For scripts and agents.
    pub const PLAIN: Self = Self { width: None, language: Language::English, colour: false };

    pub fn of(term: &Term, colour: impl Fn() -> bool, language: Language) -> Self {
        let width = term.is_term().then(|| usize::from(term.size().1).max(20));
        Self { width, language, colour: width.is_some() && environment::variable("NO_COLOR").is_none() && colour() }
    }

    pub fn paint(self, text: &str, style: &Style) -> String {
        style.clone().force_styling(self.colour).apply_to(text).to_string()
    }
}

//! Everything that reaches the terminal. Results go to stdout; remarks and prompts go to stderr.

mod card;
mod prompt;
mod table;

use std::borrow::Cow;
use std::io::{self, BufWriter, IsTerminal, Stdout, Write};

use console::{Style, Term};

pub use card::Card;
pub use table::Table;

use crate::failure::{Failure, Result};

/// How text is laid out for one stream.
#[derive(Clone, Copy)]
pub struct Layout {
    /// `None` in a pipe, where nothing is wrapped or aligned.
    pub width: Option<usize>,
    colour: bool,
}

impl Layout {
    pub const PLAIN: Self = Self { width: None, colour: false };

    fn of(term: &Term, colour: impl Fn() -> bool) -> Self {
        let width = term.is_term().then(|| usize::from(term.size().1).max(20));
        Self { width, colour: width.is_some() && std::env::var_os("NO_COLOR").is_none_or(|v| v.is_empty()) && colour() }
    }

    fn paint(self, text: &str, style: &Style) -> String {
        style.clone().force_styling(self.colour).apply_to(text).to_string()
    }
}

/// Users' text with nothing in it that a terminal would obey.
pub fn harmless(text: &str) -> Cow<'_, str> {
    let obeyed =
        |c: char| (c.is_control() && c != '\n') || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    if !text.contains(obeyed) {
        return text.into();
    }
    text.chars()
        .map(|c| {
            if c.is_whitespace() && c != '\n' {
                ' '
            } else if obeyed(c) {
                '\u{fffd}'
            } else {
                c
            }
        })
        .collect()
}

/// "1 decision", "2 decisions".
pub fn count(number: usize, noun: &str) -> String {
    match (number, noun) {
        (1, _) => format!("1 {noun}"),
        (_, "person") => format!("{number} people"),
        _ => format!("{number} {noun}s"),
    }
}

#[derive(serde::Serialize, schemars::JsonSchema)]
pub struct ErrorOutput {
    error: String,
    hint: Option<String>,
}

pub struct Ui {
    pub json: bool,
    pub oneline: bool,
    out: BufWriter<Stdout>,
    printed_json: bool,
    warned: Vec<String>,
}

impl Ui {
    pub fn new(json: bool, oneline: bool) -> Self {
        let out = BufWriter::with_capacity(1 << 15, io::stdout());
        Self { json, oneline, out, printed_json: false, warned: Vec::new() }
    }

    fn layout(&self) -> Layout {
        if self.oneline { Layout::PLAIN } else { Layout::of(&Term::stdout(), console::colors_enabled) }
    }

    fn stderr_layout() -> Layout {
        Layout::of(&Term::stderr(), console::colors_enabled_stderr)
    }

    pub fn can_prompt(&self) -> bool {
        !self.json && io::stdin().is_terminal() && io::stderr().is_terminal()
    }

    /// Prints `value` under `--json`, and otherwise leaves the printing to `text`.
    pub fn result<T: serde::Serialize>(&mut self, value: &T, text: impl FnOnce(&mut Self) -> Result<()>) -> Result<()> {
        if !self.json {
            return text(self);
        }
        self.printed_json = true;
        serde_json::to_writer(&mut self.out, value).map_err(io::Error::from)?;
        Ok(writeln!(self.out)?)
    }

    pub fn line(&mut self, text: impl AsRef<str>) -> Result<()> {
        Ok(writeln!(self.out, "{}", harmless(text.as_ref()))?)
    }

    /// For canon's own text, with its tabs and escapes.
    pub fn verbatim(&mut self, text: &str) -> Result<()> {
        Ok(self.out.write_all(text.as_bytes())?)
    }

    pub fn card(&mut self, card: &Card) -> Result<()> {
        Ok(self.out.write_all(card.render(self.layout()).as_bytes())?)
    }

    pub fn table(&mut self, table: &Table) -> Result<()> {
        let layout = self.layout();
        Ok(table.write(&mut self.out, layout)?)
    }

    pub fn remark(&mut self, text: impl AsRef<str>) {
        self.labelled("", &Style::new(), text.as_ref());
    }

    /// Gives a warning, unless it is among the last few given.
    pub fn warn(&mut self, text: impl AsRef<str>) {
        if self.warned.iter().rev().take(20).all(|given| given != text.as_ref()) {
            self.labelled("warning: ", &Style::new().yellow().bold(), text.as_ref());
            self.warned.push(text.as_ref().into());
        }
    }

    fn labelled(&mut self, label: &str, style: &Style, text: &str) {
        let _ = self.out.flush();
        let label = if label.is_empty() { String::new() } else { Self::stderr_layout().paint(label, style) };
        let _ = writeln!(io::stderr(), "{label}{}", harmless(text));
    }

    /// Shows a card where the prompt about it will be.
    pub fn show(&mut self, card: &Card) {
        let _ = self.out.flush();
        let _ = io::stderr().write_all(card.render(Self::stderr_layout()).as_bytes());
    }

    pub fn complain(&mut self, failure: &Failure) {
        let Failure::Error { message, hint } = failure else { return };
        self.labelled("error: ", &Style::new().red().bold(), message);
        hint.iter().for_each(|hint| self.labelled("hint: ", &Style::new().cyan(), hint));
    }

    /// Tells of the failure that ends the command.
    pub fn report(&mut self, failure: &Failure) {
        if let (Failure::Error { message, hint }, false) = (failure, self.printed_json) {
            let _ = self.result(&ErrorOutput { error: message.clone(), hint: hint.clone() }, |_| Ok(()));
        }
        self.complain(failure);
    }

    pub fn flush(&mut self) -> Result<()> {
        Ok(self.out.flush()?)
    }
}

/// Draws a bar on a terminal while the index is rebuilt, if that is going to take a while.
pub fn index_progress(done: usize, total: usize) {
    const WIDTH: usize = 20;
    let term = Term::stderr();
    if total >= 5000 && term.is_term() {
        let filled = done * WIDTH / total;
        let bar = format!("\rIndexing [{}{}] {done}/{total}", "#".repeat(filled), " ".repeat(WIDTH - filled));
        let _ = if done == total { term.clear_line() } else { term.write_str(&bar) };
    }
}

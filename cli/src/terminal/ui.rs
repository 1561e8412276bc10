//! What a command prints.

use std::io::{self, BufWriter, Stdout, Write};
use std::sync::Arc;

use canon_app::{Failure, FailureKind, Progress, Result};
use canon_text::{Arg, Language, Message, harmless, msg, unseen};
use console::{Style, Term};

use super::remarks::Remarks;
use crate::environment;
use crate::view::{Card, Layout, Table};

/// Why a command failed.
#[derive(serde::Serialize, schemars::JsonSchema)]
pub struct ErrorOutput {
    error: String,
    hint: Option<String>,
    kind: FailureKind,
    /// The error again, as a code and its arguments.
    #[serde(flatten)]
    problem: Message,
}

pub struct Ui {
    pub json: bool,
    pub oneline: bool,
    pub language: Language,
    out: BufWriter<Stdout>,
    printed_json: bool,
    remarks: Arc<Remarks>,
}

/// Only here does a broken pipe mean that the reader has had enough.
fn on_stdout(cause: io::Error) -> Failure {
    let is_closed = cause.kind() == io::ErrorKind::BrokenPipe;
    Failure::from(cause).of_kind(if is_closed { FailureKind::OutputClosed } else { FailureKind::Io })
}

impl Ui {
    pub(super) fn new(json: bool, oneline: bool, remarks: Arc<Remarks>) -> Self {
        let out = BufWriter::with_capacity(1 << 15, io::stdout());
        Self { json, oneline, language: Language::English, out, printed_json: false, remarks }
    }

    pub(super) fn speak(&mut self, language: Language) {
        self.language = language;
        self.remarks.speak(language);
    }

    /// The language of stdout. Scripts read `--oneline`, so that is the same for everyone.
    fn result_language(&self) -> Language {
        if self.oneline { Language::English } else { self.language }
    }

    fn layout(&self) -> Layout {
        if self.oneline { Layout::PLAIN } else { Layout::of(&Term::stdout(), console::colors_enabled, self.language) }
    }

    pub fn can_prompt(&self) -> bool {
        !self.json && environment::has_terminal()
    }

    /// Prints `value` under `--json`, and otherwise leaves the printing to `text`.
    pub fn result<T: serde::Serialize>(&mut self, value: &T, text: impl FnOnce(&mut Self) -> Result<()>) -> Result<()> {
        if !self.json {
            return text(self);
        }
        self.printed_json = true;
        self.json_line(value)
    }

    /// Invisible characters are written as escapes, since agents read this as it stands.
    pub fn json_line(&mut self, value: &impl serde::Serialize) -> Result<()> {
        let (json, mut done) = (serde_json::to_string(value).map_err(|cause| on_stdout(cause.into()))? + "\n", 0);
        for run in unseen::runs(&json) {
            let escapes: String = json[run.clone()].encode_utf16().map(|unit| format!("\\u{unit:04x}")).collect();
            self.verbatim(&json[done..run.start]).and_then(|()| self.verbatim(&escapes))?;
            done = run.end;
        }
        self.verbatim(&json[done..])
    }

    /// Prints a message, whose values stay within their line, or a text that canon has laid out.
    pub fn line(&mut self, text: impl Into<Arg>) -> Result<()> {
        let text = match text.into() {
            Arg::Text(text) => text,
            other => other.flattened().say(self.result_language()),
        };
        writeln!(self.out, "{}", harmless(&text)).map_err(on_stdout)
    }

    /// For canon's own text, with its tabs and escapes.
    pub fn verbatim(&mut self, text: &str) -> Result<()> {
        self.out.write_all(text.as_bytes()).map_err(on_stdout)
    }

    pub fn card(&mut self, card: &Card) -> Result<()> {
        self.verbatim(&card.render(self.layout()))
    }

    pub fn table(&mut self, table: &Table) -> Result<()> {
        let layout = self.layout();
        table.write(&mut self.out, layout).map_err(on_stdout)
    }

    /// What stdout holds back comes first, so that the two streams read in order.
    fn stderr(&mut self) -> &Remarks {
        let _ = self.out.flush();
        &self.remarks
    }

    pub fn remark(&mut self, remark: Message) {
        self.stderr().remark(remark);
    }

    pub fn warn(&mut self, warning: Message) {
        self.stderr().warn(warning);
    }

    /// Shows a card where the prompt about it will be.
    pub fn show(&mut self, card: &Card) {
        let _ = io::stderr().write_all(card.render(self.stderr().layout()).as_bytes());
    }

    pub fn complain(&mut self, failure: &Failure) {
        let stderr = self.stderr();
        stderr.labelled(msg!("terminal-error"), &Style::new().red().bold(), &failure.problem);
        failure.advice.iter().for_each(|advice| stderr.labelled(msg!("terminal-hint"), &Style::new().cyan(), advice));
    }

    /// Tells of the failure that ends the command.
    pub fn report(&mut self, failure: &Failure) {
        if !self.printed_json {
            let Failure { kind, problem, advice } = failure.clone();
            let output =
                ErrorOutput { error: problem.to_string(), hint: advice.map(|it| it.to_string()), kind, problem };
            let _ = self.result(&output, |_| Ok(()));
        }
        self.complain(failure);
    }

    pub fn flush(&mut self) -> Result<()> {
        self.out.flush().map_err(on_stdout)
    }
}

use canon_text::Message;

use super::typed::Typed;

/// How much a [`Finding`] matters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize, schemars::JsonSchema)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Severity {
    /// Worth a look.
    Warning,
    /// Something is wrong.
    Error,
}

/// One thing that is wrong, and where.
#[derive(Clone, Debug, PartialEq, serde::Serialize, schemars::JsonSchema)]
#[non_exhaustive]
pub struct Finding {
    /// The name of the check.
    pub rule: String,
    /// How much it matters.
    pub severity: Severity,
    /// The file.
    pub path: String,
    /// The line, counted from 1.
    pub line: usize,
    /// The column, counted from 1 in characters.
    pub column: usize,
    /// What is wrong.
    pub message: String,
    /// The line as it stands.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub excerpt: Option<String>,
    /// The next step.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hint: Option<String>,
    #[serde(skip)]
    typed: Typed,
}

impl Finding {
    /// An error at the start of a line.
    pub fn new(rule: &str, path: impl Into<String>, line: usize, message: impl Into<String>) -> Self {
        let (rule, path, message) = (rule.into(), path.into(), message.into());
        Self {
            rule,
            severity: Severity::Error,
            path,
            line,
            column: 1,
            message,
            excerpt: None,
            hint: None,
            typed: Typed::default(),
        }
    }

    /// As [`new`](Self::new), for a problem that can be said in any language. `message` holds its English.
    pub fn of(rule: &str, path: impl Into<String>, line: usize, problem: Message) -> Self {
        let mut typed = Typed::default();
        let message = typed.keep(problem);
        Self { typed, ..Self::new(rule, path, line, message) }
    }

    /// Adds a next step that can be said in any language. `hint` holds its English.
    #[must_use]
    pub fn advising(mut self, advice: Message) -> Self {
        self.hint = Some(self.typed.keep(advice));
        self
    }

    /// What `message` says, in any language if it came from [`of`](Self::of).
    pub fn problem(&self) -> Message {
        self.typed.behind(&self.message)
    }

    /// What `hint` says, in any language if it came from [`advising`](Self::advising).
    pub fn advice(&self) -> Option<Message> {
        self.hint.as_deref().map(|hint| self.typed.behind(hint))
    }

    /// Adds the next step.
    #[must_use]
    pub fn with_hint(mut self, hint: impl Into<String>) -> Self {
        self.hint = Some(hint.into());
        self
    }
}

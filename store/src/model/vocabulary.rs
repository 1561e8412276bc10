//! The fixed words of the format. Each is spelled the same in the logs, in the seals and in JSON.

use std::fmt;

use canon_text::{Arg, Message, msg};

use super::id::Id;

macro_rules! words {
    ($(#[$about:meta])* $name:ident { $($(#[$doc:meta])* $variant:ident = $word:literal,)+ }) => {
        $(#[$about])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[derive(serde::Serialize, serde::Deserialize, schemars::JsonSchema)]
        #[non_exhaustive]
        pub enum $name {
            $($(#[$doc])* #[serde(rename = $word)] $variant,)+
        }

        impl $name {
            /// Every value.
            pub const ALL: &[Self] = &[$(Self::$variant),+];

            /// The word for it.
            pub const fn word(self) -> &'static str {
                match self {
                    $(Self::$variant => $word,)+
                }
            }

            /// The value that a word stands for.
            pub fn parse(word: &str) -> Option<Self> {
                match word {
                    $($word => Some(Self::$variant),)+
                    _ => None,
                }
            }
        }

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.pad(self.word())
            }
        }
    };
}

words! {
    /// What a record is.
    Kind {
        /// Something that was decided.
        Decision = "decision",
        /// Something that someone is to do.
        Task = "task",
        /// A glossary entry.
        Term = "term",
        /// Someone whom the team names.
        Person = "person",
        /// Withdraws a record, with no successor.
        Retraction = "retraction",
        /// Fixes a record's wording, without reversing it.
        Correction = "correction",
        /// Renames a topic, or merges it into another.
        Topic = "topic",
        /// Accounts for a record whose text was removed.
        Redaction = "redaction",
        /// A proposal that was turned down.
        Rejection = "rejection",
        /// Says who can approve.
        Policy = "policy",
        /// An approver's SSH signature over other records.
        Signature = "signature",
        /// An outward act, such as sending a message, that was approved.
        Request = "request",
        /// Notes that a request was carried out.
        Send = "send",
    }
}

impl Kind {
    /// Whether it states something, as opposed to an event that acts on other records.
    pub fn is_fact(self) -> bool {
        matches!(self, Self::Decision | Self::Task | Self::Term | Self::Person)
    }

    pub(crate) fn usual_log(self) -> Log {
        match self {
            Self::Task => Log::Tasks,
            Self::Term => Log::Glossary,
            Self::Person => Log::People,
            Self::Rejection | Self::Policy | Self::Signature | Self::Request | Self::Send => Log::Verdicts,
            _ => Log::Decisions,
        }
    }
}

words! {
    /// Where a record stands. Only `valid` binds, and `open` for a task.
    Status {
        /// In force.
        Valid = "valid",
        /// A task still to do.
        Open = "open",
        /// A finished task.
        Done = "done",
        /// A task that was dropped.
        Cancelled = "cancelled",
        /// Replaced by a later record, or by something outside the canon.
        Superseded = "superseded",
        /// Withdrawn, with no successor.
        Retracted = "retracted",
        /// At odds with a record that was approved separately.
        Contested = "contested",
        /// Its text is not what was approved, or it lacks a signature that the policy asks for.
        Altered = "altered",
        /// Its text was removed.
        Redacted = "redacted",
        /// An imported record that was never accepted.
        Proposed = "proposed",
        /// An imported record that was turned down.
        Rejected = "rejected",
        /// An event, such as a retraction or a correction.
        Recorded = "recorded",
/// A decision whose day has not come. What it replaces holds until then.
Scheduled = "scheduled",
    }
}

impl Status {
    /// Whether people and agents should act on a record with this status.
    pub fn binds(self) -> bool {
        matches!(self, Self::Valid | Self::Open)
    }
}

words! {
    /// What a record does to the one that it names.
    Relation {
        /// Replaces it.
        Supersedes = "supersedes",
        /// Withdraws it.
        Retracts = "retracts",
        /// Fixes its wording.
        Corrects = "corrects",
        /// Accounts for the removal of its text.
        Redacts = "redacts",
    }
}

words! {
    /// The way by which a proposal or an approval arrived.
    Via {
        /// A person at a prompt.
        Terminal = "terminal",
        /// A person on the review page.
        Page = "page",
        /// A command run without a prompt.
        Script = "script",
        /// An AI agent. It can only propose.
        Agent = "agent",
        /// Extraction from a meeting. It can only propose.
        Ingest = "ingest",
        /// An import of existing records. It can only propose.
        Import = "import",
    }
}

words! {
    /// Who can approve, from the weakest to the strictest.
    Policy {
        /// A person at a prompt or on the review page, or a script that names who approves.
        Explicit = "explicit",
        /// Only a person at a prompt, or on a page that they started from one.
        Terminal = "terminal",
        /// Only such a person, and only with a signature by a listed SSH key.
        Signed = "signed",
    }
}

/// One of the five log files.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Log {
    Decisions,
    Tasks,
    Glossary,
    People,
    Verdicts,
}

impl Log {
    pub const ALL: [Self; 5] = [Self::Decisions, Self::Tasks, Self::Glossary, Self::People, Self::Verdicts];

    pub const FILE_NAMES: [&str; 5] = ["decisions.md", "tasks.md", "glossary.md", "people.md", "verdicts.md"];

    pub fn file_name(self) -> &'static str {
        Self::FILE_NAMES[self as usize]
    }

    pub fn letter(self) -> char {
        ['D', 'T', 'G', 'P', 'V'][self as usize]
    }

    pub fn usual_kind(self) -> Kind {
        [Kind::Decision, Kind::Task, Kind::Term, Kind::Person, Kind::Rejection][self as usize]
    }

    /// The log where the record with this id belongs.
    pub fn of(id: &Id) -> Self {
        Self::ALL.into_iter().find(|log| log.letter() == id.letter()).unwrap_or(Self::Verdicts)
    }
}

impl Kind {
    /// What people call it.
    pub fn name(self) -> Message {
        match self {
            Self::Decision => msg!("word-decision"),
            Self::Task => msg!("word-task"),
            Self::Term => msg!("word-term"),
            Self::Person => msg!("word-person"),
            Self::Retraction => msg!("word-retraction"),
            Self::Correction => msg!("word-correction"),
            Self::Topic => msg!("word-topic"),
            Self::Redaction => msg!("word-redaction"),
            Self::Rejection => msg!("word-rejection"),
            Self::Policy => msg!("word-policy"),
            Self::Signature => msg!("word-signature"),
            Self::Request => msg!("word-request"),
            Self::Send => msg!("word-send"),
        }
    }
}

impl From<Kind> for Arg {
    fn from(value: Kind) -> Self {
        value.name().into()
    }
}

impl Status {
    /// What people call it.
    pub fn name(self) -> Message {
        match self {
            Self::Valid => msg!("word-valid"),
            Self::Open => msg!("word-open"),
            Self::Done => msg!("word-done"),
            Self::Cancelled => msg!("word-cancelled"),
            Self::Superseded => msg!("word-superseded"),
            Self::Retracted => msg!("word-retracted"),
            Self::Contested => msg!("word-contested"),
            Self::Altered => msg!("word-altered"),
            Self::Redacted => msg!("word-redacted"),
            Self::Proposed => msg!("word-proposed"),
            Self::Rejected => msg!("word-rejected"),
            Self::Recorded => msg!("word-recorded"),
            Self::Scheduled => msg!("word-scheduled"),
        }
    }
}

impl From<Status> for Arg {
    fn from(value: Status) -> Self {
        value.name().into()
    }
}

impl Via {
    /// What people call it.
    pub fn name(self) -> Message {
        match self {
            Self::Terminal => msg!("word-terminal"),
            Self::Page => msg!("word-page"),
            Self::Script => msg!("word-script"),
            Self::Agent => msg!("word-agent"),
            Self::Ingest => msg!("word-ingest"),
            Self::Import => msg!("word-import"),
        }
    }
}

impl From<Via> for Arg {
    fn from(value: Via) -> Self {
        value.name().into()
    }
}

use canon_text::fold::fold_name;
use chrono::NaiveDate;

use super::attribution::Attribution;
use super::governed::covers;
use super::id::{Id, parse_date};
use super::key;
use super::side::Side;
use super::source::Source;
use super::text::Text;
use super::vocabulary::{Kind, Status};

/// What a record or a proposed change says.
#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, schemars::JsonSchema)]
#[non_exhaustive]
pub struct Content {
    /// The topic, by its present name.
    pub topic: Option<String>,
    /// The decision or the task in a sentence, or the name of the term or the person.
    pub title: String,
    /// The decision in an imported record's own words, where its title only names the subject.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub outcome: Option<String>,
    /// The reason, if one was given.
    pub why: Option<String>,
    /// The words behind it.
    pub source: Option<Source>,
    /// The words behind the reason.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub why_source: Option<Source>,
    /// Where it came from, when there is no quote: a link, or a note such as "call with the supplier".
    #[serde(skip_serializing_if = "Option::is_none")]
    pub source_note: Option<String>,
    /// Alternatives that were turned down.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub rejected: Vec<String>,
    /// Who decided.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub decided_by: Vec<String>,
    /// The day by which to look at it again.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub review_by: Option<NaiveDate>,
    /// Phrases that drafts must no longer use.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub rules_out: Vec<String>,
    /// Patterns for the files that the decision governs, as in a `.gitignore` in the project's folder.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub paths: Vec<String>,
    /// Whether the decision is always in an agent's context.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub pinned: bool,
    /// Who does the task.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub owner: Option<String>,
    /// The day the task is due.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub due: Option<NaiveDate>,
    /// The decision that the task came from.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub decision: Option<Id>,
    /// What the term means.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub definition: Option<String>,
    /// What the person does.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub role: Option<String>,
    /// Other names for the term or the person.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub aliases: Vec<String>,
    /// Spellings of the term that are not to be used.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub avoid: Vec<String>,
    /// What speech recognition makes of the name.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub misheard: Vec<String>,
    /// The number that an imported record had.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub number: Option<String>,
    /// The whole text of an imported record.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub body: Option<String>,
    /// What reviewers changed before approving it.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub edits: Vec<String>,
    /// Every other field, as pairs of key and value.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub other: Vec<(String, String)>,
}

impl Content {
    pub(crate) fn read(text: Text) -> Self {
        let (source, why_source) = (Source::of(&text), Source::of_why(&text));
        let (quoted, why_quoted) = (source.is_some(), why_source.is_some());
        let topic = Some(text.topic).filter(|topic| !topic.is_empty());
        let mut content = Self { topic, title: text.title, source, why_source, ..Self::default() };
        for (key, value) in text.fields {
            match key.as_str() {
                key::SOURCE | key::QUOTE if quoted => {}
                key::WHY_SOURCE | key::WHY_QUOTE if why_quoted => {}
                key::PROPOSED => {}
                key::REJECTED => content.rejected.push(value),
                key::DECIDED_BY => content.decided_by.push(value),
                key::RULES_OUT => content.rules_out.push(value),
                key::GOVERNS => content.paths.push(value),
                key::PINNED if value == key::YES => content.pinned = true,
                key::ALIAS => content.aliases.push(value),
                key::AVOID => content.avoid.push(value),
                key::MISHEARD => content.misheard.push(value),
                key::EDITED => content.edits.push(value),
                key::REVIEW_BY if content.review_by.is_none() => content.review_by = parse_date(&value),
                key::DUE if content.due.is_none() => content.due = parse_date(&value),
                key::DECISION if content.decision.is_none() => content.decision = Id::parse(&value),
                key::WHY if content.why.is_none() => content.why = Some(value),
                key::SOURCE if content.source_note.is_none() => content.source_note = Some(value),
                key::OUTCOME if content.outcome.is_none() => content.outcome = Some(value),
                key::OWNER if content.owner.is_none() => content.owner = Some(value),
                key::DEFINITION if content.definition.is_none() => content.definition = Some(value),
                key::ROLE if content.role.is_none() => content.role = Some(value),
                key::NUMBER if content.number.is_none() => content.number = Some(value),
                key::BODY if content.body.is_none() => content.body = Some(value),
                _ => content.other.push((key, value)),
            }
        }
        content
    }

    /// Whether one of its `paths` covers a file, which is named from the project's folder with `/` between folders.
    pub fn governs(&self, file: &str) -> bool {
        self.paths.iter().any(|pattern| covers(pattern, file))
    }

    /// The title, then the aliases and the known mishearings: every name that a term or a person goes by.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        std::iter::once(&self.title).chain(&self.aliases).chain(&self.misheard).map(String::as_str)
    }

    /// If a part of an imported record is replaced: its own words for that, and the records that do so.
    pub fn partly_superseded(&self) -> Option<String> {
        let all = |wanted| self.other.iter().filter(move |(key, _)| key == wanted).map(|(_, value)| value.as_str());
        let said: Vec<&str> = all(key::PARTLY_SUPERSEDED).chain(all(key::PARTLY_SUPERSEDED_BY)).collect();
        (!said.is_empty()).then(|| said.join("; "))
    }

    /// Whether the term or the person goes by this name, whatever its letter case or width.
    pub fn is_called(&self, name: &str) -> bool {
        let wanted = fold_name(name);
        self.names().any(|known| fold_name(known) == wanted)
    }
}

/// A record as it stands now: in its latest wording, with the status that replay gives it.
#[derive(Clone, Debug, PartialEq, serde::Serialize, schemars::JsonSchema)]
#[non_exhaustive]
pub struct Record {
    /// Its id.
    pub id: Id,
    /// What it is.
    pub kind: Kind,
    /// What it says. An altered record shows only its heading, and a redacted one nothing.
    #[serde(flatten)]
    pub content: Content,
    /// Where it stands.
    pub status: Status,
    /// The day it was decided.
    pub date: NaiveDate,
    /// The records that it replaces.
    pub supersedes: Vec<Id>,
    /// The records that replace it.
    pub superseded_by: Vec<Id>,
    /// The records that a retraction, a correction or a redaction acts on.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub concerns: Vec<Id>,
    /// The retractions that withdraw it.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub retracted_by: Vec<Id>,
    /// The correction whose wording it shows.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub corrected_by: Option<Id>,
    /// For a correction, the title as it stood before.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub earlier_title: Option<String>,
    /// Whether it is a correction that only notes that two decisions hold side by side.
    #[doc(hidden)]
    #[serde(skip)]
    pub notes_beside: bool,
    /// The records that it is contested with.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub contested_with: Vec<Id>,
    /// For a contested task, what each side holds, its own first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub sides: Vec<Side>,
    /// The proposal that it came from.
    pub proposal: Option<Id>,
    /// Who proposed it.
    pub proposed: Option<Attribution>,
    /// Its first approval. An altered record has none.
    pub approved: Option<Attribution>,
    /// Further approvals of the same content, made on other branches.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub also_approved: Vec<Attribution>,
}

impl Record {
    /// Whether it is an open task whose day has passed.
    pub fn is_overdue(&self, today: NaiveDate) -> bool {
        self.status == Status::Open && self.content.due.is_some_and(|due| due < today)
    }
}

//! All that people wrote in a record. The text digest covers exactly this.

use canon_text::fold::fold_name;

/// The keys of the fields that canon understands. Others are kept and sealed all the same.
pub mod key {
    /// The reason.
    pub const WHY: &str = "why";
    /// An alternative that was turned down. Repeats.
    pub const REJECTED: &str = "rejected";
    /// Who decided. Repeats.
    pub const DECIDED_BY: &str = "decided-by";
    /// The day by which a decision should be looked at again.
    pub const REVIEW_BY: &str = "review-by";
    /// A phrase that drafts must no longer use. Repeats.
    pub const RULES_OUT: &str = "rules-out";
    /// Who does a task.
    pub const OWNER: &str = "owner";
    /// The day a task is due.
    pub const DUE: &str = "due";
    /// The id of the decision that a task came from.
    pub const DECISION: &str = "decision";
    /// What a term means.
    pub const DEFINITION: &str = "definition";
    /// What a person does.
    pub const ROLE: &str = "role";
    /// Another name for a term or a person. Repeats.
    pub const ALIAS: &str = "alias";
    /// A spelling of a term that is not to be used. Repeats.
    pub const AVOID: &str = "avoid";
    /// What speech recognition makes of a name. Repeats.
    pub const MISHEARD: &str = "misheard";
    /// The number that an imported record had, such as `ADR-0012`.
    pub const NUMBER: &str = "number";
    /// The decision in an imported record's own words, where its title only names the subject.
    pub const OUTCOME: &str = "outcome";
    /// The whole text of an imported record, or of a request.
    pub const BODY: &str = "body";
    /// Where it was said or written.
    pub const SOURCE: &str = "source";
    /// The kind of act that a request asks for, such as `email`.
    pub const ACT: &str = "act";
    /// Whom a request goes to. Repeats.
    pub const TO: &str = "to";
    /// How a request can be undone, if it can.
    pub const UNDO: &str = "undo";
    pub(crate) const OVERRIDE: &str = "override";
    pub(crate) const OVERRIDDEN: &str = "overridden";
    pub(crate) const REQUEST: &str = "request";
    pub(crate) const APPROVER: &str = "approver";
    pub(crate) const ENDORSES: &str = "endorses";
    pub(crate) const COVERS: &str = "covers";
    pub(crate) const SIGNATURE: &str = "signature";
    pub(crate) const QUOTE: &str = "quote";
    pub(crate) const WHY_SOURCE: &str = "why-source";
    pub(crate) const WHY_QUOTE: &str = "why-quote";
    pub(crate) const FROM: &str = "from";
    pub(crate) const CHANGE: &str = "change";
    pub(crate) const GROUNDS: &str = "grounds";
    pub(crate) const EDITED: &str = "edited";
    pub(crate) const PROPOSED: &str = "proposed";

    /// Fields that tell how a record came about, not what it says.
    pub(crate) const PROVENANCE: [&str; 7] = [SOURCE, QUOTE, WHY_SOURCE, WHY_QUOTE, GROUNDS, EDITED, PROPOSED];
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Text {
    /// Empty when there is none.
    pub topic: String,
    pub title: String,
    pub fields: Vec<(String, String)>,
}

impl Text {
    pub fn all<'a>(&'a self, key: &'a str) -> impl Iterator<Item = &'a str> {
        self.fields.iter().filter(move |field| field.0 == key).map(|field| field.1.as_str())
    }

    pub fn get(&self, key: &str) -> Option<&str> {
        self.fields.iter().find(|field| field.0 == key).map(|field| field.1.as_str())
    }

    pub fn remove(&mut self, keys: &[&str]) {
        self.fields.retain(|field| !keys.contains(&field.0.as_str()));
    }

    pub fn says_the_same_as(&self, other: &Self) -> bool {
        let stated = |field: &&(String, String)| !key::PROVENANCE.contains(&field.0.as_str());
        fold_name(&self.title) == fold_name(&other.title)
            && self.fields.iter().filter(stated).eq(other.fields.iter().filter(stated))
    }
}

/// Drops the white space that editors drop, so that a value can be written in its readable form.
pub(crate) fn tidy(value: &str) -> String {
    value.trim().lines().map(str::trim_end).collect::<Vec<_>>().join("\n")
}

/// A topic as it is stored: `Quote Approval` and `quote_approval` are both `quote-approval`.
pub(crate) fn slug(topic: &str) -> String {
    let breaks = |c: char| c.is_whitespace() || c.is_control() || c.is_ascii_punctuation() && !"+#./&".contains(c);
    fold_name(topic).split(breaks).filter(|word| !word.is_empty()).collect::<Vec<_>>().join("-")
}

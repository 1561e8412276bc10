//! The keys of the fields that canon understands. Others are kept and sealed all the same.

use super::vocabulary::Relation;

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
/// A pattern for the files that a decision governs, as in a `.gitignore`. Repeats.
pub const GOVERNS: &str = "governs";
/// With the value [`YES`], the decision is always in an agent's context.
pub const PINNED: &str = "pinned";
/// The value of a field that is only on or off.
pub const YES: &str = "yes";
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
/// The words in which an imported record says that a part of it is replaced.
pub const PARTLY_SUPERSEDED: &str = "partly-superseded";
/// An imported record that replaces a part of this one, by its number or else its title. Repeats.
pub const PARTLY_SUPERSEDED_BY: &str = "partly-superseded-by";
/// In the rejection of an import, a mark for each of its texts. Repeats.
#[doc(hidden)]
pub const BODY_MARKS: &str = "body-marks";
/// The whole text of an imported record, or of a request.
pub const BODY: &str = "body";
/// Where it was said or written.
pub const SOURCE: &str = "source";
/// The id of a record that a person has said holds beside this one. Repeats.
pub const BESIDE: &str = "beside";
/// The id of a record whose approval this one takes back. Repeats.
pub const UNDOES: &str = "undoes";
/// Why that approval was taken back.
pub const UNDONE_BECAUSE: &str = "undone-because";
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
/// In a rejection, it goes before each field of what was proposed.
pub(crate) const AS_PROPOSED: &str = "its-";
pub(crate) const GROUNDS: &str = "grounds";
/// The grounds of a correction that only adds [`BESIDE`].
#[doc(hidden)]
pub const BOTH_HOLD: &str = "It notes that both decisions hold, and changes no wording";
/// The grounds of a correction that only adds [`PARTLY_SUPERSEDED_BY`].
pub(crate) const NARROWED: &str = "It notes that a later record replaces a part of this one, and changes no wording";
#[doc(hidden)]
pub const EDITED: &str = "edited";
pub(crate) const PROPOSED: &str = "proposed";

/// Fields that tell how a record came about, not what it says.
pub(crate) const PROVENANCE: [&str; 7] = [SOURCE, QUOTE, WHY_SOURCE, WHY_QUOTE, GROUNDS, EDITED, PROPOSED];

pub(crate) const DATE: &str = "date";
pub(crate) const STATUS: &str = "status";
pub(crate) const APPROVED: &str = "approved";

/// Whether a field shows part of the envelope or an approval, and so is not text.
pub(crate) fn is_reserved(key: &str) -> bool {
    matches!(key, DATE | STATUS | APPROVED) || Relation::parse(key).is_some()
}

/// Whether a field holds someone's words, and not a place, a name, a date, an id or a switch.
pub(crate) fn holds_wording(key: &str) -> bool {
    let names = [SOURCE, WHY_SOURCE, PROPOSED, OWNER, DECIDED_BY, TO, ACT, CHANGE, NUMBER];
    !is_reserved(key)
        && !names.contains(&key)
        && ![DUE, REVIEW_BY, DECISION, BESIDE, UNDOES, GOVERNS, PINNED].contains(&key)
}

pub(crate) fn is_key(key: &str) -> bool {
    key.starts_with(|c: char| c.is_ascii_alphabetic())
        && key.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-')
}

//! What a handout says of a record. A field that is not named here stays at home, as sources and quotes must.

use canon_app::upkeep::Entry;
use canon_log::{Kind, Record};
use canon_text::{Message, msg};

type Read = fn(&Entry) -> Vec<String>;

fn all<T: ToString>(values: impl IntoIterator<Item = T>) -> Vec<String> {
    values.into_iter().map(|value| value.to_string()).collect()
}

fn withdrawn_because(Entry { record, history }: &Entry) -> Vec<String> {
    let withdraws = |past: &&Record| past.kind == Kind::Retraction && record.retracted_by.contains(&past.id);
    all(history.iter().filter(withdraws).filter_map(|past| past.content.why.as_ref()))
}

/// Each field's label, and how to read its values.
pub fn fields() -> [(Message, Read); 15] {
    [
        (msg!("record-why"), |entry| all(&entry.record.content.why)),
        (msg!("record-owner"), |entry| all(&entry.record.content.owner)),
        (msg!("record-due"), |entry| all(entry.record.content.due)),
        (msg!("record-outcome"), |entry| all(&entry.record.content.outcome)),
        (msg!("record-rejected"), |entry| all(&entry.record.content.rejected)),
        (msg!("record-rules-out"), |entry| all(&entry.record.content.rules_out)),
        (msg!("record-review-by"), |entry| all(entry.record.content.review_by)),
        (msg!("handout-withdrawn-because"), withdrawn_because),
        (msg!("record-definition"), |entry| all(&entry.record.content.definition)),
        (msg!("record-role"), |entry| all(&entry.record.content.role)),
        (msg!("record-also-called"), |entry| all(&entry.record.content.aliases)),
        (msg!("record-avoid"), |entry| all(&entry.record.content.avoid)),
        (msg!("record-governs"), |entry| all(&entry.record.content.paths)),
        (msg!("handout-decided-by"), |entry| all(&entry.record.content.decided_by)),
        (msg!("handout-approved-by"), |entry| all(entry.record.approved.as_ref().map(|act| &act.by))),
    ]
}

/// The title, led by the status where the record does not bind, for places that show the title alone.
pub fn flagged_title(record: &Record) -> Message {
    match record.status.binds() {
        true => Message::verbatim(&record.content.title),
        false => msg!("handout-flagged", status = record.status, text = &record.content.title),
    }
}

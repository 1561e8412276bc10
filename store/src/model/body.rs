//! The whole text of an imported record, known again by a short mark.

use canon_text::fold::one_line;
use unicode_normalization::UnicodeNormalization;

use super::change::Change;
use super::key;
use super::secret::masked;
use super::vocabulary::{Kind, Log};

/// The same for two texts of one kind that differ only in white space or in how their letters are composed.
#[doc(hidden)]
pub fn body_mark(kind: Kind, body: &str) -> String {
    mark_in(kind.usual_log(), body)
}

/// The marks of the changes' texts, as the values of a field.
pub(crate) fn marks(changes: &[Change]) -> Vec<String> {
    const IN_A_VALUE: usize = 10_000;
    // A note that another record narrows this one follows from that record's text.
    let is_own = |change: &&Change| !change.text.all(key::GROUNDS).any(|grounds| grounds == key::NARROWED);
    let mark = |change: &Change| Some(mark_in(Log::of(&change.id), change.text.get(key::BODY)?));
    let marks: Vec<String> = changes.iter().filter(is_own).filter_map(mark).collect();
    marks.chunks(IN_A_VALUE).map(|some| some.join(" ")).collect()
}

fn mark_in(log: Log, body: &str) -> String {
    let text: String = one_line(&masked(body)).nfc().collect();
    blake3::hash(format!("{} {text}", log.letter()).as_bytes()).to_hex()[..16].into()
}

//! The verdict beside each item in the minutes, so that minutes never become a second truth.

use std::collections::BTreeMap;

use canon_text::Language;

use crate::model::Proposal;

impl Proposal {
    /// What the minutes show beside its item while it waits. A verdict replaces these words.
    pub fn pending_mark(&self, language: Language) -> String {
        format!("`{}` {}", self.id, language.pick(["awaiting approval", "승인 대기", "承認待ち"]))
    }
}

/// Merges minutes that differ only in their verdicts, or of which only one side was otherwise changed.
pub(crate) fn merge(base: &str, ours: &str, theirs: &str) -> Option<String> {
    let shape = regex::Regex::new(
        r"`(Q-[0-9a-f-]+)` (?:[^`\n:]{1,30}: `[A-Z]-[0-9a-f-]+`|awaiting approval|승인 대기|承認待ち)",
    );
    let shape = shape.ok()?;
    let mut verdicts = BTreeMap::new();
    for found in [theirs, ours].into_iter().flat_map(|text| shape.captures_iter(text)) {
        verdicts.extend(found[0].ends_with('`').then(|| (found[1].to_string(), found[0].to_string())));
    }
    let mark = |found: &regex::Captures| verdicts.get(&found[1]).cloned().unwrap_or_else(|| found[0].into());
    let [base, ours, theirs] = [base, ours, theirs].map(|text| shape.replace_all(text, mark).into_owned());
    if ours == base { Some(theirs) } else { (theirs == base || theirs == ours).then_some(ours) }
}

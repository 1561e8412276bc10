//! Doubtful items, which wait beside the minutes as finished proposals until someone asks for one.

use canon_log::{Attachment, Language, Proposal, Store};
use canon_text::msg;

/// How the name of their file ends.
#[doc(hidden)]
pub const SUFFIX: &str = ".possibly.json";

/// What the minutes show beside such an item. Stored minutes are read by it, so its wordings must not change.
pub(super) fn mark(proposal: &Proposal, language: Language) -> String {
    format!("`{}` {}", proposal.id, msg!("minutes-not-proposed").say(language))
}

pub(super) fn attachment(minutes: &str, proposals: &[&Proposal]) -> Attachment {
    let files: Vec<String> = proposals.iter().map(|proposal| proposal.to_markdown()).collect();
    Attachment::new(format!("{}{SUFFIX}", minutes.trim_end_matches(".md")), format!("{:#}\n", serde_json::json!(files)))
}

/// The items that stand under "Possibly" in any minutes, each as the proposal that it would be.
pub fn possibly(store: &Store) -> canon_log::Result<Vec<Proposal>> {
    let mut all = Vec::new();
    for stem in store.attachments("minutes")?.iter().filter_map(|path| path.strip_suffix(SUFFIX)) {
        all.extend(of(store, &format!("{stem}.md"))?);
    }
    Ok(all)
}

pub(super) fn of(store: &Store, minutes: &str) -> canon_log::Result<Vec<Proposal>> {
    let path = format!("{}{SUFFIX}", minutes.trim_end_matches(".md"));
    let minutes = store.read_attachment(minutes)?.unwrap_or_default();
    let files: Vec<String> =
        serde_json::from_str(&store.read_attachment(&path)?.unwrap_or_default()).unwrap_or_default();
    let is_listed =
        |proposal: &Proposal| Language::ALL.iter().any(|&language| minutes.contains(&mark(proposal, language)));
    Ok(files.iter().filter_map(|file| Proposal::from_markdown(&path, file).ok()).filter(is_listed).collect())
}

/// Puts items from [`possibly`] in the queue, and says so in their minutes.
pub fn promote(store: &Store, proposals: Vec<Proposal>) -> canon_log::Result<Vec<Proposal>> {
    store.propose(proposals, &[])
}

//! Doubtful items, which wait beside the minutes as finished proposals until someone asks for one.

use canon_log::{Attachment, Language, Proposal, Store};
use canon_text::msg;

const SUFFIX: &str = ".possibly.json";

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
    for path in store.attachments("minutes")? {
        let Some(stem) = path.strip_suffix(SUFFIX) else { continue };
        let minutes = store.read_attachment(&format!("{stem}.md"))?.unwrap_or_default();
        let files: Vec<String> =
            serde_json::from_str(&store.read_attachment(&path)?.unwrap_or_default()).unwrap_or_default();
        let proposals = files.iter().filter_map(|file| Proposal::from_markdown(&path, file).ok());
        all.extend(
            proposals
                .filter(|proposal| Language::ALL.iter().any(|&language| minutes.contains(&mark(proposal, language)))),
        );
    }
    Ok(all)
}

/// Puts items from [`possibly`] in the queue, and says so in their minutes.
pub fn promote(store: &Store, proposals: Vec<Proposal>) -> canon_log::Result<Vec<Proposal>> {
    let mut minutes = std::collections::BTreeMap::new();
    for (proposal, path) in proposals.iter().filter_map(|proposal| Some((proposal, proposal.minutes.as_ref()?))) {
        let Some(text) = minutes.remove(path).or(store.read_attachment(path)?) else { continue };
        let pending = proposal.pending_mark(store.config().language);
        minutes.insert(
            path.clone(),
            Language::ALL.iter().fold(text, |text, &language| text.replace(&mark(proposal, language), &pending)),
        );
    }
    let attachments: Vec<_> = minutes.into_iter().map(|(path, text)| Attachment::new(path, text)).collect();
    store.propose(proposals, &attachments)
}

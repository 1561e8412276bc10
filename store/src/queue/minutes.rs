//! Writes verdicts into the minutes.

use std::collections::BTreeMap;

use canon_text::Language;

use crate::disk::is_in;
use crate::model::{Kind, Proposal, Result, key};
use crate::store::Store;

/// The minutes that list these decided proposals, by path, with their verdicts written in.
pub(super) fn with_verdicts(store: &Store, decided: &[Proposal]) -> Result<BTreeMap<String, String>> {
    let mut files: BTreeMap<String, String> = BTreeMap::new();
    for proposal in decided {
        let (Some(path), Some(record)) = (&proposal.minutes, proposal.changes.first()) else { continue };
        let text = match files.remove(path) {
            Some(text) => Some(text),
            None if is_in("minutes", path) => store.read_attachment(path).ok().flatten(),
            None => None,
        };
        let Some(mut text) = text else { continue };
        let verdict = store.config().language.pick(match (record.kind, record.text.get(key::EDITED)) {
            (Kind::Rejection, _) => ["rejected", "반려됨", "却下"],
            (_, Some(_)) => ["approved with edits", "수정 후 승인됨", "修正して承認"],
            _ => ["approved", "승인됨", "承認済み"],
        });
        for &language in Language::ALL {
            text = text
                .replace(&proposal.pending_mark(language), &format!("`{}` {verdict}: `{}`", proposal.id, record.id));
        }
        files.insert(path.clone(), text);
    }
    Ok(files)
}

//! Writes verdicts, edits and added items into the minutes.

use std::collections::BTreeMap;

use canon_text::Language;

use crate::disk::is_in;
use crate::model::{Proposal, Result};
use crate::store::Store;

/// The minutes that list these decided proposals, by path, with their verdicts written in.
pub(super) fn with_verdicts(store: &Store, decided: &[Proposal]) -> Result<BTreeMap<String, String>> {
    let mut files: BTreeMap<String, String> = BTreeMap::new();
    for proposal in decided {
        let (Some(path), Some(verdict)) = (&proposal.minutes, proposal.verdict_mark(store.config().language)) else {
            continue;
        };
        let text = match files.remove(path) {
            Some(text) => Some(text),
            None if is_in("minutes", path) => store.read_attachment(path).ok().flatten(),
            None => None,
        };
        let Some(mut text) = text else { continue };

        for &language in Language::ALL {
            text = text.replace(&proposal.pending_mark(language), &verdict);
        }
        files.insert(path.clone(), text);
    }
    Ok(files)
}

/// Brings the entries of these waiting proposals up to date in `files`, which hold what is about to be written.
pub(super) fn follow<'a>(
    store: &Store,
    proposals: impl IntoIterator<Item = &'a Proposal>,
    files: &mut BTreeMap<String, Vec<u8>>,
) {
    let language = store.config().language;
    for proposal in proposals {
        let Some(path) = proposal.minutes.as_ref().filter(|path| is_in("minutes", path)) else { continue };
        let written = files.get(path).map(|bytes| String::from_utf8_lossy(bytes).into_owned());
        let Some(text) = written.or_else(|| store.read_attachment(path).ok().flatten()) else { continue };
        let text = proposal.put_in(&text, language, &proposal.minutes_heading(), &proposal.pending_mark(language));
        files.insert(path.clone(), text.into_bytes());
    }
}

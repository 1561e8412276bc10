//! Writes verdicts, edits and added items into the minutes.

use std::collections::BTreeMap;

use crate::disk::is_in;
use crate::format::marks;
use crate::model::Proposal;
use crate::store::Store;

/// The minutes that list these decided proposals, by path, with their verdicts written in.
pub(super) fn with_verdicts(store: &Store, decided: &[Proposal]) -> BTreeMap<String, String> {
    let mut by_file = BTreeMap::<&String, Vec<&Proposal>>::new();
    for (path, proposal) in decided.iter().filter_map(|it| Some((it.minutes.as_ref()?, it))) {
        by_file.entry(path).or_default().push(proposal);
    }
    let marked = |(path, decided): (&String, Vec<&Proposal>)| {
        let text = store.read_attachment(path).ok().flatten().filter(|_| is_in("minutes", path))?;
        Some((path.clone(), marks::with_verdicts(&text, &decided, store.config().language)))
    };
    by_file.into_iter().filter_map(marked).collect()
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

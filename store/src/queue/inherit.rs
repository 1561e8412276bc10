//! A decision takes over the paths and the pin of those that it replaces, so that no file loses its decision unnoticed.

use crate::model::{Kind, Proposal, key};
use crate::replay::Canon;

/// `before` is the proposal as it stood until an edit. What it replaced then is not taken from again, so that a reviewer
/// can remove a path.
pub(super) fn from_replaced(canon: &Canon, proposal: &mut Proposal, before: Option<&Proposal>) {
    let known: foldhash::HashSet<_> =
        before.iter().flat_map(|before| &before.changes).flat_map(|change| &change.links).collect();
    // What an undo restores is as it was approved.
    let is_new = |change: &&mut crate::Change| change.kind == Kind::Decision && change.text.get(key::UNDOES).is_none();
    for change in proposal.changes.iter_mut().filter(is_new) {
        let added = change.links.iter().filter(|link| !known.contains(link));
        let replaced: Vec<_> =
            added.flat_map(|(_, id)| canon.state.with_id(id)).map(|node| canon.record(node).content).collect();
        let (paths, is_pinned) = (replaced.iter().flat_map(|old| &old.paths), replaced.iter().any(|old| old.pinned));
        if change.text.get(key::GOVERNS).is_none() && paths.clone().next().is_some() {
            change.add(key::GOVERNS, paths);
        }
        if is_pinned {
            change.set(key::PINNED, [key::YES]);
        }
    }
}

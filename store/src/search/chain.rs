//! From a record that matched to the records that stand for it now.

use crate::model::{Kind, Status};
use crate::replay::{Canon, NodeIx};

/// The record that an event is about.
pub(super) fn subject(canon: &Canon, node: NodeIx) -> NodeIx {
    let ties = canon.state.nodes[node].ties();
    match canon.kind(node) {
        Kind::Retraction => ties.replaces.iter().copied().find(|&target| canon.kind(target).is_fact()).unwrap_or(node),
        _ => ties.subject.unwrap_or(node),
    }
}

/// Where a record's chain stands on the day asked about, with whatever contests it there.
pub(super) fn current(canon: &Canon, node: NodeIx) -> Vec<NodeIx> {
    let nodes = &canon.state.nodes;
    let start = subject(canon, node);
    let waits = |node: NodeIx| nodes[node].future || nodes[node].status == Status::Scheduled;
    let mut earlier = if waits(start) { canon.state.reach(start, |ties| &ties.replaces) } else { vec![start] };
    earlier.retain(|&node| !waits(node));
    if earlier.is_empty() && !nodes[start].future {
        return vec![start];
    }
    let mut ends: Vec<NodeIx> = earlier.into_iter().flat_map(|node| canon.state.ends(node)).collect();
    ends.sort_unstable();
    ends.dedup();
    ends.extend(ends.clone().into_iter().flat_map(|end| &nodes[end].ties().rivals));
    let stands_for = |end: NodeIx| match canon.kind(end) {
        // What a retraction withdrew is the answer, labelled so, unless another branch replaced it.
        Kind::Retraction => nodes[end]
            .ties()
            .replaces
            .iter()
            .copied()
            .filter(|&node| nodes[node].status != Status::Superseded)
            .collect(),
        _ => vec![nodes[end].ties().twin.unwrap_or(end)],
    };
    ends.into_iter().flat_map(stands_for).collect()
}

//! Finds the records that separate approvals left at odds. No clock picks a winner.

use std::collections::{BTreeMap, BTreeSet};

use canon_text::fold::fold_name;

use super::state::{NodeIx, State};
use crate::format::logs::Logs;
use crate::model::{Kind, Status};

pub(super) fn mark(state: &mut State, logs: &Logs) {
    let mut disputes = Vec::new();
    let mut named: BTreeMap<(Kind, String), Vec<NodeIx>> = BTreeMap::new();
    let mut policies = Vec::new();
    for (index, node) in state.nodes.iter().enumerate() {
        disputes.extend(dispute(state, by_proposal(state, logs, &node.ties().successors)));
        let first_of_its_id = index == 0 || state.nodes[index - 1].id != node.id;
        if first_of_its_id && state.nodes.get(index + 1).is_some_and(|next| next.id == node.id) {
            disputes.extend(dispute(state, state.with_id(&node.id).map(|variant| vec![variant]).collect()));
        }
        match node.kind {
            _ if node.status != Status::Valid || node.future => {}
            Kind::Term | Kind::Person => {
                let name = fold_name(&logs.text(state.entry(logs, node.wording)).title);
                named.entry((node.kind, name)).or_default().push(index);
            }
            Kind::Policy => policies.push(index),
            _ => {}
        }
    }
    let namesakes = named.values().chain([&policies]);
    disputes.extend(namesakes.filter_map(|same| dispute(state, by_proposal(state, logs, same))));

    let (twins, rivals): (Vec<_>, Vec<_>) = disputes.into_iter().partition(|ends| agree(state, logs, ends));
    for ends in &twins {
        for &end in &ends[1..] {
            state.nodes[end].status = Status::Superseded;
            state.nodes[end].ties_mut().twin = Some(ends[0]);
        }
    }
    for &end in rivals.iter().flatten() {
        let node = &mut state.nodes[end];
        if node.kind != Kind::Retraction && !matches!(node.status, Status::Altered | Status::Redacted) {
            node.status = Status::Contested;
        }
    }
    for ends in twins.iter().chain(&rivals) {
        for &end in ends {
            let known = &mut state.nodes[end].ties_mut().rivals;
            known.extend(ends.iter().filter(|&&other| other != end));
            known.sort_unstable();
            known.dedup();
        }
    }
}

/// What was approved on one branch and rejected on another.
pub(super) fn mark_also_rejected(state: &mut State, logs: &Logs) {
    let proposal = |node: NodeIx| state.envelope(logs, node).map(|envelope| &envelope.proposal);
    let all = || 0..state.nodes.len();
    let rejected: BTreeSet<_> =
        all().filter(|&it| state.nodes[it].kind == Kind::Rejection).filter_map(proposal).collect();
    let is_torn = |&index: &NodeIx| {
        let node = &state.nodes[index];
        let stands = node.status.binds() || (node.kind, node.status) == (Kind::Request, Status::Recorded);
        stands && proposal(index).is_some_and(|proposal| rejected.contains(proposal))
    };
    let torn: Vec<NodeIx> = all().filter(is_torn).collect();
    torn.into_iter().for_each(|node| state.nodes[node].status = Status::Contested);
}

/// One proposal may split a record into several, so each proposal is one side.
fn by_proposal(state: &State, logs: &Logs, nodes: &[NodeIx]) -> Vec<Vec<NodeIx>> {
    if nodes.len() < 2 {
        return Vec::new();
    }
    let mut sides: BTreeMap<_, Vec<NodeIx>> = BTreeMap::new();
    for &node in nodes {
        sides.entry(state.envelope(logs, node).map(|envelope| &envelope.proposal)).or_default().push(node);
    }
    sides.into_values().collect()
}

/// The live ends of all the sides, unless a later record has brought them together.
fn dispute(state: &State, sides: Vec<Vec<NodeIx>>) -> Option<Vec<NodeIx>> {
    let ends_of = |side: &Vec<NodeIx>| side.iter().flat_map(|&node| state.ends(node)).collect::<BTreeSet<_>>();
    let outcomes: BTreeSet<_> = sides.iter().map(ends_of).collect();
    let ends: BTreeSet<NodeIx> = outcomes.iter().flatten().copied().collect();
    let any_stands = ends.iter().any(|&end| state.nodes[end].kind != Kind::Retraction);
    (outcomes.len() > 1 && any_stands).then(|| ends.into_iter().collect())
}

/// Two people who close one task alike, or define one term alike, have no quarrel.
fn agree(state: &State, logs: &Logs, ends: &[NodeIx]) -> bool {
    let text = |end: NodeIx| logs.text(state.entry(logs, state.nodes[end].wording));
    let first = &state.nodes[ends[0]];
    matches!(first.kind, Kind::Task | Kind::Term | Kind::Person | Kind::Policy)
        && !matches!(first.status, Status::Altered | Status::Redacted)
        && ends[1..].iter().all(|&end| {
            let other = &state.nodes[end];
            (other.kind, other.status) == (first.kind, first.status) && text(end).says_the_same_as(&text(ends[0]))
        })
}

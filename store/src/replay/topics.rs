//! Follows renames and merges to each topic's present name.

use std::collections::BTreeMap;

use super::state::{NodeIx, State};
use crate::format::logs::Logs;
use crate::model::{Kind, Status, key};

pub(super) fn resolve(state: &mut State, logs: &Logs) {
    let mut moves: BTreeMap<String, Vec<(String, NodeIx)>> = BTreeMap::new();
    for (index, node) in state.nodes.iter().enumerate() {
        if node.kind == Kind::Topic && node.status == Status::Recorded {
            let text = logs.text(state.entry(logs, index));
            if let Some(from) = text.get(key::FROM) {
                moves.entry(from.into()).or_default().push((text.topic.clone(), index));
            }
        }
    }
    let agreed = |name: &str| {
        let all = moves.get(name)?;
        all.iter().all(|(to, _)| *to == all[0].0).then(|| all[0].0.as_str())
    };
    for (from, records) in &moves {
        let path: Vec<&str> = std::iter::successors(agreed(from), |name| agreed(name)).take(moves.len() + 1).collect();
        // Two new names for one topic, or renames that go in a circle: none applies until a record settles them.
        if path.is_empty() || path.contains(&from.as_str()) {
            for &(_, record) in records {
                state.nodes[record].status = Status::Contested;
            }
        } else {
            let present = if path.len() > moves.len() { path[0] } else { path[path.len() - 1] };
            state.renamed.insert(from.clone(), present.into());
        }
    }
}

//! Has the user's model look for pairs among each valid decision's nearest.

use std::collections::BTreeSet;

use canon_log::{Bearing, Canon, Conflict, Kind};
use canon_text::msg;
use serde_json::json;

use crate::models::{Judge, candidates};
use crate::workspace::failure::Result;
use crate::workspace::open::Workspace;

const NEAREST: usize = 5;
const A_CALL: usize = 40;
/// Ten calls. Older decisions are still compared, as the nearest of these.
const LATEST: usize = 400;
const TASK: &str = "`valid` holds decisions that a team counts as valid. Give an item for each pair that should not both stay as \
they are, with their ids as `one` and `other`.\n\
- disagree: they settle the same matter in different ways, so that the team cannot follow both.\n\
- repeat: they say the same, in any words.\n\
Two aspects of one subject are no pair, nor is the same kind of rule for another period, tier, product, site, role or customer. \
Most decisions are in no pair.";

#[derive(serde::Deserialize)]
struct Choice {
    one: String,
    other: String,
    relation: String,
}

pub(super) fn pairs(workspace: &Workspace, judge: &Judge, canon: &Canon) -> Result<Vec<Conflict>> {
    let valid = canon.subjects(|kind, status| kind == Kind::Decision && status.binds());
    let first = valid.len().saturating_sub(LATEST);
    if first > 0 {
        workspace.warn(msg!("conflict-model-latest", count = LATEST));
    }
    let asked: Vec<&str> = valid[first..].iter().map(|it| it.sentence.as_str()).collect();
    let near: Vec<_> = candidates(workspace, &valid, &asked, NEAREST + 1)?.into_iter().zip(first..).collect();
    let group =
        |near: &[(Vec<usize>, usize)]| near.iter().flat_map(|(near, own)| near.iter().chain([own])).copied().collect();
    let groups: Vec<BTreeSet<usize>> = near.chunks(A_CALL).map(group).filter(|it: &BTreeSet<_>| it.len() > 1).collect();
    let case = |group: &BTreeSet<usize>| {
        let listed = group.iter().map(|&place| &valid[place]);
        json!({"valid": listed.map(|it| json!({"id": it.id, "topic": it.topic, "text": it.sentence})).collect::<Vec<_>>()})
    };
    let (id, relation) = (json!({"type": "string"}), json!({"type": "string", "enum": ["disagree", "repeat"]}));
    let fields = json!({"one": id, "other": id, "relation": relation});
    let replies: Vec<Vec<Choice>> = judge.ask(TASK, &fields, &groups.iter().map(case).collect::<Vec<_>>())?;

    let mut found = std::collections::BTreeMap::new();
    for (group, choices) in groups.iter().zip(replies) {
        let place = |id: &str| group.iter().copied().find(|&place| valid[place].id.as_str() == id);
        for Choice { one, other, relation } in choices {
            if let Some((one, other)) = place(&one).zip(place(&other)).filter(|(one, other)| one != other) {
                let bearing = if relation == "repeat" { Bearing::Repeats } else { Bearing::Clashes };
                found.insert([one.max(other), one.min(other)], bearing);
            }
        }
    }
    let conflict = |([later, earlier], bearing): ([usize; 2], _)| {
        Conflict::new(canon.in_order([earlier, later].map(|it| valid[it].id.clone())), bearing)
    };
    Ok(found.into_iter().rev().map(conflict).filter(|conflict| !canon.both_hold(&conflict.ids)).collect())
}

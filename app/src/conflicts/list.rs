//! The pairs, with their records.

use canon_log::{Canon, Conflict, Id, Record};
use canon_text::msg;

use super::judging;
use crate::models::Judge;
use crate::workspace::failure::Result;
use crate::workspace::open::Workspace;

#[derive(serde::Serialize, schemars::JsonSchema)]
pub struct ConflictsOutput {
    /// The latest first.
    pub conflicts: Vec<Pair>,
}

#[derive(serde::Serialize, schemars::JsonSchema)]
pub struct Pair {
    #[serde(flatten)]
    pub conflict: Conflict,
    /// The two decisions, in the order of `ids`.
    pub records: [Record; 2],
    /// A proposal that waits, and would settle it.
    pub pending: Option<Id>,
    /// Whether the model took both to hold. The pair is listed all the same, last.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    #[schemars(default)]
    pub doubted: bool,
}

/// `by_model` also has the user's model look, among each decision's nearest.
pub fn list(workspace: &Workspace, canon: &Canon, by_model: bool) -> Result<ConflictsOutput> {
    let judge = by_model.then(|| Judge::required(workspace)).transpose()?;
    let own = {
        let _work = workspace.begin(msg!("conflict-working"));
        workspace.store.conflicts()?
    };
    let judged = judge.map(|judge| judging::pairs(workspace, &judge, canon)).transpose()?;
    let is_doubted =
        |conflict: &Conflict| judged.as_ref().is_some_and(|all| all.iter().all(|it| it.ids != conflict.ids));
    let rest = own.into_iter().filter(|conflict| judged.is_none() || is_doubted(conflict));
    let queue = workspace.store.queue_files()?;
    let pair = |conflict: Conflict| {
        let [earlier, later] = &conflict.ids;
        let settles = |change: &canon_log::Change| {
            let beside = change.content().other.into_iter().filter_map(|(_, id)| Id::parse(&id));
            let named: Vec<Id> = change.links().iter().map(|(_, id)| id.clone()).chain(beside).collect();
            named.contains(earlier) && named.contains(later)
        };
        Ok(Pair {
            records: [canon.find(earlier.as_str())?, canon.find(later.as_str())?],
            pending: queue.proposals.iter().find(|it| it.changes.iter().any(settles)).map(|it| it.id.clone()),
            doubted: is_doubted(&conflict),
            conflict,
        })
    };
    Ok(ConflictsOutput { conflicts: judged.iter().flatten().cloned().chain(rest).map(pair).collect::<Result<_>>()? })
}

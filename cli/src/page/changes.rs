//! When the team changes its mind: comparing a proposal, settling a conflict, and turning meaning on.

use canon_app::propose::{self, Notes};
use canon_app::review::{self, Seen, Stance};
use canon_app::{Result, conflicts, meaning, meetings};
use canon_log::{Canon, Change};
use chrono::NaiveDate;
use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::{Value, json};

use super::visit::Visit;

#[derive(Deserialize)]
pub struct Comparison {
    shown: Seen,
    other: String,
    stance: Stance,
}

pub fn compare(visit: &Visit, Comparison { shown, other, stance }: Comparison) -> Result<Value> {
    let snapshot = visit.snapshot()?;
    let pending = shown.among(&snapshot.queue.proposals)?;
    review::compare(&visit.workspace, visit.reviewer, pending, &other, stance)?;
    Ok(json!({ "id": pending.id }))
}

pub fn pairs(visit: &Visit, _: IgnoredAny) -> Result<Value> {
    Ok(json!(conflicts::list(&visit.workspace, &visit.snapshot()?.canon, false)?.conflicts))
}

#[derive(Deserialize)]
pub struct Settlement {
    ids: [String; 2],
    /// Whether the second replaces the first. If not, both hold.
    replaces: bool,
}

impl Settlement {
    pub(super) fn changes(self, canon: &Canon, today: NaiveDate) -> Result<Vec<Change>> {
        let [one, other] = &self.ids;
        if self.replaces {
            conflicts::link(canon, other, one)
        } else {
            conflicts::both_hold(canon, today, [one, other])
        }
    }
}

pub fn settle(visit: &Visit, settlement: Settlement) -> Result<Value> {
    let queued = propose::submit(&visit.workspace, visit.reviewer, &Notes::default(), |canon, today| {
        settlement.changes(canon, today)
    })?;
    Ok(json!({ "id": queued.proposals.first().map(|proposal| &proposal.id) }))
}

#[derive(Deserialize)]
pub struct Said {
    place: String,
}

pub fn propose_said(visit: &Visit, said: Said) -> Result<Value> {
    let queued = meetings::propose_mention(&visit.workspace, visit.reviewer, &said.place)?;
    Ok(json!({ "id": queued.proposals.first().map(|proposal| &proposal.id) }))
}

pub fn meaning_on(Visit { workspace, .. }: &Visit, _: IgnoredAny) -> Result<Value> {
    Ok(json!({ "on": meaning::turn_on(&workspace.host, Some(workspace), None)?.on }))
}

pub fn meaning_off(visit: &Visit, _: IgnoredAny) -> Result<Value> {
    Ok(json!({ "on": meaning::turn_off(&visit.workspace.host)?.on }))
}

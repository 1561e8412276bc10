//! Approving and rejecting from the page.

use canon_app::review::{self, Seen};
use canon_app::{FailureKind, Result};
use canon_log::Shown;
use serde_json::{Value, json};

use super::visit::Visit;

#[derive(serde::Deserialize)]
pub struct Verdict {
    shown: Vec<Seen>,
    /// The reason for a rejection, or for approving a request in spite of its errors.
    why: Option<String>,
}

pub fn approve(visit: &Visit, verdict: Verdict) -> Result<Value> {
    let mut shown = admitted(visit, &verdict.shown)?;
    if let Some(why) = verdict.why.filter(|why| !why.trim().is_empty()) {
        shown = shown.into_iter().map(|shown| shown.overriding(&why)).collect();
    }
    match review::approve(&visit.workspace, visit.reviewer, &shown) {
        Err(failure) if failure.kind == FailureKind::NeedsOverride => {
            let worded = json!({ "objection": failure.problem.say(visit.language) });
            Ok(json!({ "added": 0, "objection": failure.problem.to_string(), "worded": worded }))
        }
        added => Ok(json!({ "added": added?.len() })),
    }
}

pub fn reject(visit: &Visit, verdict: Verdict) -> Result<Value> {
    let (shown, why) = (admitted(visit, &verdict.shown)?, verdict.why.unwrap_or_default());
    Ok(json!({ "added": review::reject(&visit.workspace, visit.reviewer, &shown, &why)?.len() }))
}

/// The policy comes first: there is no use in looking again at what this page may not decide.
fn admitted(visit: &Visit, seen: &[Seen]) -> Result<Vec<Shown>> {
    review::require_person(&visit.workspace, visit.reviewer)?;
    review::still_as_seen(&visit.workspace, seen)
}

//! Approving and rejecting from the page.

use canon_log::{Shown, Store};
use serde_json::{Value, json};

use super::queue::{Seen, is_routine};
use super::{Page, session};
use crate::failure::{Failure, Result};

#[derive(serde::Deserialize)]
pub struct Verdict {
    shown: Vec<Seen>,
    #[serde(default)]
    why: String,
}

pub fn approve(page: &Page, verdict: Verdict) -> Result<Value> {
    let store = session().store()?;
    let added = store.approve(&admitted(page, &store, &verdict.shown)?, &page.attribution(&store)?)?;
    Ok(json!({ "added": added.len() }))
}

pub fn reject(page: &Page, verdict: Verdict) -> Result<Value> {
    let store = session().store()?;
    let added = store.reject(&admitted(page, &store, &verdict.shown)?, &verdict.why, &page.attribution(&store)?)?;
    Ok(json!({ "added": added.len() }))
}

/// Reads the files afresh, since the policy may have been tightened while the page was open.
fn admitted(page: &Page, store: &Store, seen: &[Seen]) -> Result<Vec<Shown>> {
    let canon = store.load()?;
    if !page.may_give_verdicts(&canon) {
        let problem = "here only a page that a person started from a terminal can approve or reject";
        return Err(Failure::new(problem, "run `canon serve` yourself, in a terminal"));
    }
    let together = seen.len() > 1;
    let queue = if together { store.queue(&canon)? } else { store.queue_files()? };
    let admit = |seen: &Seen| match seen.among(&queue.proposals)? {
        proposal if together && !is_routine(proposal) => {
            Err(Failure::new(format!("{} needs a look of its own", proposal.id), "give it a verdict by itself"))
        }
        proposal => Ok(proposal.shown()),
    };
    seen.iter().map(admit).collect()
}

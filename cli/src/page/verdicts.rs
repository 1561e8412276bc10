//! Approving and rejecting from the page.

use canon_log::{ErrorKind, Shown, Store};
use serde_json::{Value, json};

use super::Page;
use super::queue::{Seen, is_routine};
use crate::failure::{Failure, Result};
use crate::session::store_here;

#[derive(serde::Deserialize)]
pub struct Verdict {
    shown: Vec<Seen>,
    /// The reason for a rejection, or for approving a request in spite of its errors.
    why: Option<String>,
}

pub fn approve(page: &Page, verdict: Verdict) -> Result<Value> {
    let store = store_here()?;
    let mut shown = admitted(page, &store, &verdict.shown)?;
    if let Some(why) = verdict.why.filter(|why| !why.trim().is_empty()) {
        shown = shown.into_iter().map(|shown| shown.overriding(&why)).collect();
    }
    match store.approve(&shown, &page.attribution(&store)?) {
        Err(error) if error.kind() == ErrorKind::NeedsOverride => {
            Ok(json!({ "added": 0, "objection": error.to_string() }))
        }
        added => Ok(json!({ "added": added?.len() })),
    }
}

pub fn reject(page: &Page, verdict: Verdict) -> Result<Value> {
    let store = store_here()?;
    let why = verdict.why.unwrap_or_default();
    let added = store.reject(&admitted(page, &store, &verdict.shown)?, &why, &page.attribution(&store)?)?;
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

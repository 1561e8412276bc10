//! What approving and rejecting have in common: who does it, and what they saw.

use canon_log::{Attribution, ErrorKind, Kind, Proposal, Queue, Record, Shown, Store, Via};

use crate::failure::{Failure, Result};
use crate::session::{now, user_name};
use crate::ui::{Ui, count};
use crate::view::{proposal, record};

/// A batch larger than this is summed up, not listed.
const MOST_LISTED: usize = 50;

#[derive(clap::Args)]
pub struct Reviewer {
    #[arg(long = "as", value_name = "NAME")]
    name: Option<String>,
    #[arg(long, short, requires = "name")]
    yes: bool,
}

#[derive(serde::Serialize, schemars::JsonSchema)]
pub struct RecordsOutput {
    pub records: Vec<Record>,
}

impl Reviewer {
    pub fn prompts(&self) -> bool {
        !self.yes
    }

    /// Refuses at once where nobody could be asked.
    pub fn require_presence(&self, ui: &Ui) -> Result<()> {
        if self.yes || ui.can_prompt() {
            return Ok(());
        }
        let hint = "a person can run `canon review` in a terminal; a script passes --as NAME --yes";
        Err(Failure::new("a verdict needs a person, and there is no terminal to ask one on", hint))
    }

    /// Shows the proposals and asks, unless `--yes` was given. Returns what the verdict is on, or `None` for no.
    pub fn consent(
        &self,
        ui: &mut Ui,
        store: &Store,
        proposals: &[&Proposal],
        verb: &str,
    ) -> Result<Option<(Vec<Shown>, Attribution)>> {
        let name = self.name.clone().unwrap_or_else(user_name);
        if self.yes {
            let shown = proposals.iter().map(|proposal| store.last_shown(proposal)).collect();
            return Ok(Some((shown, Attribution::new(&name, now(store)?, Via::Script))));
        }
        let canon = store.load()?;
        proposals.iter().for_each(|pending| ui.show(proposal::card(pending, &canon).blank()));
        if !ui.confirm(&format!("{verb} {}, as {name}?", count(proposals.len(), "proposal")))? {
            ui.remark("Nothing was changed.");
            return Ok(None);
        }
        let shown = proposals.iter().map(|proposal| proposal.shown()).collect();
        Ok(Some((shown, Attribution::new(&name, now(store)?, Via::Terminal))))
    }
}

/// The pending proposals that the user named, each once.
pub fn named<'a>(store: &Store, queue: &'a Queue, parts: &[String]) -> Result<Vec<&'a Proposal>> {
    let mut proposals: Vec<&Proposal> = Vec::new();
    for part in parts {
        let found = queue.find(part).map_err(|error| match error.kind() {
            ErrorKind::NotFound => already_decided(store, part).unwrap_or(error.into()),
            _ => error.into(),
        })?;
        if proposals.iter().all(|known| known.id != found.id) {
            proposals.push(found);
        }
    }
    Ok(proposals)
}

fn already_decided(store: &Store, part: &str) -> Option<Failure> {
    let canon = store.load().ok()?;
    let record = canon.verdict(part).pop().or_else(|| canon.find(part).ok())?;
    let verdict = if record.kind == Kind::Rejection { "rejected" } else { "approved" };
    Some(Failure::new(format!("{part} has been {verdict} already"), format!("run `canon show {}`", record.id)))
}

pub fn report(ui: &mut Ui, records: Vec<Record>) -> Result<()> {
    if records.iter().any(|record| record.kind == Kind::Redaction) {
        ui.warn("git history, other people's copies and sources/ still have the text; if it was a secret, change it");
    }
    let output = RecordsOutput { records };
    ui.result(&output, |ui| match output.records.len() {
        added if added > MOST_LISTED && !ui.oneline => {
            ui.line(format!("Added {added} records. `canon log` lists them."))
        }
        _ if ui.oneline => ui.table(&record::table(&output.records)),
        _ => output.records.iter().try_for_each(|added| ui.line(record::brief(added))),
    })
}

//! What approving and rejecting have in common: who does it, and what they saw.

use canon_app::{Actor, Front, Workspace, review};
use canon_log::{Kind, Proposal, Record, Shown};
use canon_text::{Message, msg};

use crate::terminal::{Result, Session, Ui};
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

    /// Who gives the verdict. Refuses at once where nobody could be asked.
    pub fn actor(&self, session: &Session, workspace: &Workspace) -> Result<Actor> {
        let mut actor = session.actor(self.name.as_deref());
        if self.yes {
            actor.front = Front::Script;
        }
        review::require_person(workspace, &actor).map(|()| actor)
    }

    /// Shows the proposals and asks, unless `--yes` was given. Returns what the verdict is on, or `None` for no.
    pub fn consent(
        &self,
        ui: &mut Ui,
        workspace: &Workspace,
        proposals: &[&Proposal],
        question: Message,
    ) -> Result<Option<Vec<Shown>>> {
        if self.yes {
            return Ok(Some(proposals.iter().map(|proposal| workspace.store.last_shown(proposal)).collect()));
        }
        let canon = workspace.load()?;
        proposals.iter().for_each(|pending| ui.show(proposal::card(pending, &canon).blank()));
        if !ui.confirm(question)? {
            ui.remark(msg!("proposal-nothing-changed"));
            return Ok(None);
        }
        Ok(Some(proposals.iter().map(|proposal| proposal.shown()).collect()))
    }
}

pub fn report(ui: &mut Ui, records: Vec<Record>) -> Result<()> {
    if records.iter().any(|record| record.kind == Kind::Redaction) {
        ui.warn(msg!("proposal-text-remains"));
    }
    let output = RecordsOutput { records };
    ui.result(&output, |ui| match output.records.len() {
        added if added > MOST_LISTED && !ui.oneline => ui.line(msg!("proposal-added", count = added)),
        _ if ui.oneline => ui.table(&record::table(&output.records)),
        _ => output.records.iter().try_for_each(|added| ui.line(record::brief(added))),
    })
}

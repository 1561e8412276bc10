use std::path::PathBuf;

use canon_app::ingest::{self, Imported, Leftovers};
use canon_app::propose::ProposalsOutput;
use canon_log::Kind;
use canon_minutes::Note;
use canon_text::msg;

use super::flags::{Proposing, announce, one_of};
use crate::terminal::{Outcome, Result, Session};

const KINDS: &[Kind] = &[Kind::Decision, Kind::Task, Kind::Term, Kind::Person];
const PLACES_LISTED: usize = 8;

#[derive(clap::Args)]
pub struct Args {
    path: PathBuf,
    #[arg(long, value_parser = one_of(KINDS, Kind::word))]
    kind: Option<Kind>,
    #[arg(long, value_name = "LABEL")]
    encoding: Option<String>,
    #[arg(long)]
    again: bool,
    #[command(flatten)]
    proposing: Proposing,
}

#[derive(serde::Serialize, schemars::JsonSchema)]
pub struct ImportOutput {
    #[serde(flatten)]
    queued: ProposalsOutput,
    #[serde(flatten)]
    leftovers: Leftovers,
}

pub fn run(args: Args, session: &mut Session) -> Result {
    let (workspace, actor) = (session.workspace()?, args.proposing.actor(session));
    let imported =
        Imported { path: &args.path, kind: args.kind, encoding: args.encoding.as_deref(), again: args.again };
    let (queued, leftovers) = ingest::import(&workspace, &actor, &args.proposing.notes(), &imported)?;
    let (ui, outcome) = (&mut session.ui, Outcome::done_if(!queued.proposals.is_empty() || leftovers.unchanged > 0));
    if ui.json {
        ui.result(&ImportOutput { queued: ProposalsOutput::of(&queued.proposals), leftovers }, |_| Ok(()))?;
        return Ok(outcome);
    }
    Note::summary(&leftovers.skipped, PLACES_LISTED)
        .iter()
        .try_for_each(|note| ui.line(msg!("ingest-skipped", note)))?;
    Note::summary(&leftovers.guessed, PLACES_LISTED)
        .iter()
        .try_for_each(|note| ui.line(msg!("ingest-guessed", note)))?;
    for suggestion in leftovers.paths.iter().filter(|it| !it.governs.is_empty()).take(PLACES_LISTED) {
        ui.line(msg!("ingest-paths", title = &suggestion.title, paths = &suggestion.governs))?;
    }
    let left_out: Vec<String> = leftovers.paths.iter().filter_map(|it| it.left_out.first().cloned()).collect();
    if !left_out.is_empty() {
        let examples = left_out[..left_out.len().min(3)].to_vec();
        ui.line(msg!("ingest-paths-left-out", count = left_out.len(), examples))?;
    }
    let count: usize = queued.proposals.iter().map(|proposal| proposal.changes.len()).sum();
    ui.line(msg!("ingest-imported", count, before = leftovers.unchanged))?;
    ui.flush()?;
    if !queued.proposals.is_empty() {
        announce(session, &actor, &queued)?;
    }
    Ok(outcome)
}

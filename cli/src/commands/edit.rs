use canon_app::Failure;
use canon_app::propose::ProposalsOutput;
use canon_app::review::{self, Edit, renaming};
use canon_text::msg;

use super::editing;
use super::flags::{FieldFlags, pair};
use crate::terminal::{Outcome, Result, Session};
use crate::view::proposal;

#[derive(clap::Args)]
pub struct Args {
    id: String,
    #[arg(long)]
    date: Option<String>,
    #[arg(long, value_name = "ID")]
    supersedes: Vec<String>,
    #[arg(long, value_name = "LABEL=NAME", value_parser = pair)]
    speaker: Vec<(String, String)>,
    #[arg(long, value_name = "WRONG=RIGHT", value_parser = pair)]
    fix: Vec<(String, String)>,
    #[arg(long, value_name = "TEXT")]
    note: Option<String>,
    #[command(flatten)]
    fields: FieldFlags,
}

pub fn run(args: Args, session: &mut Session) -> Result {
    let workspace = session.workspace()?;
    let canon = workspace.load()?;
    let read = || {
        let queue = workspace.store.queue(&canon)?;
        Ok::<_, Failure>(review::named(&workspace, &queue, std::slice::from_ref(&args.id))?[0].clone())
    };
    for (wrong, right) in args.speaker.iter().chain(&args.fix) {
        let (count, alias) = renaming::put_right(&workspace, &canon, &read()?, &session.actor(None), wrong, right)?;
        session.ui.remark(msg!("edit-put-right", wrong, count));
        alias.iter().for_each(|alias| session.ui.remark(msg!("edit-approve-alias", id = &alias.id)));
    }
    let pending = &read()?;
    let edit = Edit { fields: args.fields.into(), date: args.date, supersedes: args.supersedes, note: args.note };
    let edited = if !edit.is_empty() {
        edit.save(&workspace, &canon, pending, &args.id)?
    } else if !args.speaker.is_empty() || !args.fix.is_empty() {
        pending.clone()
    } else if session.ui.can_prompt() {
        editing::by_hand(&mut session.ui, &workspace, &canon, pending, edit.note.as_deref())?
    } else {
        return Err(Failure::new(msg!("edit-no-terminal"), msg!("edit-no-terminal-hint")));
    };
    workspace.store.note_shown(&edited);
    let output = ProposalsOutput::of(std::slice::from_ref(&edited));
    session.ui.result(&output, |ui| ui.card(&proposal::card(&edited, &canon)))?;
    Ok(Outcome::Done)
}

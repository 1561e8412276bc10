use canon_app::context::{Handoff, Note};
use canon_text::msg;
use console::Style;

use crate::terminal::{Outcome, Result, Session};
use crate::view::Card;

#[derive(clap::Args)]
pub struct Args {
    #[arg(conflicts_with = "progress")]
    text: Option<String>,
    #[arg(long, value_name = "TEXT")]
    progress: Option<String>,
    #[arg(long, value_name = "TEXT", alias = "blocker")]
    blockers: Option<String>,
    #[arg(long, value_name = "TEXT")]
    next: Option<String>,
}

#[derive(serde::Serialize, schemars::JsonSchema)]
pub struct HandoffOutput {
    handoff: Option<Handoff>,
}

pub fn run(args: Args, session: &mut Session) -> Result {
    let workspace = session.workspace()?;
    let note = Note { progress: args.progress.or(args.text), blockers: args.blockers, next: args.next };
    let is_leaving = note.parts().next().is_some();
    let handoff = if is_leaving { Some(Handoff::leave(&workspace, note)?) } else { Handoff::last(&workspace) };
    let output = HandoffOutput { handoff };
    session.ui.result(&output, |ui| {
        let Some(handoff) = &output.handoff else { return ui.line(msg!("handoff-none")) };
        let mut card = Card::default();
        card.heading(handoff.caption(&workspace)?, Style::new().bold());
        handoff.note.parts().for_each(|(label, text)| _ = card.field(label, [text]));
        ui.card(&card)
    })?;
    Ok(Outcome::done_if(output.handoff.is_some()))
}

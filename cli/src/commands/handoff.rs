use console::Style;

use crate::agent::handoff::{Handoff, Note};
use crate::failure::{Outcome, Result};
use crate::session::{Session, today};
use crate::ui::Card;

#[derive(clap::Args)]
pub struct Args {
    #[arg(conflicts_with = "progress")]
    text: Option<String>,
    #[command(flatten)]
    note: Note,
}

#[derive(serde::Serialize, schemars::JsonSchema)]
pub struct HandoffOutput {
    handoff: Option<Handoff>,
}

pub fn run(mut args: Args, session: &mut Session) -> Result {
    let store = session.store()?;
    args.note.progress = args.note.progress.or(args.text);
    let is_leaving = args.note.parts().count() > 0;
    if let Some(last) = Handoff::last(&store).filter(|_| is_leaving) {
        let dropped = last.note.parts().filter(|(label, _)| args.note.parts().all(|(given, _)| given != *label));
        dropped.for_each(|(label, text)| {
            session.ui.remark(format!("The last handoff is replaced. It also said: {label}: {text}"))
        });
    }
    let handoff = match is_leaving {
        true => Some(Handoff::leave(&store, args.note)?),
        false => Handoff::last(&store),
    };
    let output = HandoffOutput { handoff };
    session.ui.result(&output, |ui| {
        let Some(handoff) = &output.handoff else { return ui.line("No handoff has been left.") };
        let mut card = Card::default();
        card.heading(handoff.caption(today(&store)?, &store.overview()?.fingerprint), Style::new().bold());
        handoff.note.parts().for_each(|(label, text)| _ = card.field(label.into(), [text]));
        ui.card(&card)
    })?;
    Ok(Outcome::done_if(output.handoff.is_some()))
}

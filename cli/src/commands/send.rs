use canon_app::send;
use canon_text::msg;

use super::flags::RecordsOutput;
use crate::terminal::{Outcome, Result, Session};

#[derive(clap::Args)]
pub struct Args {
    id: String,
}

pub fn run(args: Args, session: &mut Session) -> Result {
    let (id, records) = send::send(&session.workspace()?, &session.actor(None), &args.id, std::io::stderr().into())?;
    session.ui.result(&RecordsOutput { records }, |ui| ui.line(msg!("send-sent", id)))?;
    Ok(Outcome::Done)
}

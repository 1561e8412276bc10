use canon_app::upkeep::{self, Resolution};
use canon_text::{Arg, msg};

use crate::terminal::{Outcome, Result, Session};

#[derive(clap::Args)]
pub struct Args {}

pub fn run(_: Args, session: &mut Session) -> Result {
    let Resolution { resolved, staged, is_settled } = upkeep::resolve(&session.workspace()?)?;
    session.ui.result(&resolved, |ui| {
        resolved.united.iter().try_for_each(|copy| ui.line(msg!("upkeep-united", copy = copy)))?;
        match (&staged[..], &resolved.written[..]) {
            ([], _) if !resolved.united.is_empty() => Ok(()),
            ([], []) => ui.line(msg!("upkeep-nothing-to-mend")),
            ([], written) => ui.line(msg!("upkeep-redrew", names = Arg::list(written))),
            (staged, _) => ui.line(msg!("upkeep-mended", names = Arg::list(staged))),
        }
    })?;
    Ok(Outcome::done_if(is_settled))
}

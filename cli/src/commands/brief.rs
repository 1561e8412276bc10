use canon_app::routines;

use super::flags::Routine;
use crate::terminal::{Outcome, Result, Session};
use crate::view::routine;

#[derive(clap::Args)]
pub struct Args {
    #[arg(long, default_value_t = 7, value_parser = super::flags::within(0..=3660_u16))]
    days: u16,
    #[command(flatten)]
    options: Routine,
}

pub fn run(args: Args, session: &mut Session) -> Result {
    let brief = routines::brief(&session.workspace()?, &args.options.asked(), args.days)?;
    session.ui.result(&brief, |ui| args.options.print(ui, &routine::brief(&brief)))?;
    Ok(Outcome::Done)
}

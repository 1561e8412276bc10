use canon_app::propose::changes;

use super::flags::Proposing;
use crate::terminal::{Result, Session};

#[derive(clap::Args)]
pub struct Args {
    id: Option<String>,
    #[arg(long, allow_hyphen_values = true)]
    why: Option<String>,
    #[command(flatten)]
    proposing: Proposing,
}

pub fn run(Args { id, why, proposing }: Args, session: &mut Session) -> Result {
    proposing.submit(session, |canon, today| changes::undoing(canon, today, id.as_deref(), why.as_deref()))
}

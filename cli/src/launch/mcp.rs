use std::sync::Arc;

use crate::terminal::{Outcome, Result, Session};
use crate::{environment, mcp};

#[derive(clap::Args)]
pub struct Args {}

pub fn run(_: Args, session: &mut Session) -> Result {
    mcp::serve(session.host().telling(Arc::new(())), environment::here()?)?;
    Ok(Outcome::Done)
}

use crate::failure::{Outcome, Result};
use crate::session::{Session, store_here};

#[derive(clap::Args)]
pub struct Args {}

pub fn run(_: Args, _: &mut Session) -> Result {
    crate::mcp::serve(store_here)?;
    Ok(Outcome::Done)
}

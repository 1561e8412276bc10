use crate::failure::{Outcome, Result};
use crate::session::{Session, store_here};

/// Serve the canon to an agent over MCP, on standard input and output
///
/// `canon agent install` sets this up. No tool can approve.
#[derive(clap::Args)]
#[command(after_help = "Example: canon -C ~/team mcp")]
pub struct Args {}

pub fn run(_: Args, _: &mut Session) -> Result {
    crate::mcp::serve(store_here)?;
    Ok(Outcome::Done)
}

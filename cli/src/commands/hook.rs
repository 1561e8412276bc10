use crate::agent::{Agent, hook};
use crate::failure::{Outcome, Result};
use crate::session::Session;

/// Answer one event from an agent's hooks, read from standard input
///
/// `canon agent install` sets this up. It always exits with 0.
#[derive(clap::Args)]
#[command(after_help = "Example: echo '{\"hook_event_name\": \"SessionStart\"}' | canon hook claude")]
pub struct Args {
    /// The agent, which decides the shape of the reply
    agent: Option<Agent>,
}

pub fn run(args: Args, _: &mut Session) -> Result {
    hook::run(&Vec::from_iter(args.agent.map(|agent| agent.name().into())));
    Ok(Outcome::Done)
}

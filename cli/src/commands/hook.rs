use crate::agent::{Agent, hook};
use crate::failure::{Outcome, Result};
use crate::session::Session;

#[derive(clap::Args)]
pub struct Args {
    agent: Option<Agent>,
}

pub fn run(args: Args, _: &mut Session) -> Result {
    hook::run(&Vec::from_iter(args.agent.map(|agent| agent.name().into())));
    Ok(Outcome::Done)
}

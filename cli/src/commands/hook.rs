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

pub fn run(_: Args, _: &mut Session) -> Result {
    answer();
    Ok(Outcome::Done)
}

fn arguments() -> Vec<String> {
    std::env::args_os().skip(1).map(|word| word.to_string_lossy().into_owned()).collect()
}

pub fn answer() {
    hook::run(&arguments());
}

/// Whether the command line asks for the hook, even if it cannot be parsed.
pub fn is_asked_for() -> bool {
    let words: Vec<String> = [String::new()].into_iter().chain(arguments()).collect();
    words.windows(2).find(|pair| pair[0] != "-C" && !pair[1].starts_with('-')).is_some_and(|pair| pair[1] == "hook")
}

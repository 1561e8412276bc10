use std::ffi::OsString;
use std::path::PathBuf;
use std::sync::Arc;

use canon_app::agents::Agent;

use crate::commands::flags::one_of;
use crate::terminal::{Outcome, Result, Session};
use crate::{environment, hook};

#[derive(clap::Args)]
pub struct Args {
    #[arg(value_parser = one_of(&Agent::ALL, Agent::name))]
    agent: Option<Agent>,
}

pub fn run(_: Args, _: &mut Session) -> Result {
    answer();
    Ok(Outcome::Done)
}

/// Answers with whatever can be made of the command line, which need not parse.
pub fn answer() {
    let words: Vec<OsString> = std::env::args_os().skip(1).collect();
    let agent = words.iter().find_map(|word| Agent::named(word.to_str()?));
    let folder = words.windows(2).find(|pair| pair[0] == "-C").map(|pair| PathBuf::from(&pair[1]));
    hook::run(environment::host(Arc::new(())), environment::here().unwrap_or_default(), agent, folder);
}

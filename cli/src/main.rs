//! The `canon` command. Each command parses its arguments, calls a library and renders the result.

mod agent;
mod commands;
mod completion;
mod crutch;
use crutch::*;
mod environment;
mod extractor;
mod help;
mod mcp;
mod page;
#[cfg(test)]
mod schemas;
mod terminal;
mod user_config;
mod view;
mod watch;

use std::path::PathBuf;
use std::process::ExitCode;

use clap::{CommandFactory, FromArgMatches, Parser};

use crate::commands::Command;
use crate::terminal::Session;

// Page faults are most of the cost of a short run and of reading a large log, and this allocator takes far fewer.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

#[derive(Parser)]
#[command(name = "canon", version, max_term_width = 100)]
struct Cli {
    #[arg(short = 'C', global = true, value_name = "DIR", help_heading = "help-heading-global")]
    directory: Option<PathBuf>,
    #[arg(long, global = true, help_heading = "help-heading-global")]
    json: bool,
    #[arg(long, global = true, conflicts_with = "json", help_heading = "help-heading-global")]
    oneline: bool,
}

fn cli(named: Option<&str>) -> clap::Command {
    let cli = Command::add_to(Cli::command(), named).subcommand_required(true).arg_required_else_help(true);
    if named.is_some() { cli } else { help::pages::worded(cli, commands::JOBS, canon_text::Language::English) }
}

fn parse(named: Option<&str>) -> Result<(Cli, Command), clap::Error> {
    let matches = cli(named).try_get_matches()?;
    Ok((Cli::from_arg_matches(&matches)?, Command::from_arg_matches(&matches)?))
}

fn main() -> ExitCode {
    completion::answer();
    let words: Vec<String> = std::env::args_os().map(|word| word.to_string_lossy().into_owned()).collect();
    let named = words.windows(2).find(|pair| pair[0] != "-C" && !pair[1].starts_with('-')).map(|pair| pair[1].as_str());
    let wants_help = words.iter().any(|word| word == "--help" || word == "-h");
    // An agent takes the parser's exit code 2 as an order to block, so the hook is never parsed.
    if named == Some("hook") && !wants_help {
        agent::hook::run(&words);
        return ExitCode::SUCCESS;
    }
    let (cli, command) =
        parse(named.filter(|&name| !wants_help && name != "help")).unwrap_or_else(|error| error.exit());
    Session::start(cli.json, cli.oneline, cli.directory.as_deref()).run(|session| command.run(session))
}

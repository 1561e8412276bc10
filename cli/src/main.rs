//! The `canon` command. Each command parses its arguments, calls a library and renders the result.

mod agent;
mod arguments;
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

use std::process::ExitCode;

use crate::arguments::Asked;
use crate::terminal::Session;

// Page faults are most of the cost of a short run and of reading a large log, and this allocator takes far fewer.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> ExitCode {
    completion::answer(arguments::worded);
    match arguments::read(|directory| Session::start(false, false, directory).ui.language) {
        Asked::Command(globals, command) => Session::start(globals.json, globals.oneline, globals.directory.as_deref())
            .run(|session| command.run(session)),
        Asked::Hook => {
            agent::hook::run(&std::env::args_os().map(|word| word.to_string_lossy().into_owned()).collect::<Vec<_>>());
            ExitCode::SUCCESS
        }
        Asked::Answered(code) => code,
    }
}

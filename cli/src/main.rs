//! The `canon` command. Each command parses its arguments, calls a library and renders the result.

mod arguments;
mod commands;
mod completion;
mod environment;
mod help;
mod hook;
mod launch;
mod mcp;
mod page;
#[cfg(test)]
mod schemas;
mod terminal;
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
            launch::hook::answer();
            ExitCode::SUCCESS
        }
        Asked::Answered(code) => code,
    }
}

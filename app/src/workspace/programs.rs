//! Starting a program that the user named.

use std::process::Command;

/// On Windows `Command` finds only an `.exe` by its bare name, and npm and editors install a `.cmd`.
pub fn command(program: &str) -> Command {
    // One that is not found fails when it is started, with the system's own reason.
    Command::new(which::which(program).unwrap_or_else(|_| program.into()))
}

pub fn is_on_path(program: &str) -> bool {
    which::which(program).is_ok()
}

//! What AI agents are given, and what they are kept from.

pub mod context;
pub mod guard;
pub mod handoff;
pub mod hook;
pub mod reminder;
pub mod settings;
mod shell;

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum Agent {
    Claude,
    Codex,
    Gemini,
    Cursor,
}

impl Agent {
    pub fn name(self) -> &'static str {
        ["claude", "codex", "gemini", "cursor"][self as usize]
    }
}

/// Whether an agent seems to be running this command. It is a hint for attribution, and proves nothing.
pub fn is_running_us() -> bool {
    let markers = ["CLAUDE_CODE_CHILD_SESSION", "CODEX_THREAD_ID", "GEMINI_CLI", "CURSOR_AGENT"];
    markers.iter().any(|name| std::env::var_os(name).is_some_and(|value| !value.is_empty()))
}

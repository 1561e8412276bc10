//! Setting an agent up in a project, and what it is kept from doing there.

mod client;
mod effects;
mod guard;
mod settings;
mod setup;
mod shell;

pub use client::Agent;
pub use effects::Effects;
pub use guard::denial;
pub use settings::Rewrite;
pub use setup::{AgentOutput, Setup, set_up};

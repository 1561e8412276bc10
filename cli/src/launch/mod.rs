//! The commands that start another front end.

pub mod hook;
pub mod mcp;
pub mod serve;
pub mod watch;

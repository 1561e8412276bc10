//! A sentence as the parts that a change of mind alters: its words, its amounts, and whether it denies.

mod contrast;
mod cues;
mod figure;
mod parts;
#[cfg(test)]
mod tests;

pub use contrast::Contrast;
pub use figure::Figure;
pub use parts::{Statement, plain_text, same_text};

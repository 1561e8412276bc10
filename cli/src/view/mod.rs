//! Records, answers and proposals as people read them.

pub mod answer;
mod card;
pub mod conflict;
pub mod digest;
pub mod finding;
pub mod handout;
mod layout;
pub mod mermaid;
pub mod proposal;
pub mod record;
pub mod routine;
pub mod sheet;
mod table;

pub use card::Card;
pub use layout::Layout;
pub use table::Table;

//! What a person does with the queue: look, edit, and give a verdict.

mod at_once;
mod comparing;
mod edit;
mod pending;
mod policy;
pub mod renaming;
mod verdict;

pub use at_once::{AtOnce, at_once};
pub use comparing::{Compared, Stance, compare};
pub use edit::Edit;
pub use pending::{Seen, diff, is_ordinary, is_unflagged, named, still_as_seen};
pub use policy::{PolicyOutput, PolicyWish, Setting, policy, tighten};
pub use verdict::{approve, approve_each, reject, require_person};

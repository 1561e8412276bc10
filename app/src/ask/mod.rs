//! Reading the canon: a question, one record, or a list.

mod doing;
mod filters;
mod history;
mod judging;
mod lists;
mod question;
mod show;

pub use filters::{Filters, names_of};
pub use history::{Verdicts, history};
pub use lists::{TaskList, log, named, tasks};
pub use question::{Asked, Judging, QueryOutput, query};
pub use show::{Found, show};

//! Reading the canon: a question, one record, or a list.

mod doing;
mod filters;
mod judging;
mod lists;
mod question;
mod show;

pub use filters::{Filters, names_of};
pub use lists::{TaskList, log, named, tasks};
pub use question::{Asked, Judging, QueryOutput, query};
pub use show::{Found, show};

//! Reading the canon: a question, one record, or a list.

mod filters;
mod lists;
mod question;
mod show;

pub use filters::{Filters, names_of};
pub use lists::{TaskList, log, named, tasks};
pub use question::{Asked, query};
pub use show::{Found, show};

use canon_text::{Arg, Message, msg};
use chrono::NaiveDate;

use super::id::Id;
use super::vocabulary::Status;

/// What one version of a contested task holds.
#[derive(Clone, Debug, PartialEq, serde::Serialize, schemars::JsonSchema)]
#[non_exhaustive]
pub struct Side {
    /// The version's id.
    pub id: Id,
    /// Where it would stand if it had no rival: open, done, cancelled or retracted.
    pub status: Status,
    /// The task in its words.
    pub title: String,
    /// Who does it.
    pub owner: Option<String>,
    /// The day it is due.
    pub due: Option<NaiveDate>,
    /// Who approved this version.
    pub approved_by: Option<String>,
}

impl Side {
    /// Its status, owner and day, and who approved them.
    pub fn holds(&self) -> Message {
        let terms = [
            Some(Arg::from(self.status)),
            self.owner.as_ref().map(|name| msg!("record-side-owner", name).into()),
            self.due.map(|due| msg!("record-due-on", due).into()),
            self.approved_by.as_ref().map(|name| msg!("record-side-approver", name).into()),
        ];
        msg!("store-list", items = Arg::list(terms.into_iter().flatten()))
    }
}

//! Changing a proposal before its verdict.

use canon_log::{Canon, Proposal, key};
use canon_text::fold::one_line;
use canon_text::msg;

use crate::propose::fields::{Fields, whole_ids};
use crate::workspace::days;
use crate::workspace::failure::{Failure, Result};
use crate::workspace::open::Workspace;

/// What a reviewer alters in one change. Whatever is not given stays.
#[derive(Default)]
pub struct Edit {
    pub fields: Fields,
    pub date: Option<String>,
    pub supersedes: Vec<String>,
    pub note: Option<String>,
}

impl Edit {
    pub fn is_empty(&self) -> bool {
        self.fields == Fields::default() && self.date.is_none() && self.supersedes.is_empty()
    }

    /// Alters the only change of `pending`, or else the one with `part` in its id.
    pub fn save(&self, workspace: &Workspace, canon: &Canon, pending: &Proposal, part: &str) -> Result<Proposal> {
        let (mut edited, today) = (pending.clone(), workspace.today()?);
        let only = edited.changes.len() == 1;
        let several = || Failure::new(msg!("review-several", id = &pending.id), msg!("review-several-hint"));
        let change = edited.changes.iter_mut().find(|change| only || change.id().has_part(part)).ok_or_else(several)?;
        self.fields.apply(change, canon, today)?;
        days::past("--date", self.date.as_deref(), today)?.into_iter().for_each(|date| _ = change.set_date(date));
        if !self.supersedes.is_empty() {
            change.set_supersedes(whole_ids(canon, &self.supersedes)?);
        }
        // The store notes a reason only beside what was altered.
        if pending.changes.contains(change) {
            change.add(key::EDITED, self.note.as_deref().map(one_line).filter(|note| !note.is_empty()));
        }
        Ok(workspace.store.edit(&pending.shown(), edited, self.note.as_deref())?)
    }
}

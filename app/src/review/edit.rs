//! Changing a proposal before its verdict.

use canon_log::{Canon, Id, Kind, Proposal, Record};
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
        Ok(workspace.store.edit(&pending.shown(), edited, self.note.as_deref())?)
    }
}

/// The valid decision that the doubts about a new one name.
pub fn may_replace(canon: &Canon, pending: &Proposal) -> Option<Record> {
    let is_new =
        matches!(&pending.changes[..], [change] if change.kind() == Kind::Decision && change.links().is_empty());
    let doubts = pending.doubts();
    let ids = doubts.iter().filter(|_| is_new).flat_map(|doubt| doubt.texts()).filter_map(Id::parse);
    ids.filter_map(|id| canon.find(id.as_str()).ok()).find(|old| old.kind == Kind::Decision && old.status.binds())
}

/// Makes a proposed decision replace `old`.
pub fn replace(workspace: &Workspace, canon: &Canon, pending: &Proposal, old: &Id) -> Result<Proposal> {
    Edit { supersedes: vec![old.to_string()], ..Edit::default() }.save(workspace, canon, pending, "")
}

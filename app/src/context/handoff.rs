//! The note that one session leaves for the next. It is no part of the canon, and needs no approval.

use canon_text::{Message, msg};
use chrono::{DateTime, FixedOffset, NaiveDate};

use crate::workspace::failure::{Failure, Result};
use crate::workspace::files;
use crate::workspace::open::Workspace;

const FILE: &str = ".work/handoff.json";
const MOST_CHARS: usize = 4000;

#[derive(Default, serde::Serialize, serde::Deserialize, schemars::JsonSchema)]
#[serde(default)]
pub struct Note {
    /// What was done
    pub progress: Option<String>,
    /// What stands in the way
    pub blockers: Option<String>,
    /// What to do next
    pub next: Option<String>,
}

#[derive(serde::Serialize, serde::Deserialize, schemars::JsonSchema)]
pub struct Handoff {
    #[serde(flatten)]
    pub note: Note,
    pub at: DateTime<FixedOffset>,
    /// The state of the canon when it was left.
    fingerprint: String,
}

impl Note {
    pub fn parts(&self) -> impl Iterator<Item = (Message, &str)> {
        let parts = [
            (msg!("handoff-progress"), &self.progress),
            (msg!("handoff-blockers"), &self.blockers),
            (msg!("handoff-next"), &self.next),
        ];
        parts
            .into_iter()
            .filter_map(|(label, text)| Some((label, text.as_deref().filter(|text| !text.trim().is_empty())?)))
    }
}

impl Handoff {
    pub fn last(workspace: &Workspace) -> Option<Self> {
        serde_json::from_slice(&std::fs::read(workspace.path(FILE)).ok()?).ok()
    }

    /// Replaces the last one, and tells what only that one said.
    pub fn leave(workspace: &Workspace, mut note: Note) -> Result<Self> {
        for text in [&mut note.progress, &mut note.blockers, &mut note.next].into_iter().flatten() {
            *text = canon_log::masked(text);
        }
        if !(1..=MOST_CHARS).contains(&note.parts().map(|(_, text)| text.chars().count()).sum()) {
            return Err(Failure::new(msg!("handoff-length", most = MOST_CHARS), msg!("handoff-length-hint")));
        }
        let last = Self::last(workspace).map(|last| last.note).unwrap_or_default();
        let handoff = Self { note, at: workspace.now()?, fingerprint: workspace.store.overview()?.fingerprint };
        files::replace(&workspace.path(FILE), &serde_json::to_vec(&handoff).map_err(Failure::outside)?)?;
        for (label, text) in last.parts().filter(|(label, _)| handoff.note.parts().all(|(given, _)| given != *label)) {
            workspace.remark(msg!("handoff-replaced", label, text));
        }
        Ok(handoff)
    }

    /// Its age, and whether it may be out of date.
    pub fn caption(&self, workspace: &Workspace) -> Result<Message> {
        Ok(self.caption_on(workspace.today()?, &workspace.store.overview()?.fingerprint))
    }

    pub(super) fn caption_on(&self, today: NaiveDate, fingerprint: &str) -> Message {
        let caption = match (today - self.at.date_naive()).num_days() {
            ..=0 => msg!("handoff-left-today"),
            days => msg!("handoff-left-earlier", days),
        };
        if self.fingerprint == fingerprint { caption } else { msg!("handoff-stale", caption) }
    }
}

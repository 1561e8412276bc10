//! The note that one session leaves for the next. It is no part of the canon, and needs no approval.

use canon_log::{Id, REDACTED, Status, masked};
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

/// A handoff as its file has it.
#[derive(serde::Serialize, serde::Deserialize)]
struct Kept {
    #[serde(flatten)]
    handoff: Handoff,
    /// The words that it repeats from records, which leave it if one of those is redacted.
    #[serde(default)]
    echoes: Vec<(Id, String)>,
}

impl Kept {
    fn save(&self, workspace: &Workspace) -> Result<()> {
        files::replace(&workspace.path(FILE), &serde_json::to_vec(self).map_err(Failure::outside)?)
    }

    /// Follows the redactions that were made on other machines.
    fn without_redacted(mut self, workspace: &Workspace) -> Result<Self> {
        if self.echoes.is_empty() || self.handoff.fingerprint == workspace.store.overview()?.fingerprint {
            return Ok(self);
        }
        let canon = workspace.load()?;
        let is_redacted =
            |(id, _): &mut (Id, String)| canon.find(id.as_str()).is_ok_and(|it| it.status == Status::Redacted);
        let gone: Vec<_> = self.echoes.extract_if(.., is_redacted).collect();
        for (_, words) in &gone {
            self.handoff.note.texts().for_each(|text| *text = text.replace(words, REDACTED));
            self.echoes.retain(|(_, other)| other != words);
        }
        if !gone.is_empty() {
            // Reading must work where nothing can be written.
            let _ = self.save(workspace);
        }
        Ok(self)
    }
}

impl Note {
    fn texts(&mut self) -> impl Iterator<Item = &mut String> {
        [&mut self.progress, &mut self.blockers, &mut self.next].into_iter().flatten()
    }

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
        let kept: Kept = serde_json::from_slice(&std::fs::read(workspace.path(FILE)).ok()?).ok()?;
        Some(kept.without_redacted(workspace).ok()?.handoff)
    }

    /// Replaces the last one, and tells what only that one said.
    pub fn leave(workspace: &Workspace, mut note: Note) -> Result<Self> {
        note.texts().for_each(|text| *text = masked(text));
        if !(1..=MOST_CHARS).contains(&note.parts().map(|(_, text)| text.chars().count()).sum()) {
            return Err(Failure::new(msg!("handoff-length", most = MOST_CHARS), msg!("handoff-length-hint")));
        }
        let last = Self::last(workspace).map(|last| last.note).unwrap_or_default();
        let handoff = Self { note, at: workspace.now()?, fingerprint: workspace.store.overview()?.fingerprint };
        let echoes =
            workspace.load()?.echoed_in(&handoff.note.parts().map(|(_, text)| text).collect::<Vec<_>>().join("\n"));
        let kept = Kept { handoff, echoes };
        kept.save(workspace)?;
        let handoff = kept.handoff;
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

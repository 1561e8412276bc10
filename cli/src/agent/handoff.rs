//! The note that one session leaves for the next. It is no part of the canon, and needs no approval.

use std::path::PathBuf;

use canon_log::Store;
use chrono::{DateTime, FixedOffset, NaiveDate};

use crate::failure::{Failure, Result};
use crate::session::now;
use crate::ui::count;

const MOST_CHARS: usize = 4000;

#[derive(Default, clap::Args, serde::Serialize, serde::Deserialize, schemars::JsonSchema)]
#[serde(default)]
pub struct Note {
    /// What was done
    #[arg(long, value_name = "TEXT")]
    pub progress: Option<String>,
    /// What stands in the way
    #[arg(long, value_name = "TEXT", alias = "blocker")]
    pub blockers: Option<String>,
    /// What to do next
    #[arg(long, value_name = "TEXT")]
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
    pub fn parts(&self) -> impl Iterator<Item = (&'static str, &str)> {
        let parts = [("Progress", &self.progress), ("Blockers", &self.blockers), ("Next", &self.next)];
        parts
            .into_iter()
            .filter_map(|(label, text)| Some((label, text.as_deref().filter(|text| !text.trim().is_empty())?)))
    }
}

fn path(store: &Store) -> PathBuf {
    store.root().join(".work/handoff.json")
}

impl Handoff {
    pub fn last(store: &Store) -> Option<Self> {
        serde_json::from_slice(&std::fs::read(path(store)).ok()?).ok()
    }

    pub fn leave(store: &Store, note: Note) -> Result<Self> {
        if !(1..=MOST_CHARS).contains(&note.parts().map(|(_, text)| text.chars().count()).sum()) {
            let problem = format!("a handoff holds 1 to {MOST_CHARS} characters");
            return Err(Failure::new(problem, "give the progress, the blockers and the next steps in a few sentences"));
        }
        let handoff = Self { note, at: now(store)?, fingerprint: store.overview()?.fingerprint };
        let (path, folder) = (path(store), store.root().join(".work"));
        let save = || {
            std::fs::create_dir_all(&folder)?;
            let mut file = tempfile::NamedTempFile::new_in(&folder)?;
            serde_json::to_writer(&mut file, &handoff)?;
            file.persist(&path).map_err(|failure| failure.error)
        };
        save().map_err(|cause| Failure::io("write", &path, &cause))?;
        Ok(handoff)
    }

    /// Its age, and whether it may be out of date.
    pub fn caption(&self, today: NaiveDate, fingerprint: &str) -> String {
        let age = match usize::try_from((today - self.at.date_naive()).num_days()).unwrap_or(0) {
            0 => "today".into(),
            days => format!("{} ago", count(days, "day")),
        };
        let stale = if self.fingerprint == fingerprint { "" } else { "; the canon has changed since" };
        format!("Last handoff: an unapproved note, left {age}{stale}")
    }
}

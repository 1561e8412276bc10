//! When an agent's session started, and whether it is due a reminder to leave a handoff.

use std::path::PathBuf;
use std::time::{Duration, SystemTime};

use super::handoff::Handoff;
use crate::workspace::open::Workspace;

/// Stands in for the start of a session that was not seen to start.
const USUAL_SESSION: Duration = Duration::from_secs(3600);
const KEEP_SESSIONS: Duration = Duration::from_secs(30 * 24 * 3600);

/// Empty files that tell when a session started, and that it has had its reminder.
pub struct SessionMarks<'a> {
    workspace: &'a Workspace,
    folder: PathBuf,
    name: String,
}

impl<'a> SessionMarks<'a> {
    pub fn of(workspace: &'a Workspace, id: &str) -> Self {
        Self {
            workspace,
            folder: workspace.path(".work/sessions"),
            name: blake3::hash(id.as_bytes()).to_hex()[..16].into(),
        }
    }

    fn now(&self) -> SystemTime {
        self.workspace.host.clock.now().into()
    }

    /// Whether the mark is new. Where none can be made, no reminder is given, so it cannot loop.
    fn make(&self, mark: &str) -> bool {
        std::fs::create_dir_all(&self.folder)
            .and_then(|()| std::fs::File::create_new(self.folder.join(format!("{}.{mark}", self.name))))
            .is_ok()
    }

    pub fn note_start(&self) {
        let is_old = |file: &std::fs::DirEntry| {
            file.metadata().and_then(|file| file.modified()).is_ok_and(|at| at + KEEP_SESSIONS < self.now())
        };
        std::fs::read_dir(&self.folder)
            .into_iter()
            .flatten()
            .flatten()
            .filter(is_old)
            .for_each(|file| _ = std::fs::remove_file(file.path()));
        self.make("started");
    }

    /// True at most once, and only if no handoff was left since the start.
    pub fn claim_reminder(&self) -> bool {
        let started = self.folder.join(format!("{}.started", self.name)).metadata().and_then(|mark| mark.modified());
        let started = started.unwrap_or_else(|_| self.now() - USUAL_SESSION);
        Handoff::last(self.workspace).is_none_or(|handoff| SystemTime::from(handoff.at) < started)
            && self.make("reminded")
    }
}

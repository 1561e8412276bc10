//! What has happened in an agent's session: its start, its edits, and what it has been told.

use std::fs;
use std::path::PathBuf;
use std::time::{Duration, SystemTime};

use canon_log::Record;

use super::handoff::Handoff;
use crate::workspace::open::Workspace;

const KEEP_SESSIONS: Duration = Duration::from_secs(30 * 24 * 3600);

/// An empty file for each thing that has happened, so that hooks which run side by side need no lock.
pub struct SessionMarks<'a> {
    workspace: &'a Workspace,
    folder: PathBuf,
    session: String,
    /// How the marks of what it was told begin. A subagent has a context of its own.
    told: String,
}

fn short(id: &str) -> String {
    blake3::hash(id.as_bytes()).to_hex()[..16].into()
}

impl<'a> SessionMarks<'a> {
    /// `subagent` is empty for the session's main agent.
    pub fn of(workspace: &'a Workspace, session: &str, subagent: &str) -> Self {
        let told = format!("{}.told-", short(&format!("{session}\n{subagent}")));
        Self { workspace, folder: workspace.path(".work/sessions"), session: short(session), told }
    }

    fn mark(&self, event: &str) -> PathBuf {
        self.folder.join(format!("{}.{event}", self.session))
    }

    /// A correction, or a change of status, is news.
    fn told_mark(&self, record: &Record) -> PathBuf {
        self.folder.join(format!(
            "{}{}-{}",
            self.told,
            record.corrected_by.as_ref().unwrap_or(&record.id),
            record.status.word()
        ))
    }

    /// Whether the mark is new. Where none can be made, no reminder is given, so it cannot loop.
    fn make(&self, mark: PathBuf) -> bool {
        fs::create_dir_all(&self.folder).and_then(|()| fs::File::create_new(mark)).is_ok()
    }

    /// A session also starts anew once it is compacted, and has then lost what it was told.
    pub fn note_start(&self) {
        let now = SystemTime::from(self.workspace.host.clock.now());
        let is_over = |file: &fs::DirEntry| {
            file.file_name().to_string_lossy().starts_with(&self.told)
                || file.metadata().and_then(|file| file.modified()).is_ok_and(|at| at + KEEP_SESSIONS < now)
        };
        let marks = fs::read_dir(&self.folder).into_iter().flatten().flatten();
        marks.filter(is_over).for_each(|file| _ = fs::remove_file(file.path()));
    }

    /// `files` are named from the project's folder. Scratch files outside it are no work on it.
    pub fn note_edit(&self, files: &[String]) {
        if files.iter().any(|file| !file.starts_with("../")) {
            self.make(self.mark("edited"));
        }
    }

    pub(super) fn was_told(&self, record: &Record) -> bool {
        self.told_mark(record).exists()
    }

    pub(super) fn note_told(&self, record: &Record) {
        self.make(self.told_mark(record));
    }

    /// True at most once, and only if the session has edited a file and has left no handoff since.
    pub fn claim_reminder(&self) -> bool {
        let Ok(edited) = self.mark("edited").metadata().and_then(|mark| mark.modified()) else { return false };
        Handoff::last(self.workspace).is_none_or(|handoff| SystemTime::from(handoff.at) < edited)
            && self.make(self.mark("reminded"))
    }
}

//! The watcher of `inbox/`: when to make a pass.

pub mod unit;

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::sync::mpsc;
use std::time::Duration;

use canon_app::inbox::{self, Rules, Run};
use canon_app::ingest::Reading;
use canon_app::{Actor, Failure, FailureKind, Result, Workspace};
use canon_text::msg;
use notify::{EventKind, RecursiveMode, Watcher as _};

/// How soon a pause or a failure is looked at again, and how long a spent budget rests.
const RETRY: Duration = Duration::from_secs(60);
const REST: Duration = Duration::from_secs(600);
/// The wait doubles up to this while passes fail, as each call to a failing model may be paid for.
const LONGEST_RETRY: Duration = Duration::from_secs(1800);

pub struct Watcher {
    pub workspace: Workspace,
    pub actor: Actor,
    pub rules: Rules,
    pub reading: Reading,
    /// A path as the user would type it.
    pub shown: fn(&Path) -> String,
}

impl Watcher {
    pub fn once(&self) -> Result<Run> {
        let _lock = self.lock()?;
        self.pass()
    }

    /// Returns only if it fails.
    pub fn keep_watching(&self) -> Result<()> {
        let (_lock, workspace) = (self.lock()?, &self.workspace);
        let (sender, changes) = mpsc::channel();
        let on_event = move |event: notify::Result<notify::Event>| {
            if event.is_ok_and(|event| is_news(&event)) {
                let _ = sender.send(());
            }
        };
        let folder = inbox::folder(workspace);
        let unwatched = |cause: notify::Error| {
            Failure::bare(msg!("watch-cannot-watch", path = &folder, cause = cause.to_string()))
                .of_kind(FailureKind::Io)
        };
        let mut watcher = notify::recommended_watcher(on_event).map_err(unwatched)?;
        watcher.watch(&folder, RecursiveMode::NonRecursive).map_err(unwatched)?;
        workspace.remark(msg!("watch-watching", path = (self.shown)(&folder)));
        let (mut paused, mut retry) = (None, RETRY);
        loop {
            let run = self.pass()?;
            if let Some(reason) = run.pause().filter(|_| run.pause() != paused.as_ref()) {
                workspace.remark(msg!("watch-paused", reason));
            }
            paused = run.pause().cloned();
            if run.spent {
                std::thread::sleep(REST.max(retry));
            } else if paused.is_some() || !run.failures().is_empty() || inbox::waiting(workspace).is_empty() {
                let _ = changes.recv_timeout(if run.failures().is_empty() { RETRY } else { retry });
            }
            retry = if run.failures().is_empty() { RETRY } else { LONGEST_RETRY.min(retry * 2) };
            changes.try_iter().for_each(drop);
        }
    }

    fn pass(&self) -> Result<Run> {
        let workspace = &self.workspace;
        inbox::pass(workspace, &self.actor, &self.rules, &self.reading, |taken| {
            let remarks = taken.remarks(&(self.shown)(&workspace.path(&taken.minutes)));
            remarks.into_iter().for_each(|remark| workspace.remark(remark));
        })
    }

    fn lock(&self) -> Result<File> {
        let folder = inbox::folder(&self.workspace);
        let lock = fs::create_dir_all(&folder).and_then(|()| File::create(folder.join(".watch.lock")));
        let lock = lock.map_err(|cause| {
            Failure::bare(msg!("watch-cannot-write", path = &folder, cause)).of_kind(FailureKind::Io)
        })?;
        let taken = |_| Failure::new(msg!("watch-taken"), msg!("watch-taken-hint")).of_kind(FailureKind::Conflict);
        lock.try_lock().map_err(taken).map(|()| lock)
    }
}

/// The watcher's own reads and notes must not wake it.
fn is_news(event: &notify::Event) -> bool {
    let is_own = |path: &PathBuf| path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."));
    matches!(event.kind, EventKind::Create(_) | EventKind::Modify(_)) && !event.paths.iter().all(is_own)
}

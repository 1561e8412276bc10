use std::fs::{self, File};
use std::sync::mpsc;
use std::time::Duration;

use notify::{EventKind, RecursiveMode, Watcher};

use super::flags::ReadingFlags;
use crate::failure::{Failure, Outcome, Result};
use crate::session::Session;
use crate::ui::count;
use crate::watch::pass::{self, Rules, files_in};
use crate::watch::unit::{self, Manager};

/// How soon a pause or a failure is looked at again, and how long a spent budget rests.
const RETRY: Duration = Duration::from_secs(60);
const REST: Duration = Duration::from_secs(600);

#[derive(clap::Args)]
pub struct Args {
    #[command(subcommand)]
    action: Option<Action>,
    #[arg(long)]
    once: bool,
    #[command(flatten)]
    reading: ReadingFlags,
    #[command(flatten)]
    rules: Rules,
}

#[derive(clap::Subcommand)]
enum Action {
    Install {
        #[arg(long)]
        manager: Option<Manager>,
    },
}

pub fn run(args: Args, session: &mut Session) -> Result {
    let store = session.store()?;
    if let Some(Action::Install { manager }) = args.action {
        let usual =
            if cfg!(target_os = "macos") { Some(Manager::Launchd) } else { cfg!(unix).then_some(Manager::Systemd) };
        let unknown =
            || Failure::new("this system has neither systemd nor launchd", "schedule `canon watch --once` instead");
        let unit = unit::install(&store, manager.or(usual).ok_or_else(unknown)?, &args.rules)?;
        session
            .ui
            .result(&unit, |ui| ui.line(format!("Wrote {}. Start it with:\n  {}", unit.path.display(), unit.start)))?;
        return Ok(Outcome::Done);
    }
    let reading = args.reading.into();
    let inbox = store.root().join("inbox");
    let lock = fs::create_dir_all(&inbox).and_then(|()| File::create(inbox.join(".watch.lock")));
    let lock = lock.map_err(|cause| Failure::io("write to", &inbox, &cause))?;
    lock.try_lock().map_err(|_| Failure::new("another watcher has this inbox", "`canon status` shows its last run"))?;
    if args.once {
        let run = pass::run(session, &store, &args.rules, &reading)?;
        let paused = run.paused.as_ref().map(|reason| format!(" Paused: {reason}.")).unwrap_or_default();
        session.ui.result(&run, |ui| ui.line(format!("Ingested {}.{paused}", count(run.ingested.len(), "file"))))?;
        return Ok(Outcome::done_if(run.failed.is_empty()));
    }

    let (sender, changes) = mpsc::channel();
    let on_event = move |event: notify::Result<notify::Event>| {
        // Its own reads and notes must not wake it.
        let is_own =
            |path: &std::path::PathBuf| path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."));
        if event.is_ok_and(|event| {
            matches!(event.kind, EventKind::Create(_) | EventKind::Modify(_)) && !event.paths.iter().all(is_own)
        }) {
            let _ = sender.send(());
        }
    };
    let mut watcher = notify::recommended_watcher(on_event).map_err(Failure::plain)?;
    watcher.watch(&inbox, RecursiveMode::NonRecursive).map_err(Failure::plain)?;
    session.ui.remark(format!("Watching {}. Ctrl-C stops it.", session.shown_path(&inbox)));
    let mut paused = None;
    loop {
        let run = pass::run(session, &store, &args.rules, &reading)?;
        run.paused
            .iter()
            .filter(|_| run.paused != paused)
            .for_each(|reason| session.ui.remark(format!("Paused: {reason}.")));
        paused = run.paused;
        if run.spent {
            std::thread::sleep(REST);
        } else if paused.is_some() || !run.failed.is_empty() || files_in(&inbox).is_empty() {
            let _ = changes.recv_timeout(RETRY);
        }
        changes.try_iter().for_each(drop);
    }
}

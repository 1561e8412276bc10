//! One pass over the inbox, and the rules that stop it.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use canon_log::Store;
use chrono::{DateTime, FixedOffset, NaiveTime};

use crate::failure::{Failure, Result};
use crate::session::{Session, now, read_bytes};
use crate::ui::count;
use canon_app::ingest::{self, Reading};

const MOST_ATTEMPTS: usize = 3;
const LAST_RUN: &str = "inbox/.last-run.json";
/// What browsers, editors and sync clients call a file that they have not finished.
const UNFINISHED: [&str; 6] = ["tmp", "part", "partial", "crdownload", "download", "swp"];

#[derive(clap::Args)]
#[command(next_help_heading = "help-heading-stop-rules")]
pub struct Rules {
    #[arg(long, global = true, value_name = "22:00-07:00", value_parser = hours)]
    pub quiet_hours: Option<(NaiveTime, NaiveTime)>,
    #[arg(long, global = true, value_name = "FILES", default_value_t = 10)]
    pub budget: usize,
    #[arg(long, global = true, value_name = "N", default_value_t = 50)]
    pub max_queue: usize,
    #[arg(long, global = true, value_name = "SECONDS", default_value_t = 3)]
    pub settle: u64,
}

fn hours(typed: &str) -> std::result::Result<(NaiveTime, NaiveTime), String> {
    let time = |text: &str| {
        NaiveTime::parse_from_str(text.trim(), "%H:%M").or_else(|_| format!("{}:00", text.trim()).parse()).ok()
    };
    let span = typed.split_once(['-', '~', '–']).and_then(|(from, to)| Some((time(from)?, time(to)?)));
    span.ok_or_else(|| "write it as 22:00-07:00".into())
}

/// What the watcher last did.
#[derive(serde::Serialize, serde::Deserialize, schemars::JsonSchema)]
pub struct Run {
    pub at: DateTime<FixedOffset>,
    /// The files that became minutes.
    pub ingested: Vec<String>,
    /// What went wrong, a file each.
    pub failed: Vec<String>,
    /// Why it stopped before the inbox was empty.
    pub paused: Option<String>,
    /// Whether it stopped because its budget was spent.
    #[serde(skip)]
    pub spent: bool,
}

impl Run {
    pub fn last(store: &Store) -> Option<Self> {
        serde_json::from_slice(&fs::read(store.root().join(LAST_RUN)).ok()?).ok()
    }
}

/// The files in a folder that are someone's meeting, by name.
pub fn files_in(folder: &Path) -> Vec<PathBuf> {
    let is_meeting = |path: &PathBuf| {
        let (name, extension) =
            (path.file_name().unwrap_or_default().to_string_lossy(), path.extension().unwrap_or_default());
        let is_litter = name.starts_with(['.', '~']) || ["desktop.ini", "Thumbs.db", "users.json"].contains(&&*name);
        path.is_file() && !is_litter && !UNFINISHED.iter().any(|unfinished| extension.eq_ignore_ascii_case(unfinished))
    };
    let mut files: Vec<_> =
        fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path()).filter(is_meeting).collect();
    files.sort();
    files
}

/// The files that did not change while it waited. A copy can keep an old date, so the date alone does not tell.
fn settled(files: Vec<PathBuf>, wait: Duration) -> Vec<PathBuf> {
    let state = |path: &PathBuf| -> Option<(u64, SystemTime)> {
        fs::metadata(path).and_then(|file| Ok((file.len(), file.modified()?))).ok()
    };
    let before: Vec<_> = files.iter().map(state).collect();
    std::thread::sleep(if files.is_empty() { Duration::ZERO } else { wait });
    files
        .into_iter()
        .zip(before)
        .filter(|(path, before)| before.is_some() && state(path) == *before)
        .map(|(path, _)| path)
        .collect()
}

pub fn run(session: &mut Session, store: &Store, rules: &Rules, reading: &Reading) -> Result<Run> {
    let mut run = Run { at: now(store)?, ingested: Vec::new(), failed: Vec::new(), paused: None, spent: false };
    let time = run.at.time();
    let quiet = rules
        .quiet_hours
        .filter(|&(from, to)| if from <= to { (from..to).contains(&time) } else { !(to..from).contains(&time) });
    run.paused = quiet.map(|(_, to)| format!("quiet hours, until {}", to.format("%H:%M")));
    let waiting = if quiet.is_some() { Vec::new() } else { files_in(&store.root().join("inbox")) };
    for file in settled(waiting, Duration::from_secs(rules.settle)) {
        let (name, pending) = (file.file_name().unwrap_or_default().display().to_string(), store.waiting()?);
        run.spent = run.ingested.len() + run.failed.len() >= rules.budget;
        if run.spent {
            run.paused = Some(format!("the budget of {} a run is spent", count(rules.budget, "file")));
            break;
        }
        if pending >= rules.max_queue {
            run.paused = Some(format!("the queue holds {}; run `canon review`", count(pending, "proposal")));
            break;
        }
        let bytes = read_bytes(&file).unwrap_or_default();
        let attempts = format!("attempts {name} {}", blake3::hash(&bytes));
        match ingest(session, store, reading, &file, &bytes) {
            Ok(()) => run.ingested.push(name),
            Err(Failure { problem: message, .. }) => {
                let message = message.to_string();
                let line = format!("{}: {}\n", run.at.format("%Y-%m-%d %H:%M"), message.replace('\n', " "));
                let tried = String::from_utf8_lossy(&store.recall(&attempts).unwrap_or_default()).into_owned() + &line;
                // Where attempts cannot be counted, one must do, or the file would be tried for ever.
                let keeps_trying =
                    tried.lines().count() < MOST_ATTEMPTS && store.remember(&attempts, Some(tried.as_bytes()));
                let parked =
                    if keeps_trying { "" } else { park(&file, &tried).map(|()| " It is parked in inbox/parked.")? };
                session.ui.warn(format!("{message}{parked}"));
                run.failed.push(format!("{message}{parked}"));
                if keeps_trying {
                    continue;
                }
            }
        }
        store.remember(&attempts, None);
    }
    let path = store.root().join(LAST_RUN);
    fs::write(&path, serde_json::to_vec(&run).map_err(Failure::plain)?)
        .map_err(|cause| Failure::io("write", &path, &cause))?;
    Ok(run)
}

fn ingest(session: &mut Session, store: &Store, reading: &Reading, file: &Path, bytes: &[u8]) -> Result<()> {
    let workspace = session.workspace()?;
    let (document, meeting) =
        ingest::read(&workspace.host, Some(&workspace), &crate::environment::input(file)?, reading)?;
    let kept = ingest::take_in(&workspace, &session.actor(None), &store.load()?, &document, &meeting, None)?.source;
    clear(store, file, bytes, &kept)
}

/// Takes an ingested file out of the inbox, unless it has grown since. One that differs from its kept text is kept too.
pub fn clear(store: &Store, file: &Path, bytes: &[u8], kept: &Path) -> Result<()> {
    match read_bytes(file)? {
        now if now != bytes => Ok(()),
        now if fs::read(kept).is_ok_and(|kept| kept == now) => Ok(fs::remove_file(file)?),
        _ => move_into(file, &store.root().join("sources/originals")).map(drop),
    }
}

fn park(file: &Path, tried: &str) -> Result<()> {
    let mut note = move_into(file, &file.with_file_name("parked"))?.into_os_string();
    note.push(".log");
    Ok(fs::write(note, format!("{tried}\nPut the cause right, and move the file back to inbox/.\n"))?)
}

fn move_into(file: &Path, folder: &Path) -> Result<PathBuf> {
    let name = file.file_name().unwrap_or_default();
    let numbered = (2..).map(|number| folder.join(format!("{number}-{}", name.display())));
    let target = std::iter::once(folder.join(name)).chain(numbered).find(|path| !path.exists()).unwrap_or_default();
    fs::create_dir_all(folder)
        .and_then(|()| fs::rename(file, &target))
        .map_err(|cause| Failure::io("move", file, &cause))?;
    Ok(target)
}

//! One pass over the inbox, and the rules that stop it.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use canon_text::{Message, msg};
use chrono::NaiveTime;

use super::files::{clear, park, waiting};
use super::run::Run;
use crate::ingest::reading::{Reading, read};
use crate::ingest::taking::{ReadBy, Taken, take_in};
use crate::models::Extractor;
use crate::workspace::actor::Actor;
use crate::workspace::failure::{FailureKind, Result};
use crate::workspace::files::Input;
use crate::workspace::open::Workspace;

const MOST_ATTEMPTS: usize = 3;

pub struct Rules {
    /// Nothing is done between these times, in the store's time zone.
    pub quiet_hours: Option<(NaiveTime, NaiveTime)>,
    /// The most files to take in one pass.
    pub budget: usize,
    /// It pauses while this many proposals wait.
    pub max_queue: usize,
    /// How long a file must have been left alone to count as written.
    pub settle: Duration,
}

/// Ingests what waits, and tells `on_taken` of each meeting. A file that fails is noted in the run.
///
/// A failure of the model, and not of the file, is no attempt: the file waits for as long as that lasts.
pub fn pass(
    workspace: &Workspace,
    actor: &Actor,
    rules: &Rules,
    reading: &Reading,
    on_taken: impl Fn(&Taken),
) -> Result<Run> {
    let (store, mut run) = (&workspace.store, Run::starting(workspace.now()?));
    let time = run.at.time();
    let quiet = rules
        .quiet_hours
        .filter(|&(from, to)| if from <= to { (from..to).contains(&time) } else { !(to..from).contains(&time) });
    if let Some((_, until)) = quiet {
        run.note_pause(msg!("inbox-quiet-hours", until = until.format("%H:%M").to_string()));
    }
    for file in settled(if quiet.is_some() { Vec::new() } else { waiting(workspace) }, rules.settle) {
        let (name, pending) = (file.file_name().unwrap_or_default().display().to_string(), store.waiting()?);
        run.spent = run.ingested.len() + run.failures().len() >= rules.budget;
        if run.spent {
            run.note_pause(msg!("inbox-budget-spent", count = rules.budget));
            break;
        }
        if pending >= rules.max_queue {
            run.note_pause(msg!("inbox-queue-full", count = pending));
            break;
        }
        let input = Input::file(&file);
        let attempts = format!("attempts {name} {}", blake3::hash(input.as_ref().map_or(&[], |input| &input.bytes)));
        let ingest = |input: Input| {
            let (document, meeting) = read(&workspace.host, Some(workspace), &input, reading)?;
            let taken = take_in(workspace, actor, &document, &meeting, ReadBy::Canon(reading))?;
            on_taken(&taken);
            clear(workspace, &file, &input.bytes, &taken.source)
        };
        match input.and_then(ingest) {
            Ok(()) => {
                store.remember(&attempts, None);
                run.ingested.push(name);
            }
            Err(failure) => {
                let is_misconfigured = !reading.builtin && Extractor::chosen(&workspace.host).is_err();
                let problem = match failure.kind == FailureKind::Unavailable || is_misconfigured {
                    true => msg!("inbox-waits-for-model", problem = failure.problem),
                    false => count_attempt(workspace, &run, &file, &attempts, failure.problem)?,
                };
                workspace.warn(problem.clone());
                run.note_failure(problem);
            }
        }
    }
    run.save(workspace)?;
    Ok(run)
}

/// Notes a failure under `key`, parks the file after the last attempt, and returns what to tell of it.
fn count_attempt(workspace: &Workspace, run: &Run, file: &Path, key: &str, problem: Message) -> Result<Message> {
    let store = &workspace.store;
    let words = problem.say(store.config().language).replace('\n', " ");
    let earlier = store.recall(key).unwrap_or_default();
    let tried = format!("{}{}: {words}\n", String::from_utf8_lossy(&earlier), run.at.format("%Y-%m-%d %H:%M"));
    // Where attempts cannot be counted, one must do, or the file would be tried for ever.
    if tried.lines().count() < MOST_ATTEMPTS && store.remember(key, Some(tried.as_bytes())) {
        return Ok(problem);
    }
    park(workspace, file, &tried)?;
    store.remember(key, None);
    Ok(msg!("inbox-parked", problem))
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

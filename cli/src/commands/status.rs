use std::path::PathBuf;

use canon_log::{Kind, Policy, Status};
use console::Style;

use crate::failure::{Outcome, Result};
use crate::git::Repository;
use crate::session::{Session, today};
use crate::ui::{Card, count};
use crate::watch::pass::{Run, files_in};

#[derive(clap::Args)]
pub struct Args {}

#[derive(serde::Serialize, schemars::JsonSchema)]
pub struct StatusOutput {
    /// The store's folder.
    path: PathBuf,
    policy: Policy,
    valid_decisions: usize,
    /// Every decision, whatever its status.
    decisions: usize,
    open_tasks: usize,
    overdue_tasks: usize,
    terms: usize,
    people: usize,
    /// Proposals in the queue.
    pending: usize,
    contested: usize,
    altered: usize,
    /// Files that wait in the inbox.
    inbox: usize,
    /// Files that the watcher gave up on.
    parked: usize,
    /// The watcher's last run.
    watch: Option<Run>,
}

pub fn run(_: Args, session: &mut Session) -> Result {
    let store = session.store()?;
    let (canon, today) = (session.load(&store)?, today(&store)?);
    let queue = store.queue(&canon)?;
    queue.unreadable.iter().for_each(|error| session.ui.warn(error.to_string()));
    let binding = |wanted| canon.count(|kind, status| kind == wanted && status.binds());
    let tasks = canon.records(|_, status| status == Status::Open);
    let parked = files_in(&store.root().join("inbox/parked"));
    let output = StatusOutput {
        path: store.root().into(),
        policy: canon.policy(),
        valid_decisions: binding(Kind::Decision),
        decisions: canon.count(|kind, _| kind == Kind::Decision),
        open_tasks: tasks.len(),
        overdue_tasks: tasks.iter().filter(|task| task.is_overdue(today)).count(),
        terms: binding(Kind::Term),
        people: binding(Kind::Person),
        pending: queue.proposals.len(),
        contested: canon.count(|_, status| status == Status::Contested),
        altered: canon.count(|_, status| status == Status::Altered),
        inbox: files_in(&store.root().join("inbox")).len(),
        parked: parked.iter().filter(|file| file.extension().is_none_or(|extension| extension != "log")).count(),
        watch: Run::last(&store),
    };
    session.ui.result(&output, |ui| ui.card(&card(&output)))?;
    match Repository::around(&store).map(|repository| repository.is_set_up()) {
        Some(true) => {}
        Some(false) => session.ui.remark("git is not set up to merge and check this canon: run `canon git install`."),
        None => {
            let gone = store.vanished(&canon)?.into_iter().flatten();
            gone.for_each(|gone| session.ui.warn(format!("{}; run `canon adopt`", gone.message)));
        }
    }
    Ok(Outcome::Done)
}

fn card(status: &StatusOutput) -> Card {
    let mut card = Card::default();
    let some = |number: usize, next: &str| (number > 0).then(|| format!("{}: {next}", count(number, "record")));
    card.raw(status.path.display().to_string(), Style::new().bold());
    card.field("Decisions".into(), [format!("{} valid, of {}", status.valid_decisions, status.decisions)]);
    card.field("Tasks".into(), [format!("{} open, {} overdue", status.open_tasks, status.overdue_tasks)]);
    card.field("Terms".into(), [status.terms])
        .field("People".into(), [status.people])
        .field("Policy".into(), [status.policy.word()]);
    match status.pending {
        0 => card.field("Queue".into(), ["empty"]),
        pending => {
            card.styled("Queue".into(), [format!("{pending} waiting: run `canon review`")], &Style::new().yellow())
        }
    };
    card.field(
        "Inbox".into(),
        (status.inbox > 0).then(|| format!("{} waiting for `canon watch`", count(status.inbox, "file"))),
    );
    if let Some(run) = &status.watch {
        card.field("Watcher".into(), [format!("last ran {}", run.at.format("%Y-%m-%d %H:%M"))]);
        card.styled("Paused".into(), &run.paused, &Style::new().yellow()).styled(
            "Failed".into(),
            &run.failed,
            &Style::new().red(),
        );
    }
    let parked =
        (status.parked > 0).then(|| format!("{} in inbox/parked, with what was tried", count(status.parked, "file")));
    card.styled("Parked".into(), parked, &Style::new().red());
    card.styled("Contested".into(), some(status.contested, "run `canon log --status contested`"), &Style::new().red());
    card.styled("Altered".into(), some(status.altered, "run `canon verify`"), &Style::new().red());
    card
}

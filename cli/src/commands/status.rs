use canon_app::routines::{self, StatusOutput};
use canon_text::msg;
use console::Style;

use crate::terminal::{Outcome, Result, Session};
use crate::view::Card;

#[derive(clap::Args)]
pub struct Args {}

pub fn run(_: Args, session: &mut Session) -> Result {
    let status = routines::status(&session.workspace()?)?;
    session.ui.result(&status, |ui| ui.card(&card(&status)))?;
    status.missing_git_setup.iter().for_each(|step| session.ui.remark(step.clone()));
    status.vanished.iter().for_each(|gone| session.ui.warn(msg!("status-vanished", problem = gone.problem())));
    Ok(Outcome::Done)
}

fn card(status: &StatusOutput) -> Card {
    let (mut card, yellow, red) = (Card::default(), Style::new().yellow(), Style::new().red());
    let any = |count: usize| (count > 0).then_some(count);
    card.raw(&status.path, Style::new().bold());
    let decisions = msg!("status-decisions-count", valid = status.valid_decisions, all = status.decisions);
    let tasks = msg!("status-tasks-count", open = status.open_tasks, overdue = status.overdue_tasks);
    card.field(msg!("status-decisions"), [decisions]);
    card.field(msg!("status-scheduled"), any(status.scheduled).map(|count| msg!("status-scheduled-count", count)));
    card.field(msg!("status-tasks"), [tasks]);
    card.field(msg!("status-terms"), [status.terms]).field(msg!("status-people"), [status.people]);
    card.field(msg!("status-policy"), [status.policy.word()]);
    match status.pending {
        0 => card.field(msg!("status-queue"), [msg!("status-queue-empty")]),
        count => card.styled(msg!("status-queue"), [msg!("status-queue-count", count)], &yellow),
    };
    card.field(msg!("status-inbox"), any(status.inbox).map(|count| msg!("status-inbox-count", count)));
    if let Some(run) = &status.watch {
        let at = run.at.format("%Y-%m-%d %H:%M").to_string();
        card.field(msg!("status-watcher"), [msg!("status-watcher-ran", at)]);
        card.styled(msg!("status-paused"), run.pause(), &yellow).styled(msg!("status-failed"), run.failures(), &red);
    }
    let changed = status
        .changed_imports
        .first()
        .map(|path| msg!("status-imports-changed", path, count = status.changed_imports.len()));
    card.styled(msg!("status-imports"), changed, &yellow);
    card.styled(msg!("status-parked"), any(status.parked).map(|count| msg!("status-parked-count", count)), &red);
    card.styled(msg!("conflict-label"), any(status.conflicts).map(|count| msg!("conflict-status", count)), &yellow);
    let contested = any(status.contested).map(|count| msg!("status-contested-count", count));
    card.styled(msg!("status-contested"), contested, &red);
    card.styled(msg!("status-altered"), any(status.altered).map(|count| msg!("status-altered-count", count)), &red);
    card
}

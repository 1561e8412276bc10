use canon_app::review::{self, Compared, Stance, renaming};
use canon_app::{Actor, Failure, FailureKind, Workspace, memo};
use canon_log::{Canon, Id, Proposal};
use canon_text::msg;
use console::Style;

use super::flags::report;
use super::{closing, editing};
use crate::terminal::{Outcome, Result, Session, Ui};
use crate::view::{Card, proposal};

#[derive(clap::Args)]
pub struct Args {
    #[arg(long = "as", value_name = "NAME")]
    name: Option<String>,
}

enum Step {
    Approved,
    Rejected,
    Skipped,
    /// Show the same proposal again, as it now stands.
    Again,
    Quit,
}

pub fn run(args: Args, session: &mut Session) -> Result {
    let (workspace, actor) = (session.workspace()?, session.actor(args.name.as_deref()));
    if !session.ui.can_prompt() {
        return Err(Failure::new(msg!("walk-no-terminal"), msg!("walk-no-terminal-hint")));
    }
    review::require_person(&workspace, &actor)?;
    let (mut approved, mut rejected, mut skipped) = (0, 0, Vec::<Id>::new());
    let (ui, mut asked) = (&mut session.ui, std::collections::HashSet::new());
    let mut had_tasks = false;
    let left = loop {
        // Each verdict can change what the next proposal should warn of.
        let canon = workspace.load()?;
        let queue = workspace.queue(&canon)?.proposals;
        let ahead: Vec<&Proposal> = queue.iter().filter(|pending| !skipped.contains(&pending.id)).collect();
        let Some(pending) = ahead.first() else {
            had_tasks = closing::walk(ui, &workspace, &actor)?;
            break queue.len();
        };
        let done = approved + rejected + skipped.len();
        ui.show(
            Card::default()
                .blank()
                .heading(msg!("walk-place", place = done + 1, total = done + ahead.len()), Style::new().dim()),
        );
        ui.show(proposal::comparing(pending, &canon, can_compare(pending).then_some(0)).blank());
        if asked.insert((pending.minutes.clone(), String::new())) && confirm_speakers(ui, &workspace, &canon, pending)?
        {
            continue;
        }
        // Asked once a meeting, whatever the answer.
        if let Some(label) =
            renaming::labels(pending).into_iter().find(|label| asked.insert((pending.minutes.clone(), label.clone())))
            && let Some(person) =
                ui.answer(&msg!("walk-who-was", label))?
            // One letter is a key that was meant for the proposal.
            && person.len() > 1
        {
            renaming::rename(&workspace, &canon, pending, &label, &person)?;
            continue;
        }
        match take_key(ui, &workspace, &actor, &canon, pending) {
            Ok(Step::Approved) => approved += 1,
            Ok(Step::Rejected) => rejected += 1,
            Ok(Step::Skipped) => skipped.push(pending.id.clone()),
            Ok(Step::Again) => {}
            Ok(Step::Quit) => break queue.len(),
            Err(failure) if failure.kind == FailureKind::OutputClosed => return Err(failure),
            Err(failure) => ui.complain(&failure),
        }
    };
    if (approved + rejected, left, had_tasks) == (0, 0, false) {
        ui.remark(msg!("proposal-queue-empty"));
    } else {
        ui.show(Card::default().blank().heading(msg!("walk-summary", approved, rejected, left), Style::new()));
    }
    Ok(Outcome::Done)
}

/// Names all the speakers as a model took them to be, on one yes.
fn confirm_speakers(ui: &mut Ui, workspace: &Workspace, canon: &Canon, pending: &Proposal) -> Result<bool> {
    let likely = pending.minutes.as_ref().map(|minutes| memo::likely_speakers(workspace, minutes)).transpose()?;
    let names: Vec<String> = likely.iter().flatten().map(|(label, name)| format!("{label} = {name}")).collect();
    let agrees = !names.is_empty() && ui.confirm(msg!("walk-likely-speakers", names))?;
    for (label, name) in likely.iter().flatten().filter(|_| agrees) {
        renaming::rename(workspace, canon, pending, label, name)?;
    }
    Ok(agrees)
}

fn can_compare(pending: &Proposal) -> bool {
    pending.changes.len() == 1
}

fn take_key(ui: &mut Ui, workspace: &Workspace, actor: &Actor, canon: &Canon, pending: &Proposal) -> Result<Step> {
    let (mut chosen, nearest) = (0, if can_compare(pending) { &pending.nearest[..] } else { &[] });
    let (records, step) = loop {
        let (keys, choices) = match (nearest.get(chosen), nearest.len()) {
            (None, _) => (msg!("walk-keys"), "aersdq"),
            (Some(near), 1) => (msg!("walk-keys-compare", title = &near.title, keys = msg!("walk-keys")), "aersdqpmb"),
            (Some(near), _) => {
                (msg!("walk-keys-compare-several", title = &near.title, keys = msg!("walk-keys")), "aersdqpmbn")
            }
        };
        match (ui.key(&keys, choices)?, nearest.get(chosen)) {
            (Some('n'), _) => chosen = (chosen + 1) % nearest.len(),
            (Some(key @ ('p' | 'm' | 'b')), Some(near)) => {
                let stance = match key {
                    'p' => Stance::Replaces,
                    'm' => Stance::Same,
                    _ => Stance::Beside,
                };
                match review::compare(workspace, actor, pending, near.record.as_str(), stance)? {
                    Compared::Edited(_) => return Ok(Step::Again),
                    Compared::Rejected(records) => break (records, Step::Rejected),
                }
            }
            (Some('a'), _) => match review::approve(workspace, actor, &[pending.shown()]) {
                Err(failure) if failure.kind == FailureKind::NeedsOverride => {
                    if let Some(why) = ui.answer(&msg!("walk-why-override"))? {
                        break (review::approve(workspace, actor, &[pending.shown().overriding(why)])?, Step::Approved);
                    }
                }
                outcome => break (outcome?, Step::Approved),
            },
            (Some('r'), _) => {
                if let Some(why) = ui.answer(&msg!("walk-why-reject"))? {
                    break (review::reject(workspace, actor, &[pending.shown()], &why)?, Step::Rejected);
                }
            }
            (Some('d'), _) => {
                let mut card = Card::default();
                proposal::add_diff(&mut card, &review::diff(workspace, pending)?);
                ui.show(&card);
            }
            (Some('e'), _) => {
                let edited = editing::by_hand(ui, workspace, canon, pending, None)?;
                if let Some((was, now)) = renaming::misheard_owner(canon, pending, &edited)
                    && ui.confirm(msg!("walk-misheard", was, now))?
                {
                    renaming::rename(workspace, canon, pending, &was, &now)?;
                    renaming::remember(workspace, canon, actor, &was, &now)?;
                }
                return Ok(Step::Again);
            }
            (Some('s'), _) => return Ok(Step::Skipped),
            _ => return Ok(Step::Quit),
        }
    };
    report(ui, records)?;
    Ok(step)
}

use canon_app::review::{self, renaming};
use canon_app::{Actor, Failure, FailureKind, Workspace};
use canon_log::{Canon, Id, Proposal};
use canon_text::msg;
use console::Style;

use super::editing;
use super::flags::report;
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
    let left = loop {
        // Each verdict can change what the next proposal should warn of.
        let canon = workspace.load()?;
        let queue = workspace.queue(&canon)?.proposals;
        let ahead: Vec<&Proposal> = queue.iter().filter(|pending| !skipped.contains(&pending.id)).collect();
        let Some(pending) = ahead.first() else { break queue.len() };
        let done = approved + rejected + skipped.len();
        ui.show(
            Card::default()
                .blank()
                .heading(msg!("walk-place", place = done + 1, total = done + ahead.len()), Style::new().dim()),
        );
        ui.show(proposal::card(pending, &canon).blank());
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
    if (approved + rejected, left) == (0, 0) {
        ui.remark(msg!("proposal-queue-empty"));
    } else {
        ui.show(Card::default().blank().heading(msg!("walk-summary", approved, rejected, left), Style::new()));
    }
    Ok(Outcome::Done)
}

fn take_key(ui: &mut Ui, workspace: &Workspace, actor: &Actor, canon: &Canon, pending: &Proposal) -> Result<Step> {
    let rival = review::may_replace(canon, pending);
    let (keys, choices) = match &rival {
        Some(old) => (msg!("walk-keys-with-replace", title = &old.content.title, keys = msg!("walk-keys")), "aersdqp"),
        None => (msg!("walk-keys"), "aersdq"),
    };
    let (records, step) = loop {
        match (ui.key(&keys, choices)?, &rival) {
            (Some('p'), Some(old)) => return review::replace(workspace, canon, pending, &old.id).map(|_| Step::Again),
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

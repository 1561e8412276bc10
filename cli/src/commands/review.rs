use canon_log::{Attribution, Canon, ErrorKind, Id, Kind, Proposal, Record, Store, Via};
use console::Style;

use super::edit;
use crate::failure::{Failure, Outcome, Result};
use crate::renaming;
use crate::session::{Session, now, user_name};
use crate::ui::{Card, Ui};
use crate::verdict;
use crate::view::proposal;

#[derive(clap::Args)]
pub struct Args {
    #[arg(long = "as", value_name = "NAME")]
    name: Option<String>,
}

const KEYS: &str = "[a/1] approve  [e/2] edit  [r/3] reject  [s/4] skip  [d/5] diff  [q/6] quit >";

enum Step {
    Approved,
    Rejected,
    Skipped,
    /// Show the same proposal again, as it now stands.
    Again,
    Quit,
}

pub fn run(args: Args, session: &mut Session) -> Result {
    let store = session.store()?;
    if !session.ui.can_prompt() {
        return Err(Failure::new("`canon review` needs a terminal", "`canon queue` lists what waits"));
    }
    let name = args.name.unwrap_or_else(user_name);
    store.queue(&session.load(&store)?)?.unreadable.iter().for_each(|error| session.ui.warn(error.to_string()));
    let (mut approved, mut rejected, mut skipped) = (0, 0, Vec::<Id>::new());
    let (ui, mut asked) = (&mut session.ui, std::collections::HashSet::new());
    let left = loop {
        // Each verdict can change what the next proposal should warn of.
        let canon = store.load()?;
        let queue = store.queue(&canon)?.proposals;
        let ahead: Vec<&Proposal> = queue.iter().filter(|pending| !skipped.contains(&pending.id)).collect();
        let Some(pending) = ahead.first() else { break queue.len() };
        let done = approved + rejected + skipped.len();
        ui.show(
            Card::default()
                .blank()
                .heading(format!("── {} of {} ──", done + 1, done + ahead.len()), Style::new().dim()),
        );
        ui.show(proposal::card(pending, &canon).blank());
        // Asked once a meeting, whatever the answer.
        if let Some(label) =
            renaming::labels(pending).into_iter().find(|label| asked.insert((pending.minutes.clone(), label.clone())))
            && let Some(person) =
                ui.answer(&format!("Who was \"{label}\" in this meeting? (Enter if you do not know)"))?
            // One letter is a key that was meant for the proposal.
            && person.len() > 1
        {
            renaming::rename(&store, &canon, pending, &label, &person)?;
            continue;
        }
        match take_key(ui, &store, &canon, pending, &name) {
            Ok(Step::Approved) => approved += 1,
            Ok(Step::Rejected) => rejected += 1,
            Ok(Step::Skipped) => skipped.push(pending.id.clone()),
            Ok(Step::Again) => {}
            Ok(Step::Quit) => break queue.len(),
            Err(Failure::StdoutClosed) => return Err(Failure::StdoutClosed),
            Err(failure) => ui.complain(&failure),
        }
    };
    ui.remark(match (approved + rejected, left) {
        (0, 0) => "The queue is empty.".into(),
        _ => format!("\nApproved {approved}, rejected {rejected}, {left} still waiting."),
    });
    Ok(Outcome::Done)
}

/// The valid decision that the hesitations of a new one point to.
fn may_replace(canon: &Canon, pending: &Proposal) -> Option<Record> {
    let is_new =
        matches!(&pending.changes[..], [change] if change.kind() == Kind::Decision && change.links().is_empty());
    let ids = pending.all_hesitations().filter(|_| is_new).flat_map(|doubt| doubt.split(' ')).filter_map(Id::parse);
    ids.filter_map(|id| canon.find(id.as_str()).ok()).find(|old| old.kind == Kind::Decision && old.status.binds())
}

fn take_key(ui: &mut Ui, store: &Store, canon: &Canon, pending: &Proposal, name: &str) -> Result<Step> {
    let reviewer = || Ok::<_, Failure>(Attribution::new(name, now(store)?, Via::Terminal));
    let rival = may_replace(canon, pending);
    let offer =
        |old: &Record| format!("[p/7] make it replace \"{}\", which otherwise stays valid\n", old.content.title);
    let keys = rival.as_ref().map(offer).unwrap_or_default() + KEYS;
    let (records, step) = loop {
        match ui.key(&keys, if rival.is_some() { "aersdqp" } else { "aersdq" })? {
            Some('p') => {
                let mut edited = pending.clone();
                edited.changes[0].set_supersedes(rival.map(|old| old.id));
                store.edit(&pending.shown(), edited, None)?;
                return Ok(Step::Again);
            }
            Some('a') => match store.approve(&[pending.shown()], &reviewer()?) {
                Err(error) if error.kind() == ErrorKind::NeedsOverride => {
                    if let Some(why) = ui.answer("It has errors. Why approve it all the same? (Enter to go back)")? {
                        break (store.approve(&[pending.shown().overriding(why)], &reviewer()?)?, Step::Approved);
                    }
                }
                outcome => break (outcome?, Step::Approved),
            },
            Some('r') => {
                if let Some(why) = ui.answer("Why? (Enter to go back)")? {
                    break (store.reject(&[pending.shown()], &why, &reviewer()?)?, Step::Rejected);
                }
            }
            Some('d') => {
                let mut card = Card::default();
                proposal::add_diff(&mut card, &proposal::unified_diff(&store.preview(pending)?));
                ui.show(&card);
            }
            Some('e') => {
                let edited = edit::by_hand(ui, store, canon, pending, None)?;
                let [was, now] = [pending, &edited].map(|version| version.changes[0].content().owner);
                if let (Some(was), Some(now)) = (was, now)
                    && canon.called(Kind::Person, &was).is_none()
                    && canon.called(Kind::Person, &now).is_some()
                    && !canon_minutes::is_speaker_label(&was)
                    && ui.confirm(&format!("Is \"{was}\" a mishearing of {now}, to be put right from now on?"))?
                {
                    renaming::rename(store, canon, pending, &was, &now)?;
                    renaming::remember(store, canon, reviewer()?, &was, &now)?;
                }
                return Ok(Step::Again);
            }
            Some('s') => return Ok(Step::Skipped),
            _ => return Ok(Step::Quit),
        }
    };
    verdict::report(ui, records)?;
    Ok(step)
}

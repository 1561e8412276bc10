use canon_app::conflicts::{self, Pair};
use canon_log::Id;
use canon_text::msg;

use super::flags::Proposing;
use crate::terminal::{Outcome, Result, Session};
use crate::view::conflict;

#[derive(clap::Args)]
pub struct Args {
    #[arg(long, conflicts_with_all = ["replace", "both"])]
    model: bool,
    #[arg(long, num_args = 2, value_names = ["OLD", "NEW"], conflicts_with = "both")]
    replace: Vec<String>,
    #[arg(long, num_args = 2, value_names = ["ID", "ID"])]
    both: Vec<String>,
    #[command(flatten)]
    proposing: Proposing,
}

pub fn run(args: Args, session: &mut Session) -> Result {
    if let [old, new, ..] = &args.replace[..] {
        return args.proposing.submit(session, |canon, _| conflicts::link(canon, new, old));
    }
    if let [one, other, ..] = &args.both[..] {
        return args.proposing.submit(session, |canon, today| conflicts::both_hold(canon, today, [one, other]));
    }
    let workspace = session.workspace()?;
    let output = conflicts::list(&workspace, &workspace.load()?, args.model)?;
    if session.ui.can_prompt() && !session.ui.oneline && !output.conflicts.is_empty() {
        return walk(session, &args.proposing, &output.conflicts);
    }
    session.ui.result(&output, |ui| {
        if ui.oneline {
            return ui.table(&conflict::table(&output.conflicts));
        }
        output.conflicts.iter().try_for_each(|pair| ui.card(conflict::card(pair).blank()))?;
        ui.remark(match (output.conflicts.len(), workspace.store.has_meaning() || args.model) {
            (0, true) => msg!("conflict-none"),
            (0, false) => msg!("conflict-none-by-words"),
            (count, _) => msg!("conflict-how-to-settle", count),
        });
        Ok(())
    })?;
    Ok(Outcome::done_if(output.conflicts.is_empty()))
}

fn walk(session: &mut Session, proposing: &Proposing, pairs: &[Pair]) -> Result {
    // A link replaces both decisions, so their other pairs wait for the next run.
    let (mut linked, mut left) = (Vec::<&Id>::new(), pairs.len());
    for pair in pairs {
        let ids = &pair.conflict.ids;
        if ids.iter().any(|id| linked.contains(&id)) {
            continue;
        }
        session.ui.show(conflict::card(pair).blank());
        if pair.pending.is_some() {
            continue;
        }
        let [earlier, later] = [0, 1].map(|place| ids[place].as_str());
        let key = session.ui.key(&msg!("conflict-keys"), "pobsq")?;
        let settled = match key {
            Some('p') => proposing.submit(session, |canon, _| conflicts::link(canon, later, earlier)),
            Some('o') => proposing.submit(session, |canon, _| conflicts::link(canon, earlier, later)),
            Some('b') => proposing.submit(session, |canon, today| conflicts::both_hold(canon, today, [earlier, later])),
            Some('s') => continue,
            _ => break,
        };
        settled?;
        linked.extend(ids.iter().filter(|_| key != Some('b')));
        left -= 1;
    }
    Ok(Outcome::done_if(left == 0))
}

use canon_log::Status;

use crate::failure::{Outcome, Result};
use crate::git::Repository;
use crate::git::conflicts::Mended;
use crate::session::Session;
use crate::ui::count;

/// Mend the logs after a git conflict or a conflicted copy, and draw their tables and markers afresh
///
/// Both sides' records are kept. Exits with 1 if some are now contested, or a file is left for you to merge.
#[derive(clap::Args)]
#[command(after_help = "Example: git merge their-branch || canon resolve")]
pub struct Args {}

pub fn run(_: Args, session: &mut Session) -> Result {
    let store = session.store()?;
    let Mended { resolved, staged, left } = match Repository::around(&store) {
        Some(repository) => repository.mend(&store)?,
        None => Mended { resolved: store.resolve(&[])?, staged: Vec::new(), left: Vec::new() },
    };
    let contested = store.load()?.count(|_, status| status == Status::Contested);
    let ui = &mut session.ui;
    left.iter().for_each(|name| ui.warn(format!("both sides changed {name}; choose a version, and `git add` it")));
    resolved.removed.iter().for_each(|id| ui.warn(format!("{id} was deleted on one side, and is gone")));
    if contested > 0 {
        ui.warn(format!("{} contested; run `canon log --status contested`", count(contested, "record")));
    }
    ui.result(&resolved, |ui| {
        resolved.united.iter().try_for_each(|copy| ui.line(format!("United \"{copy}\" with its log.")))?;
        match (&staged[..], &resolved.written[..]) {
            ([], _) if !resolved.united.is_empty() => Ok(()),
            ([], []) => ui.line("Nothing needed mending."),
            ([], written) => ui.line(format!("Redrew {}.", written.join(", "))),
            (staged, _) => ui.line(format!("Mended {}. Now finish the merge in git.", staged.join(", "))),
        }
    })?;
    Ok(Outcome::done_if(contested == 0 && left.is_empty()))
}

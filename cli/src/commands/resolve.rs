use canon_log::{Id, Status};

use crate::failure::{Outcome, Result};
use crate::git::Repository;
use crate::git::conflicts::Mended;
use crate::session::Session;
use crate::ui::{Ui, count};

#[derive(clap::Args)]
pub struct Args {}

pub fn run(_: Args, session: &mut Session) -> Result {
    let store = session.store()?;
    let Mended { resolved, staged, left, outdated } = match Repository::around(&store) {
        Some(repository) => repository.mend(&store)?,
        None => Mended { resolved: store.resolve(&[])?, ..Mended::default() },
    };
    let contested = store.load()?.count(|_, status| status == Status::Contested);
    let ui = &mut session.ui;
    left.iter().for_each(|name| ui.warn(format!("both sides changed {name}; choose a version, and `git add` it")));
    for name in outdated {
        ui.warn(format!("{name} was decided on one side, so the other side's edit of it stays only in git"));
    }
    tell_of_removed(ui, &resolved.removed);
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

pub fn tell_of_removed(ui: &mut Ui, removed: &[Id]) {
    if !removed.is_empty() {
        let ids = removed.iter().map(Id::as_str).collect::<Vec<_>>().join(", ");
        ui.warn(format!("left out, as one side deleted it or the cherry-pick does not bring it: {ids}"));
    }
}

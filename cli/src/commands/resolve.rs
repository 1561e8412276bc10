use canon_log::{Status, Store, Version};

use crate::failure::{Outcome, Result};
use crate::git;
use crate::session::Session;
use crate::ui::count;

/// Mend the logs after a git conflict, and draw their tables and markers afresh
///
/// Both sides' records are kept. Exits with 1 if some are now contested.
#[derive(clap::Args)]
#[command(after_help = "Example: git merge their-branch || canon resolve")]
pub struct Args {}

pub fn run(_: Args, session: &mut Session) -> Result {
    let store = session.store()?;
    let unmerged = |name: &str| {
        let mut version = Version::new(name, git::file_at(&store, ":3", name)?);
        (version.base, version.ours) =
            (git::file_at(&store, ":1", name).unwrap_or_default(), Some(git::file_at(&store, ":2", name)?));
        Some(version)
    };
    let versions: Vec<Version> = Store::LOGS.into_iter().filter_map(unmerged).collect();
    let resolved = store.resolve(&versions)?;
    let contested = store.load()?.count(|_, status| status == Status::Contested);
    let ui = &mut session.ui;
    for Version { name, .. } in versions.iter().filter(|version| !git::stage(&store, &version.name)) {
        ui.warn(format!("{name} is mended, but git did not take it; run `git add` on it"));
    }
    resolved.removed.iter().for_each(|id| ui.warn(format!("{id} was deleted on one side, and is gone")));
    if contested > 0 {
        ui.warn(format!("{} contested; run `canon log --status contested`", count(contested, "record")));
    }
    ui.result(&resolved, |ui| match (&resolved.written[..], versions.is_empty()) {
        ([], true) => ui.line("Nothing needed mending."),
        (written, true) => ui.line(format!("Redrew {}.", written.join(", "))),
        (written, false) => ui.line(format!("Mended {}. Now finish the merge in git.", written.join(", "))),
    })?;
    Ok(Outcome::done_if(contested == 0))
}

use std::fs;
use std::path::{Path, PathBuf};

use canon_log::Store;

use crate::failure::{Failure, Outcome, Result};
use crate::git::Repository;
use crate::git::setup::Installed;
use crate::session::Session;

#[derive(clap::Args)]
pub struct Args {
    #[command(subcommand)]
    action: Action,
}

#[derive(clap::Subcommand)]
enum Action {
    Install,
    #[command(hide = true)]
    Merge {
        base: PathBuf,
        ours: PathBuf,
        theirs: PathBuf,
        path: PathBuf,
    },
}

pub fn run(args: Args, session: &mut Session) -> Result {
    let Action::Merge { base, ours, theirs, path } = args.action else {
        let store = session.store()?;
        let installed = Repository::required(&store)?.install(&store)?;
        let lines = describe(session, &installed);
        session.ui.result(&installed, |ui| ui.line(lines))?;
        return Ok(Outcome::Done);
    };
    let path = std::path::absolute(path)?;
    let root = path.ancestors().find(|folder| folder.join("canon.toml").is_file());
    let Some(store) = root.map(Store::open).transpose()? else { return Ok(Outcome::Negative) };
    let name = path.strip_prefix(store.root()).unwrap_or(&path).display().to_string().replace('\\', "/");
    let read = |path: &Path| fs::read(path).map_err(|cause| Failure::io("read", path, &cause));
    let Some(merged) = store.merge(&name, &read(&base)?, &read(&ours)?, &read(&theirs)?) else {
        return Ok(Outcome::Negative);
    };
    fs::write(&ours, merged.bytes).map_err(|cause| Failure::io("write", &ours, &cause))?;
    super::resolve::tell_of_removed(&mut session.ui, &merged.removed);
    merged.contested.iter().for_each(|id| session.ui.warn(format!("{id} is contested; run `canon show {id}`")));
    Ok(Outcome::Done)
}

pub fn describe(session: &Session, installed: &Installed) -> String {
    let hook = match &installed.hook {
        Some(hook) => format!("{} checks them before each commit.", session.shown_path(hook)),
        None => {
            "Your hooks are shared with other repositories, so add `canon verify --staged` to them yourself.".into()
        }
    };
    format!("git now merges the logs by record; commit {}.\n{hook}", session.shown_path(&installed.attributes))
}

use std::path::PathBuf;

use canon_app::git::{self, Installed};
use canon_app::upkeep::{self, Sides};
use canon_text::{Message, msg};

use crate::environment;
use crate::terminal::{Outcome, Result, Session};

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
    match args.action {
        Action::Install => {
            let installed = git::install(&session.workspace()?, &environment::program())?;
            let description = describe(session, &installed);
            session.ui.result(&installed, |ui| ui.line(description))?;
            Ok(Outcome::Done)
        }
        Action::Merge { base, ours, theirs, path } => {
            let sides = Sides { base: &base, ours: &ours, theirs: &theirs };
            upkeep::merge(session.host(), &environment::here()?.join(path), &sides).map(Outcome::done_if)
        }
    }
}

pub fn describe(session: &Session, installed: &Installed) -> Message {
    let attributes = session.shown_path(&installed.attributes);
    match (&installed.hook, &installed.add_check_to) {
        (Some(hook), _) => msg!("git-installed", attributes, hook = session.shown_path(hook)),
        (None, None) => msg!("git-installed-checked-already", attributes),
        (None, Some(path)) => {
            let step = msg!("git-add-check", path = session.shown_path(path));
            msg!("git-installed-without-hook", attributes, step)
        }
    }
}

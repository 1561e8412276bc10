use canon_app::launcher::{self, System};
use canon_text::msg;

use super::flags::one_of;
use crate::environment;
use crate::terminal::{Outcome, Result, Session};

#[derive(clap::Args)]
pub struct Args {
    #[command(subcommand)]
    action: Action,
    #[arg(long, global = true, value_parser = one_of(&System::ALL, System::name))]
    system: Option<System>,
}

#[derive(clap::Subcommand)]
enum Action {
    Install,
    Uninstall,
}

pub fn run(args: Args, session: &mut Session) -> Result {
    let (workspace, places) = (session.workspace()?, environment::launcher_places());
    let system = args.system.unwrap_or(System::HERE);
    let launcher = match args.action {
        Action::Install => launcher::install(&workspace, system, &places, session.ui.language)?,
        Action::Uninstall => launcher::uninstall(&workspace, system, &places)?,
    };
    let (name, path) = (&launcher.title, &launcher.path);
    let said = match args.action {
        Action::Install if system == System::Linux => msg!("launcher-in-menu", name = name, path = path),
        Action::Install => msg!("launcher-on-desktop", name = name),
        Action::Uninstall if launcher.changed => msg!("launcher-removed", path = path),
        Action::Uninstall => msg!("launcher-none"),
    };
    session.ui.result(&launcher, |ui| ui.line(said))?;
    Ok(Outcome::Done)
}

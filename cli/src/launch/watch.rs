use std::time::Duration;

use canon_app::inbox::Rules;
use canon_text::{Message, msg};
use chrono::NaiveTime;

use crate::commands::flags::{ReadingFlags, one_of};
use crate::environment;
use crate::terminal::{Outcome, Result, Session};
use crate::watch::Watcher;
use crate::watch::unit::{self, Manager, Places};

#[derive(clap::Args)]
pub struct Args {
    #[command(subcommand)]
    action: Option<Action>,
    #[arg(long)]
    once: bool,
    #[command(flatten)]
    reading: ReadingFlags,
    #[command(flatten)]
    rules: RuleFlags,
}

#[derive(clap::Subcommand)]
enum Action {
    Install {
        #[arg(long, value_parser = one_of(&Manager::ALL, Manager::name))]
        manager: Option<Manager>,
    },
}

#[derive(clap::Args)]
#[command(next_help_heading = "help-heading-stop-rules")]
struct RuleFlags {
    #[arg(long, global = true, value_name = "22:00-07:00", value_parser = hours)]
    quiet_hours: Option<(NaiveTime, NaiveTime)>,
    #[arg(long = "max-files", alias = "budget", global = true, value_name = "N", default_value_t = 10)]
    budget: usize,
    #[arg(long, global = true, value_name = "N", default_value_t = 50)]
    max_queue: usize,
    #[arg(long, global = true, value_name = "SECONDS", default_value_t = 3)]
    settle: u64,
}

fn hours(typed: &str) -> std::result::Result<(NaiveTime, NaiveTime), Message> {
    let time = |text: &str| {
        NaiveTime::parse_from_str(text.trim(), "%H:%M").or_else(|_| format!("{}:00", text.trim()).parse()).ok()
    };
    let span = typed.split_once(['-', '~', '–']).and_then(|(from, to)| Some((time(from)?, time(to)?)));
    span.ok_or_else(|| msg!("watch-bad-hours"))
}

pub fn run(args: Args, session: &mut Session) -> Result {
    let workspace = session.workspace()?;
    let RuleFlags { quiet_hours, budget, max_queue, settle } = args.rules;
    let rules = Rules { quiet_hours, budget, max_queue, settle: Duration::from_secs(settle) };
    if let Some(Action::Install { manager }) = args.action {
        let places = Places { program: environment::program(), config: environment::settings_folder() };
        let unit = unit::install(&workspace, manager, &rules, places)?;
        session.ui.result(&unit, |ui| ui.line(msg!("watch-installed", path = &unit.path, start = &unit.start)))?;
        return Ok(Outcome::Done);
    }
    let (actor, reading) = (session.actor(None), args.reading.into());
    let watcher = Watcher { workspace, actor, rules, reading, shown: environment::shown_path };
    if !args.once {
        return watcher.keep_watching().map(|()| Outcome::Done);
    }
    let run = watcher.once()?;
    let count = run.ingested.len();
    session.ui.result(&run, |ui| match run.pause() {
        Some(reason) => ui.line(msg!("watch-ingested-until", count, reason)),
        None => ui.line(msg!("watch-ingested", count)),
    })?;
    Ok(Outcome::done_if(run.failures().is_empty()))
}

use std::path::Path;

use canon_app::meaning::{self, Source, Status};
use canon_text::{Message, msg};

use crate::terminal::{Outcome, Result, Session};

#[derive(clap::Args)]
pub struct Args {
    #[command(subcommand)]
    action: Option<Action>,
}

#[derive(clap::Subcommand)]
enum Action {
    On {
        #[arg(long, value_name = "NAME|FOLDER")]
        model: Option<String>,
    },
    Off,
}

pub fn run(args: Args, session: &mut Session) -> Result {
    let status = match args.action {
        None => meaning::status(session.host())?,
        Some(Action::Off) => meaning::turn_off(session.host())?,
        Some(Action::On { model }) => {
            meaning::turn_on(session.host(), session.workspace_if_any()?.as_ref(), model.map(source).transpose()?)?
        }
    };
    session.ui.result(&status, |ui| describe(&status).into_iter().try_for_each(|line| ui.line(line)))?;
    status.warning.iter().for_each(|warning| session.ui.warn(warning.clone()));
    Ok(Outcome::done_if(status.warning.is_none()))
}

fn source(typed: String) -> Result<Source> {
    Ok(if Path::new(&typed).is_dir() { Source::Folder(std::path::absolute(typed)?) } else { Source::Hub(typed) })
}

fn describe(status: &Status) -> Vec<Message> {
    let state = match (status.on, &status.model, &status.folder) {
        (true, Some(model), _) => msg!("meaning-is-on", model),
        (true, None, _) => msg!("meaning-is-on-from-folder"),
        (false, _, Some(_)) => msg!("meaning-is-now-off"),
        (false, _, None) => msg!("meaning-is-off"),
    };
    let files = status.folder.as_ref().zip(status.bytes.map(|bytes| bytes.div_ceil(1_000_000)));
    let files = files.map(|(folder, megabytes)| match status.on {
        true => msg!("meaning-files", folder, megabytes),
        false => msg!("meaning-files-left", folder, megabytes),
    });
    let embedded = status.embedded.filter(|count| *count > 0).map(|count| msg!("meaning-embedded", count));
    [state].into_iter().chain(files).chain(embedded).collect()
}

use std::path::PathBuf;

use canon_app::upkeep::{self, RECORDS_FILE};
use canon_text::msg;

use super::flags::RecordsOutput;
use crate::terminal::{Outcome, Result, Session};

#[derive(clap::Args)]
pub struct Args {
    #[arg(value_name = "DIR", required_unless_present = "format", conflicts_with = "format")]
    folder: Option<PathBuf>,
    #[arg(long, value_parser = ["jsonl"])]
    format: Option<String>,
}

pub fn run(args: Args, session: &mut Session) -> Result {
    let workspace = session.workspace()?;
    let Some(folder) = args.folder else {
        let output = RecordsOutput { records: workspace.load()?.records(|_, _| true) };
        session.ui.result(&output, |ui| output.records.iter().try_for_each(|record| ui.json_line(record)))?;
        return Ok(Outcome::Done);
    };
    let output = upkeep::export(&workspace, &folder)?;
    session.ui.result(&output, |ui| {
        output.removed.iter().for_each(|name| ui.remark(msg!("upkeep-export-removed", name = name)));
        ui.line(msg!("upkeep-exported", count = output.decisions, file = RECORDS_FILE, folder))
    })?;
    Ok(Outcome::Done)
}

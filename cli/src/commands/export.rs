use std::path::{Path, PathBuf};

use canon_app::upkeep::{self, ExportOutput, RECORDS_FILE};
use canon_app::{Failure, Workspace};
use canon_log::{Kind, Record};
use canon_text::msg;
use clap::ValueEnum;

use super::flags::{RecordsOutput, one_of};
use crate::terminal::{Outcome, Result, Session, Ui};
use crate::view::handout;

const KINDS: &[Kind] = &[Kind::Decision, Kind::Task, Kind::Term, Kind::Person];

#[derive(clap::Args)]
pub struct Args {
    #[arg(required_unless_present = "format")]
    path: Option<PathBuf>,
    #[arg(long, value_enum)]
    format: Option<Format>,
    #[arg(long, value_parser = one_of(KINDS, Kind::word))]
    kind: Vec<Kind>,
    #[arg(long, value_name = "NAME")]
    person: Option<String>,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Format {
    Html,
    Csv,
    Ics,
    Jsonl,
}

impl Format {
    fn extension(self) -> &'static str {
        ["html", "csv", "ics", "jsonl"][self as usize]
    }

    fn of_file(path: &Path) -> Option<Self> {
        Self::from_str(path.extension()?.to_str()?, true).ok().filter(|_| !path.is_dir())
    }
}

pub fn run(Args { path, format, kind, person }: Args, session: &mut Session) -> Result {
    let (workspace, ui) = (session.workspace()?, &mut session.ui);
    let format = format.or_else(|| Format::of_file(path.as_deref()?));
    if matches!(format, None | Some(Format::Jsonl)) && (!kind.is_empty() || person.is_some()) {
        return Err(Failure::new(msg!("handout-no-filters"), msg!("handout-no-filters-hint")));
    }
    let Some(format) = format else { return to_folder(&workspace, &path.unwrap_or_default(), ui) };
    let (records, text) = match format {
        Format::Jsonl => {
            let records = workspace.load()?.records(|_, _| true);
            let text = upkeep::json_lines(&records)?;
            (records, text)
        }
        _ => for_people(upkeep::handout(&workspace, kind, person)?, format, ui)?,
    };
    let Some(path) = path.filter(|path| path != Path::new("-")) else {
        ui.result(&RecordsOutput { records }, |ui| ui.verbatim(&text))?;
        return Ok(Outcome::Done);
    };
    upkeep::save_handout(&workspace, &path, format.extension(), &text)?;
    let output = ExportOutput { files: vec![path.display().to_string()], removed: Vec::new(), decisions: 0 };
    ui.result(&output, |ui| ui.line(msg!("handout-saved", count = records.len(), path)))?;
    Ok(Outcome::Done)
}

/// The records that the file holds, and its text.
fn for_people(mut copy: upkeep::Handout, format: Format, ui: &mut Ui) -> Result<(Vec<Record>, String)> {
    copy.entries.retain(|entry| format != Format::Ics || handout::is_dated(entry));
    let text = match format {
        Format::Csv => handout::spreadsheet(&copy, ui.language)?,
        Format::Ics => handout::calendar(&copy, ui.language),
        _ => handout::web_page(&copy, ui.language),
    };
    if copy.altered > 0 {
        ui.warn(msg!("handout-left-out", count = copy.altered));
    }
    if copy.entries.is_empty() {
        ui.remark(if format == Format::Ics { msg!("handout-no-dates") } else { msg!("handout-empty") });
    }
    Ok((copy.entries.into_iter().map(|entry| entry.record).collect(), text))
}

fn to_folder(workspace: &Workspace, folder: &Path, ui: &mut Ui) -> Result {
    let output = upkeep::export(workspace, folder)?;
    ui.result(&output, |ui| {
        output.removed.iter().for_each(|name| ui.remark(msg!("upkeep-export-removed", name = name)));
        ui.line(msg!("upkeep-exported", count = output.decisions, file = RECORDS_FILE, folder = folder))
    })?;
    Ok(Outcome::Done)
}

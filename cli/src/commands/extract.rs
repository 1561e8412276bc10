use std::path::PathBuf;

use canon_minutes::{Document, Item, ItemKind, Meeting};
use console::Style;

use crate::failure::{Outcome, Result};
use crate::session::{Session, day, read_document};
use crate::ui::{Table, count};

/// Show the decisions and tasks in a meeting, and write nothing
#[derive(clap::Args)]
#[command(after_help = "Example: canon extract weekly.md")]
pub struct Args {
    /// The notes, or - for standard input
    file: PathBuf,
    #[command(flatten)]
    reading: Reading,
}

#[derive(clap::Args)]
pub struct Reading {
    /// The day of the meeting [default: from its content or its name]
    #[arg(long)]
    date: Option<String>,
    /// The file's encoding, such as cp949 or shift_jis [default: UTF-8, or UTF-16 with a BOM]
    #[arg(long)]
    encoding: Option<String>,
}

impl Reading {
    pub fn read(&self, session: &mut Session, file: &std::path::Path) -> Result<(Document, Meeting)> {
        let date = day("--date", self.date.as_deref(), chrono::Local::now().date_naive())?;
        let document = read_document(file, self.encoding.as_deref())?;
        let meeting = canon_minutes::extract(&document, date);
        if meeting.ungrounded > 0 {
            session.ui.warn(format!("dropped {} whose quote is not in the source", count(meeting.ungrounded, "item")));
        }
        Ok((document, meeting))
    }
}

pub fn run(args: Args, session: &mut Session) -> Result {
    let (_, meeting) = args.reading.read(session, &args.file)?;
    session.ui.result(&meeting, |ui| {
        let mut table = Table::new(&["line", "kind", "owner", "due", "text"]);
        for Item { kind, text, owner, due, queued, source, .. } in &meeting.items {
            let kind = if *kind == ItemKind::Decision { "decision" } else { "task" };
            let (kind, style) = if *queued { (kind.into(), Style::new()) } else { (format!("{kind}?"), Style::new().dim()) };
            let (owner, due) = (owner.clone().unwrap_or_default(), due.map(|due| due.to_string()).unwrap_or_default());
            table.row([source.lines[0].to_string(), kind, owner, due, text.clone()], style);
        }
        if meeting.items.is_empty() {
            ui.remark("No decisions or tasks were found.");
        }
        ui.table(&table)
    })?;
    Ok(Outcome::done_if(!meeting.items.is_empty()))
}

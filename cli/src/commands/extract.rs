use std::cell::Cell;
use std::path::PathBuf;

use canon_minutes::{Document, Item, ItemKind, Meeting};
use console::Style;

use crate::extractor::Extractor;
use crate::extractor::config::Settings;
use crate::failure::{Outcome, Result};
use crate::session::{Session, day, read_document};
use crate::ui::{Table, count};

const MAX_CALLS: usize = 40;

#[derive(clap::Args)]
pub struct Args {
    file: PathBuf,
    #[command(flatten)]
    reading: Reading,
}

#[derive(clap::Args, Default)]
pub struct Reading {
    #[arg(long)]
    date: Option<String>,
    #[arg(long)]
    encoding: Option<String>,
    #[arg(long, value_parser = ["builtin"])]
    extractor: Option<String>,
    #[arg(long, value_name = "N")]
    max_calls: Option<usize>,
    #[arg(skip)]
    has_advised: Cell<bool>,
}

impl Reading {
    pub fn read(&self, session: &mut Session, file: &std::path::Path) -> Result<(Document, Meeting)> {
        self.extract(session, read_document(file, self.encoding.as_deref())?)
    }

    pub fn extract(&self, session: &mut Session, document: Document) -> Result<(Document, Meeting)> {
        let today = chrono::Local::now().date_naive();
        let (document, date) = (document.seen_on(today), day("--date", self.date.as_deref(), today)?);
        let model = if self.extractor.is_some() { None } else { Extractor::new(&Settings::load()?)? };
        let meeting = match &model {
            Some(model) => model.read(session, &document, date, self.max_calls.unwrap_or(MAX_CALLS))?,
            None => canon_minutes::extract(&document, date),
        };
        if meeting.spoken && model.is_none() && !self.has_advised.replace(true) {
            session.ui.remark(
                "The built-in extractor misses things in speech. To use a language model: `canon extractor set --help`",
            );
        }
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
            let kind = match kind {
                ItemKind::Decision => "decision",
                ItemKind::Term => "term",
                _ => "task",
            };
            let (kind, style) =
                if *queued { (kind.into(), Style::new()) } else { (format!("{kind}?"), Style::new().dim()) };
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

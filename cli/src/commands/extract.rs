use std::path::PathBuf;

use canon_app::ingest;
use canon_log::Kind;
use canon_minutes::{Item, ItemKind};
use canon_text::{Arg, msg};
use console::Style;

use super::flags::ReadingFlags;
use crate::environment;
use crate::terminal::{Outcome, Result, Session};
use crate::view::Table;

#[derive(clap::Args)]
pub struct Args {
    file: PathBuf,
    #[command(flatten)]
    reading: ReadingFlags,
}

pub fn run(args: Args, session: &mut Session) -> Result {
    // It needs no store, so one that cannot be opened is no obstacle.
    let (workspace, input) = (session.workspace().ok(), environment::input(&args.file)?);
    let (_, meeting) = ingest::read(session.host(), workspace.as_ref(), &input, &args.reading.into())?;
    session.ui.result(&meeting, |ui| {
        let mut table = Table::new([
            msg!("column-line"),
            msg!("column-kind"),
            msg!("column-owner"),
            msg!("column-due"),
            msg!("column-text"),
        ]);
        for Item { kind, text, owner, due, queued, source, .. } in &meeting.items {
            let kind = match kind {
                ItemKind::Decision => Kind::Decision,
                ItemKind::Term => Kind::Term,
                _ => Kind::Task,
            };
            let (kind, style) =
                if *queued { (kind.name(), Style::new()) } else { (msg!("list-unsure", kind), Style::new().dim()) };
            let (owner, due) = (owner.clone().unwrap_or_default(), due.map(|due| due.to_string()).unwrap_or_default());
            table.row([Arg::from(source.lines[0]), kind.into(), owner.into(), due.into(), text.into()], style);
        }
        if meeting.items.is_empty() {
            ui.remark(msg!("list-no-items"));
        }
        ui.table(&table)
    })?;
    Ok(Outcome::done_if(!meeting.items.is_empty()))
}

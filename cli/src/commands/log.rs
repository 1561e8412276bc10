use canon_app::ask::{self, Filters};
use canon_text::msg;

use super::flags::{FilterFlags, RecordsOutput};
use crate::terminal::{Outcome, Result, Session};
use crate::view::record;

#[derive(clap::Args)]
pub struct Args {
    #[arg(long)]
    topic: Option<String>,
    #[command(flatten)]
    filters: FilterFlags,
}

pub fn run(args: Args, session: &mut Session) -> Result {
    let filters = Filters::from(args.filters);
    let none = match (&args.topic, filters.narrows()) {
        (Some(_), _) => msg!("list-no-match-in-topic"),
        (None, true) => msg!("list-no-match"),
        (None, false) => msg!("list-no-records"),
    };
    let output = RecordsOutput { records: ask::log(&session.workspace()?, args.topic.as_deref(), filters)? };
    session.ui.result(&output, |ui| {
        if output.records.is_empty() {
            ui.remark(none);
        }
        ui.table(&record::table(&output.records))
    })?;
    Ok(Outcome::Done)
}

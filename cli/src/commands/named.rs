//! What `term` and `person` have in common.

use canon_app::ask;
use canon_log::{Content, Kind};
use canon_text::{Arg, Message, msg};
use console::Style;

use super::flags::RecordsOutput;
use crate::terminal::{Outcome, Result, Session};
use crate::view::Table;

/// `header` names the columns after the id and the status, and `cells` fills them.
pub fn list(session: &mut Session, kind: Kind, header: Vec<Message>, cells: fn(&Content) -> Vec<String>) -> Result {
    let output = RecordsOutput { records: ask::named(&session.workspace()?, kind)? };
    session.ui.result(&output, |ui| {
        let mut table = Table::new([msg!("column-id"), msg!("column-status")].into_iter().chain(header));
        for record in &output.records {
            let lead = [Arg::from(&record.id), record.status.into()];
            let style = if record.status.binds() { Style::new() } else { Style::new().red() };
            table.row(lead.into_iter().chain(cells(&record.content).into_iter().map(Arg::from)), style);
        }
        if output.records.is_empty() {
            ui.remark(msg!("list-none-yet", command = kind.word()));
        }
        ui.table(&table)
    })?;
    Ok(Outcome::Done)
}

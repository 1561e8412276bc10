//! What terms and people have in common: each is known by a name, and adding a known name updates its record.

use canon_log::{Change, Content, Kind, Status};
use console::Style;

use crate::failure::{Failure, Outcome, Result};
use crate::proposing::Proposing;
use crate::session::Session;
use crate::ui::Table;
use crate::verdict::RecordsOutput;

pub fn add(session: &mut Session, proposing: &Proposing, kind: Kind, name: &str, fill: impl Fn(&mut Change)) -> Result {
    proposing.submit(session, |canon, today| {
        // Under an alias it may be someone else, whose record must not be taken over unasked.
        let known = canon.called(kind, name).filter(|known| known.content.title.to_lowercase() == name.to_lowercase());
        let mut change = match &known {
            Some(known) => canon.revision(&known.id, today)?,
            None => Change::new(kind, name, today),
        };
        let before = change.content();
        fill(change.set_title(name));
        match known.filter(|known| known.status == Status::Valid && change.content() == before) {
            Some(known) => Err(Failure::new(format!("{} says that already", known.id), "nothing needs to be done")),
            None => Ok(vec![change]),
        }
    })
}

/// Lists the present terms or people, by name. `cells` gives the columns after the id, the status and the name.
pub fn list(
    session: &mut Session,
    kind: Kind,
    header: &'static [&'static str],
    cells: fn(&Content) -> Vec<String>,
) -> Result {
    let store = session.store()?;
    let canon = session.load(&store)?;
    let mut records = canon.records(|its, status| its == kind && matches!(status, Status::Valid | Status::Contested));
    records.sort_by_cached_key(|record| record.content.title.to_lowercase());
    let output = RecordsOutput { records };
    session.ui.result(&output, |ui| {
        let mut table = Table::new(header);
        for record in &output.records {
            let lead = [record.id.to_string(), record.status.to_string(), record.content.title.clone()];
            let style = if record.status.binds() { Style::new() } else { Style::new().red() };
            table.row(lead.into_iter().chain(cells(&record.content)), style);
        }
        if output.records.is_empty() {
            ui.remark(format!("None yet. `canon {kind} add` proposes one."));
        }
        ui.table(&table)
    })?;
    Ok(Outcome::Done)
}

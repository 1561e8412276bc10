use canon_log::Topic;
use console::Style;

use crate::failure::{Outcome, Result};
use crate::session::Session;
use crate::ui::Table;

#[derive(clap::Args)]
pub struct Args {}

#[derive(serde::Serialize, schemars::JsonSchema)]
pub struct TopicsOutput {
    topics: Vec<Topic>,
}

pub fn run(_: Args, session: &mut Session) -> Result {
    let store = session.store()?;
    let output = TopicsOutput { topics: session.load(&store)?.topics() };
    session.ui.result(&output, |ui| {
        let mut table = Table::new(&["topic", "valid", "in all", "latest", "former names"]);
        for Topic { name, aliases, valid, decisions, latest, .. } in &output.topics {
            let cells =
                [name.clone(), valid.to_string(), decisions.to_string(), latest.to_string(), aliases.join(", ")];
            table.row(cells, if *valid > 0 { Style::new() } else { Style::new().dim() });
        }
        if output.topics.is_empty() {
            ui.remark("No topics yet. `canon decide` starts one.");
        }
        ui.table(&table)
    })?;
    Ok(Outcome::Done)
}

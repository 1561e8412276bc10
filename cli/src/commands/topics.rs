use canon_log::Topic;
use canon_text::msg;
use console::Style;

use crate::terminal::{Outcome, Result, Session};
use crate::view::Table;

#[derive(clap::Args)]
pub struct Args {}

#[derive(serde::Serialize, schemars::JsonSchema)]
pub struct TopicsOutput {
    topics: Vec<Topic>,
}

pub fn run(_: Args, session: &mut Session) -> Result {
    let output = TopicsOutput { topics: session.workspace()?.load()?.topics() };
    session.ui.result(&output, |ui| {
        let mut table = Table::new([
            msg!("column-topic"),
            msg!("column-valid"),
            msg!("column-in-all"),
            msg!("column-latest"),
            msg!("column-former-names"),
        ]);
        for Topic { name, aliases, valid, decisions, latest, .. } in &output.topics {
            let cells =
                [name.clone(), valid.to_string(), decisions.to_string(), latest.to_string(), aliases.join(", ")];
            table.row(cells, if *valid > 0 { Style::new() } else { Style::new().dim() });
        }
        if output.topics.is_empty() {
            ui.remark(msg!("list-no-topics"));
        }
        ui.table(&table)
    })?;
    Ok(Outcome::Done)
}

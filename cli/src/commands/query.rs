use canon_app::ask::{self, Asked};
use canon_text::msg;

use super::flags::FilterFlags;
use crate::terminal::{Outcome, Result, Session};
use crate::view::{answer, record};

#[derive(clap::Args)]
pub struct Args {
    #[arg(required = true, value_name = "QUESTION", allow_negative_numbers = true)]
    words: Vec<String>,
    #[arg(long, short = 'n', default_value_t = 5, value_name = "N", value_parser = super::flags::within(1..=u32::MAX))]
    limit: u32,
    #[command(flatten)]
    filters: FilterFlags,
}

pub fn run(args: Args, session: &mut Session) -> Result {
    let workspace = session.workspace()?;
    let asked = Asked { text: args.words.join(" "), limit: Some(args.limit as usize), filters: args.filters.into() };
    let (question, answer) = ask::query(&workspace, asked)?;
    answer.cautions().into_iter().for_each(|caution| session.ui.warn(caution));
    session.ui.result(&answer, |ui| {
        if ui.oneline {
            return ui.table(&record::table(answer.results.iter().filter(|hit| hit.relevant).map(|hit| &hit.record)));
        }
        ui.card(&answer::card(&question, &answer))?;
        let waiting = if answer.found { 0 } else { workspace.store.waiting()? };
        if waiting > 0 {
            ui.remark(msg!("answer-not-searched", count = waiting));
        }
        Ok(())
    })?;
    Ok(Outcome::done_if(answer.found))
}

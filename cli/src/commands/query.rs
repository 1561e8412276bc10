use canon_app::ask::{self, Asked, Judging};
use canon_app::meaning;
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
    #[arg(long)]
    model: bool,
    #[command(flatten)]
    filters: FilterFlags,
}

pub fn run(args: Args, session: &mut Session) -> Result {
    let workspace = session.workspace()?;
    let (text, judging) = (args.words.join(" "), if args.model { Judging::Always } else { Judging::AsSet });
    let asked = Asked { text, limit: Some(args.limit as usize), filters: args.filters.into(), judging };
    let (question, output) = ask::query(&workspace, asked)?;
    let answer = &output.answer;
    answer.cautions().into_iter().for_each(|caution| session.ui.warn(caution));
    session.ui.result(&output, |ui| {
        if ui.oneline {
            return ui.table(&record::table(answer.results.iter().filter(|hit| hit.relevant).map(|hit| &hit.record)));
        }
        ui.card(&answer::card(&question, &output))?;
        let waiting = if answer.found { 0 } else { workspace.store.waiting()? };
        if waiting > 0 {
            ui.remark(msg!("answer-not-searched", count = waiting));
        }
        meaning::offer(&workspace).filter(|_| !answer.found).into_iter().for_each(|offer| ui.remark(offer));
        Ok(())
    })?;
    Ok(Outcome::done_if(answer.found))
}

use canon_log::Question;

use crate::failure::{Failure, Outcome, Result};
use crate::filters::Filters;
use crate::session::Session;
use crate::ui::{count, index_progress};
use crate::view::{answer, record};

#[derive(clap::Args)]
#[command(alias = "search")]
pub struct Args {
    #[arg(required = true, value_name = "QUESTION", allow_negative_numbers = true)]
    words: Vec<String>,
    #[arg(long, short = 'n', default_value_t = 5, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    limit: u32,
    #[command(flatten)]
    filters: Filters,
}

pub fn run(args: Args, session: &mut Session) -> Result {
    let store = session.store()?;
    let mut question = Question::new(args.words.join(" "));
    if question.text.trim().is_empty() {
        return Err(Failure::new("the question is empty", "ask by topic, by id or in plain words"));
    }
    question.limit = args.limit as usize;
    (question.filter, question.as_of) = args.filters.read(&store)?;
    let answer = store.query_with_progress(&question, &index_progress)?;

    answer.warnings.iter().for_each(|warning| session.ui.warn(warning));
    session.ui.result(&answer, |ui| {
        if ui.oneline {
            return ui.table(&record::table(answer.results.iter().filter(|hit| hit.relevant).map(|hit| &hit.record)));
        }
        ui.card(&answer::card(&question, &answer))?;
        let waiting = if answer.found { 0 } else { store.waiting()? };
        if waiting > 0 {
            ui.remark(format!(
                "Not searched: {} in the queue. `canon queue` shows what waits.",
                count(waiting, "proposal")
            ));
        }
        Ok(())
    })?;
    Ok(Outcome::done_if(answer.found))
}

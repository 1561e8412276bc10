use canon_log::{Kind, Record, Status};

use crate::failure::{Outcome, Result};
use crate::session::{Session, today};
use crate::view::record::{summary, task_terms, topic_tag};

/// Print what an agent should know when it starts
#[derive(clap::Args)]
#[command(after_help = "Example: canon context --budget 4000")]
pub struct Args {
    /// The most characters to print
    #[arg(long, value_name = "CHARS", default_value_t = 8000, value_parser = clap::value_parser!(u32).range(400..))]
    budget: u32,
}

#[derive(serde::Serialize, schemars::JsonSchema)]
pub struct ContextOutput {
    text: String,
    /// How many records did not fit.
    left_out: usize,
}

const OPENING: &str = "# The team's canon\nThese records were approved by a person, and hold now.\n";
/// Room for the closing lines, whatever their numbers.
const CLOSING_CHARS: usize = 260;

pub fn run(args: Args, session: &mut Session) -> Result {
    let store = session.store()?;
    let (canon, today) = (session.load(&store)?, today(&store)?);
    let line = |record: &Record| {
        let content = &record.content;
        let why = content.why.as_ref().map(|why| format!(" Why: {why}")).unwrap_or_default();
        let overdue = if record.is_overdue(today) { " OVERDUE" } else { "" };
        let line = format!("- {}{} {}{}{overdue}{why}", record.id, topic_tag(content), summary(content), task_terms(content));
        line.replace('\n', " ") + "\n"
    };
    let binding = |wanted| canon.records(|kind, status| kind == wanted && status.binds());
    let sections = [
        ("Contested: none of these binds", canon.records(|kind, status| kind.is_fact() && status == Status::Contested)),
        ("Valid decisions", binding(Kind::Decision)),
        ("Open tasks", binding(Kind::Task)),
        ("Terms", binding(Kind::Term)),
        ("People", binding(Kind::Person)),
    ];
    let mut output = ContextOutput { text: OPENING.into(), left_out: 0 };
    let mut room = args.budget as usize - OPENING.len() - CLOSING_CHARS;
    for (title, records) in sections {
        let mut heading = format!("\n## {title}\n");
        for line in records.iter().rev().map(line) {
            match room.checked_sub(heading.len() + line.chars().count()) {
                Some(left) => (room, output.text) = (left, output.text + &std::mem::take(&mut heading) + &line),
                None => output.left_out += 1,
            }
        }
    }
    let (left_out, waiting) = (output.left_out, store.waiting()?);
    output.text += &format!(
        "\nLeft out for space: {left_out}. Waiting for approval, and not canon: {waiting}.\n\
         `canon query QUESTION` tells more. `canon decide` proposes a change, which a person then approves."
    );
    session.ui.result(&output, |ui| ui.line(&output.text))?;
    Ok(Outcome::Done)
}

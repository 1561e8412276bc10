use crate::failure::{Failure, Result};
use crate::fields::Fields;
use crate::proposing::Proposing;
use crate::session::Session;

#[derive(clap::Args)]
pub struct Args {
    id: String,
    #[arg(conflicts_with = "text", value_name = "TEXT")]
    sentence: Option<String>,
    #[command(flatten)]
    fields: Fields,
    #[command(flatten)]
    proposing: Proposing,
}

pub fn run(mut args: Args, session: &mut Session) -> Result {
    args.fields.text = args.fields.text.or(args.sentence);
    args.proposing.submit(session, |canon, today| {
        let mut change = canon.correction(&canon.find(&args.id)?.id, today)?;
        let before = change.content();
        args.fields.apply(&mut change, canon, today)?;
        if change.content() == before {
            return Err(Failure::new("that would change nothing", "give the new sentence, or a flag such as --why"));
        }
        Ok(vec![change])
    })
}

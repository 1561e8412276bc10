use canon_app::propose::{Fields, changes};

use super::flags::{FieldFlags, Proposing};
use crate::terminal::{Result, Session};

#[derive(clap::Args)]
pub struct Args {
    id: String,
    #[arg(conflicts_with = "text", value_name = "TEXT")]
    sentence: Option<String>,
    #[command(flatten)]
    fields: FieldFlags,
    #[command(flatten)]
    proposing: Proposing,
}

pub fn run(args: Args, session: &mut Session) -> Result {
    let mut fields = Fields::from(args.fields);
    fields.text = fields.text.or(args.sentence);
    args.proposing.submit(session, |canon, today| changes::correction(canon, today, &args.id, &fields))
}

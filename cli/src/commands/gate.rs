use std::collections::BTreeSet;
use std::path::PathBuf;

use canon_log::key;

use crate::failure::{Failure, Outcome, Result};
use crate::outbound::{cleared, values};
use crate::session::{Session, read_bytes};

#[derive(clap::Args)]
pub struct Args {
    id: String,
    #[arg(long, value_name = "BODY")]
    file: PathBuf,
    #[arg(long, value_name = "WHO")]
    to: Vec<String>,
}

#[derive(serde::Serialize, schemars::JsonSchema)]
pub struct GateOutput {
    /// Whether it may go out.
    approved: bool,
    /// Who approved it, or why it may not.
    message: String,
}

pub fn run(args: Args, session: &mut Session) -> Result {
    let (store, body) = (session.store()?, read_bytes(&args.file)?);
    let verdict = cleared(&store, &session.load(&store)?, &args.id)?.and_then(|request| {
        let differs = |what| Err(Failure::new(format!("{what} that {} approved", request.id), "make a new request"));
        let recipients: BTreeSet<&str> = values(&request, key::TO).collect();
        if request.content.body.as_ref().map(String::as_bytes) != Some(&body) {
            return differs("this is not, byte for byte, the body");
        }
        if !args.to.is_empty() && recipients != args.to.iter().map(String::as_str).collect() {
            return differs("these are not the recipients");
        }
        Ok(format!("{} was approved by {}.", request.id, request.approved.map(|first| first.by).unwrap_or_default()))
    });
    let approved = verdict.is_ok();
    let output = GateOutput { approved, message: verdict.unwrap_or_else(|refusal| format!("Stopped: {refusal}.")) };
    session.ui.result(&output, |ui| ui.line(&output.message))?;
    Ok(Outcome::done_if(approved))
}

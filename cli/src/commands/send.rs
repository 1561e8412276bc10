use std::collections::BTreeMap;
use std::io::{Seek, Write};
use std::process::Command;

use canon_log::key;

use crate::failure::{Failure, Outcome, Result};
use crate::outbound::{cleared, values};
use crate::session::Session;
use crate::user_config;
use crate::verdict::RecordsOutput;

#[derive(clap::Args)]
pub struct Args {
    id: String,
}

#[derive(Default, serde::Deserialize)]
struct Settings {
    #[serde(default)]
    send: BTreeMap<String, Vec<String>>,
}

pub fn run(args: Args, session: &mut Session) -> Result {
    let store = session.store()?;
    let request = cleared(&store, &session.load(&store)?, &args.id)??;
    let (act, Settings { send }) = (values(&request, key::ACT).next().unwrap_or_default(), user_config::load()?);
    let Some([program, arguments @ ..]) = send.get(act).map(Vec::as_slice) else {
        let file = user_config::path().unwrap_or_default();
        let hint = format!("under [send] in {}, write {act} = [\"PROGRAM\", \"ARGUMENT\"]", file.display());
        return Err(Failure::new(format!("no command is set up for \"{act}\""), hint));
    };
    // From a file, the command gets the whole body even if canon dies meanwhile.
    let mut body = tempfile::tempfile()?;
    body.write_all(request.content.body.as_deref().unwrap_or_default().as_bytes())?;
    body.rewind()?;
    let mut command = Command::new(program);
    command.args(arguments).stdin(body).stdout(std::io::stderr()).env("CANON_REQUEST", request.id.as_str());
    command.env("CANON_TO", values(&request, key::TO).collect::<Vec<_>>().join("\n"));

    // The note comes first: a crash between the two loses a send, and never repeats one.
    let records = store.note_send(&request.id, &session.proposer(&store, None)?)?;
    let problem = match command.status() {
        Ok(status) if status.success() => {
            session.ui.result(&RecordsOutput { records }, |ui| ui.line(format!("Sent {}.", request.id)))?;
            return Ok(Outcome::Done);
        }
        Ok(status) => format!("{program} ended with {status}"),
        Err(cause) => format!("cannot run {program}: {cause}"),
    };
    Err(Failure::new(problem, "it is not tried again; if nothing went out, make a new request"))
}

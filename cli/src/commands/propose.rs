use std::path::{Path, PathBuf};

use canon_log::{Source, Store};
use canon_minutes::Document;

use crate::failure::{Failure, Outcome, Result};
use crate::proposing::{Proposing, announce};
use crate::session::{Session, read_any};
use crate::submission::Submission;
use crate::ui::count;

#[derive(clap::Args)]
pub struct Args {
    file: PathBuf,
    #[arg(long)]
    encoding: Option<String>,
    #[command(flatten)]
    proposing: Proposing,
}

pub fn run(args: Args, session: &mut Session) -> Result {
    let store = session.store()?;
    let canon = session.load(&store)?;
    let json = read_any(&args.file, args.encoding.as_deref())?;
    let proposer = session.proposer(&store, args.proposing.name.as_deref())?;
    let (mut proposals, mut dropped) = (Vec::new(), 0);
    for (number, item) in (1..).zip(Submission::parse(&json.name, &json.text)?.split()?) {
        match item.sources().try_for_each(|source| check_quote(&store, source, args.encoding.as_deref())) {
            Ok(()) => proposals.push(item.proposal(&canon, &proposer)?),
            Err(Failure::Error { message, .. }) => {
                session.ui.warn(format!("item {number}: {message}"));
                dropped += 1;
            }
            Err(other) => return Err(other),
        }
    }
    if dropped > 0 {
        session.ui.warn(format!("dropped {} whose quote is not in the source", count(dropped, "item")));
    }
    proposals.iter_mut().for_each(|proposal| args.proposing.describe(proposal));
    announce(session, &store, &canon, &store.propose(proposals, &[])?)?;
    Ok(Outcome::done_if(dropped == 0))
}

fn check_quote(store: &Store, source: &Source, encoding: Option<&str>) -> Result<()> {
    let document = match store.read_attachment(&source.path)? {
        Some(text) => Document::read_any(&source.path, text.as_bytes(), None).map_err(Failure::plain)?,
        None => read_any(Path::new(&source.path), encoding)?,
    };
    let [first, last] = source.lines;
    let missing = || Failure::plain(format!("{}:{first}: the quote is not in lines {first} to {last}", source.path));
    (document.holds(&[(source.lines, &source.quote)]) == [true]).then_some(()).ok_or_else(missing)
}

//! Queues a [`Submission`], with its quotes checked.

use std::path::Path;

use canon_log::Source;
use canon_text::msg;

use super::submission::Submission;
use super::submit::{Notes, Queued, queue};
use crate::workspace::actor::Actor;
use crate::workspace::failure::{Failure, Result};
use crate::workspace::files::Input;
use crate::workspace::open::Workspace;

/// An item whose quote is not in its file is dropped, with a warning. Returns how many were, too.
pub fn json(
    workspace: &Workspace,
    actor: &Actor,
    notes: &Notes,
    input: &Input,
    encoding: Option<&str>,
) -> Result<(Queued, usize)> {
    let (canon, json, proposer) = (workspace.load()?, input.text(encoding)?, workspace.attribute(actor)?);
    let (mut proposals, mut dropped) = (Vec::new(), 0);
    for (number, item) in (1..).zip(Submission::parse(&json.name, &json.text)?.split()?) {
        match item.sources().try_for_each(|source| check_quote(workspace, source, encoding)) {
            Ok(()) => proposals.push(item.proposal(&canon, &proposer)?),
            Err(failure) => {
                workspace.warn(msg!("propose-item", number, problem = failure.problem));
                dropped += 1;
            }
        }
    }
    if dropped > 0 {
        workspace.warn(msg!("ingest-dropped", count = dropped));
    }
    proposals.iter_mut().for_each(|proposal| notes.add_to(proposal));
    Ok((queue(workspace, canon, proposals)?, dropped))
}

/// For a proposer who may have no file read, and so can quote none.
pub fn unquoted(workspace: &Workspace, actor: &Actor, submission: Submission) -> Result<Queued> {
    let (canon, proposer, items) = (workspace.load()?, workspace.attribute(actor)?, submission.split()?);
    if items.iter().any(|item| item.sources().next().is_some()) {
        return Err(Failure::new(msg!("propose-cannot-check-quote"), msg!("propose-cannot-check-quote-hint")));
    }
    let proposals = items.iter().map(|item| item.proposal(&canon, &proposer)).collect::<Result<_>>()?;
    queue(workspace, canon, proposals)
}

fn check_quote(workspace: &Workspace, source: &Source, encoding: Option<&str>) -> Result<()> {
    let Source { path, lines: [first, last], .. } = source;
    let document = match workspace.store.read_attachment(path)? {
        Some(text) => Input { name: path.clone(), bytes: text.into(), path: None }.text(None)?,
        None => Input::file(Path::new(path))?.text(encoding)?,
    };
    let missing = || Failure::bare(msg!("propose-quote-missing", path, first, last));
    (document.holds(&[(source.lines, &source.quote)]) == [true]).then_some(()).ok_or_else(missing)
}

//! Letting an approved request go out: the gate for other programs, and canon's own sending.

use std::collections::{BTreeMap, BTreeSet};
use std::io::{Seek, Write};
use std::process::Stdio;

use canon_log::{ErrorKind, Id, Kind, Record, Status, key};
use canon_text::{Message, msg};

use crate::workspace::actor::Actor;
use crate::workspace::failure::{Failure, FailureKind, Result};
use crate::workspace::open::Workspace;
use crate::workspace::{programs, settings};

/// A record's values for a field that has no place of its own in its content.
pub fn values<'a>(record: &'a Record, key: &'a str) -> impl Iterator<Item = &'a str> {
    record.content.other.iter().filter(move |field| field.0 == key).map(|field| field.1.as_str())
}

/// The request that `part` names, by its own id or its proposal's, if it may go out. Otherwise, why it may not.
fn cleared(workspace: &Workspace, part: &str) -> Result<Result<Record>> {
    let (store, canon) = (&workspace.store, &workspace.load()?);
    let record = match (&canon.verdict(part)[..], canon.find(part)) {
        (_, Ok(record)) => record,
        // Approved on one branch and rejected on another, a proposal has two records, and either stops it.
        ([record, rest @ ..], Err(_)) if rest.iter().all(|other| other.proposal == record.proposal) => record.clone(),
        (_, Err(error)) if error.kind() == ErrorKind::NotFound => {
            let id = store.queue_files()?.find(part).map_err(|_| error)?.id.clone();
            return Ok(Err(Failure::new(msg!("send-not-approved", id), msg!("send-not-approved-hint"))
                .of_kind(FailureKind::Refused)));
        }
        (_, Err(error)) => return Err(error.into()),
    };
    let id = &record.id;
    let problem = match (record.kind, record.status, store.was_sent(canon, id)) {
        (Kind::Request, Status::Recorded, false) => return Ok(Ok(record)),
        (Kind::Request, Status::Recorded, true) => msg!("send-sent-already", id),
        (Kind::Rejection, Status::Recorded, _) => {
            msg!("send-rejected", why = record.content.why.as_deref().unwrap_or_default())
        }
        (Kind::Request | Kind::Rejection, status, _) => msg!("send-has-status", id, status),
        (kind, ..) => msg!("send-not-a-request", id, kind),
    };
    Ok(Err(stopped(problem)))
}

fn stopped(problem: Message) -> Failure {
    Failure::new(problem, msg!("send-make-another")).of_kind(FailureKind::Refused)
}

/// Whether exactly this body was approved to go out, to these recipients if any are given; and by whom, or why not.
pub fn gate(workspace: &Workspace, part: &str, body: &[u8], to: &[String]) -> Result<(bool, Message)> {
    let verdict = cleared(workspace, part)?.and_then(|request| {
        let (id, recipients) = (&request.id, values(&request, key::TO).collect::<BTreeSet<_>>());
        if request.content.body.as_ref().map(String::as_bytes) != Some(body) {
            return Err(stopped(msg!("send-other-body", id)));
        }
        if !to.is_empty() && recipients != to.iter().map(String::as_str).collect() {
            return Err(stopped(msg!("send-other-recipients", id)));
        }
        Ok(msg!("send-approved-by", id, name = request.approved.as_ref().map_or("", |first| &first.by)))
    });
    Ok((verdict.is_ok(), verdict.unwrap_or_else(|refusal| msg!("send-stopped", why = refusal.message()))))
}

#[derive(Default, serde::Deserialize)]
struct Settings {
    #[serde(default)]
    send: BTreeMap<String, Vec<String>>,
}

/// Runs the user's command for the request, at most once. Returns the request's id and the note of the sending.
pub fn send(workspace: &Workspace, actor: &Actor, part: &str, output: Stdio) -> Result<(Id, Vec<Record>)> {
    let request = cleared(workspace, part)??;
    let (act, Settings { send }) =
        (values(&request, key::ACT).next().unwrap_or_default(), settings::load(&workspace.host)?);
    let Some([program, arguments @ ..]) = send.get(act).map(Vec::as_slice) else {
        let file = workspace.host.settings.clone().unwrap_or_default();
        return Err(Failure::new(msg!("send-no-command", act), msg!("send-no-command-hint", file, act)));
    };
    // From a file, the command gets the whole body even if canon dies meanwhile.
    let mut body = tempfile::tempfile()?;
    body.write_all(request.content.body.as_deref().unwrap_or_default().as_bytes())?;
    body.rewind()?;
    let mut command = programs::command(program);
    command.args(arguments).stdin(body).stdout(output).env("CANON_REQUEST", request.id.as_str());
    command.env("CANON_TO", values(&request, key::TO).collect::<Vec<_>>().join("\n"));

    let started = workspace.store.send(&request.id, &workspace.attribute(actor)?, || command.spawn())?;
    let (records, mut child) = started.map_err(|cause| {
        Failure::new(msg!("system-cannot-run", path = program, cause), msg!("send-still-approved"))
            .of_kind(FailureKind::Outside)
    })?;
    let status = child.wait()?;
    if status.success() {
        return Ok((request.id, records));
    }
    let problem = msg!("send-ended-with", program, status = status.to_string());
    Err(Failure::new(problem, msg!("send-not-again")).of_kind(FailureKind::Outside))
}

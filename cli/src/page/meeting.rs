//! Minutes, and the sources behind them.

use canon_app::meetings::{self, Meeting, Passages};
use canon_app::propose::ProposalOutput;
use canon_app::{Result, ingest};
use serde::de::IgnoredAny;
use serde_json::{Value, json};

use super::markdown;
use super::visit::Visit;

pub fn list(visit: &Visit, _: IgnoredAny) -> Result<Value> {
    Ok(json!(meetings::list(&visit.workspace)?))
}

#[derive(serde::Deserialize)]
pub struct File {
    path: String,
}

pub fn minutes(Visit { workspace, .. }: &Visit, file: File) -> Result<Value> {
    let (meeting, possibly) = (Meeting::find(workspace, &file.path)?, ingest::possibly(workspace)?);
    let own = possibly.iter().filter(|proposal| proposal.minutes.as_ref() == Some(&file.path));
    let possibly: Vec<_> = own.map(ProposalOutput::of).collect();
    Ok(json!({ "meeting": meeting, "content": markdown::tree(&meeting.text), "possibly": possibly }))
}

pub fn source(visit: &Visit, file: File) -> Result<Value> {
    Ok(json!(Passages::read(&visit.workspace, &file.path)?.utterances))
}

pub fn prompt(Visit { workspace, .. }: &Visit, file: File) -> Result<Value> {
    let (input, reading) = ingest::kept(workspace, &file.path)?;
    Ok(json!({ "prompt": ingest::prompt(workspace, &input, &reading)? }))
}

#[derive(serde::Deserialize)]
pub struct Closing {
    task: String,
    news: meetings::News,
}

pub fn close_out(visit: &Visit, Closing { task, news }: Closing) -> Result<Value> {
    Ok(json!({ "added": meetings::close_out(&visit.workspace, visit.reviewer, &task, news)?.len() }))
}

//! A meeting that a model reads in a chat window, or after it was ingested without one.

use canon_minutes::{Document, Meeting};
use canon_text::msg;
use chrono::NaiveDate;

use super::reading::{Reading, check_speakers, read};
use super::taking::{ReadBy, Taken, take_in};
use crate::meetings;
use crate::models::Judge;
use crate::workspace::actor::Actor;
use crate::workspace::days;
use crate::workspace::failure::{Failure, FailureKind, Result};
use crate::workspace::files::Input;
use crate::workspace::open::Workspace;

fn open(workspace: &Workspace, input: &Input, reading: &Reading) -> Result<(Document, Option<NaiveDate>)> {
    let today = workspace.host.clock.local_day();
    let date = days::past("--date", reading.date.as_deref(), today)?;
    Ok((input.meeting(reading.encoding.as_deref())?.seen_on(today), date))
}

/// One prompt for the whole meeting, with the records that bear on it. Nothing is written or sent.
pub fn prompt(workspace: &Workspace, input: &Input, reading: &Reading) -> Result<String> {
    let (document, date) = open(workspace, input, reading)?;
    Ok(canon_minutes::whole_prompt(&document, date, &workspace.load()?))
}

/// Checks the answer to [`prompt`] as any model's is checked, and queues what holds.
pub fn take_reply(
    workspace: &Workspace,
    actor: &Actor,
    input: &Input,
    reading: &Reading,
    reply: &str,
) -> Result<Taken> {
    let ((document, date), canon) = (open(workspace, input, reading)?, workspace.load()?);
    let meeting: Meeting = canon_minutes::check_reply(&document, date, &canon, reply)
        .map_err(|problem| Failure::new(msg!("ingest-bad-reply", problem), msg!("ingest-bad-reply-hint")))?;
    match (meeting.ungrounded, meeting.items.len()) {
        (0, _) => {}
        (_, 0) => return Err(Failure::new(msg!("ingest-other-reply"), msg!("ingest-other-reply-hint"))),
        (count, _) => workspace.warn(msg!("ingest-dropped", count)),
    }
    check_speakers(&[&meeting], reading)?;
    take_in(workspace, actor, &document, &meeting, ReadBy::Chat(reading))
}

/// A meeting that the store holds, to be read as it was.
pub fn kept(workspace: &Workspace, minutes: &str) -> Result<(Input, Reading)> {
    let meeting = meetings::Meeting::find(workspace, minutes)?;
    let path = meeting.source.unwrap_or_default();
    let absent = || {
        Failure::new(msg!("meetings-no-source", path = &path), msg!("meetings-no-source-hint"))
            .of_kind(FailureKind::NotFound)
    };
    let bytes = workspace.store.read_attachment(&path)?.ok_or_else(absent)?.into_bytes();
    Ok((
        Input { name: path, bytes, path: None },
        Reading { date: meeting.date.map(|day| day.to_string()), ..Reading::default() },
    ))
}

/// Has the user's model read a meeting that the store holds. Its verdicts stay.
pub fn read_again(workspace: &Workspace, actor: &Actor, minutes: &str) -> Result<Taken> {
    Judge::required(workspace)?;
    let (input, reading) = kept(workspace, minutes)?;
    let (document, meeting) = read(&workspace.host, Some(workspace), &input, &reading)?;
    take_in(workspace, actor, &document, &meeting, ReadBy::Canon(&reading))
}

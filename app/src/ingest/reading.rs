//! Finding the decisions and tasks in a meeting. Nothing is written.

use std::cell::Cell;

use canon_minutes::{Document, Meeting};
use canon_text::fold::squeeze;
use canon_text::{Arg, msg};

use crate::models::Extractor;
use crate::workspace::days;
use crate::workspace::failure::{Failure, Result};
use crate::workspace::files::Input;
use crate::workspace::host::Host;
use crate::workspace::open::Workspace;

const MAX_CALLS: usize = 40;
const MAX_ITEMS: usize = 10_000;

#[derive(Default)]
pub struct Reading {
    /// The day of the meeting, as typed.
    pub date: Option<String>,
    pub encoding: Option<String>,
    /// Whether to do without the user's model.
    pub builtin: bool,
    pub max_calls: Option<usize>,
    /// Labels such as `Speaker 2`, each with who that was.
    pub speakers: Vec<(String, String)>,
    /// The text of Slack's `users.json`, for an export that does not lie beside it.
    pub slack_users: Option<String>,
    /// Set once a model has been recommended, so that many files bring that advice once.
    pub has_advised: Cell<bool>,
}

impl Reading {
    fn document(&self, input: &Input) -> Result<Document> {
        let document = input.meeting(self.encoding.as_deref())?;
        let Some(users) = self.slack_users.as_ref().filter(|_| document.is_slack()) else { return Ok(document) };
        document.with_slack_users(users).map_err(|error| Failure::in_file("users.json", &error))
    }

    /// Whether it is a day from Slack that gives only codes for some of its people, and no list of them came with it.
    pub fn lacks_slack_users(&self, input: &Input) -> Result<bool> {
        let document = Some(self.document(input)?).filter(|it| it.is_slack() && self.slack_users.is_none());
        let said = document.as_ref().and_then(canon_minutes::transcript).into_iter().flat_map(|talk| talk.utterances);
        Ok(said.filter_map(|said| said.speaker).any(|speaker| canon_minutes::is_speaker_label(&speaker)))
    }
}

/// With a workspace, a model is told of the records that bear on the meeting.
pub fn read(
    host: &Host,
    workspace: Option<&Workspace>,
    input: &Input,
    reading: &Reading,
) -> Result<(Document, Meeting)> {
    let today = host.clock.local_day();
    let document = reading.document(input)?.seen_on(today);
    let date = days::past("--date", reading.date.as_deref(), today)?;
    let model = if reading.builtin { None } else { Extractor::chosen(host)? };
    let meeting = match &model {
        Some(model) => model.read(host, workspace, &document, date, reading.max_calls.unwrap_or(MAX_CALLS))?,
        None => {
            let _work = host.progress.begin(msg!("work-reading", name = &input.name));
            canon_minutes::extract(&document, date)
        }
    };
    if meeting.items.len() > MAX_ITEMS {
        return Err(Failure::new(
            msg!("ingest-too-many-items", name = &input.name, most = MAX_ITEMS),
            msg!("ingest-too-many-items-hint"),
        ));
    }
    if meeting.spoken && model.is_none() && !reading.has_advised.replace(true) {
        host.progress.remark(msg!("ingest-use-a-model"));
    }
    if meeting.ungrounded > 0 {
        host.progress.warn(msg!("ingest-dropped", count = meeting.ungrounded));
    }
    Ok((document, meeting))
}

/// Someone in one of the meetings has to speak as each label that is given a name.
pub fn check_speakers(meetings: &[&Meeting], reading: &Reading) -> Result<()> {
    let speakers = || meetings.iter().flat_map(|meeting| &meeting.attendees);
    match reading.speakers.iter().find(|(label, _)| meetings.iter().all(|it| speaker_meant(it, label).is_none())) {
        Some((label, _)) => Err(Failure::new(
            msg!("ingest-no-speaker", label),
            msg!("ingest-no-speaker-hint", speakers = Arg::list(speakers())),
        )),
        None => Ok(()),
    }
}

/// The speaker whom a label means, whether it was typed as canon shows it or as the export does.
pub(super) fn speaker_meant<'a>(meeting: &'a Meeting, label: &str) -> Option<&'a String> {
    let named = |label: &str| meeting.attendees.iter().find(|speaker| squeeze(speaker) == squeeze(label));
    named(label).or_else(|| named(&canon_minutes::own_name(label)))
}

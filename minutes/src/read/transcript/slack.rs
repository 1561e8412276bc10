//! One day of a channel in a Slack export.

use std::collections::HashMap;

use canon_text::script::head;
use chrono::{DateTime, Timelike, Utc};
use serde::Deserialize;
use serde_json::Value;

use super::assemble::LONGEST_NAME;
use super::json_syntax;
use super::slack_text::{Names, attachment, body, each};
use crate::model::{Error, Transcript, Users, Utterance};

pub(super) const FORMAT: &str = "slack";

/// The other subtypes are events, such as somebody joining.
const WRITTEN: [&str; 5] = ["bot_message", "me_message", "thread_broadcast", "file_share", "file_comment"];

#[derive(Deserialize)]
pub(super) struct Message {
    ts: Value,
    text: Option<String>,
    subtype: Option<String>,
    user: Option<String>,
    username: Option<String>,
    #[serde(default)]
    user_profile: Value,
    #[serde(default)]
    bot_profile: Value,
    #[serde(default)]
    thread_ts: Value,
    #[serde(default)]
    blocks: Value,
    #[serde(default)]
    attachments: Value,
}

impl Message {
    /// The export names no time zone.
    fn moment(&self) -> Option<DateTime<Utc>> {
        let seconds = self.ts.as_f64().or_else(|| self.ts.as_str()?.parse().ok())?;
        DateTime::from_timestamp(seconds as i64, 0)
    }

    /// What its author says, and then each message that it shares, in the name of whoever wrote that.
    fn voices<'a>(&'a self, names: &Names<'a>) -> Vec<(Option<&'a str>, String)> {
        let (user, bot) = (self.user.as_deref(), self.username.as_deref().or(name(&self.bot_profile)));
        let speaker = user.and_then(|id| names.get(id).copied()).or(bot).or(user);
        let (mut own, mut shared) = (body(self.text.as_deref().unwrap_or_default(), &self.blocks, names), Vec::new());
        let is_blank = own.trim().is_empty();
        for attached in each(&self.attachments) {
            if attached["is_share"] == true || attached["is_msg_unfurl"] == true {
                let known = attached["author_id"].as_str().and_then(|id| names.get(id).copied());
                shared.push((known.or(attached["author_name"].as_str()).or(speaker), attachment(attached, names)));
            // The preview of a web page is nobody's words here.
            } else if is_blank || attached["from_url"].is_null() && attached["original_url"].is_null() {
                own.extend(["\n", &attachment(attached, names)]);
            }
        }
        [(speaker, own)].into_iter().chain(shared).collect()
    }
}

pub(crate) fn is_slack(text: &str) -> bool {
    text.trim_start().starts_with('[') && json_syntax::opens(text) && text.contains("\"ts\"")
}

pub(crate) fn users(text: &str) -> Result<Users, Error> {
    let users: Vec<Value> = serde_json::from_str(text).map_err(|cause| json_syntax::broken(&cause, 1))?;
    Ok(users.iter().filter_map(|user| Some((user["id"].as_str()?.into(), name(user)?.into()))).collect())
}

fn name(user: &Value) -> Option<&str> {
    let profile = &user["profile"];
    let names =
        [&user["real_name"], &profile["real_name"], &user["display_name"], &profile["display_name"], &user["name"]];
    names
        .into_iter()
        .filter_map(Value::as_str)
        .find(|name| !name.trim().is_empty())
        .map(|name| head(name, LONGEST_NAME))
}

pub(super) fn read(messages: Vec<(Message, [usize; 2])>, users: &Users) -> Transcript {
    let profiled = messages.iter().filter_map(|(said, _)| Some((said.user.as_deref()?, name(&said.user_profile)?)));
    let names: Names = profiled.chain(users.iter().map(|(id, name)| (&**id, &**name))).collect();
    let written =
        messages.iter().filter(|(said, _)| said.subtype.as_deref().is_none_or(|kind| WRITTEN.contains(&kind)));
    let (mut threads, mut placed) = (HashMap::new(), Vec::new());
    for (place, (said, lines)) in written.enumerate() {
        let thread = (!said.thread_ts.is_null()).then(|| *threads.entry(said.thread_ts.to_string()).or_insert(place));
        threads.entry(said.ts.to_string()).or_insert(place);
        let seconds = said.moment().map(|at| at.num_seconds_from_midnight());
        for (speaker, text) in said.voices(&names) {
            let utterance = Utterance { lines: *lines, thread, ..Utterance::new(speaker, &text, seconds, 0) };
            placed.push((thread.unwrap_or(place), utterance));
        }
    }
    // A reply is read with its thread, whatever was posted in between.
    placed.sort_by_key(|&(place, _)| place);
    for thread in placed.chunk_by_mut(|a, b| a.0 == b.0).filter(|all| all.iter().any(|(_, it)| it.thread.is_some())) {
        thread.iter_mut().for_each(|(place, said)| said.thread = Some(*place));
    }
    let date = messages.first().and_then(|(said, _)| said.moment()).map(|at| at.date_naive());
    Transcript { date, ..Transcript::new(FORMAT, placed.into_iter().map(|(_, said)| said).collect()) }
}

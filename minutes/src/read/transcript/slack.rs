//! One day of a channel in a Slack export.

use std::collections::BTreeMap;

use chrono::{DateTime, Timelike, Utc};
use serde::Deserialize;
use serde_json::Value;

use super::json_syntax;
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
}

impl Message {
    /// The export names no time zone.
    fn moment(&self) -> Option<DateTime<Utc>> {
        let seconds = self.ts.as_f64().or_else(|| self.ts.as_str()?.parse().ok())?;
        DateTime::from_timestamp(seconds as i64, 0)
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
    names.into_iter().filter_map(Value::as_str).find(|name| !name.trim().is_empty())
}

pub(super) fn read(messages: Vec<(Message, [usize; 2])>, users: &Users) -> Transcript {
    let profiled = messages.iter().filter_map(|(said, _)| Some((said.user.as_deref()?, name(&said.user_profile)?)));
    let names: BTreeMap<&str, &str> = profiled.chain(users.iter().map(|(id, name)| (&**id, &**name))).collect();
    let written =
        messages.iter().filter(|(said, _)| said.subtype.as_deref().is_none_or(|kind| WRITTEN.contains(&kind)));
    let utterances = written.map(|(said, lines)| {
        let (user, bot) = (said.user.as_deref(), said.username.as_deref().or(name(&said.bot_profile)));
        let speaker = user.and_then(|id| names.get(id).copied()).or(bot).or(user);

        let text = plain(said.text.as_deref().unwrap_or_default(), &names);
        Utterance {
            lines: *lines,
            ..Utterance::new(speaker, &text, said.moment().map(|at| at.num_seconds_from_midnight()), 0)
        }
    });
    let date = messages.first().and_then(|(said, _)| said.moment()).map(|at| at.date_naive());
    Transcript { date, ..Transcript::new(FORMAT, utterances.collect()) }
}

/// The text as Slack shows it, with names for `<@U1>` and labels for `<url|label>`.
fn plain(text: &str, names: &BTreeMap<&str, &str>) -> String {
    let mut parts = text.split('<');
    let mut shown = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let Some((markup, rest)) = part.split_once('>') else {
            shown.extend(["<", part]);
            continue;
        };
        let (target, label) = markup.split_once('|').map_or((markup, None), |(target, label)| (target, Some(label)));
        let words = match target.split_at_checked(1) {
            Some(("@", id)) => ["@", names.get(id).copied().or(label).unwrap_or(id)],
            Some(("#", id)) => ["#", label.unwrap_or(id)],
            Some(("!", group)) if label.is_none() => ["@", group],
            _ => ["", label.unwrap_or(target)],
        };
        shown.extend(words.into_iter().chain([rest]));
    }
    shown.replace("&lt;", "<").replace("&gt;", ">").replace("&amp;", "&")
}

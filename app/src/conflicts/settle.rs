//! What settles a pair, as changes to propose.

use canon_log::{Canon, Change, Kind, Record, key};
use canon_text::msg;
use chrono::NaiveDate;

use crate::propose::fields::id_of;
use crate::workspace::failure::{Failure, Result};

fn pair(canon: &Canon, parts: [&str; 2]) -> Result<[Record; 2]> {
    let valid = |part: &str| match canon.find(id_of(canon, part, Kind::Decision)?.as_str())? {
        record if record.status.binds() => Ok(record),
        Record { id, status, .. } => {
            Err(Failure::new(msg!("send-has-status", id, status), msg!("conflict-two-valid-hint")))
        }
    };
    let pair = [valid(parts[0])?, valid(parts[1])?];
    if pair[0].id == pair[1].id {
        return Err(Failure::new(msg!("conflict-one-decision"), msg!("conflict-two-valid-hint")));
    }
    Ok(pair)
}

/// Has `winner` replace `loser`. A sealed record cannot gain a link, so one with the winner's words replaces them both.
pub fn link(canon: &Canon, winner: &str, loser: &str) -> Result<Vec<Change>> {
    let [winner, loser] = pair(canon, [winner, loser])?;
    let mut change = canon.revision(&winner.id, winner.date.max(loser.date))?;
    let content = &winner.content;
    change.set_topic(loser.content.topic.as_deref().unwrap_or_default()).set(key::WHY, &content.why);
    match &content.source {
        Some(source) => change.set_source(source),
        None => change.set(key::SOURCE, &content.source_note),
    };
    content.why_source.iter().for_each(|source| _ = change.set_why_source(source));
    change.set_supersedes([winner.id, loser.id]);
    Ok(vec![change])
}

/// Notes on one that it stands beside the other, so that the pair is not raised again.
pub fn both_hold(canon: &Canon, today: NaiveDate, parts: [&str; 2]) -> Result<Vec<Change>> {
    let [one, other] = pair(canon, parts)?;
    Ok(vec![canon.note_beside(&other.id, &one.id, today)?])
}

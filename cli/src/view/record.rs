use canon_log::{Attribution, Content, Kind, Record, Source, Status, marker};
use console::Style;

use crate::ui::{Card, Table};

pub fn style(status: Status) -> Style {
    match status {
        Status::Valid | Status::Open => Style::new().green(),
        Status::Contested | Status::Altered => Style::new().red(),
        Status::Recorded | Status::Done => Style::new(),
        _ => Style::new().yellow(),
    }
}

/// The title, with what a term means or a person does.
pub fn summary(content: &Content) -> String {
    match content.definition.as_ref().or(content.role.as_ref()) {
        Some(detail) => format!("{}: {detail}", content.title),
        None => content.title.clone(),
    }
}

pub fn topic_tag(content: &Content) -> String {
    content.topic.as_ref().map(|topic| format!(" [{topic}]")).unwrap_or_default()
}

/// One record on one line.
pub fn brief(record: &Record) -> String {
    let (id, status) = (&record.id, record.status);
    let label = if status == Status::Recorded { record.kind.word() } else { status.word() };
    format!("{} {id}{} {} ({label})", marker(record.kind, status), topic_tag(&record.content), summary(&record.content))
}

pub fn table<'a>(records: impl IntoIterator<Item = &'a Record>) -> Table {
    let mut table = Table::new(&["id", "status", "date", "topic", "text"]);
    for record in records {
        let status = if record.status == Status::Recorded { record.kind.word() } else { record.status.word() };
        let topic = record.content.topic.clone().unwrap_or_default();
        let cells = [record.id.to_string(), status.into(), record.date.to_string(), topic, summary(&record.content)];
        table.row(cells, if record.status.binds() { Style::new() } else { style(record.status).dim() });
    }
    table
}

fn attribution(act: &Attribution) -> String {
    format!("{} by {}, via {}", act.at.format("%Y-%m-%d %H:%M"), act.by, act.via)
}

fn quoted(source: &Source) -> String {
    format!("{}\n\"{}\"", source.place(), source.quote)
}

pub fn joined(values: &[String]) -> Option<String> {
    (!values.is_empty()).then(|| values.join(", "))
}

/// What a record or a change says, below its title.
pub fn statement(card: &mut Card, content: &Content) {
    card.field("Outcome", &content.outcome);
    card.field("Definition", &content.definition).field("Role", &content.role).field("Why", &content.why);
    card.field("Rejected", &content.rejected).field("Rules out", joined(&content.rules_out));
    card.field("Owner", &content.owner).field("Due", content.due).field("Decision", &content.decision);
    card.field("Also called", joined(&content.aliases)).field("Avoid", joined(&content.avoid));
    card.field("Misheard as", joined(&content.misheard)).field("Review by", content.review_by);
    card.field("Number", &content.number);
    let is_bookkeeping = |key: &str| ["reimports", "endorses", "signature", "undo"].contains(&key);
    let shown = content.other.iter().filter(|(key, _)| !is_bookkeeping(key));
    card.field("Also", shown.map(|(key, value)| format!("{key}: {value}")));
}

pub fn sources(card: &mut Card, content: &Content) {
    card.field("Source", content.source.iter().map(quoted).chain(content.source_note.clone()));
    let apart = |why: &&Source| content.source.as_ref().is_none_or(|source| !source.quote.contains(&why.quote));
    card.field("Why, quoted", content.why_source.as_ref().filter(apart).map(quoted));
}

/// Why a record does not bind, and what to do about it.
fn caveat(record: &Record) -> Option<String> {
    let ids = |ids: &[canon_log::Id]| ids.iter().map(ToString::to_string).collect::<Vec<_>>().join(", ");
    Some(match record.status {
        Status::Altered => {
            "This text is not approved: it was typed or changed by hand, or lacks a signature. Run `canon adopt`."
                .into()
        }
        Status::Contested if record.contested_with.is_empty() => {
            "It was given another verdict on another branch. It does not bind until a record supersedes it.".into()
        }
        Status::Contested => format!(
            "It is at odds with {}, which was approved separately. Neither binds until one record supersedes them all.",
            ids(&record.contested_with)
        ),
        Status::Superseded if record.superseded_by.is_empty() => {
            "It was replaced by something outside the canon.".into()
        }
        Status::Superseded => format!("It no longer holds: it was replaced by {}.", ids(&record.superseded_by)),
        Status::Retracted => "It was withdrawn, and nothing replaces it.".into(),
        Status::Proposed => "It was only proposed, and never took effect.".into(),
        Status::Rejected => "It was turned down, and never took effect.".into(),
        Status::Redacted => "Its text was removed.".into(),
        _ => return None,
    })
}

pub fn head(card: &mut Card, record: &Record) {
    let (marker, id, topic) = (marker(record.kind, record.status), &record.id, topic_tag(&record.content));
    let standing = match record.status {
        Status::Recorded => record.kind.to_string(),
        status => format!("{status} {}", record.kind),
    };
    card.heading(format!("{marker} {id}{topic} {standing}"), style(record.status));
    card.text(&record.content.title, Style::new().bold());
    if let Some(caveat) = caveat(record) {
        card.text(caveat, style(record.status));
    }
}

pub fn details(card: &mut Card, record: &Record, history: &[Record]) {
    let content = &record.content;
    statement(card, content);
    if record.kind == Kind::Decision && content.why.is_none() && record.approved.is_some() {
        card.styled("Why", ["(no reason was recorded)"], &Style::new().dim());
    }
    let by = joined(&content.decided_by).map(|names| format!(" by {names}")).unwrap_or_default();
    let was_decided = record.kind == Kind::Decision && record.status != Status::Proposed;
    card.field(if was_decided { "Decided" } else { "Dated" }, [format!("{}{by}", record.date)]);
    card.field("Approved", record.approved.iter().chain(&record.also_approved).map(attribution));
    sources(card, content);
    card.field("Concerns", &record.concerns);
    let mut own_wordings = Vec::from_iter(record.corrected_by.clone());
    while let Some(fix) = history
        .iter()
        .find(|past| own_wordings.last() == Some(&past.id))
        .filter(|_| own_wordings.len() <= history.len())
    {
        own_wordings.push(fix.concerns.first().cloned().unwrap_or(record.id.clone()));
    }
    for past in history {
        let why = past.content.why.as_deref().unwrap_or("no reason was recorded");
        let (id, date, title) = (&past.id, past.date, summary(&past.content));
        match past.kind {
            Kind::Retraction => card.field("Retracted", [format!("{date}, {id}: {why}")]),
            // A replaced record is shown in its corrected wording, so only this record's own corrections need telling.
            Kind::Correction if !own_wordings.contains(&past.id) => card,
            Kind::Correction => {
                let was = past.earlier_title.as_ref().filter(|was| **was != past.content.title);
                let was = was.map(|was| format!(", from \"{was}\"")).unwrap_or_default();
                card.field("Corrected", [format!("{date}, {id}: a fix of wording{was}")])
            }
            Kind::Topic => card.field("Topic moved", [format!("{date}, {id}: {title}")]),
            Kind::Decision => card.field("Replaced", [format!("{}\nChosen then because: {why}", earlier(past))]),
            _ if past.kind.is_fact() => card.field("Replaced", [earlier(past)]),
            _ => card.field("History", [brief(past)]),
        };
    }
}

fn earlier(record: &Record) -> String {
    let flag = if record.status == Status::Superseded { String::new() } else { format!(" ({})", record.status) };
    format!("⚠️ {}{flag} {}{}", record.id, summary(&record.content), task_terms(&record.content))
}

/// A task's owner and day, in brackets.
pub fn task_terms(content: &Content) -> String {
    let terms: Vec<String> = content.owner.iter().cloned().chain(content.due.map(|due| format!("due {due}"))).collect();
    joined(&terms).map(|terms| format!(" ({terms})")).unwrap_or_default()
}

pub fn card(record: &Record, history: &[Record]) -> Card {
    let mut card = Card::default();
    head(&mut card, record);
    details(card.blank(), record, history);
    card.field("Edited", &record.content.edits).field("Proposed", record.proposed.iter().map(attribution));
    if let Some(body) = &record.content.body {
        card.blank().text(body, Style::new());
    }
    card
}

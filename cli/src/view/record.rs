use canon_log::{Attribution, Content, Kind, Record, Side, Source, Status, key, marker};
use canon_text::{Arg, Message, msg};
use chrono::NaiveDate;
use console::Style;

use super::card::Card;
use super::table::Table;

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

/// Its status or, for an event, its kind.
fn standing(record: &Record) -> Message {
    match record.status {
        Status::Recorded if record.notes_beside => msg!("record-both-hold"),
        Status::Recorded => record.kind.name(),
        status => status.name(),
    }
}

/// One record on one line.
pub fn brief(record: &Record) -> Message {
    let Record { id, kind, status, content, .. } = record;
    let text = format!("{} {id}{} {}", marker(*kind, *status), topic_tag(content), summary(content));
    let is_narrowed = *status == Status::Valid && content.partly_superseded().is_some();
    let standing = if is_narrowed { msg!("record-valid-in-part") } else { standing(record) };
    let note = Arg::list(std::iter::once(standing).chain(record.sides.first().map(Side::holds)));
    msg!("record-with-note", text, note)
}

pub fn table<'a>(records: impl IntoIterator<Item = &'a Record>) -> Table {
    let mut table = Table::new([
        msg!("column-id"),
        msg!("column-status"),
        msg!("column-date"),
        msg!("column-topic"),
        msg!("column-text"),
    ]);
    for record @ Record { id, date, content, .. } in records {
        let topic = content.topic.clone().unwrap_or_default();
        let cells: [Arg; 5] =
            [id.into(), standing(record).into(), date.into(), topic.into(), with_side(summary(content), record)];
        table.row(cells, if record.status.binds() { Style::new() } else { style(record.status).dim() });
    }
    table
}

fn attribution(act: &Attribution) -> Message {
    msg!("record-act", at = act.at.format("%Y-%m-%d %H:%M").to_string(), name = &act.by, via = act.via)
}

/// The day, and who decided if that is known.
pub fn dated(date: NaiveDate, content: &Content) -> Arg {
    joined(&content.decided_by).map_or(date.into(), |names| msg!("record-day-by", date, names).into())
}

fn quoted(source: &Source) -> String {
    format!("{}\n\"{}\"", source.place(), source.quote)
}

pub fn joined(values: &[String]) -> Option<String> {
    (!values.is_empty()).then(|| values.join(", "))
}

/// What a record or a change says, below its title.
pub fn statement(card: &mut Card, content: &Content) {
    card.field(msg!("record-outcome"), &content.outcome);
    card.field(msg!("record-definition"), &content.definition)
        .field(msg!("record-role"), &content.role)
        .field(msg!("record-why"), &content.why);
    card.field(msg!("record-rejected"), &content.rejected).field(msg!("record-rules-out"), joined(&content.rules_out));
    card.field(msg!("record-governs"), &content.paths)
        .field(msg!("record-pinned"), content.pinned.then(|| msg!("record-is-pinned")));
    card.field(msg!("record-owner"), &content.owner)
        .field(msg!("record-due"), content.due)
        .field(msg!("record-decision"), &content.decision);
    card.field(msg!("record-also-called"), joined(&content.aliases))
        .field(msg!("record-avoid"), joined(&content.avoid));
    card.field(msg!("record-misheard-as"), joined(&content.misheard))
        .field(msg!("record-review-by"), content.review_by);
    card.field(msg!("record-number"), &content.number);
    let all = |wanted: &'static str| content.other.iter().filter(move |(key, _)| key == wanted).map(|(_, value)| value);
    card.field(msg!("record-beside"), all(key::BESIDE)).field(msg!("record-undoes"), all(key::UNDOES));
    card.field(msg!("record-undone-because"), all(key::UNDONE_BECAUSE));
    card.field(msg!("record-partly-replaced"), content.partly_superseded());
    let is_bookkeeping = |key: &str| ["reimports", "endorses", "signature", "undo", key::BODY_MARKS].contains(&key);
    let is_placed = |key: &str| {
        [key::BESIDE, key::UNDOES, key::UNDONE_BECAUSE, key::PARTLY_SUPERSEDED, key::PARTLY_SUPERSEDED_BY]
            .contains(&key)
    };
    let shown =
        content.other.iter().filter(|(key, value)| !is_bookkeeping(key) && !is_placed(key) && value != key::BOTH_HOLD);
    card.field(msg!("record-also"), shown.map(|(key, value)| format!("{key}: {value}")));
}

pub fn sources(card: &mut Card, content: &Content) {
    card.field(msg!("record-source"), content.source.iter().map(quoted).chain(content.source_note.clone()));
    let apart = |why: &&Source| content.source.as_ref().is_none_or(|source| !source.quote.contains(&why.quote));
    card.field(msg!("record-why-quoted"), content.why_source.as_ref().filter(apart).map(quoted));
}

/// Why a record does not bind, or not in full, and what to do about it.
pub fn caveat(record: &Record) -> Option<Message> {
    Some(match record.status {
        Status::Altered => msg!("record-is-altered"),
        Status::Contested if record.contested_with.is_empty() => msg!("record-has-two-verdicts"),
        Status::Contested => msg!("record-is-contested", ids = &record.contested_with),
        Status::Superseded if record.superseded_by.is_empty() => msg!("record-is-replaced-outside"),
        Status::Superseded => msg!("record-is-replaced", ids = &record.superseded_by),
        Status::Retracted => msg!("record-is-withdrawn"),
        Status::Proposed => msg!("record-is-only-proposed"),
        Status::Rejected => msg!("record-is-turned-down"),
        Status::Redacted => msg!("record-is-redacted"),
        Status::Scheduled => msg!("record-is-scheduled", day = record.date),
        Status::Recorded if record.kind == Kind::Rejection => msg!("record-is-rejection"),
        Status::Valid => record.content.partly_superseded().map(|_| msg!("record-is-partly-replaced"))?,
        _ => return None,
    })
}

pub fn head(card: &mut Card, record: &Record) {
    let lead = format!("{} {}{}", marker(record.kind, record.status), record.id, topic_tag(&record.content));
    let heading = match record.status {
        Status::Recorded => msg!("record-event", lead, kind = standing(record)),
        status => msg!("record-heading", lead, status, kind = record.kind),
    };
    card.heading(heading, style(record.status)).text(&record.content.title, Style::new().bold());
    if let Some(caveat) = caveat(record) {
        card.text(caveat, if record.status.binds() { Style::new().yellow() } else { style(record.status) });
    }
    for side in &record.sides {
        card.text(msg!("record-side", id = &side.id, holds = side.holds(), title = &side.title), Style::new());
    }
}

/// A text, with what the record's own side holds if it is a contested task.
pub fn with_side(text: String, record: &Record) -> Arg {
    match record.sides.first() {
        Some(own) => msg!("record-with-note", text, note = own.holds()).into(),
        None => text.into(),
    }
}

pub fn details(card: &mut Card, record: &Record, history: &[Record]) {
    let content = &record.content;
    statement(card, content);
    if record.kind == Kind::Decision && content.why.is_none() && record.approved.is_some() {
        card.styled(msg!("record-why"), [msg!("record-no-reason-given")], &Style::new().dim());
    }
    let was_decided = record.kind == Kind::Decision && !matches!(record.status, Status::Proposed | Status::Scheduled);
    card.field(if was_decided { msg!("record-decided") } else { msg!("record-dated") }, [dated(record.date, content)]);
    card.field(msg!("record-approved"), record.approved.iter().chain(&record.also_approved).map(attribution));
    sources(card, content);
    card.field(msg!("record-concerns"), &record.concerns);
    let mut own_wordings = Vec::from_iter(record.corrected_by.clone());
    while let Some(fix) = history
        .iter()
        .find(|past| own_wordings.last() == Some(&past.id))
        .filter(|_| own_wordings.len() <= history.len())
    {
        own_wordings.push(fix.concerns.first().cloned().unwrap_or(record.id.clone()));
    }
    for past in history {
        let why = past.content.why.as_ref().map_or(msg!("record-no-reason"), Message::verbatim);
        let (id, date, title) = (&past.id, past.date, summary(&past.content));
        match past.kind {
            Kind::Retraction => card.field(msg!("record-retracted"), [msg!("record-then", date, id, text = why)]),
            // A replaced record is shown in its corrected wording, so only this record's own corrections need telling.
            Kind::Correction if past.notes_beside || !own_wordings.contains(&past.id) => card,
            Kind::Correction => {
                let was = past.earlier_title.as_ref().filter(|was| **was != past.content.title);
                let text = was.map_or(msg!("record-fix"), |was| msg!("record-fix-from", was));
                card.field(msg!("record-corrected"), [msg!("record-then", date, id, text)])
            }
            Kind::Topic => card.field(msg!("record-topic-moved"), [msg!("record-then", date, id, text = title)]),
            Kind::Decision if past.status.binds() => card.field(msg!("record-will-replace"), [brief(past)]),
            Kind::Decision => {
                card.field(msg!("record-replaced"), [msg!("record-chosen-then", earlier = earlier(past), why)])
            }
            _ if past.kind.is_fact() => card.field(msg!("record-replaced"), [earlier(past)]),
            _ => card.field(msg!("record-history"), [brief(past)]),
        };
    }
}

fn earlier(record: &Record) -> Message {
    let (id, text) = (&record.id, with_terms(summary(&record.content), &record.content));
    match record.status {
        Status::Superseded => msg!("record-earlier", id, text),
        status => msg!("record-earlier-with-status", id, status, text),
    }
}

/// A text, with a task's owner and day in brackets after it.
pub fn with_terms(text: String, content: &Content) -> Arg {
    let due = content.due.map(|due| msg!("record-due-on", due).into());
    let terms: Vec<Arg> = content.owner.iter().map(Arg::from).chain(due).collect();
    if terms.is_empty() { text.into() } else { msg!("record-with-note", text, note = terms).into() }
}

pub fn card(record: &Record, history: &[Record]) -> Card {
    let mut card = Card::default();
    head(&mut card, record);
    details(card.blank(), record, history);
    card.field(msg!("record-edited"), &record.content.edits)
        .field(msg!("record-proposed"), record.proposed.iter().map(attribution));
    if let Some(body) = &record.content.body {
        card.blank().field(msg!("record-full-text"), [body]);
    }
    card
}

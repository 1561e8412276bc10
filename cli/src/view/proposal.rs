use canon_log::{Attribution, Canon, Change, Kind, Neighbour, Proposal, Relation, Status};
use canon_text::{Arg, Message, msg};
use console::Style;

use super::card::Card;
use super::record::{self, summary, topic_tag, with_terms};
use super::table::Table;

/// Above this many changes, a proposal is listed a line a change.
const MOST_IN_FULL: usize = 3;

/// What a change does, in a word or two.
fn action(change: &Change) -> Message {
    match (change.kind(), change.status()) {
        _ if change.notes_beside() => msg!("record-both-hold"),
        (kind, Some(status)) => msg!("proposal-becomes", kind, status),
        (kind, None) if kind.is_fact() && !change.links().is_empty() => msg!("proposal-change", kind),
        (kind, None) => kind.name(),
    }
}

fn one_line(change: &Change) -> Arg {
    let content = change.content();
    let outcome = content.outcome.as_ref().map(|outcome| format!(": {outcome}")).unwrap_or_default();
    with_terms(format!("{} {}{outcome}", topic_tag(&content), summary(&content)).trim_start().into(), &content)
}

pub fn table(proposals: &[Proposal]) -> Table {
    let mut table =
        Table::new([msg!("column-id"), msg!("column-what"), msg!("column-hesitations"), msg!("column-text")]);
    for proposal in proposals {
        let (what, text) = match &proposal.changes[..] {
            [change] => (action(change), one_line(change)),
            _ => (msg!("proposal-batch"), proposal.heading().into()),
        };
        let hesitations = proposal.all_hesitations().count();
        let style = if hesitations > 0 { Style::new().yellow() } else { Style::new() };
        table.row([Arg::from(&proposal.id), what.into(), hesitations.into(), text], style);
    }
    table
}

/// All that a reviewer approves, with the hesitations first.
pub fn card(proposal: &Proposal, canon: &Canon) -> Card {
    comparing(proposal, canon, None)
}

/// As [`card`], with a pointer at the one of its nearest that the reviewer's keys are about.
pub fn comparing(proposal: &Proposal, canon: &Canon, chosen: Option<usize>) -> Card {
    let mut card = changes(proposal, canon);
    let line = |(place, near): (usize, &Neighbour)| {
        let topic = if near.topic.is_empty() { String::new() } else { format!(" [{}]", near.topic) };
        let pointer = chosen.map_or("", |chosen| if chosen == place { "▶ " } else { "  " });
        let text = format!("{pointer}{}{topic} {}", near.id, near.title);
        match (near.is_pending(), near.scheduled) {
            (true, _) => msg!("compare-pending", text).into(),
            (_, true) => msg!("record-with-note", text, note = Status::Scheduled).into(),
            _ => Arg::from(text),
        }
    };
    card.field(msg!("compare-nearest"), proposal.nearest.iter().enumerate().map(line));
    card
}

fn changes(proposal: &Proposal, canon: &Canon) -> Card {
    let mut card = Card::default();
    let Attribution { by, via, at, .. } = &proposal.proposed;
    card.heading(
        msg!("proposal-heading", id = &proposal.id, name = by, via, day = at.date_naive()),
        Style::new().cyan(),
    );
    card.styled(
        msg!("record-hesitation"),
        proposal.doubts().into_iter().map(|doubt| msg!("proposal-doubt", doubt)),
        &Style::new().yellow(),
    );
    card.field(msg!("record-grounds"), &proposal.grounds);
    let is_final = |change: &Change| matches!(change.kind(), Kind::Request | Kind::Redaction);
    card.field(msg!("record-undoable"), proposal.changes.iter().any(is_final).then(|| proposal.undoing()));
    if proposal.changes.len() > MOST_IN_FULL {
        card.blank().text(proposal.heading(), Style::new().bold());
        for change in &proposal.changes {
            card.text(
                msg!("proposal-line", id = change.id(), action = action(change), text = one_line(change)),
                Style::new(),
            );
            card.field(msg!("record-governs"), record::joined(&change.content().paths));
        }
        return card;
    }
    for change in &proposal.changes {
        let content = change.content();
        card.blank()
            .text(msg!("proposal-action", action = action(change), topic = topic_tag(&content)), Style::new().dim());
        card.text(&content.title, Style::new().bold());
        record::statement(&mut card, &content);
        card.field(msg!("record-dated"), [record::dated(change.date(), &content)]);
        for (relation, id) in change.links() {
            let old =
                canon.find(id.as_str()).map(|old| with_terms(format!("{id} {}", summary(&old.content)), &old.content));
            let label = match relation {
                Relation::Supersedes => msg!("proposal-replaces"),
                Relation::Retracts => msg!("proposal-retracts"),
                Relation::Corrects if change.notes_beside() => msg!("proposal-acts-on"),
                Relation::Corrects => msg!("proposal-corrects"),
                Relation::Redacts => msg!("proposal-redacts"),
                _ => msg!("proposal-acts-on"),
            };
            card.field(label, [old.unwrap_or(id.into())]);
        }
        record::sources(&mut card, &content);
        card.field(msg!("record-edited"), &content.edits).field(msg!("record-full-text"), &content.body);
    }
    card
}

pub fn add_diff(card: &mut Card, diff: &str) {
    for line in diff.lines() {
        let style = match line.as_bytes().first() {
            Some(b'+') => Style::new().green(),
            Some(b'-') => Style::new().red(),
            _ => Style::new().dim(),
        };
        card.raw(line, style);
    }
}

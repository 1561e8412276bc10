use canon_app::ask::QueryOutput;
use canon_app::meetings::Mention;
use canon_log::{Hit, Kind, Question};
use canon_text::fold::cut;
use canon_text::msg;
use console::Style;

use super::card::Card;
use super::record::{self, brief, with_terms};

/// A result gets a whole card only if it scores nearly as well as the best.
const NEARLY_AS_GOOD: f32 = 0.9;
const LONGEST_MENTION: usize = 300;

pub fn card(question: &Question, QueryOutput { answer, mentions }: &QueryOutput) -> Card {
    let mut card = Card::default();
    if let Some(day) = question.as_of {
        card.heading(msg!("answer-as-of", day), Style::new().bold()).blank();
    }
    let best = answer.results.first().map_or(0.0, |hit| hit.matched.score);
    let in_full = |hit: &&Hit| hit.relevant && hit.matched.score >= best * NEARLY_AS_GOOD;
    let (full, rest): (Vec<&Hit>, Vec<&Hit>) = answer.results.iter().partition(in_full);
    for (place, hit) in full.into_iter().enumerate() {
        whole(if place > 0 { card.blank() } else { &mut card }, hit);
    }
    if !answer.found {
        let text = &question.text;
        let nothing =
            if question.filter.is_empty() { msg!("answer-nothing", text) } else { msg!("answer-nothing-within", text) };
        card.heading(nothing, Style::new().bold());
    }
    let listed: Vec<&Hit> = rest.into_iter().filter(|hit| hit.relevant || !answer.found).collect();
    if !listed.is_empty() {
        let title = if answer.found { msg!("answer-related") } else { msg!("answer-nearest") };
        card.blank().heading(title, Style::new().dim());
    }
    for hit in listed {
        card.text(brief(&hit.record), Style::new());
    }
    if answer.more > 0 {
        card.blank().heading(msg!("answer-more", count = answer.more), Style::new());
    }
    if !mentions.is_empty() {
        card.blank()
            .heading(if answer.found { msg!("answer-said-later") } else { msg!("answer-said") }, Style::new().yellow());
    }
    mentions.iter().for_each(|mention| said(&mut card, mention));
    card
}

fn said(card: &mut Card, Mention { source, date, minutes, place, pending }: &Mention) {
    let when = date.map_or(minutes.clone(), |date| date.to_string());
    let who = source.said_by.as_ref().map(|who| format!(", {who}")).unwrap_or_default();
    card.text(format!("{when}{who}: \"{}\"", cut(&source.quote, LONGEST_MENTION)), Style::new());
    let step = match pending {
        Some(id) => msg!("answer-said-pending", id),
        None => msg!("answer-said-propose", place = place.replace('\'', "'\\''")),
    };
    card.raw(step, Style::new().dim());
}

fn whole(card: &mut Card, hit: &Hit) {
    let note = Style::new().yellow();
    record::head(card, &hit.record);
    for next in &hit.upcoming {
        card.text(msg!("answer-upcoming", day = next.date, id = &next.id, title = &next.content.title), note.clone());
    }
    for later in &hit.later {
        card.text(msg!("answer-later", id = &later.id, title = &later.content.title), note.clone());
    }
    if let Some(id) = &hit.matched.through {
        let text = match hit.history.iter().find(|past| past.id == *id) {
            _ if hit.upcoming.iter().any(|next| next.id == *id) => None,
            Some(past) => Some(msg!("answer-matches-replaced", id, title = &past.content.title)),
            None if hit.record.contested_with.contains(id) => Some(msg!("answer-matches-rival", id)),
            None => Some(msg!("answer-matches-chain", id)),
        };
        text.into_iter().for_each(|text| _ = card.text(text, note.clone()));
    }
    if hit.matched.by_meaning {
        card.text(msg!("answer-by-meaning"), note.clone());
    }
    if let Some(alternative) = &hit.matched.rejected {
        card.text(msg!("answer-matches-rejected", alternative), note.clone());
    }
    if let Some(words) = record::joined(&hit.matched.missing) {
        card.text(msg!("answer-lacks", words), note);
    }
    card.blank().field(msg!("record-passage"), &hit.matched.passage);
    record::details(card, &hit.record, &hit.history);
    let tasks = hit.tasks.iter().filter(|_| hit.record.kind == Kind::Decision);
    card.field(
        msg!("record-open-tasks"),
        tasks.map(|task| with_terms(format!("{} {}", task.id, task.content.title), &task.content)),
    );
}

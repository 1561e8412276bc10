use canon_log::{Answer, Hit, Kind, Question};
use canon_text::msg;
use console::Style;

use super::card::Card;
use super::record::{self, brief, with_terms};

/// A result gets a whole card only if it scores nearly as well as the best.
const NEARLY_AS_GOOD: f32 = 0.9;

pub fn card(question: &Question, answer: &Answer) -> Card {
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
    if answer.more > 0 {
        card.blank().heading(msg!("answer-more", count = answer.more), Style::new());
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
    card
}

fn whole(card: &mut Card, hit: &Hit) {
    let note = Style::new().yellow();
    record::head(card, &hit.record);
    if let Some(id) = &hit.matched.through {
        let text = match hit.history.iter().find(|past| past.id == *id) {
            Some(past) => msg!("answer-matches-replaced", id, title = &past.content.title),
            None if hit.record.contested_with.contains(id) => msg!("answer-matches-rival", id),
            None => msg!("answer-matches-chain", id),
        };
        card.text(text, note.clone());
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

use canon_log::{Answer, Hit, Kind, Question};
use console::Style;

use super::record::{self, brief, task_terms};
use crate::ui::Card;

/// A result gets a whole card only if it scores nearly as well as the best.
const NEARLY_AS_GOOD: f32 = 0.9;

pub fn card(question: &Question, answer: &Answer) -> Card {
    let mut card = Card::default();
    if let Some(day) = question.as_of {
        card.heading(format!("As the canon stood on {day}:"), Style::new().bold()).blank();
    }
    let best = answer.results.first().map_or(0.0, |hit| hit.matched.score);
    let in_full = |hit: &&Hit| hit.relevant && hit.matched.score >= best * NEARLY_AS_GOOD;
    let (full, rest): (Vec<&Hit>, Vec<&Hit>) = answer.results.iter().partition(in_full);
    for (place, hit) in full.into_iter().enumerate() {
        whole(if place > 0 { card.blank() } else { &mut card }, hit);
    }
    if answer.more > 0 {
        card.blank()
            .heading(format!("And {} more on this topic; raise --limit to see them.", answer.more), Style::new());
    }
    if !answer.found {
        let within = if question.filter.is_empty() { "" } else { ", within the filters given" };
        card.heading(format!("Nothing was decided on \"{}\"{within}.", question.text), Style::new().bold());
    }
    let listed: Vec<&Hit> = rest.into_iter().filter(|hit| hit.relevant || !answer.found).collect();
    if !listed.is_empty() {
        let title = if answer.found { "Also related:" } else { "The nearest records, which do not answer it:" };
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
            Some(past) => format!("The question matches {id}, \"{}\", which this has replaced.", past.content.title),
            None if hit.record.contested_with.contains(id) => format!("It is shown because {id} matched."),
            None => format!("The question matches {id}, and this is how its chain stood."),
        };
        card.text(text, note.clone());
    }
    if let Some(alternative) = &hit.matched.rejected {
        card.text(format!("The question matches an alternative that was rejected: {alternative}"), note.clone());
    }
    if let Some(words) = record::joined(&hit.matched.missing) {
        card.text(format!("It does not mention: {words}"), note);
    }
    card.blank().field("Passage", &hit.matched.passage);
    record::details(card, &hit.record, &hit.history);
    let tasks = hit.tasks.iter().filter(|_| hit.record.kind == Kind::Decision);
    card.field(
        "Open tasks",
        tasks.map(|task| format!("{} {}{}", task.id, task.content.title, task_terms(&task.content))),
    );
}

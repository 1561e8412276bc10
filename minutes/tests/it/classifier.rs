//! The trained model for English speech.

use canon_minutes::{Item, ItemKind};

use crate::read;

const GARDEN: &str = include_str!("../fixtures/rambling.txt");
/// Written by the trainer: a clause's line, and its scores as a decision and as a task.
const SCORES: &str = include_str!("../fixtures/rambling.scores.tsv");

fn by_model(text: &str) -> Vec<Item> {
    let mut items = read("garden.txt", text).items;
    items.retain(|item| item.hesitations.iter().any(|doubt| doubt.contains("the way it was said")));
    items
}

fn lengthened(text: &str) -> String {
    "Ines: It rained.\nPavel: Yeah.\nNoor: Okay.\n".repeat(100) + text
}

#[test]
fn scores_are_those_of_the_trainer() {
    let rows: Vec<Vec<f64>> = SCORES.lines().map(|row| row.split('\t').map(|n| n.parse().unwrap()).collect()).collect();
    let items = by_model(GARDEN);
    assert!(items.len() >= 2, "{items:?}");
    for item in items {
        let column = if item.kind == ItemKind::Decision { 1 } else { 2 };
        let agrees =
            |row: &Vec<f64>| row[0] == item.source.lines[0] as f64 && (row[column] - item.confidence).abs() < 0.001;
        assert!(rows.iter().any(agrees), "{item:?}");
    }
}

#[test]
fn names_and_subjects_make_no_difference() {
    let swaps = [("Noor", "Project Manager"), ("Pavel", "Marek"), ("fence", "remote"), ("gravel", "rubber")];
    let renamed = swaps.iter().fold(GARDEN.to_owned(), |text, (old, new)| text.replace(old, new));
    let scores = |text| by_model(text).iter().map(|item| (item.source.lines, item.confidence)).collect::<Vec<_>>();
    assert!(!scores(GARDEN).is_empty());
    assert_eq!(scores(GARDEN), scores(&renamed));
}

#[test]
fn it_queues_nothing_in_a_brisk_meeting() {
    assert_eq!(by_model(GARDEN).iter().map(|item| item.queued).max(), Some(false));
}

#[test]
fn work_handed_out_after_a_long_meeting_is_queued_once_with_its_owner() {
    let items = read("garden.txt", &lengthened(GARDEN)).items;
    for (words, owner) in [("on the planting scheme", "Pavel"), ("on the watering rota", "Ines")] {
        let found: Vec<_> = items.iter().filter(|item| item.text.ends_with(words)).collect();
        let found: Vec<_> = found.iter().map(|item| (item.kind, item.queued, item.owner.as_deref())).collect();
        assert_eq!(found, [(ItemKind::Task, true, Some(owner))], "{items:?}");
    }
}

#[test]
fn a_promise_far_from_the_end_is_kept() {
    let text = "Ines: I'll send the invoice to the council by Friday.\n".to_owned() + &lengthened(GARDEN);
    let items = read("2026-03-02.txt", &text).items;
    assert!(items[0].queued && items[0].text.contains("invoice"), "{items:?}");
}

#[test]
fn other_languages_are_left_alone() {
    let korean = "민수: 오늘 날씨가 정말 많이 춥네요.\n지은: 네.\n".repeat(200);
    assert_eq!(by_model(&(korean + GARDEN)), []);
}

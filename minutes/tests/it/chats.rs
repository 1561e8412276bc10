#![cfg(test)]

use canon_minutes::{Document, extract, transcript};
use serde_json::{Value, json};

use crate::summary;

fn day(messages: &Value) -> Document {
    Document::read("2027-03-03.json", format!("{messages:#}").as_bytes(), None).unwrap()
}

fn said(messages: &Value) -> Vec<String> {
    let all = transcript(&day(messages)).unwrap().utterances;
    all.into_iter().map(|said| format!("{}: {}", said.speaker.unwrap(), said.text)).collect()
}

#[test]
fn a_reply_answers_its_own_thread() {
    let messages = json!([
        {"ts": "1.0", "thread_ts": "1.0", "user": "Ana", "text": "I propose we paint the gate green."},
        {"ts": "2.0", "user": "Bo", "text": "I propose we sell the van."},
        {"ts": "3.0", "thread_ts": "1.0", "user": "Cy", "text": "Sounds good, let's do that."},
        {"ts": "4.0", "thread_ts": "0.5", "user": "Cy", "text": "Agreed, let's do that."},
    ]);
    let meeting = extract(&day(&messages), None);
    let queued: Vec<_> = summary(&meeting).into_iter().filter(|item| item.starts_with("Decision:")).collect();
    assert!(queued.len() == 1 && queued[0].contains("gate") && meeting.ungrounded == 0, "{meeting:?}");
    let all = transcript(&day(&messages)).unwrap().utterances;
    let quotes: Vec<_> = all.iter().map(|said| (said.lines, said.text.as_str())).collect();
    assert_eq!(day(&messages).holds(&quotes), [true; 4]);
}

#[test]
fn blocks_and_attachments_are_read_but_no_preview_of_a_page() {
    let messages = json!([
        {"ts": "1.0", "user": "Ana", "blocks": [{"type": "section", "fields": [{"type": "mrkdwn", "text": "Doors at 9"}]}]},
        {"ts": "2.0", "user": "Bo", "text": "See", "attachments": [{"is_share": true, "author_name": "Cy", "text": "No pets"}]},
        {"ts": "3.0", "username": "Till", "attachments": [{"title": "Sales", "fields": [{"title": "Today", "value": "40"}]}]},
        {"ts": "4.0", "user": "Ana", "text": "Read it", "attachments": [{"from_url": "https://example.com", "text": "Ad"}]},
    ]);
    assert_eq!(said(&messages), ["Ana: Doors at 9", "Bo: See", "Cy: No pets", "Till: Sales Today: 40", "Ana: Read it"]);
}

#[test]
fn struck_words_are_dead_and_other_tildes_stay() {
    let words = json!([{"type": "text", "text": "Entry is "}, {"type": "text", "text": "8", "style": {"strike": true}},
        {"type": "text", "text": "9"}]);
    let blocks = json!([{"type": "rich_text", "elements": [{"type": "rich_text_section", "elements": words}]}]);
    let messages = json!([
        {"ts": "1.0", "user": "Ana", "text": "We open on ~Monday~ Tuesday"},
        {"ts": "2.0", "user": "Bo", "text": "~5 crates of 60*40*30, or ~10 in 3~4 days"},
        {"ts": "3.0", "user": "Cy", "text": "Entry is ~8~9", "blocks": blocks},
    ]);
    let expected = ["Ana: We open on Tuesday", "Bo: ~5 crates of 60*40*30, or ~10 in 3~4 days", "Cy: Entry is 9"];
    assert_eq!(said(&messages), expected);
}

//! The few decisions that bear on a prompt. A prompt is an order and not a question, so most of its words match nothing.

use std::path::Path;

use canon_log::{Brief, Hit, Kind, Question, Status, shared_words};
use canon_text::harmless;

use super::line::line;
use super::paths;
use crate::workspace::failure::Result;
use crate::workspace::open::Workspace;

const MOST: usize = 3;
const LONGEST_PROMPT: usize = 4000;
const STRONG_SCORE: f32 = 0.4;
/// Enough where the title also holds much of the prompt. So is a word of the topic.
const FAIR_SCORE: f32 = 0.3;

/// `None` unless something matches strongly: a reminder that is mostly beside the point gets ignored.
pub fn reminder(workspace: &Workspace, here: &Path, prompt: &str) -> Result<Option<String>> {
    let prompt: String = prompt.chars().take(LONGEST_PROMPT).collect();
    let mut question = Question::new(&prompt);
    (question.limit, question.filter.kinds) = (12, vec![Kind::Decision]);
    question.by_meaning = false;
    let today = workspace.today()?;
    let files: Vec<String> =
        paths::named(workspace, here, &prompt).iter().map(|path| workspace.name_of(path)).collect();
    let governing = if files.is_empty() { Vec::new() } else { workspace.store.governing(&files)? };
    let hits = workspace.store.query(&question)?.results;
    // An ADR that was never accepted decides nothing, either way.
    let hits =
        hits.iter().filter(|hit| !matches!(hit.record.status, Status::Altered | Status::Redacted | Status::Proposed));
    let (mut warned, mut matching) = (Vec::new(), Vec::new());
    for hit in hits {
        match warning(hit, &prompt) {
            Some(warning) => warned.push((&hit.record, warning)),
            None if is_about(hit, &prompt) => matching.push((&hit.record, String::new())),
            None => {}
        }
    }
    let mut seen = std::collections::HashSet::new();
    let all = warned.into_iter().chain(governing.iter().map(|record| (record, String::new()))).chain(matching);
    let note = |(record, warning): (_, String)| line(&Brief::of(record), today) + &warning;
    let notes: String = all.filter(|(record, _)| seen.insert(&record.id)).take(MOST).map(note).collect();
    Ok((!notes.is_empty())
        .then(|| format!("The team's canon has decisions that bear on this prompt:\n{}", harmless(&notes))))
}

fn is_about(Hit { record, matched, .. }: &Hit, prompt: &str) -> bool {
    let (shared, asked) = shared_words(prompt, &record.content.title);
    let topic = record.content.topic.as_deref().unwrap_or_default();
    let is_fair = matched.score >= FAIR_SCORE || shared_words(topic, prompt).0 > 0;
    shared >= 2 && (matched.score >= STRONG_SCORE || is_fair && shared * 5 >= asked * 2)
        || names_topic(topic, prompt)
        || matched.exact && prompt.len() > 6
        || restates(&record.content.title, prompt, shared_words(&record.content.title, prompt).1.clamp(2, 3))
}

fn names_topic(topic: &str, prompt: &str) -> bool {
    let (shared, all) = shared_words(topic, prompt);
    // One English word, such as "order", turns up in prompts on anything.
    shared == all && shared > usize::from(topic.is_ascii())
}

/// Whether the prompt has most words of `text`, and at least `least` of them.
fn restates(text: &str, prompt: &str, least: usize) -> bool {
    let (shared, all) = shared_words(text, prompt);
    shared >= least && shared * 5 >= all * 3
}

/// A product or a name in `text`, which a prompt can ask for in one word.
fn names(text: &str) -> impl Iterator<Item = &str> {
    let words: Vec<&str> = text.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| word.len() > 2).collect();
    // A capital marks no name at the start of a sentence, nor anywhere in A Title Like This One.
    let is_title = words.iter().filter(|word| word.starts_with(char::is_uppercase)).count() > 2
        && words.iter().all(|word| word.len() < 5 || !word.starts_with(char::is_lowercase));
    let is_name = move |(place, word): &(usize, &str)| {
        let starts = (*place == 0 && *word != text.trim() || is_title) && text.is_ascii();
        word.chars().skip(usize::from(starts)).any(char::is_uppercase)
    };
    words.into_iter().enumerate().filter(is_name).map(|(_, word)| word)
}

fn warning(hit: &Hit, prompt: &str) -> Option<String> {
    let now = &hit.record.content;
    let holds = format!("{} {}", now.title, now.outcome.as_deref().unwrap_or_default());
    let named =
        |text: &str| names(text).any(|name| shared_words(name, prompt).0 > 0 && shared_words(name, &holds).0 == 0);
    // One plain word, such as "table", asks for a choice only in a prompt on the decision's subject.
    let subject = format!("{} {}", now.topic.as_deref().unwrap_or_default(), now.title);
    let least = if shared_words(&subject, prompt).0 > 0 { 1 } else { 2 };
    // What a retired choice shares with the present one is no sign of asking for it.
    let asks_for = |text: &str| {
        named(text) || (restates(text, prompt, least) && shared_words(text, prompt).0 > shared_words(text, &holds).0)
    };
    let short = |text: &str| text.split_whitespace().take(40).collect::<Vec<_>>().join(" ");
    let retired = hit.history.iter().find(|past| past.status == Status::Superseded && asks_for(&past.content.title));
    if let Some(past) = retired {
        return Some(format!(
            "  The prompt mentions a retired choice, which that superseded: {} \"{}\"\n",
            past.id,
            short(&past.content.title)
        ));
    }
    let choice = |text: &&String| asks_for(text.split([':', ',', '(', '—', '：', '、']).next().unwrap_or_default());
    let rejected = now.rejected.iter().chain(&now.rules_out).find(choice).filter(|_| hit.record.status.binds());
    let withdrawn = !hit.record.status.binds() && names(&now.title).any(|name| shared_words(name, prompt).0 > 0);
    let rejected =
        rejected.map(|text| format!("  The prompt mentions an alternative that was rejected: \"{}\"\n", short(text)));
    rejected.or(withdrawn.then(|| "  The prompt mentions that, and it does not hold.\n".into()))
}

//! The few decisions that bear on a prompt. A prompt is an order and not a question, so most of its words match nothing.

use canon_log::{Brief, Hit, Kind, Question, Status, shared_words};
use canon_text::harmless;

use super::line::line;
use crate::workspace::failure::Result;
use crate::workspace::open::Workspace;

const MOST: usize = 3;
const LONGEST_PROMPT: usize = 4000;
const STRONG_SCORE: f32 = 0.4;

/// `None` unless something matches strongly: a reminder that is mostly beside the point gets ignored.
pub fn reminder(workspace: &Workspace, prompt: &str) -> Result<Option<String>> {
    let prompt: String = prompt.chars().take(LONGEST_PROMPT).collect();
    let mut question = Question::new(&prompt);
    (question.limit, question.filter.kinds) = (12, vec![Kind::Decision]);
    question.by_meaning = false;
    let today = workspace.today()?;
    let mut notes = Vec::new();
    for hit in workspace
        .store
        .query(&question)?
        .results
        .iter()
        .filter(|hit| !matches!(hit.record.status, Status::Altered | Status::Redacted))
    {
        let warning = warning(hit, &prompt);
        let (shared, asked) = shared_words(&prompt, &hit.record.content.title);
        let is_strong = shared >= 2 && (hit.matched.score >= STRONG_SCORE || shared * 5 >= asked * 2);
        if warning.is_some()
            || is_strong
            || hit.record.content.topic.as_deref().is_some_and(|topic| names_topic(topic, &prompt))
            || (hit.matched.exact && prompt.len() > 6)
            || restates(&hit.record.content.title, &prompt)
        {
            notes.push((warning.is_none(), line(&Brief::of(&hit.record), today) + &warning.unwrap_or_default()));
        }
    }
    notes.sort_by_key(|(is_plain, _)| *is_plain);
    let notes: String = notes.into_iter().take(MOST).map(|(_, note)| note).collect();
    Ok((!notes.is_empty())
        .then(|| format!("The team's canon has decisions that bear on this prompt:\n{}", harmless(&notes))))
}

fn names_topic(topic: &str, prompt: &str) -> bool {
    let (shared, all) = shared_words(topic, prompt);
    // One English word, such as "order", turns up in prompts on anything.
    shared == all && shared > usize::from(topic.is_ascii())
}

fn restates(text: &str, prompt: &str) -> bool {
    let (shared, all) = shared_words(text, prompt);
    shared > 0 && shared * 5 >= all * 3
}

/// A product or a name in `text`, which a prompt can ask for in one word.
fn names(text: &str) -> impl Iterator<Item = &str> {
    let words = text.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| word.len() > 2).enumerate();
    let is_name = move |(place, word): &(usize, &str)| {
        word.chars().skip(usize::from(*place == 0 && text.is_ascii())).any(char::is_uppercase)
    };
    words.filter(is_name).map(|(_, word)| word)
}

fn warning(hit: &Hit, prompt: &str) -> Option<String> {
    let now = &hit.record.content;
    let holds = format!("{} {}", now.title, now.outcome.as_deref().unwrap_or_default());
    let named =
        |text: &str| names(text).any(|name| shared_words(name, prompt).0 > 0 && shared_words(name, &holds).0 == 0);
    // What a retired choice shares with the present one is no sign of asking for it.
    let asks_for = |text: &str| {
        named(text) || (restates(text, prompt) && shared_words(text, prompt).0 > shared_words(text, &holds).0)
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

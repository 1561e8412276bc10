//! Decisions and tasks in speech, found by rules: one logic of dialogue, and cues for each language.

pub(crate) mod classifier;
mod confidence;

mod decisions;
mod due;
mod listener;
mod names;
mod sure;
mod talk;
mod tasks;
mod terms;
mod why;
mod wording;

use canon_text::dates::Calendar;

use talk::Talk;

use crate::model::{Item, Quote, Transcript};

/// The items, and the questions left open. `path` names the document in their quotes.
pub(crate) fn find(path: &str, transcript: &Transcript, calendar: Calendar) -> (Vec<Item>, Vec<Quote>) {
    let talk = Talk::new(path, transcript);
    let (mut items, used) = tasks::find(&talk, calendar);
    items.extend(decisions::find(&talk, &|at| used.contains(&at)));
    items.sort_by_key(|&(at, _)| at);
    (items.into_iter().map(|(_, item)| item).collect(), open_questions(&talk))
}

/// Where someone says that a matter is not settled, the question that this answers, or else those words.
fn open_questions(talk: &Talk) -> Vec<Quote> {
    let mut questions = Vec::new();
    let mut quiet_until = 0;
    for (at, sentence) in talk.sentences.iter().enumerate() {
        if at >= quiet_until && sentence.has(|cues| &cues.undecided) {
            let asked = talk.preceding(at, 2).find(|(_, said)| said.is_question());
            let prompt =
                || talk.preceding(at, 1).find(|(_, said)| !said.same_voice(sentence) && said.terms().len() >= 2);
            questions.push(asked.or_else(prompt).map_or(sentence, |(_, said)| said).quote(talk.path));
            quiet_until = at + 3;
        }
    }
    questions
}

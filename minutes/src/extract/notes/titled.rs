//! A heading and the sentence below it, which are one decision.

use canon_text::dates::full_date;
use canon_text::fold::fold;

use super::cues;
use super::draft::{LISTED, MARKED};
use super::finder::Finder;
use super::scope::Scope;
use crate::extract::lexicon::{self, notes_have};
use crate::extract::reason;
use crate::model::prose::{Words, within};
use crate::model::{ItemKind, topic};
use crate::read::marker;
use crate::read::outline::{Block, Kind, is_title_like};
use crate::read::people::{WORK_VERBS, assignee};
use crate::read::roles::{Role, looks_back, role_of};

const SENTENCE_ENDS: Words = Words(".|。|다|함|음|됨|る|す|た|ない");

impl<'a> Finder<'a> {
    /// The words of the block at `index`, if it only heads the decision in the next.
    pub(super) fn title(&self, index: usize, scope: Scope) -> Option<&'a str> {
        let [block, next] = self.outline.blocks.get(index..index + 2)? else { return None };
        let text = block.text.as_str();
        let is_below = next.parent == Some(index) || block.kind == Kind::Paragraph && next.parent == block.parent;
        if self.outline.is_log || next.kind != Kind::Paragraph || !is_below || scope.item.is_some() {
            return None;
        }
        let raw = within(&self.source.text, block.span.clone());
        let stands_out = block.kind == Kind::Heading || raw.starts_with("**") && raw.ends_with("**");
        let title = match marker::leading(text) {
            Some(label) => Some(label.value).filter(|_| label.role == Role::Decision && stands_out),
            None => Some(text).filter(|_| {
                scope.section == Some(Role::Decision)
                    && (stands_out || self.names_a_matter(block) && SENTENCE_ENDS.ends(&next.text))
                    && !looks_back(text)
                    && full_date(text, self.calendar.month_first).is_none()
            }),
        }?;
        let is_title = role_of(text).is_none() && !text.ends_with([':', '：']) && !cues::is_placeholder(title);
        (is_title && self.may_state_decision(&next.text)).then_some(title)
    }

    /// "Parking" names a matter. "Use Postgres" settles one.
    fn names_a_matter(&self, block: &Block) -> bool {
        let folded = fold(&block.text);
        let first = folded.split(' ').next().unwrap_or_default();
        matches!(block.kind, Kind::Paragraph | Kind::Bullet)
            && block.ticked.is_none()
            && is_title_like(&block.text)
            && !SENTENCE_ENDS.ends(&folded)
            && !(WORK_VERBS.has(first) || lexicon::ENGLISH.notes.chosen.is_in(first) || first == "we")
            && cues::read(&block.text, self.attendees).is_none()
    }

    fn may_state_decision(&self, text: &str) -> bool {
        let is_field = marker::leading(text).is_some() || role_of(text).is_some() || reason::whole(text).is_some();
        let is_task =
            assignee(text).is_some() || cues::read(text, self.attendees).is_some_and(|cue| cue.kind == ItemKind::Task);
        let is_other = cues::is_placeholder(text) || cues::is_question(text) || text.starts_with("http");
        !(is_field
            || is_task
            || is_other
            || text.ends_with([':', '：'])
            || notes_have(&fold(text), |cues| &cues.sign_off))
    }

    /// Adds the decision that `sentence` states under `heading`, whose words are `title`.
    pub(super) fn add_titled(&mut self, heading: &Block, title: &str, sentence: &Block, scope: Scope) {
        let said = fold(&sentence.text);
        let nouns = topic::nouns(title);
        let repeats_title = !nouns.is_empty()
            && !title.contains(char::is_numeric)
            && nouns.iter().all(|noun| said.contains(noun.as_str()));
        let text = if repeats_title { sentence.text.clone() } else { format!("{title}: {}", sentence.text) };
        let confidence = if marker::leading(&heading.text).is_some() { MARKED } else { LISTED };
        // Further paragraphs under the heading are remarks, unless they say otherwise.
        self.listed_under = sentence.parent.filter(|_| sentence.parent != heading.parent).or(self.listed_under);
        let draft = self.add(ItemKind::Decision, &text, confidence, sentence, scope);
        draft.span.start = heading.span.start;
        draft.subject = Some(title.to_owned());
    }
}

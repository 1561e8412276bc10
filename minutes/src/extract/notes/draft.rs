//! An item while its parts are still being collected.

use std::ops::Range;

use canon_text::dates::{Calendar, Reading};
use canon_text::fold::fold;
use canon_text::{Message, msg};

use super::cues::{is_finished, is_placeholder, is_put_off, is_question, is_undecided};
use crate::extract::lexicon::notes_have;
use crate::extract::reason;
use crate::model::prose::{Words, trailing_note, trim_separators, trim_stop, width};
use crate::model::source::Source;
use crate::model::{Item, ItemKind, topic};
use crate::read::marker;
use crate::read::people::{split_names, take_owner};
use crate::read::roles::Role;
use crate::read::task_fields::TaskFields;

/// The notes mark it as an item.
pub(super) const MARKED: f64 = 0.95;
/// It stands in a list or table of items.
pub(super) const LISTED: f64 = 0.85;
pub(super) const DOUBTFUL: f64 = 0.4;
const QUEUE_FROM: f64 = 0.6;

pub(super) struct Draft {
    pub kind: ItemKind,
    pub text: String,
    pub span: Range<usize>,
    pub confidence: f64,
    /// The heading or line that says what it is about.
    pub subject: Option<String>,
    pub owner: Option<String>,
    /// An owner that only the line above suggested.
    pub guessed_owner: Option<String>,
    pub speaker: Option<String>,
    pub start: Option<String>,
    pub calendar: Calendar,
    pub why: Option<(String, Range<usize>)>,
    pub rejected: Vec<String>,
    pub due: Option<Reading>,
    pub closed: bool,
    pub doubts: Vec<Message>,
}

impl Draft {
    pub fn doubt(&mut self, doubt: Message) {
        self.confidence = self.confidence.min(DOUBTFUL);
        self.doubts.push(doubt);
    }

    /// Adds the words of a sub-item.
    pub fn extend(&mut self, text: &str, span: &Range<usize>) {
        self.text.push_str(if self.text.ends_with([':', '：', '.', '。', ',', '、']) { " " } else { "; " });
        self.text.push_str(text);
        self.span.end = span.end;
    }

    /// Takes in a field such as `Owner: Ana`, and any that follow it on its line.
    pub fn add_details(&mut self, mut role: Role, mut value: &str, span: &Range<usize>) {
        const MAX_FIELDS: usize = 8;
        for _ in 0..MAX_FIELDS {
            let Some(next) = marker::inner(value, Role::is_detail) else { break };
            self.add_detail(role, next.lead, span);
            (role, value) = (next.role, next.value);
        }
        self.add_detail(role, value, span);
    }

    fn add_detail(&mut self, role: Role, value: &str, span: &Range<usize>) {
        let value = trim_stop(trim_separators(value.trim_end_matches(['(', '（', '[', ' '])));
        let value = if value.contains(['(', '（', '[']) { value } else { value.trim_end_matches([')', '）', ']']) };
        match role {
            Role::Due => self.due = self.calendar.read(value).or_else(|| unreadable_due(value)),
            _ if is_placeholder(value) => {}
            Role::Owner => self.set_owners(value),
            Role::Rejected => self.rejected.push(value.to_owned()),
            Role::Why => match &mut self.why {
                Some((why, at)) => {
                    why.extend(["; ", value]);
                    at.end = at.end.max(span.end);
                }
                None => self.why = Some((value.to_owned(), span.clone())),
            },
            Role::Status if self.kind == ItemKind::Task => self.closed |= is_finished(value),
            Role::Status if notes_have(&fold(value), |cues| &cues.open_status) => {
                self.doubt(msg!("heard-status", value));
            }
            _ => {}
        }
    }

    /// Reads "Ana, Bo, by Friday", in which the date is no name.
    fn set_owners(&mut self, value: &str) {
        let listed = value.replace(" by ", ",").replace(" / ", ",");
        let opens_with_date =
            |part: &&str| self.calendar.opens_with_date(part) || part.trim().starts_with(char::is_numeric);
        let (day, owners): (Vec<&str>, Vec<&str>) = listed.split([',', '、', '，']).partition(opens_with_date);
        let due = self.calendar.read(&day.join(",")).filter(|_| !owners.is_empty());
        let owners = if due.is_some() { owners.join(",") } else { value.to_owned() };
        self.owner = Some(split_names(&owners).collect::<Vec<_>>().join(", "));
        self.due = self.due.take().or(due);
    }

    pub fn finish(mut self, source: &Source, attendees: &[String]) -> Option<Item> {
        let written = self.take_task_fields();
        let mut text = self.take_inline_details(&written);
        let is_task = self.kind == ItemKind::Task;
        if self.closed || is_placeholder(text) || (is_task && is_finished(text)) {
            return None;
        }
        if is_task {
            self.due = self.due.take().or_else(|| self.calendar.deadline(text));
            if self.owner.is_none() {
                (self.owner, text) = take_owner(text, attendees);
            }
        } else if is_undecided(text.split(['(', '（']).next().unwrap_or(text)) || is_put_off(text) {
            self.doubt(msg!("heard-still-open"));
        }
        if is_question(text) && !text.contains([';', '.']) {
            self.doubt(msg!("heard-a-question"));
        }
        if self.why.is_none() {
            let (claim, why) = reason::split(text);
            self.why = why.map(|why| (why.to_owned(), self.span.clone()));
            text = if is_task { text } else { claim };
        }
        if !is_task && self.rejected.is_empty() {
            self.rejected.extend(reason::rejected(text).map(str::to_owned));
        }
        let text = trim_separators(text);
        let topic =
            self.subject.as_deref().and_then(topic::of_heading).or_else(|| (!is_task).then(|| topic::of_text(text)));
        let due = self.due.unwrap_or_default();
        self.doubts.extend(due.hesitation);
        let guessed = self.guessed_owner.filter(|guessed| self.owner.as_ref() == Some(guessed));
        self.doubts.extend(guessed.map(|owner| msg!("heard-owner-guessed", owner)));
        Some(Item {
            kind: self.kind,
            judged: Vec::new(),
            text: match self.subject.filter(|_| leans_on_context(text, self.kind)) {
                Some(subject) => format!("{}: {text}", trim_separators(&subject)),
                None => text.to_owned(),
            },
            topic,
            why_source: self.why.as_ref().map(|(_, span)| source.quote(span.clone())),
            why: self.why.map(|(why, _)| why),
            rejected: self.rejected,
            definition: None,
            supersedes: None,
            done: false,
            owner: self.owner,
            due: due.date,
            confidence: self.confidence,
            queued: self.confidence >= QUEUE_FROM,
            source: source.quote(self.span),
            speaker: self.speaker,
            start: self.start,
            date: None,
            hesitations: self.doubts.iter().map(Message::to_string).collect(),
            doubts: self.doubts,
        })
    }

    /// Reads what a task app wrote into the line, and gives the rest.
    fn take_task_fields(&mut self) -> String {
        let written = std::mem::take(&mut self.text);
        if self.kind != ItemKind::Task {
            return written;
        }
        let (TaskFields { text, due, owner }, span) = (TaskFields::read(&written), self.span.clone());
        for (role, value) in [(Role::Due, due), (Role::Owner, owner)] {
            value.into_iter().for_each(|value| self.add_detail(role, &value, &span));
        }
        text
    }

    /// Reads the fields in "Send the deck (owner: Ana, due: 3/2)", and gives the text that must be kept.
    fn take_inline_details<'a>(&mut self, text: &'a str) -> &'a str {
        let Some(label) = marker::inner(text, Role::is_detail) else { return text };
        self.add_details(label.role, label.value, &self.span.clone());
        let lead = trim_separators(label.lead.trim_end_matches(['(', '（', '[', ' ']));
        // Words after the fields, or a due date that could not be read, would be lost with them.
        let goes_on = label.role != Role::Why && (label.value.contains("; ") || width(label.value) > 60);
        let unread = self.due.as_ref().is_some_and(|due| due.date.is_none());
        if lead.is_empty() || goes_on || unread || label.role == Role::Status { text } else { lead }
    }
}

fn unreadable_due(value: &str) -> Option<Reading> {
    (!is_placeholder(value)).then(|| Reading::refused(msg!("heard-due-not-a-date", due = value)))
}

/// Whether the text means little away from its heading, as "Approved" and "Merge it" do.
fn leans_on_context(text: &str, kind: ItemKind) -> bool {
    let bare = fold(trim_stop(trailing_note(text).map_or(text, |(body, _)| body)));
    let opening: Vec<&str> = bare.split(' ').take(4).collect();
    let points_back = opening.iter().zip(opening.iter().skip(1).map(Some).chain([None])).any(|(word, next)| {
        *word == "it" && opening.first() != Some(&"it")
            || *word == "this" && next.is_none_or(|next| Words("in|to|for|until|through").has(next))
    });
    let is_tiny = width(&bare) <= if kind == ItemKind::Decision { 10 } else { 8 } && !bare.contains(' ');
    is_tiny || points_back || Words("これで|それで|그대로|이대로|원안").starts(&bare)
}

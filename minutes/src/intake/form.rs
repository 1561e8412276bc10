//! The minutes, in their fixed form.

use std::fmt::Write;

use canon_log::{Kind, Language, Source, escape_markdown};
use canon_text::fold::one_line;
use canon_text::{Message, msg};
use chrono::NaiveDate;

use super::entry::{Entry, Fate};
use super::minutes::questions_heading;
use super::names::needs_check;
use super::place::Place;
use super::possibly;
use crate::model::Meeting;

struct Form {
    language: Language,
    out: String,
}

fn text(words: &str) -> String {
    escape_markdown(&one_line(words))
}

pub(super) fn write(
    language: Language,
    meeting: &Meeting,
    date: NaiveDate,
    place: &Place,
    entries: &[Entry],
) -> String {
    let mut form = Form { language, out: String::new() };
    let title = meeting.title.as_deref().map_or_else(|| date.to_string(), text);
    let note = msg!("minutes-note").say(language);
    let _ = write!(form.out, "# {}: {title}\n\n{note}\n\n", msg!("minutes-title").say(language));
    let unknown = msg!("minutes-not-stated").say(language);
    let is_guessed = meeting.date.is_none() || meeting.year_guessed;
    let day = if is_guessed { msg!("minutes-date-guessed", date).say(language) } else { date.to_string() };
    let attendees = Some(text(&meeting.attendees.join(", "))).filter(|names| !names.is_empty());
    form.fact(msg!("minutes-date"), Some(day));
    form.fact(msg!("minutes-attendees"), attendees.or(Some(unknown.clone())));
    form.fact(msg!("minutes-purpose"), meeting.purpose.as_deref().map(text).or(Some(unknown)));
    form.fact(msg!("minutes-source"), Some(format!("[{}](../{})", text(&place.source), place.source)));

    let sure = |kinds: &'static [Kind]| {
        entries.iter().filter(|entry| entry.fate != Fate::Possibly && kinds.contains(&entry.proposal.changes[0].kind()))
    };
    form.section(msg!("minutes-decisions"), sure(&[Kind::Decision]), Form::entry);
    form.section(msg!("minutes-tasks"), sure(&[Kind::Task]), Form::entry);
    form.section(questions_heading(), &meeting.open_questions, |form, question| {
        let _ = writeln!(form.out, "- {}", Source::new("", question.lines, &question.quote).in_minutes());
    });
    let queued = entries.iter().filter(|entry| entry.fate == Fate::Queued).map(|entry| &entry.proposal);
    let mut seen = std::collections::HashSet::new();
    let doubts =
        queued.flat_map(|proposal| proposal.doubts().into_iter().map(|doubt| (&proposal.id, doubt.say(language))));
    form.section(
        msg!("minutes-to-check"),
        doubts.filter(|(_, doubt)| seen.insert(doubt.clone())),
        |form, (id, doubt)| {
            let mark = needs_check(language);
            let _ = writeln!(form.out, "- `{id}`: {}", text(&doubt).replace(&text(&mark), &mark));
        },
    );
    form.section(msg!("minutes-terms-and-people"), sure(&[Kind::Term, Kind::Person]), Form::entry);
    let mut doubtful = entries.iter().filter(|entry| entry.fate == Fate::Possibly).peekable();
    let how = doubtful.peek().map(|_| msg!("minutes-how-to-promote").say(language));
    form.section(msg!("minutes-possibly"), doubtful, Form::entry);
    how.into_iter().chain([place.mark(meeting.by_model)]).for_each(|line| _ = writeln!(form.out, "\n{line}"));
    form.out
}

impl Form {
    fn fact(&mut self, label: Message, value: Option<String>) {
        if let Some(value) = value {
            let _ = writeln!(self.out, "- {}: {value}", label.say(self.language));
        }
    }

    fn section<T>(&mut self, title: Message, all: impl IntoIterator<Item = T>, each: impl Fn(&mut Self, T)) {
        let _ = write!(self.out, "\n## {}\n\n", title.say(self.language));
        let before = self.out.len();
        all.into_iter().for_each(|one| each(self, one));
        if self.out.len() == before {
            let _ = writeln!(self.out, "{}", msg!("minutes-none").say(self.language));
        }
    }

    fn entry(&mut self, Entry { proposal, fate }: &Entry) {
        let language = self.language;
        let standing = match fate {
            Fate::Queued => proposal.pending_mark(language),
            Fate::Possibly => possibly::mark(proposal, language),
            Fate::ProposedBefore(id) => format!("{}: `{id}`", msg!("minutes-proposed-before").say(language)),
            Fate::Repeats(id) => format!("{}: `{id}`", msg!("minutes-repeats").say(language)),
        };
        self.out.push_str(&proposal.minutes_entry(language, &standing));
    }
}

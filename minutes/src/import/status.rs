//! A decision's status and its links, from its status, its title and its sentences about itself.

use canon_log::{Status, key};
use canon_text::dates::full_date;
use canon_text::fold::{cut, fold};
use canon_text::msg;
use chrono::NaiveDate;

use super::claim::Claims;
use super::entry::Entry;
use super::label::Label;
use super::page::{Line, item};
use super::parts::{Part, Parts, field, readable};
use super::statements::statements;
use super::title::Title;
use super::{gist, reference, standing};
use crate::model::prose::Words;
use crate::read::outline::plain;

const LONGEST_WORDS: usize = 200;

impl Entry {
    pub(super) fn read_standing(&mut self, lines: &[Line], title: &Title, parts: &Parts) {
        parts.get(Label::Status).into_iter().for_each(|part| self.read_status(part));
        let in_title = [title.remark(), title.tag.as_deref()].into_iter().flatten().find_map(|remark| {
            let is_brief = !remark.contains([' ', '-']) || !Claims::of(remark, false, None).superseded_by.is_empty();
            standing::of_decision(remark).filter(|(_, opens)| *opens && is_brief)
        });
        let marked = in_title.or_else(|| standing::of_decision(&title.mark)).map(|(status, _)| status);
        self.status = self.status.or(title.is_struck.then_some(Status::Superseded)).or(marked);

        for part in parts.all(Label::Supersedes).chain(parts.all(Label::SupersededBy)) {
            let line = lines.get(part.line.saturating_sub(lines[0].number)).filter(|line| !line.is_row());
            self.read_link_field(line.and_then(|line| line.text.split([':', '：']).next()).unwrap_or_default(), part);
        }
        for said in statements(&readable(lines)).iter().map(String::as_str).chain(title.remark()) {
            // A field has been read with its label, and a heading is no sentence.
            let is_read = field(said).is_some_and(|(label, _)| {
                matches!(label, Label::Supersedes | Label::SupersededBy) && parts.get(label).is_some()
            });
            if !is_read && !said.starts_with('#') {
                self.accept(said, Claims::of(said, false, self.own_number()));
            }
        }
        if !self.claims.superseded_by.is_empty() && self.status.is_none_or(Status::binds) {
            self.status = Some(Status::Superseded);
        }
    }

    fn own_number(&self) -> Option<u64> {
        reference::last_number(self.number.as_deref()?)
    }

    /// `name` is the label as written, such as `Supersedes (in part)`.
    fn read_link_field(&mut self, name: &str, part: &Part) {
        let (are_newer, is_partial) = (part.label == Label::SupersededBy, standing::names_a_part(name));
        for value in statements(&part.text).iter().filter(|value| !standing::NOTHING.starts(&fold(&plain(value)))) {
            let mut claims = Claims::default();
            if are_newer || is_partial {
                claims.add(are_newer, is_partial || standing::is_partial(value), reference::all_in(value));
            } else {
                claims.add_older(value);
            }
            self.accept(&format!("{}: {value}", name.trim_matches(['#', '-', '*', ' '])), claims);
        }
    }

    fn read_status(&mut self, part: &Part) {
        let own: Vec<&str> = part.text.lines().take_while(|line| !line.starts_with("##")).collect();
        let (all, mut since) = (statements(&own.join("\n")), None);
        for statement in &all {
            let said = match field(statement) {
                Some((Label::Status, value)) => value,
                // Its link is read with the other fields.
                Some((Label::Supersedes, _)) => "supersedes",
                Some(_) => continue,
                None if item(statement).is_some_and(|text| text.starts_with("[ ]")) => continue,
                None => item(statement).map_or(&**statement, |text| text.trim_start_matches("[x]")),
            };
            let claims =
                if said == "supersedes" { Claims::default() } else { Claims::of(said, true, self.own_number()) };
            let day = full_date(said, false).map(|(day, _)| day);
            if let Some(status) = self.next_status(said, &claims, since.zip(day), part.line) {
                (self.status, since) = (Some(status), day);
                self.date = self.date.or(day.filter(|_| status.binds()));
                if status == Status::Superseded && claims.superseded_by.is_empty() {
                    self.claims.superseded_by.extend(reference::all_in(said));
                }
            }
            if claims.is_unclear && self.status.is_some_and(Status::binds) {
                self.guess(part.line, msg!("import-replacement-unclear", words = cut(&plain(said), LONGEST_WORDS)));
            }
            if standing::is_partly_superseded(said) && !claims.names_an_older() {
                self.note_partly_superseded(said);
            }
            self.accept(said, claims);
        }
        if self.status.is_none() {
            let word = gist::shortened(&plain(all.first().map_or("", String::as_str)));
            self.guess(part.line, msg!("import-status-unknown", word));
            self.status = Some(Status::Proposed);
        }
    }

    /// The status that a sentence of the status gives. `days` are those of the status so far and of this one.
    fn next_status(
        &mut self,
        said: &str,
        claims: &Claims,
        days: Option<(NaiveDate, NaiveDate)>,
        line: usize,
    ) -> Option<Status> {
        let (status, _) = standing::of_decision(said)?;
        let (lead, rest) = standing::around_its_word(said)?;
        if self.status.is_some() {
            // A list of statuses is a history, of which the latest holds.
            let is_later = days.map_or(status != Status::Proposed, |(earlier, day)| day >= earlier);
            let is_link =
                claims.names_an_older() || Words("amend|amends|amended|supersedes").starts(&fold(&plain(said)));
            return Some(status).filter(|_| is_later && !is_link && standing::is_a_step(status, &lead, &rest));
        }
        let holds = claims.superseded_by.is_empty() && (claims.names_an_older() || !claims.narrowed_by.is_empty());
        if holds && status == Status::Superseded {
            return Some(Status::Valid);
        }
        if !standing::is_about_itself(&lead, self.own_number()) && claims.superseded_by.is_empty() {
            if reference::names_one(&lead) || Words("not|never|may|might|will|would").occur_in(&lead) {
                return None;
            }
            self.guess(line, msg!("import-status-from-prose", words = cut(&plain(said), LONGEST_WORDS), status));
        }
        Some(status)
    }

    fn accept(&mut self, said: &str, claims: Claims) {
        if !claims.narrowed_by.is_empty() {
            self.note_partly_superseded(said);
        }
        self.claims.append(claims);
    }

    fn note_partly_superseded(&mut self, said: &str) {
        if self.get(key::PARTLY_SUPERSEDED).is_none() {
            let said = field(said).filter(|(label, _)| *label == Label::Status).map_or(said, |(_, value)| value);
            self.set(key::PARTLY_SUPERSEDED, [cut(&plain(item(said).unwrap_or(said)), LONGEST_WORDS)]);
        }
    }
}

//! Rows under a header, in Markdown or from a spreadsheet.

use canon_log::{Kind, Status};

use super::item::Setting;
use crate::import::entry::Entry;
use crate::import::label::Label;
use crate::import::page::Line;
use crate::import::parts::{Part, Parts};

/// What a table lists, where a column's name tells.
pub(super) fn kind_of(header: &[String]) -> Option<Kind> {
    let has = |wanted: &[Label]| header.iter().filter_map(|name| Label::of(name)).any(|label| wanted.contains(&label));
    let signs: [(Kind, &[Label]); 4] = [
        (Kind::Term, &[Label::Term]),
        (Kind::Task, &[Label::Task, Label::Due]),
        (Kind::Decision, &[Label::Decision, Label::Choice, Label::Why]),
        (Kind::Person, &[Label::Role]),
    ];
    signs.iter().find(|(_, labels)| has(labels)).map(|(kind, _)| *kind)
}

pub(super) struct Columns {
    labels: Vec<Option<Label>>,
    title: usize,
}

impl Columns {
    /// `None` for a header that does not name records of this kind.
    pub fn read(header: &[String], kind: Kind) -> Option<Self> {
        use Label::*;
        let mut labels: Vec<_> = header.iter().map(|name| Label::of(name)).collect();
        let (titles, companions): (&[Label], &[Label]) = match kind {
            Kind::Decision => {
                (&[Title, Decision, Definition, Topic, Choice, Name], &[Decision, Choice, Why, WhyNot, Status, Date])
            }
            Kind::Task => (&[Task, Title, Decision, Definition, Name], &[Task, Owner, Due, Status, Done]),
            Kind::Term => (&[Term, Name, Title], &[Term, Definition]),
            _ => (&[Name, Owner], &[Name, Role]),
        };
        let place = |label: &Label| labels.iter().position(|its| *its == Some(*label));
        companions.iter().find_map(place)?;
        let unnamed = || labels.iter().position(Option::is_none).filter(|_| labels.iter().flatten().next().is_some());
        let title = titles.iter().find_map(place).or_else(unnamed)?;
        for label in labels.iter_mut().flatten() {
            *label = match (kind, *label) {
                (Kind::Person, Title) => Role,
                (Kind::Task, Date) if header.iter().any(|name| name.eq_ignore_ascii_case("when")) => Due,
                (Kind::Decision, Owner) => Deciders,
                (_, label) => label,
            };
        }
        if labels[title] != Some(Topic) {
            labels[title] = None;
        }
        Some(Self { labels, title })
    }

    pub fn entry(&self, mut setting: Setting, lines: &[Line], cells: &[String]) -> Option<Entry> {
        let line = lines.first()?.number;
        let part = |(label, text): (&Option<Label>, &String)| {
            Some(Part { label: (*label)?, line, text: text.clone(), is_top: true })
        };
        let parts = Parts(self.labels.iter().zip(cells).filter_map(part).collect());
        if setting.kind == Kind::Decision
            && parts.get(Label::WhyNot).is_some()
            && !self.labels.contains(&Some(Label::Why))
        {
            setting.status = Some(Status::Rejected);
        }
        setting.entry(lines, cells.get(self.title)?, parts, "")
    }
}

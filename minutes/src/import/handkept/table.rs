//! Rows under a header, in Markdown or from a spreadsheet.

use canon_log::{Kind, Status};
use canon_text::dates::DateColumn;
use canon_text::script::is_cjk;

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
    /// How to read each column that holds dates.
    dates: Vec<Option<DateColumn>>,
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
        // "Abbreviation | Meaning" has no other name.
        let short = || place(&Alias).filter(|_| kind == Kind::Term);
        let title = titles.iter().find_map(place).or_else(|| short().into_iter().chain(unnamed()).min())?;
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
        Some(Self { labels, title, dates: Vec::new() })
    }

    /// Lets the rows show whether the day or the month comes first in each column of dates.
    pub fn with_dates_of(self, rows: &[&[String]]) -> Self {
        let is_cjk = rows.iter().copied().flatten().any(|cell| cell.contains(is_cjk));
        let column = |(at, label): (usize, &Option<Label>)| {
            let cells = rows.iter().filter_map(|row| row.get(at)).map(String::as_str);
            matches!(label, Some(Label::Date | Label::Due)).then(|| DateColumn::of(cells, is_cjk))
        };
        Self { dates: self.labels.iter().enumerate().map(column).collect(), ..self }
    }

    /// The column that names a row. Where a term has a dash for its name, that is the next one, short of its definition.
    fn naming(&self, kind: Kind, cells: &[String]) -> usize {
        let is_dash = |at: &usize| cells.get(*at).is_some_and(|cell| cell.chars().all(|c| "-–—―ー－ ".contains(c)));
        let may_name = |at: &usize| {
            self.labels.get(*at).is_some_and(|label| {
                matches!(label, None | Some(Label::Name | Label::Term | Label::Alias | Label::Title))
            })
        };
        let mut later = (self.title..cells.len()).take_while(|at| kind == Kind::Term && may_name(at));
        later.find(|at| !is_dash(at)).unwrap_or(self.title)
    }

    pub fn entry(&self, mut setting: Setting, lines: &[Line], cells: &[String]) -> Option<Entry> {
        let line = lines.first()?.number;
        let title = self.naming(setting.kind, cells);
        let part = |(at, (label, text)): (usize, (&Option<Label>, &String))| {
            let text =
                self.dates.get(at).copied().flatten().map_or_else(|| text.clone(), |dates| dates.spelled_out(text));
            Some(Part { label: label.filter(|_| at != title || at == self.title)?, line, text, is_top: true })
        };
        let parts = Parts(self.labels.iter().zip(cells).enumerate().filter_map(part).collect());
        if setting.kind == Kind::Decision
            && parts.get(Label::WhyNot).is_some()
            && !self.labels.contains(&Some(Label::Why))
        {
            setting.status = Some(Status::Rejected);
        }
        setting.entry(lines, cells.get(title)?, parts, "")
    }
}

//! Tells the headings that are records from those that group them, and finds the items and rows under the latter.

use std::collections::HashSet;

use canon_log::{Kind, Status};
use canon_text::fold::fold;
use canon_text::{Message, msg};

use super::item::{Setting, checkbox};
use super::table::Columns;
use crate::import::entry::Found;
use crate::import::label::Label;
use crate::import::page::{Line, Page, Shape, is_table_rule, item, section_length};
use crate::import::parts::field;
use crate::import::report::Note;
use crate::import::standing;
use crate::import::title::Title;
use crate::model::prose::Words;
use crate::read::outline::cells;

const ASIDES: Words = Words(
    "references|sources|see also|contents|table of contents|index|legend|template|format|how to use|about|introduction|\
     non-goals|출처|참고|참고 자료|참고 문헌|목차|범례|양식|작성 방법|出典|参考|参考資料|参考文献|目次|凡例|書き方|テンプレート",
);
const OUT_OF_SCOPE: Words = Words("non-goals|out of scope|하지 않는 것|범위 밖|対象外|スコープ外");
const SUMMARIES: Words = Words("currently valid|현재 유효|現在有効");
const MARKS: [char; 4] = ['✅', '⚠', '❌', '☐'];

pub(super) fn has_checkboxes(lines: &[Line]) -> bool {
    lines.iter().any(is_checkbox)
}

fn is_checkbox(line: &Line) -> bool {
    line.is_prose() && checkbox(item(line.text).unwrap_or(line.text)).is_some()
}

pub(super) fn read(page: &Page, kind: Kind) -> Found {
    let mut reader = Reader {
        only_checkboxes: kind == Kind::Task && has_checkboxes(&page.lines),
        is_bare: !page.lines.iter().any(|line| line.level().is_some() || line.is_row() || item(line.text).is_some()),
        found: Found::default(),
    };
    let (lead, sections) = divide(&page.lines);
    let setting = Setting { path: page.path, kind, date: None, status: None };
    match sections[..] {
        [only] if only[0].level() == Some(1) => {
            reader.items(setting, lead);
            reader.group(setting, &only[1..]);
        }
        _ => reader.group(setting, &page.lines),
    }
    if kind == Kind::Term {
        reader.list_other_rows(setting, &page.lines);
    }
    reader.found
}

/// The lines before the first heading, and the sections after them.
fn divide<'a>(lines: &'a [Line<'a>]) -> (&'a [Line<'a>], Vec<&'a [Line<'a>]>) {
    let (lead, mut rest) = lines.split_at(lines.iter().position(|line| line.level().is_some()).unwrap_or(lines.len()));
    let mut sections = Vec::new();
    while !rest.is_empty() {
        let (section, later) = rest.split_at(section_length(rest));
        sections.push(section);
        rest = later;
    }
    (lead, sections)
}

/// Whether a section has the fields or the subheadings of one record.
fn has_fields(section: &[Line]) -> bool {
    let (lead, subsections) = divide(&section[1..]);
    let fields: Vec<Label> = lead
        .iter()
        .filter(|line| line.is_prose() && line.indent() < 2)
        .filter_map(|line| Some(field(line.text)?.0))
        .collect();
    let is_part = |lines: &&[Line]| {
        matches!(Label::of(lines[0].text), Some(Label::Context | Label::Why | Label::Status | Label::Consequences))
    };
    let is_one = fields.iter().filter(|&&label| label == Label::Decision).count() <= 1;
    let is_dated_group = !subsections.is_empty() && fields == [Label::Date];
    (is_one && !fields.is_empty() && !is_dated_group) || subsections.iter().any(is_part)
}

struct Reader {
    only_checkboxes: bool,
    /// Text without headings, lists or tables has a record on each line.
    is_bare: bool,
    found: Found,
}

impl Reader {
    fn skip(&mut self, setting: Setting, line: &Line, why: Message) {
        self.found.skipped.push(Note::of(setting.path, Some(line.number), why));
    }

    /// Any row of a glossary may be a term, so none is passed over in silence.
    fn list_other_rows(&mut self, setting: Setting, lines: &[Line]) {
        let starts = self.found.entries.iter().map(|entry| entry.source.lines[0]);
        let known: HashSet<usize> = starts.chain(self.found.skipped.iter().filter_map(|note| note.line)).collect();
        let mut in_table = false;
        for (at, line) in lines.iter().enumerate() {
            let is_header = lines.get(at + 1).is_some_and(|next| is_table_rule(next.text));
            in_table =
                line.is_prose() && (is_table_rule(line.text) || line.is_row() || (in_table && line.text.contains('|')));
            let has_words = line.text.contains(|c| !"|-: \t".contains(c));
            if in_table && has_words && !is_header && !known.contains(&line.number) {
                self.skip(setting, line, msg!("import-row-not-a-term"));
            }
        }
    }

    fn group(&mut self, setting: Setting, lines: &[Line]) {
        let (lead, sections) = divide(lines);
        let are_records =
            !self.only_checkboxes && 2 * sections.iter().filter(|lines| has_fields(lines)).count() > sections.len();
        if are_records && !lists_terms(setting.kind, lead) {
            // Above a run of records stand rules of the house, or an index of them.
            let listed = lead.iter().find(|line| line.is_row() || (line.is_prose() && item(line.text).is_some()));
            listed.into_iter().for_each(|line| self.skip(setting, line, msg!("import-introduction")));
        } else {
            self.items(setting, lead);
        }
        let has_more = sections.len() > 1;
        for section in sections {
            let title = Title::read(section[0].text);
            let name = fold(&title.text);
            let is_aside = ASIDES.has(&name)
                || name.starts_with("参考に")
                || (setting.kind == Kind::Decision && OUT_OF_SCOPE.ends(&name));
            let is_a_term = setting.kind == Kind::Term
                && !Words("references|see also|contents|table of contents|목차|目次").has(&name);
            if (is_aside && !is_a_term) || (has_more && SUMMARIES.occur_in(&name)) {
                self.skip(setting, &section[0], msg!("import-aside"));
                continue;
            }
            let status = status_of_group(setting.kind, &name);
            let is_group = status.is_some()
                || lists_terms(setting.kind, section)
                || (title.text.is_empty() && !has_fields(section));
            if !self.only_checkboxes && !is_group && (are_records || is_record(setting.kind, section, &title)) {
                match setting.section(section) {
                    Some(entry) => self.found.entries.push(entry),
                    None => self.skip(setting, &section[0], msg!("import-entry-untitled")),
                }
            } else {
                let inner =
                    Setting { date: title.date().or(setting.date), status: status.or(setting.status), ..setting };
                self.group(inner, &section[1..]);
            }
        }
    }

    fn items(&mut self, setting: Setting, mut lines: &[Line]) {
        while let [first, rest @ ..] = lines {
            let mut length = 1;
            if first.is_prose() && rest.first().is_some_and(|line| is_table_rule(line.text)) {
                let opens_another = |at: usize| {
                    at > 0 && rest.get(at + 1).is_some_and(|next| is_table_rule(next.text) && next.text.contains("--"))
                };
                let is_row =
                    |&(at, line): &(usize, &Line)| line.is_prose() && line.text.contains('|') && !opens_another(at);
                length += rest.iter().enumerate().take_while(is_row).count();
                self.table(setting, &lines[..length]);
            } else if self.opens_item(setting.kind, first, rest) {
                length += self.item_length(setting.kind, first, rest);
                match setting.list_item(&lines[..length]) {
                    Some(entry) => self.found.entries.push(entry),
                    None => self.skip(setting, first, msg!("import-item-untitled")),
                }
            } else if first.is_prose() && first.indent() == 0 && item(first.text).is_some() {
                self.skip(setting, first, msg!("import-no-checkbox"));
            }
            lines = &lines[length..];
        }
    }

    fn opens_item(&self, kind: Kind, line: &Line, rest: &[Line]) -> bool {
        if self.only_checkboxes || !line.is_prose() {
            return is_checkbox(line);
        }
        let is_defined = line.text.starts_with("**") || rest.first().is_some_and(|next| next.text.starts_with(": "));
        let is_legend = line.text.matches(MARKS).count() > 1 && !line.text.contains(char::is_numeric);
        !is_legend
            && (self.is_bare
                || item(line.text).is_some()
                || line.text.starts_with(MARKS)
                || (kind == Kind::Term && is_defined))
    }

    fn item_length(&self, kind: Kind, first: &Line, rest: &[Line]) -> usize {
        let mut after_gap = false;
        let belongs = |(at, line): &(usize, &Line)| {
            let is_detail =
                field(line.text).is_some_and(|(label, _)| kind == Kind::Decision && label != Label::Decision);
            let is_wrapped = !after_gap
                && !line.is_row()
                && !self.opens_item(kind, line, &rest[at + 1..])
                && item(line.text).is_none();
            after_gap = line.shape == Shape::Silent;
            after_gap || (!is_checkbox(line) && (line.indent() > first.indent() || is_detail || is_wrapped))
        };
        rest.iter().enumerate().take_while(belongs).count()
    }

    fn table(&mut self, setting: Setting, lines: &[Line]) {
        let Some(columns) = Columns::read(&cells(lines[0].text), setting.kind) else {
            return self.skip(setting, &lines[0], msg!("import-no-column", kind = setting.kind));
        };
        let rows: Vec<_> = lines
            .iter()
            .skip(2)
            .filter(|row| row.text.contains(char::is_alphanumeric))
            .map(|row| (row, cells(row.text)))
            .collect();
        let columns = columns.with_dates_of(&rows.iter().map(|(_, cells)| &cells[..]).collect::<Vec<_>>());
        for (row, cells) in &rows {
            match columns.entry(setting, std::slice::from_ref(row), cells) {
                Some(entry) => self.found.entries.push(entry),
                None => self.skip(setting, row, msg!("import-row-untitled")),
            }
        }
    }
}

/// Whether the lines hold a table whose header names terms in so many words.
fn lists_terms(kind: Kind, lines: &[Line]) -> bool {
    let has_terms = |header: &Line| cells(header.text).iter().any(|name| Label::of(name) == Some(Label::Term));
    kind == Kind::Term
        && lines.windows(2).any(|pair| pair[0].is_prose() && is_table_rule(pair[1].text) && has_terms(&pair[0]))
}

fn is_record(kind: Kind, section: &[Line], title: &Title) -> bool {
    let (lead, subsections) = divide(&section[1..]);
    let has_table =
        lead.windows(2).any(|pair| is_table_rule(pair[1].text) && Columns::read(&cells(pair[0].text), kind).is_some());
    let is_listed = |line: &Line| {
        item(line.text).is_some() || line.text.starts_with(MARKS) || (kind == Kind::Term && line.text.starts_with("**"))
    };
    let mut prose = lead.iter().filter(|line| line.is_prose()).peekable();
    let opens_with_prose = prose.peek().is_some_and(|line| !is_listed(line) && !line.is_row());
    let introduces_list =
        prose.nth(1).is_some_and(is_listed) && (kind != Kind::Term || lead.iter().any(|line| line.text.contains("**")));
    let is_labelled = title.number.as_ref().is_some_and(|number| number.contains(char::is_alphabetic))
        || (kind == Kind::Decision && title.mark.contains(MARKS));
    is_labelled || has_fields(section) || (subsections.is_empty() && !has_table && opens_with_prose && !introduces_list)
}

/// The status that a heading such as "Done" or "Rejected ideas" gives to what is under it.
fn status_of_group(kind: Kind, name: &str) -> Option<Status> {
    const NOUNS: Words = Words(
        "decisions|ideas|options|alternatives|proposals|questions|tasks|items|결정|사항|항목|작업|안|事項|案|にしたもの|したもの|タスク",
    );
    const ENDINGS: Words = Words("|됨|된|한|중|中|み|済み|された|した");
    let word = NOUNS.iter().find_map(|noun| name.strip_suffix(noun)).unwrap_or(name).trim();
    let word = ENDINGS.iter().filter_map(|ending| word.strip_suffix(ending)).min_by_key(|word| word.len())?;
    standing::of_one_word(kind, word.trim())
}

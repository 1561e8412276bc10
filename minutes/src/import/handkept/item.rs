//! One heading, list item or row of a hand-kept file as an entry.

use canon_log::{Kind, Status, key};
use canon_text::dates::{Calendar, written};
use canon_text::fold::{fold, squeeze};
use canon_text::msg;
use canon_text::script::is_cjk;
use chrono::NaiveDate;

use crate::extract::reason;
use crate::import::claim::Claims;
use crate::import::entry::Entry;
use crate::import::label::Label;
use crate::import::page::{Line, item};
use crate::import::parts::{Part, Parts, field, readable, split_names};
use crate::import::title::Title;
use crate::import::{gist, reference, standing};
use crate::model::prose::{Words, after, before, sentences, trailing_note, trim_separators, trim_stop, within};
use crate::read::outline::plain;
use crate::read::task_fields::{TaskFields, todo_txt};

/// What the headings above an item say about it.
#[derive(Clone, Copy)]
pub(super) struct Setting<'a> {
    pub path: &'a str,
    pub kind: Kind,
    pub date: Option<NaiveDate>,
    pub status: Option<Status>,
}

/// The mark in an item's checkbox, and what follows.
pub(super) fn checkbox(text: &str) -> Option<(char, &str)> {
    let mut rest = text.strip_prefix('[')?.chars();
    let mark = rest.next().filter(|&mark| mark.is_whitespace() || "xX~!/?<>*-✓".contains(mark))?;
    let text = rest.as_str().strip_prefix(']')?.strip_prefix(char::is_whitespace)?;
    Some((if mark.is_whitespace() { ' ' } else { mark }, text.trim_start()))
}

impl Setting<'_> {
    fn is_todo_txt(self) -> bool {
        self.kind == Kind::Task && Words("todo.txt|done.txt").ends(&fold(self.path))
    }

    pub fn section(self, lines: &[Line]) -> Option<Entry> {
        let prose: Vec<Line> = lines[1..].iter().filter(|line| field(line.text).is_none()).copied().collect();
        self.entry(lines, lines[0].text, Parts::read(&lines[1..]), &readable(&prose))
    }

    pub fn list_item(self, lines: &[Line]) -> Option<Entry> {
        let is_wrapped = |line: &&Line| line.is_prose() && item(line.text).is_none() && field(line.text).is_none();
        let (head, rest) = lines.split_at(1 + lines[1..].iter().take_while(is_wrapped).count());
        let text = readable(head);
        let text = item(&text).unwrap_or(&text);
        let (is_done, text) = if self.is_todo_txt() { todo_txt(text) } else { (false, text) };
        let (mark, text) = checkbox(text).unwrap_or((if is_done { 'x' } else { ' ' }, text));
        let mut parts = Parts::read(rest);
        let text =
            &if self.kind == Kind::Task { take_task_fields(text, &mut parts, lines[0].number) } else { text.into() };
        let text = field(text)
            .filter(|(label, _)| matches!(label, Label::Decision | Label::Task))
            .map_or(text.as_str(), |(_, value)| value);
        let text = take_fields(text, &mut parts, lines[0].number);
        let details: Vec<Line> = rest.iter().filter(|line| field(line.text).is_none()).copied().collect();
        let (title, details) = match self.kind {
            Kind::Term | Kind::Person => {
                let (name, about) = name_and_rest(&text)
                    .or_else(|| (!rest.is_empty() || self.kind == Kind::Person).then_some((&text, "")))?;
                (name.to_string(), format!("{about}\n\n{}", readable(&details)))
            }
            _ => {
                let (first, more) = first_sentence(&text);
                (first.to_string(), format!("{more}\n\n{}", readable(&details)))
            }
        };
        let status = match mark {
            'x' | 'X' | '✓' if self.kind == Kind::Task => Some(Status::Done),
            '-' if self.kind == Kind::Task => Some(Status::Cancelled),
            '-' if self.kind == Kind::Decision => Some(Status::Rejected),
            '/' | '?' | '>' | '<' => Some(if self.kind == Kind::Task { Status::Open } else { Status::Proposed }),
            ' ' if lines[0].text.contains("[ ]") => {
                Some(if self.kind == Kind::Task { Status::Open } else { Status::Proposed })
            }
            _ => self.status,
        };
        Self { status, ..self }.entry(lines, &title, parts, &details)
    }

    /// `details` is the text under the title that no label claims.
    pub fn entry(self, lines: &[Line], title: &str, parts: Parts, details: &str) -> Option<Entry> {
        let mut title = Title::read(title);
        if title.text.is_empty() {
            title.text = parts.text(Label::Decision).and_then(gist::opening)?;
        }
        let mut entry = Entry::new(self.kind, self.path, lines, lines.first()?, &title, &parts);
        entry.date = entry.date.or(self.date);
        entry.number =
            entry.number.filter(|number| self.kind == Kind::Decision || number.contains(char::is_alphabetic));
        match self.kind {
            Kind::Decision => decision(&mut entry, &title, details),
            Kind::Task => task(&mut entry, &title, &parts, self),
            _ => named(&mut entry, &title, &parts, details),
        }
        entry.status = entry.status.or(self.status);
        Some(entry).filter(|entry| entry.title.contains(char::is_alphanumeric))
    }
}

/// Moves `📅 2026-03-01`, `[due:: 2026-03-01]` and the like out of a task's text.
fn take_task_fields(text: &str, parts: &mut Parts, line: usize) -> String {
    let TaskFields { text, due, owner } = TaskFields::read(text);
    let fields = [(Label::Due, due), (Label::Owner, owner)].into_iter();
    parts.0.extend(fields.filter_map(|(label, value)| Some(Part { label, line, text: value?, is_top: true })));
    text
}

/// Moves `(owner: Mina, due: 2026-03-01)` and the like out of an item's text.
fn take_fields(text: &str, parts: &mut Parts, line: usize) -> String {
    let mut cuts: Vec<(usize, usize, Label)> = Vec::new();
    for (at, c) in text.char_indices().filter(|(_, c)| "(（,、;|/—–.。".contains(*c)) {
        let rest = after(text, at + c.len_utf8());
        let name = rest.char_indices().take(24).find(|(_, c)| ":：".contains(*c)).map(|(colon, _)| before(rest, colon));
        if let Some(name) =
            name.filter(|name| !name.contains(['(', '（', ',', '、', ';', '|', '/', '—', '–', '.', '。']))
        {
            let value_at = at + c.len_utf8() + name.len();
            cuts.extend(
                Label::of(name)
                    .filter(|label| !matches!(label, Label::Title | Label::Context | Label::Name))
                    .map(|label| (at, value_at, label)),
            );
        }
    }
    for (index, &(_, start, label)) in cuts.iter().enumerate() {
        let value = within(text, start..cuts.get(index + 1).map_or(text.len(), |next| next.0));
        let value = trim_separators(value).trim_start_matches("** ");
        let value = if value.contains(['(', '（']) { value } else { value.trim_end_matches([')', '）']) };
        parts.0.push(Part { label, line, text: value.into(), is_top: true });
    }
    before(text, cuts.first().map_or(text.len(), |cut| cut.0)).trim().into()
}

fn first_sentence(text: &str) -> (&str, &str) {
    let bold = text
        .strip_prefix("**")
        .and_then(|rest| rest.find("**"))
        .filter(|&end| before(text, end + 2).ends_with(['.', '。']));
    let end = bold.map(|end| end + 4).or_else(|| {
        sentences(text)
            .into_iter()
            .map(|at| at.end)
            .find(|&end| before(text, end).chars().filter(|c| c.is_alphabetic()).count() > 8)
    });
    let is_pointer =
        |end: &usize| after(text, *end).contains(['→', '←']) || before(text, *end).matches("~~").count() == 1;
    text.split_at(end.filter(|end| !is_pointer(end)).unwrap_or(text.len()))
}

fn name_and_rest(text: &str) -> Option<(&str, &str)> {
    let mut depth = 0_usize;
    let joint = text.char_indices().find(|&(at, c)| {
        depth = (depth + usize::from("(（[".contains(c))).saturating_sub(usize::from(")）]".contains(c)));
        depth == 0 && (":：—–\t".contains(c) || [" - ", " = "].iter().any(|joint| after(text, at).starts_with(joint)))
    });
    let bold = || text.strip_prefix("**")?.split_once("**");
    let (name, rest) = joint.map(|(at, _)| text.split_at(at)).or_else(bold)?;
    let rest = trim_separators(rest).trim_start_matches("= ").trim_start_matches("** ");
    (name.chars().count() <= 80).then_some((name, rest))
}

fn decision(entry: &mut Entry, title: &Title, details: &str) {
    let mut text = title.text.as_str();
    for arrow in ['→', '←'] {
        let Some((own, pointer)) = text.rsplit_once(arrow) else { continue };
        let named = reference::all_in(pointer);
        let is_retired = entry.status == Some(Status::Superseded);
        let is_id = Title::read(pointer).text.is_empty();
        if is_id || (is_retired && !Claims::of(pointer, false, None).superseded_by.is_empty()) {
            text = own.trim();
        }
        match arrow {
            '←' if is_id => entry.claims.supersedes.extend(named),
            '→' if is_retired => entry.claims.superseded_by.extend(named),
            _ => {}
        }
    }
    let (claim, why) = reason::split(text);
    if entry.get(key::WHY).is_none() {
        entry.set(key::WHY, why.map(gist::shortened).or_else(|| gist::opening(details)));
        text = claim;
    }
    entry.title = gist::shortened(text);
    entry.topic = crate::model::topic::of_heading(text);
    if entry.get(key::OUTCOME).is_some_and(|outcome| squeeze(outcome) == squeeze(&title.text)) {
        entry.set(key::OUTCOME, None);
    }
}

fn task(entry: &mut Entry, title: &Title, parts: &Parts, setting: Setting) {
    let stated = parts.get(Label::Status).or(parts.get(Label::Done));
    let is_dated_done =
        |part: &Part| part.label == Label::Done && part.text.contains(char::is_numeric) && part.text.trim() != "0";
    entry.status =
        stated.and_then(|part| if is_dated_done(part) { Some(Status::Done) } else { standing::of_task(&part.text) });
    if let (Some(part), None) = (stated, entry.status) {
        entry.guess(part.line, msg!("import-task-status-unknown", word = plain(&part.text)));
    }
    entry.status = entry.status.or(standing::of_task(&title.mark));
    let is_dropped = title.is_struck && entry.status.is_none() && !fold(&entry.source.quote).contains("[x]");
    entry.status = entry.status.or(is_dropped.then_some(Status::Cancelled));

    let handle = title
        .text
        .split([' ', '('])
        .find_map(|word| word.strip_prefix('@'))
        .map(|name| name.trim_end_matches([')', ',', '.', ':']));
    // In todo.txt, `@phone` is where a task is done.
    let handle = handle.filter(|_| !setting.is_todo_txt());
    let owners = Some(parts.list(Label::Owner).join(", ")).filter(|names| !names.is_empty());
    entry.set(key::OWNER, owners.or(handle.filter(|name| !name.is_empty() && !name.contains('/')).map(String::from)));
    let is_over = entry.status.or(setting.status).is_some_and(|status| !status.binds());
    let due = due(entry, title, parts, is_over);
    entry.set(key::DUE, due.map(|due| due.to_string()));
    entry.set(key::WHY, parts.text(Label::Why).and_then(gist::opening));
    entry.title = trim_stop(&entry.title).into();
}

/// A day that is in doubt is left out, and said to be.
fn due(entry: &mut Entry, title: &Title, parts: &Parts, is_over: bool) -> Option<NaiveDate> {
    let calendar = Calendar { today: entry.date, month_first: title.text.contains(is_cjk) };
    let part = parts.get(Label::Due);
    let words = part.map_or_else(|| title.text.clone(), |part| plain(&part.text));
    let reading = if part.is_some() { calendar.read(&words).unwrap_or_default() } else { calendar.deadline(&words)? };
    let due = reading.clone().sure();
    if due.is_none() && (part.is_some() || !is_over) {
        // No meeting dates a list, so a day that is counted from one is just not whole.
        let is_whole = entry.date.is_some() || written(&words).iter().any(|date| date.year.is_some());
        let problem = (reading.hesitation.filter(|_| is_whole))
            .unwrap_or_else(|| msg!("import-date-partial", words = gist::shortened(&words)));
        entry.guess(part.map_or(entry.source.lines[0], |part| part.line), msg!("import-date-unused", problem));
    }
    due
}

/// A term or a person.
fn named(entry: &mut Entry, title: &Title, parts: &Parts, details: &str) {
    let (name, remark) = trailing_note(&title.text).filter(|(name, _)| !name.is_empty()).unwrap_or((&title.text, ""));
    let label = if entry.kind == Kind::Term { Label::Definition } else { Label::Role };
    let paragraph =
        || details.trim().split("\n\n").next().map(|text| plain(item(text).unwrap_or(text).trim_start_matches(": ")));
    let mut about = parts
        .plain(label)
        .or_else(|| parts.plain(Label::Definition))
        .or_else(paragraph)
        .filter(|text| !text.is_empty());
    let mut aliases = parts.list(Label::Alias);
    if about.is_none() && entry.kind == Kind::Person {
        about = Some(remark.into()).filter(|_| !remark.is_empty());
    } else {
        let lead = Words("aka|a.k.a.|also|alias").find(&remark.to_ascii_lowercase()).filter(|at| at.start == 0);
        aliases.extend(split_names(trim_separators(after(remark, lead.map_or(0, |at| at.end)))));
    }
    entry.title = gist::shortened(name);
    entry.set(if entry.kind == Kind::Term { key::DEFINITION } else { key::ROLE }, about);
    entry.set(key::ALIAS, aliases);
    entry.set(key::AVOID, parts.list(Label::Avoid));
    entry.set(key::MISHEARD, parts.list(Label::Misheard));
    let stated = standing::of_decision(parts.text(Label::Status).unwrap_or(&title.mark)).map(|(status, _)| status);
    entry.status = stated.or(title.is_struck.then_some(Status::Retracted));
}

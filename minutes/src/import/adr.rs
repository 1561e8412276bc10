//! A file that is one decision record.

use std::sync::LazyLock;

use canon_log::{Kind, Status, key};
use canon_text::dates::full_date;
use canon_text::fold::{fold, squeeze};
use canon_text::msg;
use regex::Regex;

use super::claim::Claims;
use super::entry::{Entry, Found};
use super::label::Label;
use super::page::{Line, Page, Shape, folder_and_file, item};
use super::parts::{Parts, field};
use super::title::Title;
use super::{handkept, reference, standing};
use crate::model::prose::{Words, after, regex};
use crate::model::topic;
use crate::read::outline::plain;

static NUMBERED_NAME: LazyLock<Regex> = LazyLock::new(|| {
    regex(
        r"(?x)^(?:(?<day>(?:19|20)[0-9]{2}[-_.]?[01][0-9][-_.]?[0-3][0-9])
        | (?<id>(?:[A-Za-z]+-)*(?i-u:adr|dr|dec|decision)(?:-[A-Za-z]+)*[-_\ ]?[0-9]+) | (?<bare>[0-9]+))(?:[-_.\ ]+|$)",
    )
});
const TEMPLATE: Words = Words("template|templates|sample|example|skeleton|템플릿|양식|예시|テンプレート|雛形|ひな形");
const BESIDE_TEMPLATE: Words = Words("adr|madr|decision|record|short|long|full|minimal|bare|xxxx|nnnn|xxx|nnn|md");

/// The file's name without its number, folded.
fn slug(page: &Page) -> String {
    fold(after(page.stem(), NUMBERED_NAME.find(page.stem()).map_or(0, |number| number.end())))
}

pub(super) fn has_template_name(page: &Page) -> bool {
    let slug = slug(page);
    let words = || slug.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty());
    let folder = fold(folder_and_file(folder_and_file(page.path).0).1);
    Words("template|templates").has(&folder)
        || (words().any(|word| TEMPLATE.has(word))
            && words().all(|word| TEMPLATE.has(word) || BESIDE_TEMPLATE.has(word)))
}

pub(super) fn is_index(page: &Page) -> bool {
    Words("readme.|index.|_index.|toc.|summary.|changelog.|contributing.").starts(&fold(folder_and_file(page.path).1))
}

fn title_line<'a>(page: &'a Page) -> Option<&'a Line<'a>> {
    let first = page.lines.iter().find(|line| line.level().is_some());
    let is_section = |line: &Line| Label::of(line.text).is_some() && line.level() != Some(1);
    first.filter(|line| !is_section(line) && Label::of(line.text).is_none_or(|label| label == Label::Title))
}

fn parts(page: &Page) -> Parts {
    let title = title_line(page).filter(|line| Label::of(line.text).is_none()).map(|line| line.number);
    Parts::read(&page.lines.iter().filter(|line| Some(line.number) != title).copied().collect::<Vec<_>>())
}

pub(super) fn is_one(page: &Page) -> bool {
    if NUMBERED_NAME.is_match(page.stem()) {
        return true;
    }
    let parts = parts(page);
    let count = |label| parts.0.iter().filter(|part| part.label == label).count();
    let signs =
        [Label::Status, Label::Decision, Label::Context].into_iter().filter(|&label| parts.get(label).is_some());
    let needed =
        if handkept::kind_by_name(page).is_some() { 3 } else { 1 + usize::from(parts.get(Label::Status).is_none()) };
    !is_index(page) && count(Label::Status) <= 1 && count(Label::Decision) <= 1 && signs.count() >= needed
}

fn is_unfilled(title: &str, parts: &Parts) -> bool {
    let title = fold(title);
    let is_placeholder = (title.starts_with(['{', '[', '<']) && title.ends_with(['}', ']', '>']))
        || Words("title|number. title|제목|タイトル").has(&title);
    let choices = parts.text(Label::Status).and_then(|text| text.lines().next()).unwrap_or_default().split(['|', '/']);
    let is_dated = parts.text(Label::Date).is_some_and(|date| full_date(date, false).is_some());
    !is_dated && (is_placeholder || choices.filter_map(standing::of_decision).filter(|(_, opens)| *opens).count() > 2)
}

pub(super) fn read(page: &Page) -> Found {
    let (parts, heading) = (parts(page), title_line(page).filter(|line| Label::of(line.text).is_none()));
    let Some(quoted) = heading.or(page.lines.iter().find(|line| line.shape != Shape::Silent)) else {
        return Found::nothing(page.path, msg!("import-only-code"));
    };
    let is_exported = parts.get(Label::ExportedId).is_some();
    let opening = (quoted.is_prose() && field(quoted.text).is_none() && quoted.text.len() < 120).then_some(quoted.text);
    let written =
        heading.map(|line| line.text).or(parts.text(Label::Title).and_then(|text| text.lines().next())).or(opening);
    let mut title = match written.unwrap_or_default() {
        written if is_exported => Title { text: plain(written), ..Title::default() },
        written => Title::read(written),
    };
    if !is_exported && (has_template_name(page) || is_unfilled(&title.text, &parts)) {
        return Found::nothing(page.path, msg!("import-index-or-template"));
    }
    let is_untitled = title.text.is_empty() || squeeze(&title.text) == "architecturedecisionrecord";
    if is_untitled {
        let name = Some(slug(page)).filter(|slug| !slug.trim().is_empty()).unwrap_or_else(|| page.stem().into());
        title.text = parts.plain(Label::Title).unwrap_or_else(|| name.replace(['-', '_'], " "));
    }

    let mut entry = Entry::new(Kind::Decision, page.path, &page.lines, quoted, &title, &parts);
    if is_exported {
        read_export(page, &parts, &mut entry);
    }
    entry.is_whole_file = true;
    if is_untitled && parts.get(Label::Title).is_none() {
        entry.guesses.push(entry.note(msg!("import-no-title")));
    }
    read_name(page, &parts, &mut entry);
    read_folder(page, &mut entry);
    Found { entries: vec![entry], skipped: Vec::new() }
}

/// Takes the number, the topic and a missing date from the file's name, which links go by.
fn read_name(page: &Page, parts: &Parts, entry: &mut Entry) {
    let name = NUMBERED_NAME.captures(page.stem());
    let part = |group| name.as_ref().and_then(|name| name.name(group)).map(|part| part.as_str());
    if parts.get(Label::ExportedId).is_none() {
        let number = part("id").or(part("bare")).or(entry.number.as_deref());
        let labelled = |number: &str| {
            number.parse::<u64>().map_or_else(
                |_| number.replace([' ', '_'], "-").replace("adr", "ADR"),
                |number| format!("ADR-{number:04}"),
            )
        };
        entry.number = number.map(labelled);
    }
    let stated = |text| Some(full_date(text, false)?.0);
    entry.date =
        entry.date.or_else(|| part("day").and_then(stated)).or_else(|| parts.text(Label::Updated).and_then(stated));
    let slug = slug(page);
    if slug.is_ascii() && !entry.title.is_ascii() || slug.split(['-', '_', ' ']).count() <= 4 {
        entry.topic = topic::of_heading(&slug).or(entry.topic.take());
    }
}

/// A folder such as `archive/` or `rejected/` speaks for records that do not.
fn read_folder(page: &Page, entry: &mut Entry) {
    let folder = fold(folder_and_file(folder_and_file(page.path).0).1);
    let filed = match folder.as_str() {
        "archive" | "archived" | "superseded" | "아카이브" | "アーカイブ" => Some(Status::Superseded),
        "deprecated" | "obsolete" | "retired" => Some(Status::Retracted),
        "rejected" | "declined" => Some(Status::Rejected),
        "proposed" | "proposals" | "draft" | "drafts" => Some(Status::Proposed),
        _ => None,
    };
    let message = match (entry.status, filed) {
        (None, Some(status)) => msg!("import-status-by-folder", status),
        (None, None) => msg!("import-no-status"),
        (Some(Status::Valid), Some(_)) => msg!("import-status-against-folder", folder),
        _ => return,
    };
    entry.status = entry.status.or(filed);
    entry.guesses.push(entry.note(message));
}

/// What `canon export` wrote is taken whole, and only its own links count, whatever people's words say.
fn read_export(page: &Page, parts: &Parts, entry: &mut Entry) {
    let title = title_line(page).map_or_else(|| entry.title.clone(), |line| plain(line.text));
    entry.set(key::OUTCOME, parts.plain(Label::Decision).filter(|outcome| *outcome != title));
    entry.set(key::WHY, parts.plain(Label::Why));
    let rejected = parts.text(Label::Rejected).unwrap_or_default().lines().filter_map(item);
    entry.set(key::REJECTED, rejected.map(plain));
    entry.title = title;
    entry.status = parts
        .text(Label::Status)
        .and_then(|status| standing::of_decision(status.split(' ').next()?))
        .map(|read| read.0);
    let links =
        |verb| parts.text(Label::Links).unwrap_or_default().lines().filter_map(move |line| line.strip_prefix(verb));
    entry.claims = Claims::default();
    entry.set(key::PARTLY_SUPERSEDED, None);
    entry.claims.supersedes = links("* Supersedes ").flat_map(reference::all_in).collect();
    entry.claims.superseded_by = links("* Superseded by ").flat_map(reference::all_in).collect();
}

//! The facts of the meeting itself: title, date, attendees and purpose.

use canon_text::dates::{Calendar, full_date};
use canon_text::fold::fold;
use chrono::NaiveDate;

use crate::model::Meeting;
use crate::model::prose::{Words, width};
use crate::read::outline::{Block, Kind, Outline};
use crate::read::people::split_names;
use crate::read::roles::{Role, role_of};
use crate::read::{display_name, marker};

/// How many blocks from the top an unlabelled date is still taken for the meeting's own.
const TOP: usize = 4;
/// Owners are looked up among the attendees, so the list is bounded.
const MAX_ATTENDEES: usize = 200;

pub(crate) fn read(outline: &Outline, file_name: &str, month_first: bool, today: Option<NaiveDate>) -> Meeting {
    let blocks = &outline.blocks;
    let labelled_title = values(blocks, Role::Title).next().map(|title| title.trim_matches(['"', '\'']));
    let title = labelled_title.or_else(|| first_line_title(outline)).map(str::to_owned);
    let mut attendees: Vec<String> = Vec::new();
    let listed = values(blocks, Role::Attendees).flat_map(attendee_names);
    for name in listed.chain(blocks.iter().filter_map(|block| block.speaker.clone())) {
        if attendees.len() < MAX_ATTENDEES && !attendees.contains(&name) {
            attendees.push(name);
        }
    }
    let written = values(blocks, Role::Date).next();
    let stated = date(outline, title.as_deref(), file_name, month_first)
        .or_else(|| Calendar { today: None, month_first }.read(written?)?.date);
    let yearless =
        written.filter(|_| stated.is_none()).and_then(|text| Calendar { today, month_first }.latest_without_year(text));
    Meeting {
        date: stated.or(yearless),
        year_guessed: yearless.is_some(),
        title,
        attendees,
        purpose: values(blocks, Role::Purpose).next().map(str::to_owned),
        ..Meeting::default()
    }
}

/// What follows each label of a role, on its line or below it, leaving out what is about the next meeting.
fn values(blocks: &[Block], role: Role) -> impl Iterator<Item = &str> {
    let parent = |block: &Block| blocks.get(block.parent?);
    let parent_role = move |block: &Block| role_of(&parent(block)?.text);
    blocks.iter().filter_map(move |block| {
        let value = match marker::leading(&block.text) {
            Some(label) if label.role == role => Some(label.value).filter(|_| parent_role(block) != Some(Role::Agenda)),
            None if parent_role(block) == Some(role)
                && block.kind != Kind::Heading
                && role_of(&block.text).is_none() =>
            {
                Some(block.text.as_str()).filter(|_| block.ticked != Some(false))
            }
            _ => None,
        };
        value.filter(|value| !value.is_empty())
    })
}

fn first_line_title(outline: &Outline) -> Option<&str> {
    let mut top = outline.blocks.iter().filter(|block| block.kind != Kind::FrontMatter).take(2);
    let first = top.clone().next().filter(|block| block.kind == Kind::Paragraph && !block.text.ends_with(['.', '。']));
    let text = &top.find(|block| block.kind == Kind::Heading && role_of(&block.text).is_none()).or(first)?.text;
    let is_title =
        width(text) <= 100 && marker::leading(text).is_none() && role_of(text).is_none_or(|role| role == Role::Notes);
    (is_title && !outline.is_log).then_some(text)
}

fn attendee_names(list: &str) -> Vec<String> {
    let mut depth = 0_usize;
    let outside_brackets = |&c: &char| {
        let closes = ")）".contains(c);
        depth = (depth + usize::from("(（".contains(c))).saturating_sub(usize::from(closes));
        depth == 0 && !closes
    };
    let list: String = list
        .chars()
        .filter(outside_brackets)
        .filter(|c| !"[]\"".contains(*c))
        .map(|c| if c == '。' || c == '|' { ',' } else { c })
        .collect();
    // Outlook lists people as `Ruiz, Ana; Cole, Ben`.
    let people = || list.split(';').map(str::trim).filter(|name| !name.is_empty());
    let is_directory = people().count() > 1
        && people().any(display_name::is_inverted)
        && people().all(|name| name.matches(',').count() <= 1);
    let list = if is_directory {
        people().map(|name| display_name::person(name, true)).collect::<Vec<_>>().join(";")
    } else {
        list
    };
    let names =
        split_names(&list).filter_map(|name| name.rsplit([':', '：']).next()?.split(" - ").next()).map(str::trim);
    names
        .filter(|name| (1..=40).contains(&width(name)) && !Words("none|없음|なし").has(&fold(name)))
        .map(str::to_owned)
        .collect()
}

fn date(outline: &Outline, title: Option<&str>, file_name: &str, month_first: bool) -> Option<NaiveDate> {
    const MAX_OTHER_LETTERS: usize = 20;
    let read = |text: &str| full_date(text, month_first).map(|(date, _)| date);
    let unlabelled = || {
        let top = outline.blocks.iter().filter(|block| block.kind != Kind::FrontMatter).take(TOP);
        let bare = top.filter(|block| {
            block.kind != Kind::Bullet && block.speaker.is_none() && marker::leading(&block.text).is_none()
        });
        bare.filter_map(|block| full_date(&block.text, month_first))
            .find(|&(_, letters)| letters <= MAX_OTHER_LETTERS)
            .map(|(date, _)| date)
    };
    let named = || read(file_name.rsplit(['/', '\\']).next()?);
    values(&outline.blocks, Role::Date)
        .next()
        .and_then(read)
        .or_else(|| read(title?))
        .or_else(unlabelled)
        .or_else(named)
}

//! One item as a proposed change.

use canon_log::{Canon, Change, Language, Status, key};
use canon_text::msg;
use chrono::NaiveDate;

use super::names::{Doubt, Names, needs_check};
use super::standing::{Standing, kind_of};
use crate::model::prose::{capitalise, trailing_note};
use crate::model::{Item, ItemKind, Quote, is_speaker_label};

/// What stands between an owner and their work.
const AFTER_OWNER: [&str; 4] = [" to ", " will ", ": ", "："];

/// The item in the canon's own names. Its quotes are left as they were said.
pub(super) fn with_known_names(item: &Item, names: &Names, date: NaiveDate) -> Item {
    let listed = |all: &String| all.split(", ").map(|name| names.in_full(name)).collect::<Vec<_>>().join(", ");
    let mut item = Item { owner: item.owner.clone().or_else(|| listed_subject(item, names)), ..item.clone() };
    item.text = without_terms(&item, date);
    (item.owner, item.speaker) = (item.owner.as_ref().map(listed), item.speaker.as_ref().map(listed));
    for text in [&mut item.text].into_iter().chain(&mut item.why).chain(&mut item.rejected) {
        *text = names.corrected(text);
    }
    item.cut_to_fit();
    item
}

/// A task that opens with a listed person's name is theirs, whatever its verb.
fn listed_subject(item: &Item, names: &Names) -> Option<String> {
    let subjects = AFTER_OWNER.into_iter().filter_map(|lead| item.text.split_once(lead));
    let subject = subjects.map(|(subject, _)| subject).find(|subject| names.person(subject).is_some());
    subject.filter(|_| item.kind == ItemKind::Task).map(str::to_owned)
}

/// "Mina to update the template by Friday" as "Update the template", which stays true when it is handed over or put off.
fn without_terms(item: &Item, date: NaiveDate) -> String {
    let after_owner = item.owner.as_ref().and_then(|owner| item.text.strip_prefix(&owner.replace(", ", " and ")));
    let work = after_owner.and_then(|rest| AFTER_OWNER.iter().find_map(|lead| rest.strip_prefix(lead)));
    let work = work.filter(|work| !work.starts_with("not ")).map_or_else(|| item.text.clone(), capitalise);
    let names_owner =
        |(_, note): &(&str, &str)| item.owner.as_ref().is_some_and(|owner| note.starts_with(owner.as_str()));
    let is_only_terms =
        |(_, note): &(&str, &str)| item.due.is_some() && note.matches([',', '、']).count() == 1 && note.len() < 40;
    let work = trailing_note(&work)
        .filter(names_owner)
        .filter(is_only_terms)
        .map_or(work.clone(), |(body, _)| body.trim().into());
    let is_just_the_day = |when: &str| {
        let read = |words: &str| canon_text::dates::coming_day(words, date).ok();
        let shorter = when.trim_end().rsplit_once(' ').map(|(start, _)| start);
        when.split(' ').count() <= 3
            && item.due.is_some()
            && read(when) == item.due
            && shorter.and_then(read) != item.due
    };
    work.rsplit_once(" by ").filter(|(_, when)| is_just_the_day(when)).map_or(&*work, |(what, _)| what).into()
}

/// Adds hesitations on names. Only speech recognition gets names wrong unawares.
pub(super) fn doubt_names(item: &mut Item, names: &Names, spoken: bool, language: Language) {
    let texts = [&item.text].into_iter().chain(&item.why).filter(|_| spoken);
    let mut doubts: Vec<_> = texts.flat_map(|text| names.doubts(text)).collect();
    let owners = item.owner.iter().flat_map(|owners| owners.split(", ")).filter(|owner| names.person(owner).is_none());
    doubts.extend(owners.filter_map(|owner| Some((owner, Doubt::Near(names.near(owner)?.into())))));
    let shared = item.owner.iter().flat_map(|owners| owners.split(", ")).map(|owner| (owner, names.present(owner)));
    doubts.extend(shared.filter(|(_, all)| all.len() > 1).map(|(owner, all)| (owner, Doubt::Near(all.join(" / ")))));
    let worded = |(name, doubt): (&str, Doubt)| match doubt {
        Doubt::Near(known) => msg!("intake-name-near", name, known),
        Doubt::Unknown => {
            msg!("intake-name-unknown", name, mark = needs_check(language))
        }
    };
    for hesitation in doubts.into_iter().map(worded).collect::<Vec<_>>() {
        if !item.doubts.contains(&hesitation) {
            item.hesitate(hesitation);
        }
    }
    if let Some(label) = item.owner.as_ref().filter(|owner| is_speaker_label(owner)) {
        item.hesitate(msg!("intake-speaker-unnamed", label));
    }
}

pub(super) fn change(
    canon: &Canon,
    item: &mut Item,
    standing: &Standing,
    date: NaiveDate,
    path: &str,
) -> canon_log::Result<Change> {
    let mut change = Change::new(kind_of(item), &item.text, date);
    match (standing, item.kind) {
        (Standing::Changes(task), ItemKind::Task) => {
            change = canon.revision(&task.id, date)?;
            change.set_status(item.done.then_some(Status::Done));
            item.hesitate(msg!("intake-task-news", id = &task.id));
        }
        (Standing::Changes(old), _) => {
            change.set_topic(old.content.topic.as_deref().unwrap_or_default()).set_supersedes([old.id.clone()]);
            item.hesitate(msg!("intake-seems-to-change", id = &old.id, title = &old.content.title));
        }
        (Standing::New(known), ItemKind::Decision) => {
            change.set_topic(known.or(item.topic.as_deref()).unwrap_or("general"));
            // The words kept a model's link from being made. A person still hears of it.
            let named = item.supersedes.as_deref().and_then(|id| canon.find(id).ok()).filter(|it| it.status.binds());
            item.hesitate_all(named.map(|old| msg!("judge-may-change", id = old.id, title = old.content.title)));
        }
        _ => {}
    }
    let source = |quote: &Quote| canon_log::Source::new(path, quote.lines, &quote.quote);
    let mut said = source(&item.source);
    said.said_by = item.speaker.iter().chain(&item.start).cloned().reduce(|who, when| format!("{who}, {when}"));
    change
        .set(key::WHY, &item.why)
        .set(key::REJECTED, &item.rejected)
        .set(key::DEFINITION, &item.definition)
        .set_source(&said);
    item.owner.iter().for_each(|owner| _ = change.set(key::OWNER, [owner]));
    item.hesitate_all(item.due.filter(|due| *due < date).map(|due| msg!("intake-due-before-meeting", due)));
    item.due.iter().for_each(|due| _ = change.set(key::DUE, [due]));
    item.why_source.iter().for_each(|quote| _ = change.set_why_source(&source(quote)));
    Ok(change)
}

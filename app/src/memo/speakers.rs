//! The names of a meeting's speakers. One that is given holds for the whole meeting, and can be corrected.

use std::collections::BTreeMap;

use canon_log::{Attachment, Proposal, Store, escape_markdown, key};
use canon_minutes::Meeting;
use canon_text::fold::squeeze;
use canon_text::{Language, msg};

use super::file::{Field, Memo, Speaker};
use crate::workspace::failure::Result;
use crate::workspace::open::Workspace;

pub(crate) type Place = ([usize; 2], Field);

/// The labels that nobody has named, each with the name that a model takes it to have.
pub fn likely_speakers(workspace: &Workspace, minutes: &str) -> Result<BTreeMap<String, String>> {
    let unnamed = Memo::of(&workspace.store, minutes)?.speakers.into_iter().filter(|(_, it)| it.name.is_none());
    Ok(unnamed.filter_map(|(label, speaker)| Some((label, speaker.likely?))).collect())
}

/// The labels that a person has named, each with that name.
pub fn named_speakers(workspace: &Workspace, minutes: &str) -> Result<BTreeMap<String, String>> {
    let speakers = Memo::of(&workspace.store, minutes)?.speakers.into_iter();
    Ok(speakers.filter_map(|(label, speaker)| Some((label, speaker.name?))).collect())
}

/// Puts `right` for `wrong` where `allows` lets it, and returns those places. Quotes stay as they were said.
pub(crate) fn replace_in(
    proposal: &mut Proposal,
    wrong: &str,
    right: &str,
    allows: impl Fn(Place) -> bool,
) -> Vec<Place> {
    let (mut places, doubts) = (Vec::new(), proposal.doubts());
    for change in &mut proposal.changes {
        let content = change.content();
        let lines = content.source.as_ref().map(|source| source.lines).unwrap_or_default();
        let mut fixed = |field: Field, text: &String| {
            let new = if allows((lines, field)) { replaced(text, wrong, right) } else { text.clone() };
            places.extend((new != *text).then_some((lines, field)));
            new
        };
        change.set_title(&fixed(Field::Text, &content.title));
        change.set(key::WHY, content.why.iter().map(|why| fixed(Field::Why, why)));
        change.set(key::OWNER, content.owner.iter().map(|owner| fixed(Field::Owner, owner)));
        change.set(key::REJECTED, content.rejected.iter().map(|other| fixed(Field::Rejected, other)));
        if let Some(mut source) = content.source {
            source.said_by = source.said_by.as_ref().map(|who| fixed(Field::Speaker, who));
            change.set_source(&source);
        }
    }
    let is_about_it = |text: &str| !places.is_empty() && replaced(text, wrong, "") != text;
    let mut settled = doubts.iter().map(|doubt| doubt.texts().into_iter().any(is_about_it));
    proposal.hesitations.retain(|_| settled.next() != Some(true));
    places
}

/// Whole names only: `Speaker 1` is not the start of `Speaker 12`.
fn replaced(text: &str, wrong: &str, right: &str) -> String {
    let (mut out, mut done) = (String::new(), 0);
    let joins = |c: char| c.is_ascii_alphanumeric();
    for (at, _) in text.match_indices(wrong) {
        if !text[..at].ends_with(joins) && !text[at + wrong.len()..].starts_with(joins) {
            out.extend([&text[done..at], right]);
            done = at + wrong.len();
        }
    }
    out + &text[done..]
}

impl Memo {
    /// Gives the names so far to items that come later.
    pub(crate) fn name_in(&mut self, proposals: &mut [Proposal]) {
        for (label, Speaker { name, places, .. }) in &mut self.speakers {
            let Some(name) = name else { continue };
            places.extend(proposals.iter_mut().flat_map(|proposal| replace_in(proposal, label, name, |_| true)));
        }
    }

    /// Names a speaker of a meeting that is not in the store yet.
    pub(crate) fn name_before_intake(&mut self, meeting: &mut Meeting, typed: &str, name: &str) {
        let is_it = |label: &str| squeeze(label) == squeeze(typed);
        let Some(label) = meeting.attendees.iter().find(|label| is_it(label)) else { return };
        let speaker = self.speakers.entry(label.clone()).or_default();
        for item in &meeting.items {
            let fields = [(Field::Speaker, &item.speaker), (Field::Owner, &item.owner)].into_iter();
            let own = fields.filter(|(_, names)| names.iter().flat_map(|names| names.split(", ")).any(is_it));
            speaker.places.extend(own.map(|(field, _)| (item.source.lines, field)));
        }
        speaker.name = Some(name.into());
        meeting.name_speaker(typed, name);
    }
}

/// Gives the names so far to proposals that are added to their meetings, and returns what is to be kept with them.
pub(crate) fn name_late_items(store: &Store, proposals: &mut [Proposal]) -> Result<Vec<Attachment>> {
    let mut attachments = Vec::new();
    proposals.sort_by(|a, b| a.minutes.cmp(&b.minutes));
    for of_one in proposals.chunk_by_mut(|a, b| a.minutes == b.minutes) {
        let Some(minutes) = of_one[0].minutes.clone() else { continue };
        let before = Memo::of(store, &minutes)?;
        let mut memo = before.clone();
        memo.name_in(of_one);
        attachments.extend((memo != before).then(|| memo.attachment(&minutes)));
    }
    Ok(attachments)
}

/// The minutes, with `name` among the attendees in place of the label, or of the name that it had.
pub(crate) fn with_attendee(minutes: &str, label: &str, was: Option<&str>, name: &str) -> String {
    let leads = Language::ALL.iter().map(|&language| format!("- {}: ", msg!("minutes-attendees").say(language)));
    let Some(line) = leads.filter_map(|lead| minutes.lines().find(|line| line.starts_with(&lead))).next() else {
        return minutes.into();
    };
    let [label, was, name] = [label, was.unwrap_or(label), name].map(escape_markdown);
    let bare = line.replace(&format!("{was} ({label})"), &label);
    let listed = if replaced(&bare, &label, "") == bare { &was } else { &label };
    minutes.replacen(line, &replaced(&bare, listed, &format!("{name} ({label})")), 1)
}

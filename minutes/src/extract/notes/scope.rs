//! What a block inherits from the headings and bullets above it.

use canon_text::dates::full_date;
use canon_text::fold::fold;
use chrono::NaiveDate;

use crate::extract::lexicon::notes_have;
use crate::model::prose::width;
use crate::model::topic;
use crate::read::marker;
use crate::read::outline::{Block, Kind, is_title_like};
use crate::read::roles::{Role, looks_back, role_of};

#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Scope<'a> {
    /// The role of the section, if it has one.
    pub section: Option<Role>,
    /// Whether the section goes over an earlier meeting's items.
    pub looks_back: bool,
    pub subject: Option<&'a str>,
    /// Words such as "We will not support:", without which the items below them say something else.
    pub lead_in: Option<&'a str>,
    /// The person whose tasks are grouped here.
    pub owner: Option<&'a str>,
    /// Whether that name might be a subject's, or only say who spoke.
    pub is_owner_guessed: bool,
    /// Whether the tasks here stand under "Done".
    pub is_finished: bool,
    /// The draft to which blocks here add, and the block that began it.
    pub item: Option<(usize, &'a Block)>,
    /// The date in a heading, where one file holds the notes of many meetings.
    pub date: Option<NaiveDate>,
}

impl<'a> Scope<'a> {
    /// The scope below a block that is not itself an item.
    pub fn below(mut self, block: &'a Block, month_first: bool) -> Self {
        const MAX_LETTERS_BESIDE_DATE: usize = 3;
        let text = block.text.as_str();
        let is_heading = block.kind == Kind::Heading;
        let date = is_heading.then(|| full_date(text, month_first)).flatten();
        let introduces =
            text.ends_with([':', '：']) && role_of(text).is_none() && self.section.and_then(Role::item_kind).is_some();
        self.lead_in = introduces.then_some(text).or(self.lead_in.filter(|_| !is_heading));
        if looks_back(text) && (is_heading || width(text) <= 50) {
            self.looks_back = true;
        } else if let Some(role) = role_of(text) {
            // What is listed under the next meeting's "Topics" is still its agenda.
            if self.section != Some(Role::Agenda) || role != Role::Topic {
                self.section = Some(role);
            }
        } else if let Some((date, 0..=MAX_LETTERS_BESIDE_DATE)) = date {
            self = Self { date: Some(date), ..Self::default() };
        } else {
            let label = marker::leading(text);
            let subject = label.filter(|label| label.role == Role::Topic).map(|label| label.value);
            let names_meeting =
                block.parent.is_none() && (date.is_some() || notes_have(&fold(text), |cues| &cues.meeting_title));
            let is_title = label.is_none()
                && !names_meeting
                && (is_heading
                    || (is_title_like(text) && marker::speaker(text).is_none_or(|(_, said)| said.is_empty())));
            self.subject =
                subject.or(is_title.then_some(text)).filter(|text| topic::of_heading(text).is_some()).or(self.subject);
            // Notes are often taken inside the agenda, under a heading for each of its points.
            if is_heading && self.section.is_some_and(|role| role.item_kind().is_none() && role != Role::Open) {
                self.section = None;
            }
        }
        self
    }
}

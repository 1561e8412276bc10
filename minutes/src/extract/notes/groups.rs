//! Lines that only sort the tasks below them: by person, or by status.

use canon_text::fold::squeeze;

use super::cues;
use super::finder::Finder;
use super::scope::Scope;
use crate::extract::lexicon::notes_have;
use crate::model::prose::{trailing_note, trim_separators};
use crate::read::outline::Block;
use crate::read::people::{is_called, is_known, person};
use crate::read::roles::Role;

impl<'a> Finder<'a> {
    /// The scope below a block that has others under it, if it is such a line.
    pub(super) fn task_group(&mut self, block: &'a Block, scope: Scope<'a>) -> Option<Scope<'a>> {
        if scope.item.is_some() || scope.section == Some(Role::Decision) {
            return None;
        }
        let text = trim_separators(&block.text);
        let text = trailing_note(text).map(|(body, _)| body).filter(|body| !body.is_empty()).unwrap_or(text);
        let status: String = squeeze(text).chars().filter(|c| c.is_alphabetic()).collect();
        let lists_tasks = scope.section == Some(Role::Task);
        let is_finished = cues::is_finished(&status);
        if is_finished || notes_have(&status, |cues| &cues.progress) {
            return lists_tasks.then_some(Scope { is_finished, ..scope });
        }
        let name = person(text)?;
        let is_person = text.starts_with('@') || is_called(text) || is_known(&name, self.attendees);
        let stands_among_people = block.parent.is_some() && self.people_under == block.parent;
        if !(is_person || lists_tasks && (self.attendees.is_empty() || stands_among_people)) {
            return None;
        }
        self.people_under = block.parent;
        let scope = if lists_tasks { scope } else { scope.below(block, self.calendar.month_first) };
        // Outside a list of tasks, a name may only say who spoke.
        Some(Scope { owner: Some(text), is_owner_guessed: !(is_person && lists_tasks), ..scope })
    }
}

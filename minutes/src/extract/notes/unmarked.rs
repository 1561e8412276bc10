//! Items in running notes, found sentence by sentence.

use canon_text::fold::fold;
use canon_text::msg;

use super::cues;
use super::draft::DOUBTFUL;
use super::finder::Finder;
use super::scope::Scope;
use crate::extract::reason;
use crate::model::ItemKind;
use crate::model::prose::{Words, sentences, trim_separators, within};
use crate::read::marker;
use crate::read::outline::{Block, Kind, plain};
use crate::read::people::{is_known, names, take_owner};
use crate::read::roles::Role;

impl Finder<'_> {
    pub(super) fn read_unmarked(&mut self, block: &Block, scope: Scope) {
        let is_quiet = matches!(
            scope.section,
            Some(Role::Attendees | Role::Logistics | Role::Proposal | Role::Purpose | Role::Rejected)
        );
        if !self.reads_cues || is_quiet || block.kind == Kind::Heading || self.read_assignment(block, scope) {
            return;
        }
        // An agenda's own points are not items, but the notes under them may be.
        let parent = block.parent.and_then(|parent| self.outline.blocks.get(parent));
        if parent.and_then(|parent| crate::read::roles::role_of(&parent.text)) == Some(Role::Agenda) {
            return;
        }
        let raw = within(&self.source.text, block.span.clone());
        let said_by = marker::speaker(&block.text).map(|(name, _)| name).filter(|name| self.is_person(name));
        let mut follows_item = false;
        for range in sentences(raw) {
            let span = block.span.start + range.start..block.span.start + range.end;
            let rendered = if range.len() == raw.len() { block.text.clone() } else { plain(within(raw, range)) };
            let sentence = marker::speaker(&rendered)
                .filter(|(name, _)| Some(*name) == said_by)
                .map_or(rendered.as_str(), |(_, said)| said);
            if std::mem::take(&mut follows_item)
                && let (Some(why), Some(draft)) = (reason::whole(sentence), self.drafts.last_mut())
            {
                draft.add_details(Role::Why, why, &span);
                continue;
            }
            let Some(cue) = cues::read(sentence, self.attendees) else { continue };
            let parent_kind = scope.item.and_then(|(draft, _)| self.drafts.get(draft)).map(|draft| draft.kind);
            if parent_kind == Some(cue.kind) && cue.confidence <= DOUBTFUL {
                continue;
            }
            let is_talk = self.outline.is_log;
            let draft = self.add(cue.kind, cue.reworded.as_deref().unwrap_or(sentence), cue.confidence, block, scope);
            draft.span = span;
            draft.speaker = draft.speaker.take().or(said_by.map(str::to_owned));
            if cue.kind == ItemKind::Task && Words("i will|i'll").starts(&fold(sentence)) {
                draft.owner = draft.speaker.clone();
            }
            if is_talk {
                draft.doubt(msg!("heard-one-remark"));
            }
            follows_item = true;
        }
    }

    /// Takes `Owner: Ana` under a piece of work, or `the work: Ana` under `Owners:`, as a task.
    fn read_assignment(&mut self, block: &Block, scope: Scope) -> bool {
        let text = block.text.as_str();
        if let Some(label) = marker::leading(text).filter(|label| label.role == Role::Owner) {
            let Some((work, owner)) = scope.subject.zip(names(label.value)) else { return false };
            self.add(ItemKind::Task, trim_separators(work), DOUBTFUL, block, scope).owner = Some(owner);
            return true;
        }
        let has_owner_field = marker::inner(text, |role| role == Role::Owner).is_some();
        let under_owners = scope.section == Some(Role::Owner)
            && take_owner(text, self.attendees)
                .0
                .is_some_and(|name| self.attendees.is_empty() || is_known(&name, self.attendees));
        let has_due_field = || marker::inner(text, |role| role == Role::Due).is_some();
        if has_owner_field || under_owners {
            let confidence = if has_due_field() { super::draft::LISTED } else { DOUBTFUL };
            self.add(ItemKind::Task, text, confidence, block, scope);
        }
        has_owner_field || under_owners
    }
}

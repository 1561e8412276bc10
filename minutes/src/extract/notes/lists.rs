//! Items that are known by where they stand: in a section, behind a checkbox or under another item.

use canon_text::fold::fold;
use canon_text::msg;

use super::cues;
use super::draft::{DOUBTFUL, LISTED};
use super::finder::Finder;
use super::scope::Scope;
use crate::extract::lexicon::notes_have;
use crate::model::ItemKind;
use crate::model::prose::width;
use crate::read::marker;
use crate::read::outline::{Block, Kind};
use crate::read::people::{assignee, is_known, names, take_owner};
use crate::read::roles::Role;

impl Finder<'_> {
    pub(super) fn add_checkbox(&mut self, block: &Block, scope: Scope) {
        use Role::{Agenda, Attendees, Logistics, Proposal, Purpose, Topic};
        if !matches!(scope.section, Some(Agenda | Attendees | Proposal | Topic | Purpose)) {
            let draft = self.add(ItemKind::Task, &block.text, LISTED, block, scope);
            if scope.section == Some(Logistics) {
                draft.doubt(msg!("heard-outside-the-tasks"));
            }
        }
    }

    /// Adds a sub-item to the words of the item above it, unless it is somebody's own task or remark.
    pub(super) fn extend_parent(&mut self, block: &Block, scope: Scope) -> bool {
        let Some((index, parent)) = scope.item else { return false };
        let Some(draft) = self.drafts.get_mut(index) else { return false };
        let announced = parent.text.ends_with([':', '：']);
        let is_nested = block.indent > parent.indent || (parent.kind == Kind::Bullet && block.kind == Kind::Bullet);
        let stands_alone = assignee(&block.text).is_some()
            || block.text.contains('★')
            || marker::speaker(&block.text).is_some_and(|(name, _)| is_known(name, self.attendees));
        let extends = draft.confidence >= LISTED
            && (announced || (is_nested && !stands_alone && !cues::is_question(&block.text)));
        if extends {
            draft.extend(&block.text, &block.span);
            self.current = Some(index);
        }
        extends
    }

    /// Whether a block in a list of items only names the person or subject of those below it.
    pub(super) fn is_group(&self, block: &Block, first_child: Option<&Block>, scope: Scope) -> bool {
        let is_detail = |child: &Block| marker::leading(&child.text).is_some_and(|label| label.role.is_detail());
        let has_members = first_child.is_some_and(|child| !is_detail(child));
        if block.kind == Kind::Heading {
            return has_members || scope.section.and_then(Role::item_kind).is_none() || width(&block.text) <= 20;
        }
        let is_short = width(&block.text) <= 20 && block.text.split(' ').count() <= 2;
        let introduces =
            block.text.ends_with([':', '：']) && (block.kind == Kind::Paragraph || width(&block.text) <= 24);
        has_members
            && scope.section.is_some_and(|role| role.item_kind().is_some() || role == Role::Outcome)
            && (is_short || introduces)
    }

    pub(super) fn is_person(&self, text: &str) -> bool {
        names(text)
            .is_some_and(|name| self.attendees.is_empty() || text.starts_with('@') || is_known(&name, self.attendees))
    }

    /// Takes an entry of a section such as "Decisions", and says whether the section accounts for the block.
    pub(super) fn add_listed(&mut self, block: &Block, scope: Scope) -> bool {
        let text = block.text.as_str();
        let has_owner = || take_owner(text, self.attendees).0.is_some();
        let kind = match scope.section {
            Some(Role::Decision) if assignee(text).is_some_and(|name| is_known(&name, self.attendees)) => {
                ItemKind::Task
            }
            Some(Role::Decision) => ItemKind::Decision,
            Some(Role::Task) => ItemKind::Task,
            Some(Role::Outcome) if has_owner() => ItemKind::Task,
            Some(Role::Outcome) => ItemKind::Decision,
            Some(Role::Open) => {
                self.add_open_question(block, text);
                return true;
            }
            _ => return false,
        };
        let is_sign_off = notes_have(&fold(text), |cues| &cues.sign_off);
        let is_remark = scope.item.is_some_and(|(_, item)| {
            scope.looks_back
                || !has_owner()
                || (item.kind == Kind::Paragraph && marker::leading(&item.text).is_some() && assignee(text).is_none())
        });
        let is_link = text.starts_with("http") && !text.contains(' ');
        if is_sign_off || is_link || is_remark {
            return true;
        }
        let is_unsure = scope.section == Some(Role::Outcome)
            && kind == ItemKind::Decision
            && cues::read(text, self.attendees).is_none();
        let is_afterword = block.kind == Kind::Paragraph
            && block.parent.is_some_and(|parent| self.listed_under == Some(parent))
            && !has_owner()
            && cues::read(text, self.attendees).is_none();
        if block.kind == Kind::Bullet {
            self.listed_under = block.parent;
        }
        let draft = self.add(kind, text, if is_unsure { DOUBTFUL } else { LISTED }, block, scope);
        if is_afterword {
            draft.doubt(msg!("heard-after-the-list"));
        }
        if kind == ItemKind::Decision && block.ticked == Some(false) {
            draft.doubt(msg!("heard-box-not-ticked"));
        }
        true
    }
}

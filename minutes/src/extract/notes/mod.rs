//! Walks the outline once, and collects the items that its markers, sections, tables and sentences give.

mod columns;
mod cues;
mod draft;
mod finder;
mod groups;
pub(super) mod header;
mod lists;
mod repeats;
mod scope;
mod table;
mod titled;
mod unmarked;

use draft::MARKED;
pub(super) use finder::Finder;
use finder::MAX_SUBJECT;
use scope::Scope;

use crate::extract::reason;
use crate::model::prose::{Words, after, capitalise, trailing_note, trim_separators, width, within};
use crate::model::{Item, ItemKind, Quote};
use crate::read::marker::{self, Label};
use crate::read::outline::{Block, Kind};
use crate::read::people::{is_known, names};
use crate::read::roles::{Role, role_of};

impl<'a> Finder<'a> {
    /// The items and the open questions.
    pub fn run(mut self) -> (Vec<Item>, Vec<Quote>) {
        let mut scopes: Vec<Scope> = Vec::with_capacity(self.outline.blocks.len());
        let mut heading = None;
        for (index, block) in self.outline.blocks.iter().enumerate() {
            let mut scope = block.parent.and_then(|parent| scopes.get(parent)).copied().unwrap_or_default();
            if let Some((_, subject)) = self.topic_line.filter(|&(parent, _)| parent == block.parent) {
                scope.subject = Some(subject);
            }
            let first_child = self.outline.blocks.get(index + 1).filter(|next| next.parent == Some(index));
            if let Some((above, title)) = heading.take() {
                self.add_titled(above, title, block, scope);
                scope.item = self.current.map(|draft| (draft, block));
            } else if let Some(title) = self.title(index, scope) {
                heading = Some((block, title));
                scope.subject = Some(title);
            } else if !self.only_names_code(block, first_child) {
                scope = self.visit(block, first_child, scope);
            }
            scopes.push(scope);
        }
        let items = self.drafts.into_iter().filter_map(|draft| draft.finish(self.source, self.attendees));
        (repeats::merge(items), self.open_questions)
    }

    /// A label such as "Template:" ends with the code that it introduces, and says nothing of what follows.
    fn only_names_code(&self, block: &Block, first_child: Option<&Block>) -> bool {
        let gap = first_child.map_or("", |child| within(&self.source.text, block.span.end..child.span.start));
        block.kind == Kind::Paragraph
            && (gap.contains("```") || gap.contains("~~~"))
            && role_of(&block.text).is_some_and(|role| role.item_kind().is_none() && role != Role::Outcome)
    }

    /// Reads one block, and gives the scope of those below it.
    fn visit(&mut self, block: &'a Block, first_child: Option<&Block>, mut scope: Scope<'a>) -> Scope<'a> {
        let previous = self.current.take();
        if block.kind == Kind::FrontMatter || self.read_row(block, scope) {
            return scope;
        }
        let text = block.text.as_str();
        let role = role_of(text).filter(|_| block.speaker.is_none());
        if let Some(role) =
            role.filter(|_| first_child.is_some() || block.kind == Kind::Heading || text.ends_with([':', '：']))
        {
            self.current = previous.filter(|_| role.is_detail());
            scope.item = self.current.map(|draft| (draft, block));
            scope.owner = trailing_note(trim_separators(text)).map(|(_, note)| note).or(scope.owner);
            return scope.below(block, self.calendar.month_first);
        }
        let label = marker::leading(text);
        if self.read_detail(block, label, previous, scope) {
            return scope;
        }
        if let Some(marked) = self.marker(block, label) {
            self.add_marked(block, marked, scope);
        } else if let Some(label) = label.filter(|label| self.read_label(block, *label)) {
            scope.section = Some(label.role).filter(|_| block.kind == Kind::Bullet).or(scope.section);
            return scope.below(block, self.calendar.month_first);
        } else if block.ticked.is_some() && !matches!(scope.section, Some(Role::Decision | Role::Open)) {
            self.add_checkbox(block, scope);
        } else if let Some(group) = first_child.and_then(|_| self.task_group(block, scope)) {
            return group;
        } else if self.extend_parent(block, scope) {
            return scope;
        } else if self.is_group(block, first_child, scope) {
            return scope.below(block, self.calendar.month_first);
        } else if !self.add_listed(block, scope) {
            self.read_unmarked(block, scope);
            return Scope {
                item: self.current.map(|draft| (draft, block)),
                ..scope.below(block, self.calendar.month_first)
            };
        }
        Scope { item: self.current.map(|draft| (draft, block)), ..scope }
    }

    fn marker(&self, block: &'a Block, leading: Option<Label<'a>>) -> Option<Label<'a>> {
        match leading {
            Some(label) if label.role.item_kind().is_some() => Some(label),
            Some(label) if matches!(label.role, Role::Proposal | Role::Agenda | Role::Logistics) => None,
            _ if self.outline.is_log => None,
            _ => marker::item(&block.text),
        }
    }

    fn add_marked(&mut self, block: &Block, label: Label, scope: Scope) {
        let Some(kind) = label.role.item_kind() else { return };
        let lead = trim_separators(label.lead);
        let said_by =
            names(lead).filter(|name| label.lead.trim_end().ends_with([':', '：']) && is_known(name, self.attendees));
        let text = match Words("that|to").find(&label.value.to_ascii_lowercase()) {
            Some(at) if at.start == 0 && label.value.starts_with('t') => capitalise(after(label.value, at.end).trim()),
            // In "Ship it [TODO] (Ana)" the marker stands inside the item.
            _ if !lead.is_empty() && trailing_note(label.value).is_some_and(|(body, _)| body.is_empty()) => {
                format!("{lead} {}", label.value)
            }
            _ => label.value.to_owned(),
        };
        let draft = self.add(kind, &text, MARKED, block, scope);
        draft.owner = label.note.filter(|_| kind == ItemKind::Task).and_then(names).or(draft.owner.take());
        if said_by.is_some() {
            draft.speaker = said_by;
        } else if !lead.is_empty() && lead.len() <= MAX_SUBJECT && (width(label.value) <= 20 || draft.subject.is_none())
        {
            draft.subject = Some(lead.to_owned());
        }
    }

    /// Attaches a field such as `Owner: Ana`, or a line under `Why:`, to its item.
    fn read_detail(&mut self, block: &Block, label: Option<Label>, previous: Option<usize>, scope: Scope) -> bool {
        let labelled = label.filter(|label| label.role.is_detail()).map(|label| (label.role, label.value));
        let listed = scope
            .section
            .filter(|role| role.is_detail() && scope.item.is_some() && label.is_none())
            .map(|role| (role, block.text.as_str()));
        let implied = || scope.item.and(reason::whole(&block.text)).map(|why| (Role::Why, why));
        let Some((role, value)) = labelled.or(listed).or_else(implied) else { return false };
        self.current = scope.item.map(|(draft, _)| draft).or(previous);
        let Some(draft) = self.current.and_then(|draft| self.drafts.get_mut(draft)) else { return false };
        draft.add_details(role, value, &block.span);
        true
    }

    /// Deals with a label that introduces no item, and says whether the block is done with.
    fn read_label(&mut self, block: &'a Block, label: Label<'a>) -> bool {
        match label.role {
            Role::Topic => self.topic_line = Some((block.parent, label.value)).filter(|_| block.kind != Kind::Heading),
            Role::Open => self.add_open_question(block, label.value),
            Role::Proposal
            | Role::Agenda
            | Role::Logistics
            | Role::Attendees
            | Role::Date
            | Role::Title
            | Role::Purpose => {}
            _ => return false,
        }
        true
    }
}

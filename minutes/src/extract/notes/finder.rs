//! What a walk through the outline has gathered so far.

use canon_text::dates::Calendar;
use canon_text::msg;

use super::columns::Columns;
use super::cues;
use super::draft::Draft;
use super::scope::Scope;
use crate::model::source::Source;
use crate::model::{ItemKind, Quote};
use crate::read::marker;
use crate::read::outline::{Block, Outline};
use crate::read::people::{assignee, is_known, person, take_owner};

/// The longest line that is used as the subject of an item.
pub(super) const MAX_SUBJECT: usize = 300;

pub(crate) struct Finder<'a> {
    pub(super) source: &'a Source<'a>,
    pub(super) outline: &'a Outline,
    pub(super) attendees: &'a [String],
    pub(super) calendar: Calendar,
    /// Whether the user gave the date, so that no heading may change it.
    pub(super) date_is_fixed: bool,
    pub(super) reads_cues: bool,
    pub(super) drafts: Vec<Draft>,
    pub(super) open_questions: Vec<Quote>,
    pub(super) columns: Option<Columns>,
    /// The draft that a field such as `Why:` on the next line would belong to.
    pub(super) current: Option<usize>,
    /// The subject set by a `Topic:` line, and the parent for whose blocks it holds.
    pub(super) topic_line: Option<(Option<usize>, &'a str)>,
    /// The parent of the latest bullet or titled sentence that was taken as an entry of its section.
    pub(super) listed_under: Option<usize>,
    /// The parent of the latest line that grouped tasks by person.
    pub(super) people_under: Option<usize>,
}

impl<'a> Finder<'a> {
    pub fn new(
        source: &'a Source,
        outline: &'a Outline,
        attendees: &'a [String],
        calendar: Calendar,
        date_is_fixed: bool,
    ) -> Self {
        // Where a scribe marks what counts, the rest of the log is talk.
        let is_marked =
            |block: &Block| marker::leading(&block.text).is_some_and(|label| label.role.item_kind().is_some());
        let reads_cues = !(outline.is_log && outline.blocks.iter().any(is_marked));
        let (drafts, open_questions) = (Vec::new(), Vec::new());
        Self {
            source,
            outline,
            attendees,
            calendar,
            date_is_fixed,
            reads_cues,
            drafts,
            open_questions,
            columns: None,
            current: None,
            topic_line: None,
            listed_under: None,
            people_under: None,
        }
    }

    pub(super) fn add(
        &mut self,
        kind: ItemKind,
        text: &str,
        confidence: f64,
        block: &Block,
        scope: Scope,
    ) -> &mut Draft {
        let today = scope.date.filter(|_| !self.date_is_fixed).or(self.calendar.today);
        let names_its_own = || {
            assignee(text).is_some()
                || take_owner(text, self.attendees).0.is_some_and(|name| is_known(&name, self.attendees))
        };
        let owner = scope.owner.filter(|_| kind == ItemKind::Task && !names_its_own()).and_then(person);
        let mut draft = Draft {
            kind,
            text: match scope.lead_in.filter(|_| kind == ItemKind::Decision) {
                Some(lead_in) => format!("{lead_in} {text}"),
                None => text.to_owned(),
            },
            span: block.span.clone(),
            confidence,
            subject: scope.subject.filter(|subject| subject.len() <= MAX_SUBJECT).map(str::to_owned),
            guessed_owner: owner.clone().filter(|_| scope.is_owner_guessed),
            owner,
            speaker: block.speaker.clone(),
            start: block.start.clone(),
            calendar: Calendar { today, ..self.calendar },
            why: None,
            rejected: Vec::new(),
            due: None,
            closed: kind == ItemKind::Task && (block.is_cancelled || block.ticked.unwrap_or(scope.is_finished)),
            doubts: Vec::new(),
        };
        // An item noted under an old one is this meeting's follow-up to it.
        if scope.looks_back && scope.item.is_none() {
            draft.doubt(msg!("heard-earlier-meeting"));
        }
        self.current = Some(self.drafts.len());
        self.drafts.push(draft);
        let last = self.drafts.len() - 1;
        &mut self.drafts[last]
    }

    pub(super) fn add_open_question(&mut self, block: &Block, text: &str) {
        if !cues::is_placeholder(text) {
            self.open_questions.push(self.source.quote(block.span.clone()));
        }
    }
}

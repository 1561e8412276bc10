//! Lends the linter the store's meaning and the user's model.

use std::cell::{Cell, OnceCell};

use canon_lint::{Aids, Case, Closeness, Offered, Pick};
use canon_log::{Canon, Kind, Near, Status, Subject};
use canon_text::msg;
use canon_text::script::head;
use serde_json::{Value, json};

use crate::models::Judge;
use crate::workspace::failure::{Failure, Result};
use crate::workspace::open::Workspace;

/// Enough to hold a sentence's whole chain of decisions, and their siblings.
const CLOSEST: usize = 12;
const LONGEST_RECORD: usize = 400;

const TASK: &str = "You check a draft against a team's decisions. You get the draft's numbered sentences, and numbered \
    records. A record is `valid` (it holds now) or `former` (it no longer holds; `now` gives the records that hold instead).\n\
    List each sentence that presents as true now, in whatever words or language, either (a) what a former record says, \
    where that differs from what holds now: give that former record, and among several on one matter the very one whose \
    details (amount, name, day) the sentence has; or else (b) something that contradicts a valid record, or that it \
    `rejected`: give that valid record.\n\
    Do not list a sentence that agrees with what holds now, that speaks of the past or of a change, that asks or weighs \
    options, or that is about another matter (another product, tier, period or group), even if it shares a name or a \
    number with a record. Most sentences are sound; then `items` is empty.";

pub struct Lent<'a> {
    workspace: &'a Workspace,
    canon: &'a Canon,
    judge: Option<Judge<'a>>,
    has_meaning: Cell<bool>,

    subjects: OnceCell<Vec<Subject>>,
}

#[derive(serde::Deserialize)]
struct Item {
    sentence: usize,
    record: usize,
}

impl<'a> Lent<'a> {
    pub fn new(workspace: &'a Workspace, canon: &'a Canon, judge: Option<Judge<'a>>) -> Self {
        Self { workspace, canon, judge, has_meaning: workspace.store.has_meaning().into(), subjects: OnceCell::new() }
    }

    /// Whether meaning is on, and has worked so far.
    pub fn has_meaning(&self) -> bool {
        self.has_meaning.get()
    }
}

impl Aids for Lent<'_> {
    type Error = Failure;

    fn closest(&self, sentences: &[&str]) -> Result<Option<Vec<Vec<Closeness>>>> {
        if !self.has_meaning() {
            return Ok(None);
        }
        let compared = |status| matches!(status, Status::Valid | Status::Superseded | Status::Retracted);
        let known = self
            .subjects
            .get_or_init(|| self.canon.subjects(|kind, status| kind == Kind::Decision && compared(status)));
        let closeness = |near: Near| {
            Some(Closeness { id: known[near.place].id.clone(), sentence: near.sentence?, whole: near.whole? })
        };
        // A damaged model must not hide what the other rules find.
        let nearest = self.workspace.store.nearest(known, sentences, CLOSEST).inspect_err(|error| {
            self.has_meaning.set(false);
            self.workspace.warn(msg!("answer-without-meaning", problem = error.problem()));
        });
        let Ok(nearest) = nearest else { return Ok(None) };
        Ok(Some(nearest.into_iter().map(|near| near.into_iter().filter_map(closeness).collect()).collect()))
    }

    fn has_judge(&self) -> bool {
        self.judge.is_some()
    }

    fn judge(&self, cases: &[Case]) -> Result<Vec<Vec<Pick>>> {
        let Some(judge) = self.judge.as_ref().filter(|_| !cases.is_empty()) else { return Ok(Vec::new()) };
        let fields = json!({"sentence": {"type": "integer"}, "record": {"type": "integer"}});
        let replies = judge.ask::<Item>(TASK, &fields, &cases.iter().map(case).collect::<Vec<_>>())?;
        let pick =
            |item: Item| Some(Pick { sentence: item.sentence.checked_sub(1)?, record: item.record.checked_sub(1)? });
        Ok(replies.into_iter().map(|items| items.into_iter().filter_map(pick).collect()).collect())
    }
}

/// Everything is numbered from 1, which a small model copies more surely than an id.
fn case(case: &Case) -> Value {
    let sentences = case.sentences.iter().zip(1..).map(|(text, number)| json!({"sentence": number, "text": text}));
    let record = |(offered, number): (&Offered, usize)| {
        let status = if offered.holds { "valid" } else { "former" };
        let mut record = json!({"record": number, "status": status, "text": head(offered.text, LONGEST_RECORD)});
        if !offered.holds {
            record["now"] = offered.successors.iter().map(|place| place + 1).collect();
        } else if !offered.rejected.is_empty() {
            record["rejected"] = offered.rejected.iter().map(|text| head(text, LONGEST_RECORD)).collect();
        }
        record
    };
    let records = case.records.iter().zip(1..).map(record);
    json!({"records": records.collect::<Vec<_>>(), "sentences": sentences.collect::<Vec<_>>()})
}

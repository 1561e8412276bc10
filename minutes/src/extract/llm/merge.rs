//! Joins the replies for overlapping parts into one meeting.

use std::collections::{BTreeMap, HashMap, HashSet};

use canon_text::fold::squeeze;
use canon_text::msg;

use super::reply::{Checked, Found, doubt};
use crate::model::source::Source;
use crate::model::{Item, ItemKind, Meeting, Quote};

/// A part is told of so many items before it.
const MOST_CARRIED: usize = 30;

/// The reply of the last pass.
#[derive(serde::Deserialize)]
pub(super) struct Settlement {
    items: Vec<Overtaken>,
}

#[derive(serde::Deserialize)]
struct Overtaken {
    n: usize,
    by: usize,
    because: String,
}

#[derive(Default)]
pub(super) struct Findings {
    /// Each item, with the number of the reply that gave it first.
    found: Vec<(Found, usize)>,
    replies: usize,
    by_wording: HashMap<(ItemKind, String, Option<String>), usize>,
    /// The items of the reply before, which the next one may give again in other words.
    previous: Vec<usize>,
    questions: BTreeMap<[usize; 2], Quote>,
    ungrounded: HashSet<String>,
    speakers: BTreeMap<String, String>,
    is_settled: bool,
}

impl Findings {
    pub fn add(&mut self, checked: Checked) {
        let mut unmatched = std::mem::take(&mut self.previous);
        for new in checked.found {
            let wording = (new.item.kind, squeeze(&new.item.text), new.item.owner.clone());
            let reworded = || unmatched.iter().copied().find(|&index| is_same(&self.found[index].0, &new));
            let index = self.by_wording.get(&wording).copied().or_else(reworded).unwrap_or(self.found.len());
            match self.found.get_mut(index) {
                Some((known, _)) if fullness(&new.item) > fullness(&known.item) => *known = new,
                Some(_) => {}
                None => self.found.push((new, self.replies)),
            }
            // One sentence can hold two tasks, so each earlier item stands for one new item only.
            unmatched.retain(|&other| other != index);
            self.by_wording.insert(wording, index);
            self.previous.push(index);
        }
        self.replies += 1;
        self.questions.extend(checked.questions.into_iter().map(|question| (question.lines, question)));
        self.ungrounded.extend(checked.ungrounded);
        self.speakers.extend(checked.speakers);
    }

    pub fn items(&self) -> Vec<&Item> {
        self.found.iter().map(|(found, _)| &found.item).collect()
    }

    pub fn latest(&self) -> Vec<&Item> {
        self.items().split_off(self.found.len().saturating_sub(MOST_CARRIED))
    }

    pub fn are_from_several_parts(&self) -> bool {
        self.found.windows(2).any(|pair| pair[0].1 != pair[1].1)
    }

    /// What does not stand is still in the minutes, as a "possibly".
    pub fn settle(&mut self, settlement: Settlement) {
        let mut overtaken = HashSet::new();
        for Overtaken { n, by, because } in settlement.items {
            // Of two that name each other, one stays.
            let other = self.found.get(by.wrapping_sub(1)).filter(|_| by != n && !overtaken.contains(&by));
            let Some(line) = other.map(|(other, _)| other.item.source.lines[0]) else { continue };
            let Some((Found { item, .. }, _)) = self.found.get_mut(n.wrapping_sub(1)) else { continue };
            doubt(
                item,
                if because == "changed" { msg!("heard-changed-later", line) } else { msg!("heard-said-twice", line) },
            );
            overtaken.insert(n);
        }
        self.is_settled = true;
    }

    pub fn finish(mut self, source: &Source, meeting: &mut Meeting) {
        self.found.sort_by_key(|(found, _)| found.place.start);
        // Without the last pass, nothing has said whether a later part reversed a choice.
        let mut last_on_topic = HashMap::new();
        for (Found { item, .. }, reply) in self.found.iter_mut().rev() {
            if item.kind == ItemKind::Decision && !self.is_settled {
                let (last_reply, line) =
                    *last_on_topic.entry(item.topic.clone()).or_insert((*reply, item.source.lines[0]));
                if last_reply != *reply {
                    item.hesitate(msg!("heard-later-decision", line));
                }
            }
        }
        meeting.items = self.found.into_iter().map(|(found, _)| found.item).collect();
        meeting.open_questions = self.questions.into_values().collect();
        meeting.ungrounded = self.ungrounded.len() + source.drop_ungrounded(&mut meeting.items);
        (meeting.likely_speakers, meeting.by_model) = (self.speakers, true);
    }
}

fn is_same(a: &Found, b: &Found) -> bool {
    let overlap = a.place.start < b.place.end && b.place.start < a.place.end;
    let owners_agree = a.item.owner.as_ref().zip(b.item.owner.as_ref()).is_none_or(|(a, b)| a == b);
    overlap && owners_agree && a.item.kind == b.item.kind
}

fn fullness(item: &Item) -> (bool, usize) {
    let parts = [item.why.is_some(), item.owner.is_some(), item.due.is_some(), item.supersedes.is_some()];
    (item.queued, parts.into_iter().filter(|&has| has).count() + item.rejected.len())
}

//! Joins the replies for overlapping parts into one meeting.

use std::collections::{BTreeMap, HashMap, HashSet};

use canon_text::fold::squeeze;
use canon_text::msg;

use super::reply::{Checked, Found};
use crate::model::{Item, ItemKind, Meeting, Quote};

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
    }

    pub fn finish(mut self, meeting: &mut Meeting) {
        self.found.sort_by_key(|(found, _)| found.place.start);
        // The model never saw two parts together, so it cannot have known that a choice was reversed.
        let mut last_on_topic = HashMap::new();
        for (Found { item, .. }, reply) in self.found.iter_mut().rev() {
            if item.kind == ItemKind::Decision {
                let (last_reply, line) =
                    *last_on_topic.entry(item.topic.clone()).or_insert((*reply, item.source.lines[0]));
                if last_reply != *reply {
                    item.hesitate(msg!("heard-later-decision", line));
                }
            }
        }
        meeting.items = self.found.into_iter().map(|(found, _)| found.item).collect();
        meeting.open_questions = self.questions.into_values().collect();
        meeting.ungrounded = self.ungrounded.len();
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

//! A small trained model for English speech. `train/README.md` says how it is made, and from what.

mod clause;
mod features;
mod measures;
mod model;
#[cfg(feature = "train")]
pub(crate) mod training;

use std::collections::{BTreeSet, HashMap};
use std::ops::RangeInclusive;

use canon_text::dates::Calendar;
use canon_text::fold::fold;
use canon_text::msg;
use clause::Clause;

use super::confidence::{DECLARED, POSSIBLE};
use super::listener::Listener;
use crate::model::prose::{Words, within};
use crate::model::{Item, ItemKind, Transcript};

/// What the model's log-odds must reach for one kind of item, chosen by cross-validation on the training meetings.
struct Bar {
    kind: ItemKind,
    /// For what the rules found to be believed.
    back: f32,
    /// For the model alone to name an item.
    propose: f32,
    /// For an item to be queued on the model's word.
    queue: f32,
    /// How many clauses on each side a peak silences. Tasks are often handed out in a row.
    reach: usize,
}

/// Tasks go first: the model is surer of them, and a clause gives only one item.
const BARS: [Bar; 2] = [
    Bar { kind: ItemKind::Task, back: -1.25, propose: -0.5, queue: -0.25, reach: 0 },
    Bar { kind: ItemKind::Decision, back: -1.25, propose: -0.25, queue: 0.75, reach: 1 },
];
/// The model learned from rambling meetings. To a brisk one, which the rules read well, it adds only above this.
const SURE: f32 = 0.75;
/// Any last words look a little like a task, so short of `SURE` one is queued only if it points ahead or at someone.
const POINTS: Words = Words(
    "will|'ll|gonna|going to|have to|has to|need to|needs to|should|must|you're|for you|can you|could you|please",
);
/// Work done after a meeting. Other promises without a date, such as "I'll review our last meeting", are met during it.
const ERRANDS: Words = Words(
    "send|email|e-mail|write|draft|post|publish|merge|create|upload|forward|update|fix|contact|reach out|follow up|ping|open a",
);
/// In bytes. What takes longer to say is seldom one clear item, and is not queued on the model's word.
const LONG_QUOTE: usize = 200;

/// An item, with the clauses that it quotes.
type Placed = (RangeInclusive<usize>, Item);

/// Weighs what the rules found, and adds what they missed.
pub(crate) fn refine(path: &str, transcript: &Transcript, calendar: Calendar, by_rules: Vec<Item>) -> Vec<Item> {
    let clauses = clause::split(&transcript.utterances);
    if !clause::are_english(&clauses) {
        return by_rules;
    }
    let listener = Listener::new(path, transcript, calendar);
    let mut items = place(&clauses, by_rules);
    let [decisions, tasks] = model::scores(&clauses);
    for (bar, scores) in BARS.iter().zip([tasks, decisions]) {
        if listener.rambles() {
            items.retain_mut(|(places, item)| {
                let quoted = scores.get(places.clone()).unwrap_or_default();
                item.kind != bar.kind || bar.weigh(item, quoted.iter().copied().fold(f32::NEG_INFINITY, f32::max))
            });
        }
        bar.add_peaks(&mut items, &clauses, &scores, &listener);
    }
    items.sort_by_key(|(places, _)| *places.start());
    // Two clauses of one sentence give the same words.
    items.dedup_by(|(_, later), (_, earlier)| later.source == earlier.source && later.text == earlier.text);
    items.into_iter().map(|(_, item)| item).collect()
}

impl Bar {
    /// Moves an item of the rules one step up or down. False if it is to be dropped.
    fn weigh(&self, item: &mut Item, score: f32) -> bool {
        // The model knows tasks only as they are handed out at the end, and is no judge of a promise or a vote.
        let was_likely = item.confidence > POSSIBLE;
        let is_promise = item.owner.is_some() && (was_likely || ERRANDS.occur_in(&fold(&item.text)));
        if score < self.back && !is_promise && item.confidence < DECLARED {
            item.confidence /= 2.0;
            item.queued = false;
            return was_likely;
        }
        item.confidence = item.confidence.max(confidence(score));
        item.queued |= self.queues(item, score);
        true
    }

    /// Adds an item for each peak that no other item has taken, best first.
    fn add_peaks(&self, items: &mut Vec<Placed>, clauses: &[Clause], scores: &[f32], listener: &Listener) {
        let mut taken = BTreeSet::new();
        for (places, item) in items.iter() {
            let reach = if item.kind == self.kind { self.reach } else { 0 };
            taken.extend(places.start().saturating_sub(reach)..=places.end() + reach);
        }
        let least = if listener.rambles() { self.propose } else { SURE };
        let mut peaks: Vec<_> = scores.iter().zip(clauses.iter().enumerate()).filter(|peak| *peak.0 >= least).collect();
        peaks.sort_by(|a, b| b.0.total_cmp(a.0));
        for (&score, (at, clause)) in peaks {
            if !taken.contains(&at)
                && let Some(mut item) = listener.item(self.kind, clause.utterance, clause.span.clone())
            {
                item.confidence = confidence(score);
                item.queued = listener.rambles() && self.queues(&item, score);
                item.hesitate(msg!("heard-by-manner"));
                taken.extend(at.saturating_sub(self.reach)..=at + self.reach);
                items.push((at..=at, item));
            }
        }
    }

    /// No score outweighs words that cannot stand as an item, or a second thought.
    fn queues(&self, item: &Item, score: f32) -> bool {
        let quote = &item.source.quote;
        let is_clear = self.kind != ItemKind::Task || score >= SURE || POINTS.occur_in(&fold(quote));
        let bars =
            [msg!("heard-leans-on-context"), msg!("heard-a-question"), msg!("heard-came-back"), msg!("heard-recap")];
        score >= self.queue && is_clear && quote.len() <= LONG_QUOTE && !bars.iter().any(|it| item.doubts.contains(it))
    }
}

fn confidence(score: f32) -> f64 {
    (1000.0 / (1.0 + f64::from(-score).exp())).round() / 1000.0
}

/// Each item with the clauses that it quotes. The items come in order, so the search never goes back.
fn place(clauses: &[Clause], items: Vec<Item>) -> Vec<Placed> {
    let places = clauses.iter().enumerate().rev();
    let first_clauses: HashMap<_, _> = places.map(|(at, clause)| (clause.utterance.lines, at)).collect();
    let mut from = 0;
    let place = |item: Item| {
        let lines = item.source.lines;
        let quote = item.source.quote.as_str();
        let is_quoted = |clause: &Clause| {
            let words = within(&clause.utterance.text, clause.span.clone()).trim();
            quote.contains(words) || words.contains(quote)
        };
        from = from.max(first_clauses.get(&lines).copied().unwrap_or(0));
        let cited = |from| clauses.iter().skip(from).take_while(|clause| clause.utterance.lines == lines);
        from += cited(from).position(is_quoted).unwrap_or(0);
        let more = cited(from + 1).take_while(|clause| is_quoted(clause)).count();
        (from..=from + more, item)
    };
    items.into_iter().map(place).collect()
}

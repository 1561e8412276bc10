//! A small trained model for English speech. `train/README.md` says how it is made, and from what.

mod clause;
mod measures;
mod model;

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use clause::Clause;
use measures::Talk;

use crate::dates::Calendar;
use crate::speech::Listener;
use crate::text::within;
use crate::{Item, ItemKind, Transcript};

/// What the model's log-odds must reach for one kind of item, chosen by cross-validation on the training meetings.
struct Bar {
    kind: ItemKind,
    /// For the model alone to name an item.
    propose: f32,
    /// For the model alone to queue it.
    queue: f32,
    /// For a "possibly" of the rules to stay.
    keep: f32,
    /// How many clauses on each side a peak silences. Tasks are often handed out in a row.
    reach: usize,
}

const BARS: [Bar; 2] = [
    Bar { kind: ItemKind::Decision, propose: -0.25, queue: 0.75, keep: -1.0, reach: 1 },
    Bar { kind: ItemKind::Task, propose: -0.25, queue: 0.75, keep: -1.0, reach: 0 },
];
/// The model learned from long meetings. In one of fewer clauses it adds only what it is sure of, and queues nothing.
const LONG_MEETING: usize = 200;

/// Weighs what the rules found, and adds what they missed.
pub(crate) fn refine(path: &str, transcript: &Transcript, calendar: Calendar, by_rules: Vec<Item>) -> Vec<Item> {
    let clauses = clause::split(&transcript.utterances);
    if !clause::are_english(&clauses) {
        return by_rules;
    }
    let talk = Talk::new(&clauses);
    let score = |(at, clause): (usize, &Clause)| {
        if clause.says_something() { model::score(&talk, at, clause) } else { [f32::NEG_INFINITY; 2] }
    };
    let (decisions, tasks): (Vec<f32>, Vec<f32>) =
        clauses.iter().enumerate().map(score).map(Into::<(_, _)>::into).unzip();
    let is_long = clauses.len() >= LONG_MEETING;
    let listener = Listener::new(path, transcript, calendar);

    let mut items = place(&clauses, by_rules);
    for (bar, scores) in BARS.iter().zip([decisions, tasks]) {
        items.retain(|(places, item)| {
            let is_backed = || scores.get(places.clone()).unwrap_or_default().iter().any(|&score| score >= bar.keep);
            item.kind != bar.kind || item.queued || !is_long || is_backed()
        });
        let mut taken = BTreeSet::new();
        for (places, item) in &items {
            let reach = usize::from(item.kind == bar.kind);
            taken.extend(places.start().saturating_sub(reach)..=places.end() + reach);
        }
        let least = if is_long { bar.propose } else { bar.queue };
        let mut peaks: Vec<_> =
            scores.into_iter().zip(clauses.iter().enumerate()).filter(|peak| peak.0 >= least).collect();
        peaks.sort_by(|a, b| b.0.total_cmp(&a.0));
        for (score, (at, clause)) in peaks {
            if !taken.contains(&at)
                && let Some(mut item) = listener.item(bar.kind, clause.utterance, clause.span.clone())
            {
                item.confidence = (1000.0 / (1.0 + f64::from(-score).exp())).round() / 1000.0;
                item.queued = is_long && score >= bar.queue;
                item.hesitations.push("only the way it was said suggests it".to_owned());
                taken.extend(at.saturating_sub(bar.reach)..=at + bar.reach);
                items.push((at..=at, item));
            }
        }
    }
    items.sort_by_key(|(places, _)| *places.start());
    // Two clauses of one sentence give the same words.
    items.dedup_by(|(_, later), (_, earlier)| later.source == earlier.source && later.text == earlier.text);
    items.into_iter().map(|(_, item)| item).collect()
}

/// Each item with the clauses that it quotes. The items come in order, so the search never goes back.
fn place(clauses: &[Clause], items: Vec<Item>) -> Vec<(RangeInclusive<usize>, Item)> {
    let mut from = 0;
    let place = |item: Item| {
        let [first, last] = item.source.lines;
        let quote = item.source.quote.as_str();
        let is_quoted = |clause: &Clause| {
            let words = within(&clause.utterance.text, clause.span.clone()).trim();
            quote.contains(words) || words.contains(quote)
        };
        from = from.max(clauses.partition_point(|clause| clause.utterance.lines[1] < first));
        let cited = |from| clauses.iter().skip(from).take_while(|clause| clause.utterance.lines[0] <= last);
        from += cited(from).position(is_quoted).unwrap_or(0);
        let more = cited(from + 1).take_while(|clause| is_quoted(clause)).count();
        (from..=from + more, item)
    };
    items.into_iter().map(place).collect()
}

//! Notes often give an item twice, in a summary and where it was discussed. The queue should get it once.

use canon_text::fold::{fold, squeeze};
use canon_text::likeness::Terms;

use super::draft::LISTED;
use crate::model::Item;
use crate::model::prose::{Words, width};

/// How many earlier items each one is compared with, which keeps the time linear.
const WINDOW: usize = 64;
/// The share of an unmarked sentence's letter pairs that makes it an echo of another item.
const ECHO: f32 = 0.7;
/// Shorter texts, such as "Approved", are the same item only under the same topic.
const DISTINCTIVE_WIDTH: usize = 20;
const NEGATIONS: Words = Words("not|no|never|않|안 |ない|ず");

struct Entry {
    item: Item,
    key: String,
    pairs: Terms<(char, char)>,
    digits: String,
    negated: bool,
}

impl Entry {
    fn new(item: Item) -> Self {
        let key = squeeze(&item.text);
        Self {
            pairs: key.chars().zip(key.chars().skip(1)).collect(),
            digits: key.chars().filter(char::is_ascii_digit).collect(),
            negated: NEGATIONS.occur_in(&fold(&item.text)),
            key,
            item,
        }
    }

    fn repeats(&self, other: &Self) -> bool {
        fn differ<T: PartialEq>(one: &Option<T>, other: &Option<T>) -> bool {
            one.is_some() && other.is_some() && one != other
        }
        let (one, two) = (&self.item, &other.item);
        if one.kind != two.kind || differ(&one.owner, &two.owner) || differ(&one.due, &two.due) {
            return false;
        }
        if self.key == other.key {
            return width(&one.text) >= DISTINCTIVE_WIDTH || !differ(&one.topic, &two.topic);
        }
        // Only a guess is dropped for being alike: two marked items may differ in one word that matters.
        let (weak, strong) = if one.confidence < two.confidence { (self, other) } else { (other, self) };
        let is_guess = weak.item.confidence < LISTED && (!weak.item.queued || strong.item.confidence >= LISTED);
        is_guess
            && weak.negated == strong.negated
            && (weak.digits.is_empty() || weak.digits == strong.digits)
            && weak.pairs.share_in(&strong.pairs) > ECHO
    }
}

pub(super) fn merge(items: impl Iterator<Item = Item>) -> Vec<Item> {
    let mut kept: Vec<Entry> = Vec::new();
    for mut entry in items.map(Entry::new) {
        let Some(earlier) = kept.iter_mut().rev().take(WINDOW).find(|earlier| earlier.repeats(&entry)) else {
            kept.push(entry);
            continue;
        };
        if entry.item.confidence > earlier.item.confidence {
            std::mem::swap(earlier, &mut entry);
        }
        fill_gaps(&mut earlier.item, entry.item);
    }
    let mut items: Vec<Item> = kept.into_iter().map(|entry| entry.item).collect();
    items.sort_by_key(|item| item.source.lines[0]);
    items
}

fn fill_gaps(item: &mut Item, repeat: Item) {
    if item.why.is_none() {
        (item.why, item.why_source) = (repeat.why, repeat.why_source);
    }
    if item.rejected.is_empty() {
        item.rejected = repeat.rejected;
    }
    item.owner = item.owner.take().or(repeat.owner);
    item.topic = item.topic.take().or(repeat.topic);
}

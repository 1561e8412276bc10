//! How an item stands to what the canon already holds.
//!
//! Invariant: only equal text keeps an item out of the queue, and only plain words or a model make it replace a record.

use std::collections::{HashMap, HashSet};

use canon_log::{Bearing, Canon, Id, Kind, Neighbour, Record, Status, Store};
use canon_text::likeness::Terms;
use canon_text::statement::{Contrast, Statement, same_text};
use chrono::NaiveDate;

use crate::model::{Item, ItemKind};

const SAME_TASK: f32 = 0.7;

pub(super) fn kind_of(item: &Item) -> Kind {
    match item.kind {
        ItemKind::Decision => Kind::Decision,
        ItemKind::Task => Kind::Task,
        ItemKind::Term => Kind::Term,
    }
}

pub(super) enum Standing<'a> {
    /// It has this record's very words.
    Repeats(&'a Id),
    Changes(&'a Record),
    /// It is new, perhaps on a known topic. The queue tells what it may clash with.
    New(Option<&'a str>),
}

/// The valid and the scheduled decisions, and the open tasks.
pub(super) struct Present {
    records: HashMap<Id, Record>,
    /// The open tasks, oldest first.
    pub tasks: Vec<Record>,
    /// The words of each superseded decision, and the id at the end of its chain.
    retired: Vec<(String, Id)>,
    /// Each topic of more than one word, the latest last.
    topics: Vec<(String, Terms)>,
    /// The valid decisions that a scheduled one is due to replace, which nothing else can.
    ending: HashSet<Id>,
}

impl Present {
    pub fn of(canon: &Canon) -> Self {
        let counts = |status: Status| status.binds() || status == Status::Scheduled;
        let binding = canon.records(|kind, status| matches!(kind, Kind::Decision | Kind::Task) && counts(status));
        let scheduled = binding.iter().filter(|record| record.status == Status::Scheduled);
        let superseded = canon.records(|kind, status| kind == Kind::Decision && status == Status::Superseded);
        let next: HashMap<&Id, &Id> =
            superseded.iter().filter_map(|old| Some((&old.id, old.superseded_by.first()?))).collect();
        let end = |old: &Record| {
            std::iter::successors(Some(&old.id), |id| next.get(id).copied()).take(next.len() + 1).last().cloned()
        };
        let topics =
            binding.iter().filter_map(|record| record.content.topic.clone()).filter(|topic| topic.contains('-'));
        Self {
            ending: scheduled.flat_map(|record| record.supersedes.clone()).collect(),
            retired: superseded.iter().filter_map(|old| Some((old.content.title.clone(), end(old)?))).collect(),
            topics: topics.map(|topic| (topic.clone(), Terms::of(&topic))).collect(),
            tasks: binding.iter().filter(|record| record.kind == Kind::Task).cloned().collect(),
            records: binding.into_iter().map(|record| (record.id.clone(), record)).collect(),
        }
    }

    /// The nearest records of each item's own kind.
    pub fn neighbours(store: &Store, canon: &Canon, items: &[Item]) -> canon_log::Result<Vec<Vec<Neighbour>>> {
        // Only words are strong enough for what is settled here, so no model need be at hand.
        let store = store.clone().without_embedder();
        let of_kind = |wanted: ItemKind, kind: Kind| {
            let texts: Vec<&str> = items.iter().filter(|item| item.kind == wanted).map(|item| &*item.text).collect();
            store.compare(canon, kind, &texts).map(Vec::into_iter)
        };
        let (mut decisions, mut tasks) =
            (of_kind(ItemKind::Decision, Kind::Decision)?, of_kind(ItemKind::Task, Kind::Task)?);
        let next = |item: &Item| match item.kind {
            ItemKind::Decision => decisions.next(),
            ItemKind::Task => tasks.next(),
            ItemKind::Term => None,
        };
        Ok(items.iter().map(next).map(Option::unwrap_or_default).collect())
    }

    pub fn standing(&self, item: &Item, near: &[Neighbour], date: NaiveDate) -> Standing<'_> {
        let records = |wanted: &dyn Fn(&Neighbour) -> bool| -> Vec<&Record> {
            near.iter().filter(|it| wanted(it)).filter_map(|it| self.records.get(&it.id)).collect()
        };
        let kind = kind_of(item);
        let named = item.supersedes.as_deref().and_then(Id::parse).and_then(|id| self.records.get(&id));
        let named = named.filter(|record| record.kind == kind);
        let equal = records(&|it| same_text(&it.title, &item.text)).pop();
        // An older meeting that is ingested late changes nothing that was settled after it.
        let may_change = |record: &&Record| record.date <= date && !self.ending.contains(&record.id);
        let statement = Statement::of(&item.text);
        if kind == Kind::Task {
            let is_it = |it: &Neighbour| {
                let its = Statement::of(&it.title);
                its.terms().likeness(statement.terms()) >= SAME_TASK
                    && matches!(statement.contrast(&its), Contrast::Repeats | Contrast::Other)
            };
            let differs = |Record { content, .. }: &&Record| {
                item.done
                    || (item.owner.is_some() && item.owner != content.owner)
                    || (item.due.is_some() && item.due != content.due)
            };
            let task = named.or(equal).or(records(&is_it).first().copied());
            return match (task.filter(differs).filter(may_change), equal) {
                (Some(task), _) => Standing::Changes(task),
                (None, Some(equal)) => Standing::Repeats(&equal.id),
                (None, None) => Standing::New(None),
            };
        }
        if let Some(equal) = equal {
            return Standing::Repeats(&equal.id);
        }
        // Going back to a retired choice changes whatever replaced it.
        let revived = || self.records.get(&self.retired.iter().rfind(|(title, _)| same_text(title, &item.text))?.1);
        let overturned = match records(&|it| it.bearing == Bearing::Overturns)[..] {
            [only] if item.judged.is_empty() => Some(only),
            _ => None,
        };
        let is_no_sibling =
            |record: &&Record| statement.contrast(&Statement::of(&record.content.title)) != Contrast::Sibling;
        match named.filter(is_no_sibling).or_else(revived).or(overturned).filter(may_change) {
            Some(old) => Standing::Changes(old),
            None => Standing::New(self.topic_for(item)),
        }
    }

    /// A known topic all of whose words the item has. One word says too little.
    fn topic_for(&self, item: &Item) -> Option<&str> {
        let terms = Terms::of(&item.text);
        let own = self.topics.iter().find(|(topic, _)| item.topic.as_ref() == Some(topic));
        own.or_else(|| self.topics.iter().rfind(|(_, words)| words.share_in(&terms) >= 1.0)).map(|(topic, _)| &**topic)
    }
}

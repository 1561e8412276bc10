//! The decisions of a topic, with those that they replaced or gave way to, and the tasks that came from them.

use std::collections::{HashMap, HashSet};

use canon_log::{Id, Kind, Record, Status};

/// Both lists keep the order of the records that they were taken from.
#[derive(serde::Serialize)]
pub struct Lineage<'a> {
    pub decisions: Vec<&'a Record>,
    pub tasks: Vec<&'a Record>,
}

impl<'a> Lineage<'a> {
    /// Without a topic, it holds every decision.
    pub fn of(records: &'a [Record], topic: Option<&str>) -> Self {
        let decisions = || records.iter().filter(|record| record.kind == Kind::Decision);
        let by_id: HashMap<&Id, &Record> = decisions().map(|record| (&record.id, record)).collect();
        let mut ahead: Vec<&Record> =
            decisions().filter(|record| topic.is_none() || record.content.topic.as_deref() == topic).collect();
        // A chain can cross from one topic to another.
        let mut reached = HashSet::new();
        while let Some(record) = ahead.pop() {
            if reached.insert(&record.id) {
                ahead.extend(record.supersedes.iter().chain(&record.superseded_by).filter_map(|id| by_id.get(id)));
            }
        }
        let came_from_one = |task: &&Record| {
            task.kind == Kind::Task
                && matches!(task.status, Status::Open | Status::Done | Status::Contested)
                && task.content.decision.as_ref().is_some_and(|id| reached.contains(id))
        };
        Self {
            decisions: decisions().filter(|record| reached.contains(&record.id)).collect(),
            tasks: records.iter().filter(came_from_one).collect(),
        }
    }
}

//! Which listed people a task belongs to, whatever it calls them.

use std::collections::HashMap;

use canon_log::{Canon, Id, Kind, Record, Status, person_named};

pub struct Owners {
    /// By the owner as it is written in a task.
    people: HashMap<String, Vec<Record>>,
    /// By person, the soonest due first.
    open: HashMap<Id, Vec<Record>>,
}

impl Owners {
    pub fn of(canon: &Canon) -> Self {
        let listed = canon.records(|kind, status| kind == Kind::Person && status.binds());
        let mut tasks = canon.records(|kind, _| kind == Kind::Task);
        tasks.sort_by_key(|task| (task.content.due.is_none(), task.content.due));
        let mut owners = Self { people: HashMap::new(), open: HashMap::new() };
        for task in tasks {
            let Some(owner) = task.content.owner.clone() else { continue };
            let people = owners.people.entry(owner).or_insert_with_key(|owner| {
                owner.split(", ").filter_map(|name| person_named(&listed, name)).cloned().collect()
            });
            for person in people.iter().filter(|_| task.status == Status::Open) {
                owners.open.entry(person.id.clone()).or_default().push(task.clone());
            }
        }
        owners
    }

    /// Every name that the task's owners go by.
    pub fn names(&self, task: &Record) -> Vec<&String> {
        let people = task.content.owner.as_ref().and_then(|owner| self.people.get(owner)).into_iter().flatten();
        people.flat_map(|person| person.content.aliases.iter().chain([&person.content.title])).collect()
    }

    pub fn open_tasks(&self, person: &Record) -> &[Record] {
        self.open.get(&person.id).map_or(&[], Vec::as_slice)
    }
}

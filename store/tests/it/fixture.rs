use std::fs;

use canon_log::*;
use chrono::NaiveDate;

pub const LOGS: [&str; 5] = ["decisions.md", "tasks.md", "glossary.md", "people.md", "verdicts.md"];

pub fn day(iso: &str) -> NaiveDate {
    iso.parse().unwrap()
}

pub fn ana() -> Attribution {
    Attribution::new("Ana", "2026-07-17T16:02:11+09:00".parse().unwrap(), Via::Script)
}

pub fn decision(topic: &str, title: &str) -> Change {
    Change::new(Kind::Decision, title, day("2026-07-17")).set_topic(topic).set(key::WHY, ["It was time"]).clone()
}

pub fn replacing(old: &Id, topic: &str, title: &str) -> Change {
    decision(topic, title).set_supersedes([old.clone()]).clone()
}

pub struct Team {
    pub store: Store,
    pub folder: tempfile::TempDir,
}

impl Team {
    pub fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        let store = Store::init(&folder.path().join("canon"), &Config::new(Language::English, "UTC")).unwrap();
        Self { store, folder }
    }

    pub fn cached() -> Self {
        let Self { store, folder } = Self::new();
        Self { store: store.with_cache(&folder.path().join("cache")), folder }
    }

    /// Another copy of the store, as a branch would be.
    pub fn branch(&self) -> Self {
        let other = Self::new();
        let queue = self.store.attachments("queue").unwrap();
        for name in LOGS.into_iter().chain(queue.iter().map(String::as_str)) {
            other.write(name, &self.read(name));
        }
        other
    }

    /// Pastes in the entries that only `other` has, as someone who mends a merge by hand would.
    pub fn absorb(&self, other: &Self) {
        for name in LOGS {
            let ours = self.read(name);
            let new: String =
                entries(&other.read(name)).into_iter().filter(|e| !ours.contains(e.lines().last().unwrap())).collect();
            self.write(name, &(ours + &new));
        }
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.store.root().join(name)).unwrap()
    }

    pub fn write(&self, name: &str, text: &str) {
        fs::write(self.store.root().join(name), text).unwrap();
    }

    pub fn rewrite(&self, name: &str, from: &str, to: &str) {
        let text = self.read(name);
        assert!(text.contains(from), "{from:?} is not in {name}");
        self.write(name, &text.replace(from, to));
    }

    pub fn try_propose(&self, changes: Vec<Change>) -> Result<Proposal> {
        Ok(self.store.propose(vec![Proposal::new(ana(), changes)], &[])?.remove(0))
    }

    pub fn propose(&self, change: Change) -> Proposal {
        self.try_propose(vec![change]).unwrap()
    }

    pub fn approve(&self, proposal: &Proposal) -> Result<Vec<Record>> {
        self.store.approve(&[proposal.shown()], &ana())
    }

    pub fn record(&self, change: Change) -> Id {
        self.approve(&self.propose(change)).unwrap().remove(0).id
    }

    pub fn canon(&self) -> Canon {
        self.store.load().unwrap()
    }

    pub fn all(&self) -> Vec<Record> {
        self.canon().records(|_, _| true)
    }

    pub fn get(&self, id: &Id) -> Record {
        self.canon().find(id.as_str()).unwrap()
    }

    pub fn status(&self, id: &Id) -> Status {
        self.get(id).status
    }

    pub fn ask(&self, text: &str) -> Answer {
        self.store.query(&Question::new(text)).unwrap()
    }

    pub fn rules_broken(&self) -> Vec<String> {
        self.store.verify(&self.canon()).unwrap().into_iter().map(|finding| finding.rule).collect()
    }
}

/// Each entry of a log, from its heading to its seal.
pub fn entries(log: &str) -> Vec<String> {
    let entry = |rest: &str| {
        let (text, seal) = rest.split_once("\n<!-- seal ").unwrap();
        format!("### {text}\n<!-- seal {}\n", seal.lines().next().unwrap())
    };
    log.split("\n### ").skip(1).map(entry).collect()
}

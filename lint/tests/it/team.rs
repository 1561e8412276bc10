//! A made-up team's store: 50 people, 100 terms, and a decision in each language that replaced another.

use std::error::Error;

use canon_log::{Attribution, Canon, Change, Config, Id, Kind, Language, Proposal, Store, Via, key};

pub type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// What was decided first, what replaced it, and the phrase that this rules out.
pub const DECISIONS: [[&str; 3]; 3] = [
    ["Every quote needs sign-off", "Only large quotes need sign-off", "every quote needs sign-off"],
    ["견본은 택배로 보낸다", "견본은 당일 퀵으로 보낸다", "택배로 발송"],
    ["支払いは月末締めとする", "支払いは二十日締めとする", "月末締め"],
];

pub fn people() -> impl Iterator<Item = &'static str> {
    include_str!("people.txt").lines()
}

/// Each term, with the spelling that it avoids.
pub fn terms() -> impl Iterator<Item = (&'static str, &'static str)> {
    include_str!("terms.tsv").lines().filter_map(|line| line.split_once('\t'))
}

pub struct Team {
    pub store: Store,
    pub canon: Canon,
    /// The superseded and the valid id of each of [`DECISIONS`].
    pub ids: Vec<[Id; 2]>,
    _folder: tempfile::TempDir,
}

impl Team {
    pub fn of<'a>(
        people: impl Iterator<Item = &'a str>,
        terms: impl Iterator<Item = (&'a str, &'a str)>,
    ) -> Result<Self> {
        let folder = tempfile::tempdir()?;
        let store = Store::init(folder.path(), &Config::new(Language::English, "UTC"))?;
        let ana = Attribution::new("Ana", "2026-07-01T09:00:00Z".parse()?, Via::Script);
        let change = |kind, title: &str| Change::new(kind, title, ana.at.date_naive());
        let approve = |changes| -> Result<()> {
            let queued = store.propose(vec![Proposal::new(ana.clone(), changes)], &[])?;
            Ok(store.approve(&[queued[0].shown()], &ana).map(drop)?)
        };
        let mut changes: Vec<Change> = people.map(|name| change(Kind::Person, name)).collect();
        for (name, avoided) in terms {
            changes.push(change(Kind::Term, name).set(key::DEFINITION, ["A term"]).set(key::AVOID, [avoided]).clone());
        }
        let (mut ids, mut later) = (Vec::new(), Vec::new());
        for [first, then, ruled_out] in DECISIONS {
            let [old, mut new] = [first, then].map(|title| change(Kind::Decision, title).set_topic(first).clone());
            new.set_supersedes([old.id().clone()]).set(key::RULES_OUT, [ruled_out]);
            ids.push([old.id().clone(), new.id().clone()]);
            changes.push(old);
            later.push(new);
        }
        approve(changes)?;
        approve(later)?;
        Ok(Self { canon: store.load()?, store, ids, _folder: folder })
    }
}

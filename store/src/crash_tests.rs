//! Fails each step of a write in turn. These tests live in the crate because only it can reach the steps.

use std::cell::Cell;
use std::rc::Rc;
use std::{fs, io};

use crate::disk::faults::BEFORE_STEP;
use crate::*;

fn ana() -> Attribution {
    Attribution::new("Ana", "2026-07-17T16:02:11+09:00".parse().unwrap(), Via::Script)
}

/// A proposal that touches two logs and the minutes.
fn proposal() -> (Proposal, Attachment) {
    let change = |kind| Change::new(kind, "Move to the new office", ana().at.date_naive()).set_topic("office").clone();
    let mut proposal = Proposal::new(ana(), vec![change(Kind::Decision), change(Kind::Task)]);
    proposal.minutes = Some("minutes/weekly.md".into());
    let minutes = Attachment::new("minutes/weekly.md", proposal.pending_mark(Language::English));
    (proposal, minutes)
}

fn new_store() -> (tempfile::TempDir, Store) {
    let folder = tempfile::tempdir().unwrap();
    let store = Store::init(folder.path(), &Config::new(Language::English, "UTC")).unwrap();
    (folder, store)
}

/// Records, pending proposals, and whether the minutes (if any) show a verdict.
fn seen(store: &Store) -> (usize, usize, Option<bool>) {
    let canon = store.load().unwrap();
    let minutes = store.read_attachment("minutes/weekly.md").unwrap().map(|text| text.contains("approved"));
    (canon.count(|_, status| status.binds()), store.queue(&canon).unwrap().proposals.len(), minutes)
}

/// Runs `write`, calling `hook` before each of its steps with that step's number. Also returns how many there were.
fn stepping<T>(mut hook: impl FnMut(usize) -> io::Result<()> + 'static, write: impl FnOnce() -> T) -> (T, usize) {
    let steps = Rc::new(Cell::new(0));
    let counter = steps.clone();
    BEFORE_STEP.set(Some(Box::new(move || hook(counter.replace(counter.get() + 1)))));
    let outcome = write();
    BEFORE_STEP.set(None);
    (outcome, steps.get())
}

fn full_from(first: usize) -> impl FnMut(usize) -> io::Result<()> {
    move |step| if step >= first { Err(io::ErrorKind::StorageFull.into()) } else { Ok(()) }
}

#[test]
fn an_approval_is_all_or_nothing() {
    for failing in 0.. {
        let ((_folder, store), (proposal, minutes)) = (new_store(), proposal());
        let shown = store.propose(vec![proposal], &[minutes]).unwrap()[0].shown();
        let (outcome, steps) = stepping(full_from(failing), || store.approve(&[shown], &ana()));
        let expected = if outcome.is_ok() { (2, 0, Some(true)) } else { (0, 1, Some(false)) };
        assert_eq!(seen(&store), expected, "step {failing}");

        store.propose(Vec::new(), &[]).unwrap();
        assert_eq!(seen(&store), expected, "step {failing}, after the next writer");
        assert!(!disk::committed(store.root()).exists());
        assert_eq!(store.verify(&store.load().unwrap()).unwrap(), []);
        if failing >= steps {
            return assert!(steps > 20);
        }
    }
}

#[test]
fn proposing_is_all_or_nothing() {
    for failing in 0.. {
        let ((_folder, store), (first, minutes)) = (new_store(), proposal());
        let (outcome, steps) = stepping(full_from(failing), || store.propose(vec![first, proposal().0], &[minutes]));
        assert_eq!(seen(&store), if outcome.is_ok() { (0, 2, Some(false)) } else { (0, 0, None) }, "step {failing}");
        if failing >= steps {
            return assert!(steps > 20);
        }
    }
}

#[test]
fn an_editors_save_during_a_write_is_kept() {
    for saving in 0.. {
        let ((_folder, store), (proposal, minutes)) = (new_store(), proposal());
        let shown = store.propose(vec![proposal], &[minutes]).unwrap()[0].shown();
        let path = store.root().join("tasks.md");
        let save = move |step| match step == saving {
            true => fs::write(&path, fs::read_to_string(&path)? + "A note of mine.\n"),
            false => Ok(()),
        };
        let (outcome, steps) = stepping(save, || store.approve(&[shown], &ana()));
        if saving >= steps {
            return assert!(steps > 20);
        }
        let tasks = fs::read_to_string(store.root().join("tasks.md")).unwrap();
        assert!(outcome.is_ok() && tasks.contains("A note of mine.") && tasks.contains("Move to"), "step {saving}");
    }
}

use canon_log::*;

use crate::fixture::*;

#[test]
fn two_successors_are_contested_until_one_record_names_them_all() {
    let ours = Team::new();
    let old = ours.record(decision("db", "Use MySQL"));
    let theirs = ours.branch();
    let a = ours.record(replacing(&old, "db", "Use Postgres"));
    let b = theirs.record(replacing(&old, "db", "Use SQLite"));
    let b2 = theirs.record(replacing(&b, "db", "Use DuckDB"));
    ours.absorb(&theirs);
    assert_eq!([&a, &b, &b2].map(|id| ours.status(id)), [Status::Contested, Status::Superseded, Status::Contested]);
    assert_eq!(
        ours.ask("postgres").results.iter().map(|hit| hit.record.status).collect::<Vec<_>>(),
        [Status::Contested; 2]
    );
    assert!(ours.rules_broken().contains(&"contested".into()));

    assert!(
        ours.try_propose(vec![replacing(&a, "db", "Postgres after all")])
            .unwrap_err()
            .to_string()
            .contains(b2.as_str())
    );
    let settled = ours.record(decision("db", "Postgres after all").set_supersedes([a, b2]).clone());
    assert_eq!((ours.status(&settled), ours.rules_broken()), (Status::Valid, vec![]));
}

#[test]
fn one_proposal_may_split_a_decision() {
    let team = Team::new();
    let old = team.record(decision("db", "One database"));
    let split =
        team.try_propose(vec![replacing(&old, "db", "Orders in Postgres"), replacing(&old, "db", "Logs in files")]);
    assert!(team.approve(&split.unwrap()).unwrap().iter().all(|record| record.status == Status::Valid));
}

#[test]
fn one_proposal_approved_twice_is_one_record_unless_it_was_edited() {
    let ours = Team::new();
    let proposal = ours.propose(decision("db", "Use Postgres"));
    let (same, edited) = (ours.branch(), ours.branch());
    let id = ours.approve(&proposal).unwrap().remove(0).id;
    same.store.approve(&[proposal.shown()], &Attribution::new("Ben", ana().at, Via::Terminal)).unwrap();
    ours.absorb(&same);
    assert_eq!((ours.all().len(), ours.status(&id), ours.get(&id).also_approved.len()), (1, Status::Valid, 1));

    let mut other = proposal.clone();
    other.changes[0].set_title("Use SQLite");
    edited.approve(&edited.store.edit(&proposal.shown(), other, None).unwrap()).unwrap();
    ours.absorb(&edited);
    assert_eq!(ours.all().iter().map(|record| record.status).collect::<Vec<_>>(), [Status::Contested; 2]);
    let settled = ours.record(replacing(&id, "db", "Postgres it is"));
    assert_eq!(ours.canon().records(|_, status| status != Status::Superseded), [ours.get(&settled)]);
}

#[test]
fn a_term_defined_twice_is_contested_only_if_the_definitions_differ() {
    let term = |meaning| Change::new(Kind::Term, "MOQ", day("2026-07-17")).set(key::DEFINITION, [meaning]).clone();
    for (meaning, valid, contested) in [("Smallest order", 1, 0), ("Largest order", 0, 2)] {
        let (ours, theirs) = (Team::new(), Team::new());
        let id = ours.record(term("Smallest order"));
        theirs.record(term(meaning));
        ours.absorb(&theirs);
        let count = |wanted| ours.canon().count(|_, status| status == wanted);
        assert_eq!((count(Status::Valid), count(Status::Contested)), (valid, contested));
        ours.record(ours.canon().revision(&id, day("2026-07-18")).unwrap().set(key::DEFINITION, ["Minimum"]).clone());
        assert_eq!((count(Status::Valid), count(Status::Contested)), (1, 0));
    }
}

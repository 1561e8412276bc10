use canon_log::*;

use crate::fixture::*;

#[test]
fn a_change_erases_nothing() {
    let team = Team::new();
    let [a, b] = ["Ship by post", "Ship by courier"].map(|title| team.record(decision("shipping", title)));
    assert_eq!([team.status(&a), team.status(&b)], [Status::Valid; 2], "only a link supersedes");
    let sealed =
        |log: &str| entries(log).iter().map(|entry| entry.split_once('\n').unwrap().1.to_string()).collect::<Vec<_>>();
    let before = sealed(&team.read("decisions.md"));

    let both = team.record(decision("shipping", "Ship by van").set_supersedes([a.clone(), b.clone()]).clone());
    let log = team.read("decisions.md");
    assert_eq!(sealed(&log)[..2], before);
    assert!(log.contains(&format!("### ⚠️ {a} [shipping] Ship by post → {both}\n")));
    assert_eq!(team.get(&b).superseded_by, [both]);
    let again = team.try_propose(vec![replacing(&a, "shipping", "Ship by drone")]).unwrap_err();
    assert!(again.to_string().contains("already been superseded"));
}

#[test]
fn a_correction_keeps_the_id_and_a_retraction_leaves_no_successor() {
    let team = Team::new();
    let id = team.record(decision("db", "Use Postgers"));
    for wording in ["Use Postgress", "Use Postgres"] {
        team.record(team.canon().correction(&id, day("2026-07-18")).unwrap().set_title(wording).clone());
    }
    let record = team.get(&id);
    assert_eq!((record.status, &*record.content.title, record.superseded_by.len()), (Status::Valid, "Use Postgres", 0));
    assert!(team.read("decisions.md").contains(&format!("| db | {id} | Use Postgres |")));

    team.record(team.canon().retraction(std::slice::from_ref(&id), "No database", day("2026-08-01")).unwrap());
    let hit = team.ask("postgres").results.remove(0);
    assert_eq!((hit.record.id, hit.record.status), (id.clone(), Status::Retracted));
    assert_eq!(
        hit.history.iter().map(|past| past.kind).collect::<Vec<_>>(),
        [Kind::Retraction, Kind::Correction, Kind::Correction]
    );
    assert_eq!(team.canon().as_of(day("2026-07-31")).find(id.as_str()).unwrap().status, Status::Valid);
    assert_eq!(team.rules_broken(), [""; 0]);
}

#[test]
fn topics_are_renamed_merged_and_renamed_back() {
    let team = Team::new();
    let ids = [team.record(decision("db", "Use Postgres")), team.record(decision("storage", "Keep files on disk"))];
    for (from, to, now) in
        [("db", "database", ["database", "storage"]), ("storage", "db", ["database"; 2]), ("database", "db", ["db"; 2])]
    {
        team.record(team.canon().topic_move(from, to, day("2026-07-18")).unwrap());
        assert_eq!(ids.each_ref().map(|id| team.get(id).content.topic.unwrap()), now);
        assert_eq!(team.rules_broken(), [""; 0]);
    }
    assert_eq!(team.canon().topics()[0].aliases, ["database", "storage"]);
    assert_eq!(team.ask("Database").results.iter().filter(|hit| hit.matched.exact).count(), 2);
}

#[test]
fn a_task_changes_by_any_of_its_ids() {
    let team = Team::new();
    let first =
        team.record(Change::new(Kind::Task, "Print labels", day("2026-07-01")).set(key::OWNER, ["Ana"]).clone());
    team.record(team.canon().revision(&first, day("2026-07-02")).unwrap().set(key::DUE, ["2026-08-01"]).clone());
    let done =
        team.record(team.canon().revision(&first, day("2026-07-03")).unwrap().set_status(Some(Status::Done)).clone());
    let task = team.get(&done);
    assert_eq!(
        (task.status, task.content.owner.as_deref(), task.content.due),
        (Status::Done, Some("Ana"), Some(day("2026-08-01")))
    );
    assert!(!team.read("tasks.md").contains("| Ana |"));
}

#[test]
fn as_of_gives_what_held_then_in_anyones_words() {
    let team = Team::new();
    let old = team.record(decision("db", "Use MySQL").set_date(day("2026-01-10")).clone());
    team.record(replacing(&old, "db", "Use Postgres"));
    let then = |text: &str, iso: &str| {
        let mut question = Question::new(text);
        question.as_of = Some(day(iso));
        team.store
            .query(&question)
            .unwrap()
            .results
            .into_iter()
            .map(|hit| (hit.record.content.title, hit.record.status))
            .collect::<Vec<_>>()
    };
    assert_eq!(then("db", "2026-01-09"), []);
    assert_eq!(then("postgres", "2026-07-16"), [("Use MySQL".into(), Status::Valid)]);
    assert_eq!(then("mysql", "2026-07-17"), [("Use Postgres".into(), Status::Valid)]);
}

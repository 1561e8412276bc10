use canon_log::*;

use crate::fixture::*;

#[test]
fn nothing_but_approval_touches_a_log() {
    let team = Team::new();
    let logs = || LOGS.map(|name| team.read(name));
    let before = logs();
    let proposal = team.propose(decision("db", "Use Postgres"));
    let proposal = team.store.edit(&proposal.shown(), proposal.clone(), None).unwrap();
    let preview = team.store.preview(&proposal).unwrap();
    assert!(!team.ask("postgres").found);
    for via in [Via::Agent, Via::Ingest, Via::Import] {
        let refused = team.store.approve(&[proposal.shown()], &Attribution::new("Bot", ana().at, via));
        assert_eq!(refused.unwrap_err().kind(), ErrorKind::Refused);
    }
    assert_eq!(logs(), before);

    team.approve(&proposal).unwrap();
    let open = |line: &&str| !line.starts_with("- approved:") && !line.starts_with("<!-- seal");
    assert!(preview[0].after.lines().filter(open).eq(team.read("decisions.md").lines().filter(open)));
}

#[test]
fn a_proposal_changed_after_it_was_shown_is_not_applied() {
    let team = Team::new();
    let proposal = team.propose(decision("db", "Use Postgres"));
    team.rewrite(&format!("queue/{}.md", proposal.id), "Postgres", "Oracle");
    assert!(team.approve(&proposal).unwrap_err().to_string().contains("changed after it was shown"));
    assert_eq!(team.all(), []);
}

#[test]
fn a_batch_with_a_stale_proposal_applies_nothing() {
    let team = Team::new();
    let old = team.record(decision("db", "Use MySQL"));
    let [first, second] = ["Use Postgres", "Use SQLite"].map(|title| team.propose(replacing(&old, "db", title)));
    let error = team.store.approve(&[first.shown(), second.shown()], &ana()).unwrap_err();
    assert_eq!((error.proposal(), team.all().len()), (Some(&second.id), 1));

    team.approve(&first).unwrap();
    assert!(team.approve(&second).unwrap_err().to_string().contains("already been superseded"));
    assert!(team.store.queue(&team.canon()).unwrap().proposals[0].noticed[0].contains("cannot be applied"));
}

#[test]
fn a_second_pending_definition_of_a_term_is_refused() {
    let team = Team::new();
    let term = |meaning| Change::new(Kind::Term, "MOQ", day("2026-07-17")).set(key::DEFINITION, [meaning]).clone();
    let [first, second] = ["Smallest order", "Largest order"].map(|meaning| team.propose(term(meaning)));
    team.approve(&first).unwrap();
    assert!(team.approve(&second).unwrap_err().to_string().contains("clashes with"));
}

#[test]
fn canon_adds_hesitations_of_its_own() {
    let team = Team::new();
    team.record(Change::new(Kind::Person, "Mina Park", day("2026-07-01")).set(key::ALIAS, ["Mina"]).clone());
    team.record(decision("shipping", "Samples ship by same-day courier"));
    team.store
        .reject(&[team.propose(decision("office", "Buy a coffee machine")).shown()], "No budget", &ana())
        .unwrap();
    let noticed = |change: Change| team.propose(change).noticed.join("\n");
    let task = |title, owner| Change::new(Kind::Task, title, day("2026-07-17")).set(key::OWNER, [owner]).clone();

    assert_eq!(noticed(task("Print labels", "mina")), "");
    assert!(noticed(task("Order tape", "Mina, Zed")).contains("Zed, is not in people.md"));
    assert!(noticed(decision("shipping", "Pallets go by rail")).contains("already has a valid decision"));
    assert!(noticed(decision("samples", "Ship samples by same-day courier")).contains("may change or repeat"));
    assert!(noticed(decision("post", "Samples will ship by same-day courier")).contains("near-duplicate"));
    assert!(noticed(decision("kitchen", "Buy a new coffee machine")).contains("The reason then: No budget"));
    assert_eq!(noticed(decision("lunch", "Lunch is at noon")), "It has no source.");
    assert_eq!(noticed(decision("tea", "Tea is at four").set(key::SOURCE, ["Chat"]).clone()), "");
}

#[test]
fn a_damaged_proposal_names_its_line_and_hides_no_other() {
    let team = Team::new();
    let [damaged, whole] = ["One", "Two"].map(|title| team.propose(decision(title, title)));
    let name = format!("queue/{}.md", damaged.id);
    team.rewrite(&name, "- why: It was time\n", "- why: It was time\nand a loose line\n");
    let line = team.read(&name).lines().position(|line| line == "and a loose line").unwrap() + 1;
    team.write(&format!("queue/{}.md", whole.id), &format!("\u{feff}{}", whole.to_markdown().replace('\n', "\r\n")));
    let queue = team.store.queue(&team.canon()).unwrap();
    assert_eq!(queue.proposals[0].changes, whole.changes);
    assert!(queue.unreadable[0].to_string().contains(&format!("{}.md:{line}:", damaged.id)));
}

#[test]
fn the_ledger_reveals_a_deleted_record() {
    let team = Team::cached();
    let empty = team.read("decisions.md");
    let id = team.record(decision("db", "Use Postgres"));
    team.write("decisions.md", &empty);
    let gone = team.store.vanished(&team.canon()).unwrap().unwrap();
    assert!(gone[0].message.contains(id.as_str()));
}

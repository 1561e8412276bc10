use serde_json::json;

use crate::home::*;

#[test]
fn without_a_terminal_a_verdict_needs_a_name_and_a_yes() {
    let home = Home::new();
    let id = home.propose(&["decide", "db", "Use Postgres", "--why", "We run it"]);
    for args in [
        &["approve", &id][..],
        &["approve", &id, "--yes"],
        &["approve", "--all", "--as", "Ana"],
        &["reject", &id, "--why", "no"],
        &["review"],
    ] {
        home.refused(args);
    }
    assert_eq!(home.approve(&id[14..])[0]["approved"]["via"], "script");
    assert!(home.refused(&["approve", &id, "--as", "Ana", "--yes"]).contains("approved already"));
}

#[test]
fn a_proposal_that_changed_since_show_must_be_shown_again() {
    let home = Home::new();
    let id = home.propose(&["decide", "db", "Use Postgres", "--why", "We run it"]);
    let shown = home.json(&["show", &id]);
    assert!(text(&shown["diff"]).contains("\n+| db | D-"));
    home.rewrite(&format!("canon/queue/{id}.md"), "Postgres", "Oracle");
    let approve = ["approve", &id, "--as", "Ana", "--yes"];
    assert!(home.refused(&approve).contains("changed after it was shown"));
    home.ok(&["show", &id]);
    home.refused(&[&approve[..], &["--digest", &text(&shown["proposal"]["digest"])]].concat());
    assert!(home.ok(&approve).contains("Use Oracle"));
}

#[test]
fn approve_all_leaves_what_went_stale() {
    let home = Home::new();
    let old = home.decide("db", "Use MySQL");
    for sentence in ["Use Postgres", "Use SQLite"] {
        home.propose(&["decide", "db", sentence, "--why", "Faster", "--supersedes", &old[15..]]);
    }
    let run = home.run(&["approve", "--all", "--as", "Ana", "--yes"]);
    assert_eq!((run.code, run.out.lines().count(), home.pending().len()), (1, 1, 1), "{run:?}");
}

#[test]
fn an_edit_and_a_rejection_are_remembered() {
    let home = Home::new();
    let id = home.propose(&["task", "add", "Print labels", "--owner", "Zed"]);
    home.ok(&["edit", &id, "--owner", "Ben", "--note", "Zed has left"]);
    assert_eq!(home.approve(&id)[0]["edits"], json!(["owner was \"Zed\" (Zed has left)"]));

    let id = home.propose(&["task", "add", "Buy a boat"]);
    home.ok(&["reject", &id, "--why", "No harbour", "--as", "Ana", "--yes"]);
    assert!(home.ok(&["show", &id]).contains("No harbour"));
    assert!(text(&home.json(&["task", "add", "buy a boat!"])["proposals"][0]["hesitations"][0]).contains("No harbour"));
}

#[test]
fn every_kind_of_change_goes_through_the_queue() {
    let home = Home::with(&["--lang", "ko"]);
    let id = home.decide("db", "Use Postgers");
    home.record(&["amend", &id, "Use Postgres"]);
    home.decide("files", "Keep files on disk");
    home.refused(&["topic", "rename", "db", "files"]);
    home.record(&["topic", "merge", "db", "files", "storage"]);
    home.record(&["retract", &id, "--why", "Files are enough"]);
    let answer = home.json(&["query", "db"]);
    assert_eq!([0, 1].map(|n| text(&answer["results"][n]["status"])), ["valid", "retracted"]);
    assert!(home.ok(&["show", &id]).contains("고치기 전: \"Use Postgers\""));

    let task = home.record(&["task", "add", "Move the data", "--due", "2026-01-01"]);
    home.record(&["task", "change", &task, "--owner", "Ben", "--due", ""]);
    home.record(&["task", "cancel", &task]);
    assert!(home.ok(&["task", "list", "--all"]).ends_with("\tcancelled\tBen\t\tMove the data\n"));
    home.record(&["person", "add", "Ben", "--role", "Intern", "--alias", "벤"]);
    home.record(&["person", "add", "ben", "--role", "Engineer"]);
    assert!(home.ok(&["person", "list"]).ends_with("\t벤\tEngineer\n"));
    home.record(&["term", "add", "MOQ", "Minimum order", "--avoid", "min qty"]);
    assert!(home.read("canon/glossary.md").contains("| 용어 | 최신 | 정의 |\n|---|---|---|\n| MOQ |"));
    home.ok(&["verify"]);
}

#[test]
fn json_proposals_have_their_quotes_checked() {
    let home = Home::new();
    home.write("call.txt", "Ana: hello\r\nBen: Then we go with\r\nPostgres.\r\n");
    let item = |lines, quote| json!({"topic": "db", "text": "Use Postgres", "source": {"path": "call.txt", "lines": lines, "quote": quote}});
    let items = json!([
        item([2, 3], "we go with Postgres"),
        item([1, 1], "we go with"),
        item([2, 3], "we go with Oracle"),
        item([2, 9], "we go")
    ]);
    let run = home.feed(&["propose", "-"], &items.to_string());
    assert!(run.code == 1 && run.err.contains("dropped 3 items") && home.pending().len() == 1, "{run:?}");

    let run = home.feed(&["propose", "-"], "{\"text\": \"x\",\n\"reason\": \"would be lost\"}");
    assert!(run.code == 2 && run.err.contains("-:2: unknown field `reason`"), "{run:?}");
}

#[test]
fn parallel_writers_lose_nothing() {
    let home = Home::new();
    let ids = std::thread::scope(|scope| {
        let home = &home;
        let writers: Vec<_> =
            (0..16).map(|n| scope.spawn(move || home.decide(&format!("topic-{n}"), "A choice"))).collect();
        while !writers.iter().all(|writer| writer.is_finished()) {
            assert!(home.run(&["query", "choice"]).code < 2);
        }
        writers.into_iter().map(|writer| writer.join().unwrap()).collect::<Vec<_>>()
    });
    let log = home.ok(&["log", "--status", "valid"]);
    assert!(ids.iter().all(|id| log.contains(id)));
    home.ok(&["verify"]);
}

#[test]
fn a_replaced_records_correction_is_not_shown_as_its_successors() {
    let home = Home::new();
    let id = home.decide("price", "The price is $10");
    home.record(&["amend", &id, "The price is $12"]);
    home.record(&["decide", "price", "The price is $20", "--why", "Costs rose", "--supersedes", &id]);
    let answer = home.ok(&["query", "price"]);
    assert!(answer.contains("$12") && !answer.contains("Corrected"), "{answer}");
}

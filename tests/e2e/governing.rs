//! Decisions that name the files they govern, and pinned ones.

use serde_json::json;

use crate::home::*;
use crate::mcp::call;

#[test]
fn paths_and_the_pin_are_set_changed_and_removed() {
    let home = Home::new();
    home.write("src/db/pool.rs", "");
    let proposal = home.propose(&["decide", "db", "Use one pool", "--why", "x", "--path", "src\\db\\**", "--pin"]);
    home.ok(&["edit", &proposal, "--path", "src/db/**", "--path", "src/bd/*.rs"]);
    let doubts = home.pending()[0]["hesitations"].to_string();
    assert!(doubts.contains("src/bd") && !doubts.contains("src/db"), "{doubts}");
    let id = text(&home.approve(&proposal)[0]["id"]);
    assert_eq!(home.top("db")["paths"], json!(["src/db/**", "src/bd/*.rs"]));
    assert!(home.ok(&["show", &id]).contains("Pinned") && home.read("canon/decisions.md").contains("- pinned: yes"));

    home.record(&["amend", &id, "--path", "", "--unpin"]);
    assert!(home.top("db")["paths"].is_null() && home.top("db")["pinned"].is_null());
    home.ok(&["verify"]);

    let by_agent = json!({"topic": "sql", "text": "No ORM", "why": "x", "grounds": "x", "hesitation": "x", "paths": ["*.sql"], "pinned": true});
    assert!(!call(&home, "propose", by_agent).1);
    let change = &home.pending()[0]["changes"][0];
    assert_eq!((&change["paths"], &change["pinned"]), (&json!(["*.sql"]), &json!(true)));
}

#[test]
fn a_pattern_that_could_never_match_is_refused() {
    let home = Home::new();
    for pattern in ["!src", "src/{a,b", "C:\\app\\src", "~/app", "src/../lib", "/", "a\nb"] {
        assert!(home.refused(&["decide", "a", "b", "--why", "c", "--path", pattern]).contains("not a pattern"));
    }
    let task = home.record(&["task", "add", "Order tape"]);
    assert!(home.refused(&["amend", &task, "--path", "src"]).contains("--path"));
}

#[test]
fn a_successor_takes_over_the_paths_unless_it_has_its_own() {
    let home = Home::new();
    let old = home.record(&["decide", "db", "Use MySQL", "--why", "x", "--path", "db/", "--pin"]);
    let change = || home.pending()[0]["changes"][0].clone();
    let proposal = home.propose(&["decide", "db", "Use Postgres", "--why", "x"]);
    home.ok(&["edit", &proposal, "--supersedes", &old]);
    assert_eq!((change()["paths"].take(), change()["pinned"].take()), (json!(["db/"]), json!(true)));
    home.ok(&["edit", &proposal, "--unpin", "--path", "sql/"]);
    assert!(change()["pinned"].is_null());
    let new = text(&home.approve(&proposal)[0]["id"]);

    let next = home.record(&["decide", "db", "Use SQLite", "--why", "x", "--supersedes", &new]);
    assert_eq!(home.top("db")["paths"], json!(["sql/"]));
    home.record(&["decide", "db", "Use files", "--why", "x", "--supersedes", &next, "--path", "data/"]);
    assert_eq!(home.top("db")["paths"], json!(["data/"]));
}

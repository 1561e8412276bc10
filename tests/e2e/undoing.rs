//! An approval is taken back by a new record.

use crate::comparing::{conflicts, valid};
use crate::home::*;

/// Undoes and approves. Nothing may be erased or left broken.
#[track_caller]
fn undo(home: &Home, id: &[&str]) {
    let before = home.json(&["log"])["records"].take();
    home.record(&[&["undo"], id].concat());
    let after = home.ok(&["log"]);
    assert!(before.as_array().unwrap().iter().all(|record| after.contains(&text(&record["id"]))));
    assert_eq!(home.broken(&[]), [""; 0]);
}

/// What holds, without the ids and the days, which an undo does not keep.
fn present(home: &Home) -> Vec<String> {
    let records = home.json(&["log"])["records"].take();
    let holding =
        records.as_array().unwrap().iter().filter(|it| ["valid", "open", "done"].contains(&&*text(&it["status"])));
    let fields = ["kind", "status", "topic", "title", "why", "owner", "definition", "role"];
    let mut all: Vec<String> = holding.map(|record| fields.map(|field| record[field].to_string()).join(" ")).collect();
    all.sort();
    all
}

#[test]
fn undo_restores_what_held_and_can_be_undone() {
    let changes: [&[&str]; 13] = [
        &["decide", "hours", "Open at nine", "--why", "Early trade"],
        &["decide", "fee", "The fee is $45", "--why", "Costs", "--supersedes", "DECISION"],
        &["retract", "DECISION", "--why", "A slip"],
        &["amend", "DECISION", "The fee is $40 a day"],
        &["topic", "rename", "fee", "charges"],
        &["topic", "merge", "fee", "vans"],
        &["task", "add", "Book the hall"],
        &["task", "done", "TASK"],
        &["task", "change", "TASK", "--owner", "Ben"],
        &["term", "add", "SKU", "A shelf"],
        &["term", "add", "PO", "A purchase order"],
        &["person", "add", "Ben", "--role", "Driver"],
        &["import", &fixture("import/adr")],
    ];
    for change in changes {
        let home = Home::new();
        let (decision, task) = (home.decide("fee", "The fee is $40"), home.record(&["task", "add", "Order parts"]));
        home.decide("vans", "Paint the vans blue");
        home.record(&["term", "add", "SKU", "A stock unit"]);
        let fill = |word: &str| word.replace("DECISION", &decision).replace("TASK", &task);
        let (before, words) = (present(&home), change.iter().map(|word| fill(word)).collect::<Vec<_>>());
        home.record(&words.iter().map(String::as_str).collect::<Vec<_>>());
        let after = present(&home);
        assert_ne!(before, after);
        for expected in [before, after] {
            undo(&home, &[]);
            assert_eq!(present(&home), expected, "{change:?}");
            assert!(conflicts(&home).is_empty(), "{change:?}");
        }
    }
}

#[test]
fn a_chain_is_undone_step_by_step() {
    let home = Home::new();
    let replace = |old: &str, new| home.record(&["decide", "fee", new, "--why", "Costs", "--supersedes", old]);
    let first = home.decide("fee", "The fee is $40");
    let second = replace(&first, "The fee is $45");
    let third = replace(&second, "The fee is $50");
    assert!(home.refused(&["undo", &first]).contains(&format!("canon undo {third}")));
    for (id, holds) in [(&third, &["The fee is $45"][..]), (&second, &["The fee is $40"]), (&first, &[])] {
        undo(&home, &[id, "--why", "A slip"]);
        assert_eq!(valid(&home), holds);
    }
}

#[test]
fn undoing_one_of_two_rivals_leaves_the_other() {
    let home = Home::new();
    let old = home.decide("fee", "The fee is $40");
    let replace = |new| home.record(&["decide", "fee", new, "--why", "Costs", "--supersedes", &old]);
    let common = home.read("canon/decisions.md");
    let wrong = replace("The fee is $45");
    let branch = home.read("canon/decisions.md");
    home.write("canon/decisions.md", &common);
    replace("The fee is $50");
    home.write("canon/decisions.md", home.read("canon/decisions.md") + &branch[branch.rfind("### ").unwrap()..]);
    assert_eq!(home.json(&["status"])["contested"], 2);
    undo(&home, &[&wrong]);
    assert_eq!(valid(&home), ["The fee is $50"]);
}

#[test]
fn a_rejection_is_proposed_again_a_request_is_withdrawn_and_a_redaction_stays() {
    let home = Home::new();
    assert!(home.refused(&["undo"]).contains("nothing has been approved"));
    let proposal = home.propose(&["decide", "fee", "The fee is $40", "--why", "Costs"]);
    home.ok(&["reject", &proposal, "--why", "A slip", "--as", "Ana", "--yes"]);
    undo(&home, &[&proposal]);
    assert_eq!(home.top("fee")["why"], "Costs");

    home.write("reply.md", "Hello.\n");
    let request = home.record(&["request", "email", "--to", "Ben", "--file", "reply.md"]);
    home.ok(&["gate", &request, "--file", "reply.md"]);
    undo(&home, &[&request]);
    assert_ne!(home.run(&["gate", &request, "--file", "reply.md"]).code, 0);

    let redaction = home.record(&["redact", &home.decide("door", "The code is 1234"), "--why", "Private"]);
    assert!(home.refused(&["undo", &redaction]).contains("cannot be undone"));
}

#[cfg(unix)]
#[test]
fn an_undo_is_approved_under_the_policy_in_force() {
    let home = Home::new();
    let decision = home.decide("fee", "The fee is $40");
    home.ok(&["policy", "terminal"]);
    let policy = text(&home.json(&["log", "--kind", "policy"])["records"][0]["id"]);
    for id in [decision, policy] {
        let proposal = home.propose(&["undo", &id]);
        home.refused(&["approve", &proposal, "--as", "Ana", "--yes"]);
        let mut terminal = crate::terminal::at_terminal(&home, &["approve", &proposal], &[]);
        crate::terminal::answer(&mut terminal, "[y/N]", "y");
        terminal.exp_eof().unwrap();
    }
    assert!(valid(&home).is_empty() && home.broken(&[]).is_empty());
    assert_eq!(home.json(&["status"])["policy"], "explicit");
}

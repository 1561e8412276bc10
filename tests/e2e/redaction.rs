//! Keys and tokens: keeping them out, and getting them out.

use std::path::Path;

use serde_json::json;

use crate::home::*;

const LOG: &str = "canon/decisions.md";

fn files_holding(folder: &Path, words: &str) -> Vec<String> {
    let files = walkdir::WalkDir::new(folder).into_iter().filter_entry(|entry| entry.file_name() != ".git").flatten();
    let holds =
        |path: &Path| String::from_utf8_lossy(&std::fs::read(path).unwrap_or_default()).to_uppercase().contains(words);
    files.filter(|file| holds(file.path())).map(|file| file.file_name().display().to_string()).collect()
}

#[test]
fn a_secret_is_pointed_out_and_neither_an_edit_nor_a_rejection_keeps_it() {
    let home = Home::new();
    let [edited, rejected] =
        ["Rotate", "Print"].map(|verb| home.propose(&["task", "add", &format!("{verb} {}", a_key())]));
    assert!(text(&home.pending()[0]["hesitations"][0]).contains("AWS key"));
    assert_eq!(home.approve("--all"), json!([]));
    home.ok(&["edit", &edited, "--text", "Rotate the key"]);
    home.ok(&["reject", &rejected, "--why", &format!("It leaks {}", a_key()), "--as", "Ana", "--yes"]);
    assert_eq!(home.approve("--all")[0]["title"], "Rotate the key");
    assert_eq!(files_holding(&home.work, &a_key()), [""; 0]);
}

#[test]
fn redaction_leaves_the_text_nowhere_and_the_links_whole() {
    let home = Home::in_git();
    let old = home.decide("backups", "Back up by hand");
    let notes = format!("Decision: Back up nightly with {}\n\nTODO: Put {} in the vault\n", a_key(), a_key());
    home.write("../notes.md", notes);
    home.ok(&["ingest", "../notes.md", "--date", "2026-07-17"]);
    let proposal = text(&home.pending()[0]["id"]);
    home.ok(&["edit", &proposal, "--supersedes", &old]);
    let leak = text(&home.approve(&proposal)[0]["id"]);
    home.record(&["amend", &leak, "--why", "Disks fail"]);
    home.record(&["term", "add", "Backup key", &a_key()]);
    home.git_ok(&["add", "-A"]);
    home.git_ok(&["commit", "--no-verify", "-m", "Leak"]);
    home.git_ok(&["branch", "old"]);
    home.ok(&["query", "nightly"]);
    home.ok(&["context"]);
    let leaked = home.read(LOG);

    let redaction = home.propose(&["redact", &leak, "--why", "It held a key"]);
    assert!(home.run(&["approve", &redaction, "--as", "Ana", "--yes"]).err.contains("git history"));
    let everywhere = || files_holding(home.work.parent().unwrap(), &a_key());
    let only_the_notes = || {
        assert!(
            everywhere().iter().all(|name| name.ends_with("notes.md")) && everywhere().len() == 2,
            "{:?}",
            everywhere()
        )
    };
    only_the_notes();
    let status = |id: &str| home.json(&["show", id])["record"]["status"].take();
    assert_eq!([status(&leak), status(&old)], ["redacted", "superseded"]);
    assert_eq!(home.pending()[0]["title"], "Put (redacted) in the vault");
    assert_eq!(home.broken(&["--against", "HEAD"]), [""; 0]);
    assert_eq!(home.json(&["adopt"])["proposals"], json!([]));
    home.commit();

    // An old branch that works on the record brings no text back, in either direction.
    home.git_ok(&["switch", "old"]);
    home.record(&["amend", &leak, "--why", "Disks do fail"]);
    home.record(&["decide", "backups", "Back up hourly", "--why", "Safer", "--supersedes", &leak]);
    home.commit();
    home.git_ok(&["merge", "main"]);
    assert!(!home.read(LOG).contains(&a_key()));
    home.git_ok(&["switch", "main"]);
    home.git_ok(&["merge", "old^1"]);
    assert_eq!(home.broken(&["--against", "old"]), [""; 0]);

    home.write("canon/decisions (conflicted copy).md", &leaked);
    home.ok(&["resolve"]);
    home.write(LOG, home.read(LOG) + &leaked[leaked.find("### ").unwrap()..]);
    assert!(home.run(&["verify"]).out.contains("its text is back"));
    home.ok(&["resolve"]);
    assert!(!home.read(LOG).contains(&a_key()));
}

#[test]
fn redaction_follows_a_password_through_versions_and_spares_other_sentences() {
    let home = Home::new();
    let task = home.record(&["task", "add", "Log in with hunter2go"]);
    home.record(&["task", "change", &task, "--text", "Log in with hunter2go today"]);
    home.record(&["task", "done", &task]);
    let decision = home.decide("db", "Use Postgres for billing");
    home.propose(&["task", "add", "Use Postgres for billing reports"]);
    for id in [task, decision] {
        home.record(&["redact", &id, "--why", "Private"]);
    }
    assert!(!home.logs().concat().contains("hunter2go"));
    assert_eq!(home.pending()[0]["title"], "Use Postgres for billing reports");
}

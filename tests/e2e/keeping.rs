//! The approved copies outlive the cache and the folder's name, and no write is left half done.

use std::fs;
use std::path::PathBuf;
use std::process::Stdio;

use serde_json::json;

use crate::home::*;

const LOG: &str = "canon/decisions.md";

/// Returns the log as an editor had it open, and the id that its save would drop.
fn with_a_change(home: &Home) -> (String, String) {
    let old = home.decide("fee", "The fee is $40");
    home.ok(&["query", "fee"]);
    (home.read(LOG), home.record(&["decide", "fee", "The fee is $45", "--why", "Costs", "--supersedes", &old]))
}

fn ledgers(home: &Home) -> PathBuf {
    fs::read_dir(home.work.with_file_name("cache/ledgers")).unwrap().next().unwrap().unwrap().path()
}

#[test]
fn a_stale_save_is_warned_of_and_mended_with_or_without_git() {
    for home in [Home::new(), Home::in_git()] {
        let (stale, newest) = with_a_change(&home);
        home.write(LOG, stale);
        assert!(home.run(&["query", "fee"]).err.contains(&newest) && home.ok(&["context"]).contains(&newest));
        home.ok(&["adopt"]);
        assert_eq!((home.top("fee")["id"].take(), home.run(&["query", "fee"]).err), (json!(newest), String::new()));
    }
}

#[test]
fn a_checkout_takes_records_away_without_a_warning() {
    let home = Home::in_git();
    home.git_ok(&["checkout", "-b", "fees"]);
    with_a_change(&home);
    home.commit();
    home.git_ok(&["checkout", "main"]);
    assert!(!home.ok(&["context"]).contains("Warning"));
    home.decide("tea", "Tea is free");
}

#[test]
fn nothing_is_approved_onto_an_emptied_log() {
    let template = Home::new().read(LOG);
    for emptied in ["", &template] {
        let home = Home::new();
        let (_, newest) = with_a_change(&home);
        let id = home.propose(&["decide", "tea", "Tea is free", "--why", "Morale"]);
        home.write(LOG, emptied);
        assert!(home.refused(&["approve", &id, "--as", "Ana", "--yes"]).contains("canon adopt"));
        home.ok(&["adopt"]);
        home.approve(&id);
        assert_eq!((home.top("fee")["id"].take(), home.broken(&[])), (json!(newest), vec![]));
    }
}

#[cfg(target_os = "linux")]
#[test]
fn the_copies_outlive_the_cache_and_a_new_name_and_another_copy_misses_none() {
    let mut home = Home::empty();
    let run = |home: &Home, args: &[&str]| {
        let mut command = home.command(args);
        command.env_remove("CANON_CACHE");
        finish(command, "")
    };
    let approve = |home: &Home, text: &str| {
        run(home, &["decide", "fee", text, "--why", "Costs"]);
        assert_eq!(run(home, &["approve", "--all", "--as", "Ana", "--yes"]).code, 0);
    };
    run(&home, &["init"]);
    approve(&home, "The fee is $40");
    assert!(home.program("cp", &["-r", ".", "../twin"]).status().unwrap().success());
    approve(&home, "Members pay less");
    assert_eq!(run(&home, &["query", "fee"]).code, 0);
    assert_eq!(run(&home, &["-C", "../twin", "verify"]).code, 0);

    let moved = home.work.with_file_name("renamed");
    fs::rename(&home.work, &moved).unwrap();
    let _ = fs::remove_dir_all(moved.with_file_name(".cache"));
    home.work = moved;
    home.rewrite(LOG, "] Members pay less", "] Members pay more");
    run(&home, &["adopt"]);
    assert!(home.read(LOG).contains("] Members pay less"));
}

#[test]
fn a_ledger_in_the_cache_is_carried_over_and_a_damaged_one_is_set_aside() {
    let home = Home::new();
    let (stale, newest) = with_a_change(&home);
    let caches = fs::read_dir(home.work.with_file_name("cache")).unwrap().map(|entry| entry.unwrap().path());
    let cache = caches.into_iter().find(|folder| folder.join("canon-store-path").exists()).unwrap();
    fs::rename(ledgers(&home).join("ledger"), cache.join("ledger")).unwrap();
    fs::remove_dir_all(ledgers(&home)).unwrap();
    home.write(LOG, stale);
    home.ok(&["adopt"]);
    assert_eq!(home.top("fee")["id"], json!(newest));

    fs::write(ledgers(&home).join("ledger/conf"), "segment_size: what\nuse_compression: ?\nversion: ?\n0000").unwrap();
    home.decide("tea", "Tea is free");
    let names = fs::read_dir(ledgers(&home)).unwrap().map(|entry| entry.unwrap().file_name().into_string().unwrap());
    assert_eq!(names.filter(|name| name.starts_with("ledger-damaged")).count(), 1);
}

#[test]
fn ingests_at_once_keep_every_meeting_and_queue_each_once() {
    let home = Home::new();
    home.write("x/notes.md", "# Sales 2026-07-17\n\nDecision: Quotes are valid for thirty days\n");
    home.write("y/notes.md", "# Ops 2026-07-17\n\nDecision: Backups are kept in Frankfurt\n");
    let start = |file| home.command(&["ingest", file]).stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
    for mut ingest in ["x/notes.md", "y/notes.md", "x/notes.md", "y/notes.md"].map(start) {
        assert!(ingest.wait().unwrap().success());
    }
    assert_eq!((home.pending().len(), fs::read_dir(home.work.join("canon/sources")).unwrap().count()), (2, 2));
}

#[test]
fn minutes_with_conflict_markers_fail_the_check() {
    let home = Home::new();
    home.write("canon/minutes/2026-07-17-sales.md", "# Minutes\n<<<<<<< HEAD\nours\n=======\ntheirs\n>>>>>>> other\n");
    assert_eq!(home.broken(&[]), ["conflict"]);
}

#[cfg(unix)]
#[test]
fn what_a_full_disk_cut_short_can_be_run_again() {
    let home = Home::empty();
    let cut_short = |blocks: u32, command: &str| {
        let script = format!("trap '' XFSZ; ulimit -f {blocks}; canon {command}");
        assert_eq!(finish(home.program("sh", &["-c", &script]), "").code, 2, "{command}");
    };
    cut_short(0, "init");
    cut_short(2, "init --example");
    home.ok(&["init", "--example"]);
    cut_short(2, "export out");
    home.ok(&["export", "out"]);

    home.write("n.md", "# Weekly 2026-07-17\n\nACTION: Nina to send the report\n\nACTION: Nina to book the room\n");
    let proposals = home.json(&["ingest", "n.md"])["proposals"].take();
    home.ok(&["edit", &text(&proposals[1]["id"]), "--why", &"a".repeat(30_000)]);
    let before = home.pending();
    cut_short(16, &format!("edit {} --fix Nina=Mina", text(&proposals[0]["id"])));
    assert_eq!(home.pending(), before);
}

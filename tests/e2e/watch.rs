use std::process::Stdio;
use std::time::{Duration, Instant};

use serde_json::{Value, json};

use crate::home::*;

fn once(home: &Home, flags: &[&str]) -> Value {
    home.json(&[&["watch", "--once", "--settle", "0"], flags].concat())
}

#[test]
fn once_takes_finished_files_within_its_stop_rules() {
    let home = Home::new();
    for name in ["a.md", "b.md", "c.md", "d.md.part", "~$lock.docx"] {
        home.write(&format!("canon/inbox/{name}"), format!("Decision: Order the {name} parts\n"));
    }
    let zone = std::fs::read_to_string(home.work.join("canon/canon.toml")).unwrap();
    home.rewrite("canon/canon.toml", zone.lines().last().unwrap(), "timezone = \"UTC\"");
    let now = chrono::Utc::now();
    let around = [-1, 1].map(|hours| (now + chrono::Duration::hours(hours)).format("%H:%M").to_string()).join("-");
    for (flags, ingested, paused) in [
        (["--quiet-hours", &around], json!([]), "quiet hours"),
        (["--budget", "1"], json!(["a.md"]), "budget"),
        (["--max-queue", "2"], json!(["b.md"]), "canon review"),
    ] {
        assert_eq!(once(&home, &flags)["ingested"], ingested);
        assert!(text(&home.json(&["status"])["watch"]["paused"]).contains(paused));
    }
    assert_eq!((once(&home, &[])["ingested"].take(), home.pending().len()), (json!(["c.md"]), 3));
    assert!(!home.work.join("canon/inbox/c.md").exists() && home.work.join("canon/inbox/d.md.part").exists());
}

#[test]
fn a_file_that_fails_three_times_is_parked_with_what_was_tried() {
    let home = Home::new();
    home.write("canon/inbox/call.pdf", "%PDF-1.7");
    for parked in [0, 0, 1] {
        assert_eq!(home.run(&["watch", "--once", "--settle", "0"]).code, 1);
        assert_eq!(home.json(&["status"])["parked"], parked);
    }
    assert_eq!(home.read("canon/inbox/parked/call.pdf.log").matches("is a PDF").count(), 3);
}

#[test]
fn the_watcher_catches_up_and_waits_for_a_file_to_be_written() {
    let home = Home::new();
    home.write("canon/inbox/early.md", "Decision: Lunch is at noon\n");
    let mut watcher = home.command(&["watch", "--settle", "2"]).stderr(Stdio::null()).spawn().unwrap();
    let reaches = |count| {
        let start = Instant::now();
        while home.pending().len() < count && start.elapsed() < Duration::from_secs(60) {
            std::thread::sleep(Duration::from_millis(100));
        }
    };
    reaches(1);
    let second = home.run(&["watch", "--once"]);
    let sentence = "Decision: Labels are printed in black";
    for end in (14..=sentence.len()).step_by(2).chain([sentence.len()]) {
        home.write("canon/inbox/slow.md", &sentence[..end]);
        std::thread::sleep(Duration::from_millis(200));
    }
    reaches(2);
    watcher.kill().and_then(|()| watcher.wait()).unwrap();
    assert!(second.err.contains("another watcher"));
    assert_eq!(
        home.pending().iter().map(|proposal| text(&proposal["title"])).collect::<Vec<_>>(),
        ["Lunch is at noon", &sentence[10..]]
    );
}

#[test]
fn install_writes_a_unit_that_names_this_store() {
    let home = Home::new();
    for (manager, quoted) in
        [("systemd", "우리 team/canon\" \"watch\""), ("launchd", "우리 team/canon</string><string>watch")]
    {
        let unit = home.json(&["watch", "install", "--manager", manager, "--quiet-hours", "22-7"]);
        let written = std::fs::read_to_string(text(&unit["path"])).unwrap();
        assert!(written.contains(quoted) && written.contains("--quiet-hours=22:00-07:00"), "{written}");
    }
}

#[test]
fn a_run_is_told_in_the_readers_language_and_an_old_one_still_opens() {
    let home = Home::with(&["--lang", "ko"]);
    home.write("canon/inbox/a.md", "결정: 부품을 주문한다\n");
    let run = once(&home, &["--budget", "0"]);
    assert_eq!(run["paused"], "the budget of 0 files a run is spent");
    assert_eq!(home.json(&["status"])["watch"], run);
    assert!(home.ok(&["status"]).contains("다 채웠습니다"));

    let old = json!({"at": "2026-03-02T09:00:00+09:00", "ingested": [], "failed": ["b.pdf: no"], "paused": "quiet"});
    home.write("canon/inbox/.last-run.json", old.to_string());
    assert_eq!(home.json(&["status"])["watch"], old);
    assert!(home.ok(&["status"]).contains("b.pdf: no"));
}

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

/// Puts a key where one was left out, as an earlier release would have written it.
fn unmask(home: &Home) {
    for folder in ["queue", "minutes", "sources"].map(|name| home.work.join("canon").join(name)) {
        for file in folder.read_dir().into_iter().flatten().map(|file| file.unwrap().path()) {
            let text = std::fs::read_to_string(&file).unwrap().replace("⟨AWS-key-left-out⟩", &a_key());
            let topic = format!("[up-{}] ", a_key().to_lowercase());
            std::fs::write(file, text.replace("[nightly-uploads] ", &topic)).unwrap();
        }
    }
}

fn redact(home: &Home, id: &str) {
    home.record(&["redact", id, "--why", "Private"]);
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
    let term = home.propose(&["term", "add", "Backup key", &a_key()]);
    unmask(&home);
    home.ok(&["show", &proposal]);
    let leak = text(&home.approve(&proposal)[0]["id"]);
    home.record(&["amend", &leak, "--why", "Disks fail"]);
    home.approve(&term);
    home.git_ok(&["add", "-A"]);
    home.git_ok(&["commit", "--no-verify", "-m", "Leak"]);
    home.git_ok(&["branch", "old"]);
    home.ok(&["query", "nightly"]);
    home.ok(&["context"]);
    let leaked = home.read(LOG);

    let redaction = home.propose(&["redact", &leak, "--why", "It held a key"]);
    assert!(home.run(&["approve", &redaction, "--as", "Ana", "--yes"]).err.contains("git history"));
    assert_eq!(files_holding(home.work.parent().unwrap(), &a_key()), ["notes.md"]);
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
    assert_eq!(files_holding(&home.work, &a_key()), [""; 0]);
    assert_eq!(files_holding(&home.work.join("canon/.work/united"), "BACK UP BY HAND").len(), 1);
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

#[test]
fn a_key_is_left_out_before_anything_is_written() {
    let (home, key) = (Home::new(), a_key());
    let notes = format!(
        "# {key} 2026-07-17\n\nDecision: {key} does the uploads because _{key}_ works\n\nTODO: Ben to send {key}\n"
    );
    let chat = json!([{"type": "message", "user": "U1", "ts": "1784275200.000100", "text": format!("Decision: Mail goes out with\n{key}")}]);
    home.write("../notes.md", &notes);
    home.write("canon/inbox/chat.json", chat.to_string());
    home.write("../adr/0001-keys.md", format!("# 1. Keys\n\n## Status\n\nAccepted\n\n## Decision\n\nUse {key}.\n"));
    assert!(!home.ok(&["ingest", "../notes.md", "--prompt"]).contains(&key));
    let commands = [
        &["ingest", "../notes.md"][..],
        &["watch", "--once", "--settle", "0"],
        &["import", "../adr"],
        &["decide", &key, &key, "--why", &key, "--grounds", &key, "--hesitation", &key],
        &["handoff", "--next", &key],
    ];
    for command in commands {
        home.ok(command);
    }
    assert_eq!(
        home.feed(&["propose", "-"], &json!({"kind": "decision", "topic": "k", "text": key}).to_string()).code,
        0
    );
    assert_eq!(files_holding(&home.work, &key[4..]), [""; 0]);

    let pending = home.pending();
    let task = pending.iter().find(|it| it.to_string().contains("Send ⟨AWS-key-left-out⟩")).unwrap();
    assert!(task["hesitations"].to_string().contains("AWS key"), "{task}");
    pending.iter().for_each(|proposal| _ = home.approve(&text(&proposal["id"])));
    assert_eq!((home.top("send")["owner"].take(), home.broken(&[])), (json!("Ben"), vec![]));
}

#[test]
fn rejecting_a_key_that_was_written_takes_it_out_and_breaks_nothing() {
    let home = Home::new();
    home.write("../notes.md", format!("Decision: Nightly uploads use {} because it works\n", a_key()));
    home.ok(&["ingest", "../notes.md", "--date", "2026-07-17"]);
    unmask(&home);
    assert_eq!(files_holding(&home.work, &a_key()).len(), 3);
    home.ok(&["reject", &text(&home.pending()[0]["id"]), "--why", "A key", "--as", "Ana", "--yes"]);
    assert_eq!((files_holding(&home.work, &a_key()), home.broken(&[])), (vec![], vec![]));
}

#[test]
fn redaction_reaches_rejections_sources_and_the_handoff_and_spares_a_shared_reason() {
    let home = Home::new();
    let (sentence, reason) = ("Bob works from Lisbon until March", "the client asked for it");
    let notes = format!(
        "Decision: Bob works from **Lisbon** until March because {reason}\n\nDecision: Backups stay in Frankfurt because {reason}\n"
    );
    home.write("../notes.md", notes);
    home.ok(&["ingest", "../notes.md", "--date", "2026-07-17"]);
    let [private, other] = [0, 1].map(|place| text(&home.pending()[place]["id"]));
    let (private, untouched) = (text(&home.approve(&private)[0]["id"]), home.read(&format!("canon/queue/{other}.md")));
    let [rejected, _waiting] = [(); 2].map(|()| home.propose(&["decide", "staff", sentence, "--why", reason]));
    home.ok(&["reject", &rejected, "--why", "Twice", "--as", "Ana", "--yes"]);
    home.ok(&["handoff", "--progress", &format!("Noted that {sentence} for HR"), "--next", "Order parts"]);
    home.ok(&["query", "Lisbon"]);
    home.ok(&["context"]);

    redact(&home, &private);
    assert_eq!(files_holding(home.work.parent().unwrap(), "LISBON"), ["notes.md"]);
    assert!(home.ok(&["context"]).contains("Noted that (redacted) for HR"));
    assert_eq!(home.read(&format!("canon/queue/{other}.md")), untouched);
    assert_eq!(home.read("canon/minutes/2026-07-17-notes.md").matches(reason).count(), 2);
    assert_eq!((home.approve(&other)[0]["why"].take(), home.broken(&[])), (json!(reason), vec![]));
    assert!(home.ok(&["verify"]).contains("against sources/"));
}

#[test]
fn a_quote_is_taken_out_of_a_transcript_which_still_reads() {
    let parts = ["민수 씨는 치료 때문에", "3월까지 휴직하기로 했습니다", "Next is the budget"];
    let cue = |at: usize| format!("00:00:0{at}.000 --> 00:00:0{}.000\n<v Ana>{}\n\n", at + 1, parts[at]);
    let segment = |at: usize| json!({"start": at, "end": at + 1, "speaker": "Ana", "text": parts[at]});
    let escape = |c: char| if c.is_ascii() { c.to_string() } else { format!("\\u{:04x}", u32::from(c)) };
    let whisper = json!({"segments": ([0, 1, 2].map(segment))}).to_string().chars().map(escape).collect();
    for (name, file, lines) in
        [("a.vtt", format!("WEBVTT\n\n{}", [0, 1, 2].map(cue).concat()), [4, 7]), ("a.json", whisper, [1, 1])]
    {
        let (home, path) = (Home::new(), format!("canon/sources/{name}"));
        home.write(&path, &file);
        let source = json!({"path": format!("sources/{name}"), "lines": lines, "quote": parts[..2].join(" ")});
        let item = json!({"kind": "decision", "topic": "hr", "text": "민수 휴직", "source": source});
        assert_eq!(home.feed(&["propose", "-"], &item.to_string()).code, 0);
        redact(&home, &text(&home.approve("--all")[0]["id"]));
        let said = home.json(&["transcript", &path])["utterances"].to_string();
        assert!(!said.contains("치료") && !said.contains("휴직") && said.contains(parts[2]), "{said}");
        assert_eq!(home.read(&path).lines().count(), file.lines().count());
    }
}

#[test]
fn a_record_that_repeats_the_words_is_named_and_left_to_a_person() {
    let home = Home::new();
    let private = home.decide("staff", "Bob is on leave until March");
    let task = home.record(&["task", "add", "Tell clients that Bob is on leave until March"]);
    let redaction = home.propose(&["redact", &private, "--why", "Nobody may know that Bob is on leave until March"]);
    assert!(home.pending()[0]["hesitations"].to_string().contains(&task));
    home.approve(&redaction);
    assert_eq!(home.top("clients")["status"], "open");
    redact(&home, &task);
    assert_eq!(files_holding(&home.work, "ON LEAVE"), [""; 0]);
}

#[test]
fn a_redaction_that_is_pulled_reaches_the_handoff() {
    let home = Home::in_git();
    let private = home.decide("staff", "Bob is on leave until March");
    home.commit();
    let colleague = home.cloned();
    colleague.ok(&["handoff", "--progress", "Planned around this: Bob is on leave until March"]);
    redact(&home, &private);
    home.commit();
    colleague.git_ok(&["pull"]);
    assert!(colleague.ok(&["context"]).contains("Planned around this: (redacted)"));
    assert_eq!(files_holding(&colleague.work, "ON LEAVE"), [""; 0]);
}

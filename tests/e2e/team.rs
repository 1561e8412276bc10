//! Sharing a canon through git, or through a synced folder.

use serde_json::json;

use crate::home::*;

const LOG: &str = "canon/decisions.md";

/// Runs each closure on a branch of its own, and leaves `main` checked out.
fn diverge(home: &Home, theirs: impl FnOnce(), ours: impl FnOnce()) {
    home.git_ok(&["switch", "-c", "theirs"]);
    theirs();
    home.commit();
    home.git_ok(&["switch", "main"]);
    ours();
    home.commit();
}

#[test]
fn the_driver_merges_records_and_contests_what_disagrees() {
    let home = Home::in_git();
    let (old, task) = (home.decide("db", "Use MySQL"), home.record(&["task", "add", "Order parts"]));
    home.commit();
    let side = |choice: &str, closing: &str| {
        home.record(&["decide", "db", choice, "--why", "Size", "--supersedes", &old]);
        home.record(&["term", "add", "Store", choice]);
        home.record(&["task", closing, &task]);
    };
    diverge(&home, || side("Use SQLite", "done"), || side("Use Postgres", "cancel"));
    assert!(home.git_ok(&["merge", "theirs"]).err.contains("is contested"));
    assert_eq!(home.broken(&["--against", "theirs"]), ["contested"; 6]);

    let rival = home.top("db");
    let [a, b] = [&rival["id"], &rival["contested_with"][0]].map(text);
    home.record(&["decide", "db", "Use both", "--why", "Peace", "--supersedes", &a, "--supersedes", &b]);
    assert_eq!(home.broken(&[]), ["contested"; 4]);
}

#[test]
fn one_meeting_reviewed_on_two_branches_merges() {
    let home = Home::in_git();
    home.write("notes.md", "TODO: Order the alpha parts\n\nTODO: Paint the hall\n\nTODO: Call the bank\n");
    home.ok(&["ingest", "notes.md", "--date", "2026-07-17"]);
    home.commit();
    let ids: Vec<String> = home.pending().iter().map(|proposal| text(&proposal["id"])).collect();
    let review = |own: &str, name| _ = home.ok(&["approve", &ids[0], own, "--as", name, "--yes"]);
    diverge(&home, || review(&ids[1], "Ben"), || review(&ids[2], "Ana"));
    home.git_ok(&["merge", "theirs"]);

    assert_eq!((home.read("canon/tasks.md").matches("\n### ").count(), home.broken(&[])), (3, vec![]));
    assert_eq!(home.top("alpha parts")["also_approved"].as_array().unwrap().len(), 1);
    assert!(!home.read("canon/minutes/2026-07-17-notes.md").contains("awaiting approval"));
}

#[test]
fn a_removal_is_reported_by_the_merge_and_by_verify() {
    let home = Home::in_git();
    let gone = home.decide("db", "Use MySQL");
    home.commit();
    home.git_ok(&["switch", "-c", "theirs"]);
    home.git_ok(&["revert", "HEAD"]);
    home.git_ok(&["switch", "main"]);
    home.decide("tea", "Tea is at four");
    home.commit();
    assert!(home.git_ok(&["merge", "theirs"]).err.contains(&format!("does not bring it: {gone}")));
    assert_eq!((home.broken(&[]), home.broken(&["--against", "HEAD^"])), (vec![], vec!["removed".into()]));
    assert!(home.refused(&["verify", "--against=--output=x"]).contains("no commit"));
}

#[test]
fn the_hook_judges_what_is_staged() {
    let home = Home::in_git();
    home.decide("db", "Use Postgres");
    let sound = home.read(LOG);
    home.rewrite(LOG, "It was time", "It was late");
    home.git_ok(&["add", "-A"]);
    home.write(LOG, &sound);
    assert!(home.broken(&[]).is_empty() && home.broken(&["--staged"]).contains(&"altered".into()));
    assert!(!home.git(&["commit", "-m", "Edited"]));
    // This gives the hook an index of its own.
    home.git_ok(&["commit", "-am", "Sound"]);

    let id = home.propose(&["task", "add", "Rotate it"]);
    home.rewrite(&format!("canon/queue/{id}.md"), "Rotate it", &format!("Rotate {}", a_key()));
    home.git_ok(&["add", "-A"]);
    let refusal = home.run_git(&["commit", "-m", "Leak"]).err;
    assert!(refusal.contains("looks like an AWS key") && !refusal.contains(&a_key()), "{refusal}");

    home.git_ok(&["worktree", "add", "../linked"]);
    home.write("../linked/canon/tasks.md", home.read("canon/tasks.md") + "### Typed by hand\n");
    assert!(home.run_git(&["-C", "../linked", "commit", "-am", "Typed"]).err.contains("never approved"));
}

#[test]
fn a_contested_task_says_what_each_side_holds() {
    let home = Home::in_git();
    let task = home.record(&["task", "add", "Order parts", "--owner", "Ben"]);
    home.commit();
    let hand_over = || _ = home.record(&["task", "change", &task, "--owner", "Mina", "--due", "2031-05-06"]);
    diverge(&home, || _ = home.record(&["task", "done", &task]), hand_over);
    home.git_ok(&["merge", "theirs"]);
    let id = text(&home.top("parts")["id"]);
    for command in [&["task", "list"][..], &["show", &id], &["query", "parts"], &["log"], &["brief"], &["context"]] {
        let said = home.ok(command);
        let sides = ["done, for Ben, approved by Ana", "open, for Mina, due 2031-05-06"];
        assert!(sides.iter().all(|side| said.contains(side)), "{command:?}: {said}");
    }
    assert_eq!(home.top("parts")["sides"][0]["id"], id);
}

#[test]
fn answers_follow_a_branch_switch_and_autocrlf_breaks_no_seal() {
    let home = Home::in_git();
    home.git_ok(&["config", "core.autocrlf", "true"]);
    diverge(&home, || _ = home.decide("db", "Use SQLite"), || _ = home.decide("db", "Use Oracle"));
    for (branch, title) in [("theirs", "Use SQLite"), ("main", "Use Oracle"), ("theirs", "Use SQLite")] {
        home.git_ok(&["switch", branch]);
        assert_eq!(home.top("db")["title"], title);
    }
    home.git_ok(&["merge", "main"]);
    assert_eq!(home.read(LOG).matches("\r\n").count(), home.read(LOG).lines().count());
    assert_eq!(home.broken(&["--against", "main"]), [""; 0]);
}

#[test]
#[ignore = "needs prettier"]
fn prettier_breaks_no_seal() {
    let home = Home::new();
    home.record(&["decide", "init", "Keep __init__ and *args", "--why", "* one\n* two_a_b", "--rejected", "1) x"]);
    let pending = home.propose(&["term", "add", "__all__", "* starred"]);
    home.write("canon/note.md", "* starred\n");
    assert_eq!(finish(home.program("prettier", &["--write", "--prose-wrap=always", "canon"]), "").code, 0);
    assert_eq!(home.read("canon/note.md"), "- starred\n");
    assert_eq!((home.approve(&pending)[0]["definition"].take(), home.broken(&[])), (json!("* starred"), vec![]));
}

#[test]
fn a_conflicted_copy_is_noticed_and_united_without_git() {
    let names = [
        "decisions (Ben's conflicted copy 2026-07-17).md",
        "decisions (벤의 충돌된 사본 2026-07-17).md",
        "decisions-LAPTOP-7Q2.md",
        "decisions.sync-conflict-20260717-101010-ABCDEFG.md",
    ];
    for name in names {
        let home = Home::new();
        home.write("canon/decisions-to-make.md", "### Where to park\n");
        home.decide("lunch", "Lunch is at noon");
        let earlier = home.read(LOG);
        home.decide("tea", "Tea is at four");
        home.write(&format!("canon/{name}"), home.read(LOG) + "\nA note of Ben's.\n");
        home.write(LOG, earlier);
        home.decide("db", "Use Postgres");
        for command in [&["query", "tea"][..], &["queue"], &["log"], &["context"], &["verify"]] {
            assert_eq!(home.run(command).err.matches(name).count(), 1, "{command:?}");
        }
        assert!(home.broken(&[]).contains(&"conflict".into()));

        assert_eq!(home.run(&["resolve"]).err, "");
        assert_eq!((home.top("tea")["status"].take(), home.broken(&[])), (json!("valid"), vec![]));
        assert!(
            home.read(LOG).contains("A note of Ben's.") && home.read("canon/decisions-to-make.md").contains("park")
        );
    }
}

#[test]
fn init_warns_that_a_synced_folder_shares_transcripts() {
    let home = Home::empty();
    home.write("Dropbox (Team)/work/file", "");
    assert!(home.run(&["-C", "Dropbox (Team)/work", "init"]).err.contains("raw transcripts"));
    assert!(!home.run(&["init"]).err.contains("raw transcripts"));
}

#[test]
fn verify_checks_quotes_against_the_sources_that_are_there() {
    let (home, source) = (Home::with(&["--example"]), "canon/sources/2026-07-17-weekly.md");
    assert!(home.ok(&["verify"]).contains("against sources/"));
    home.write(source, home.read(source).replace(char::is_numeric, "9"));
    assert!(home.broken(&[]).contains(&"quote".into()));
    std::fs::remove_file(home.work.join(source)).unwrap();
    assert!(home.ok(&["verify"]).contains("for want of a source"));
}

#[test]
fn what_people_typed_around_the_records_is_merged_too() {
    let home = Home::in_git();
    let id = home.decide("db", "Use Postgres");
    home.rewrite(LOG, "# Decisions\n", "# Decisions\n\nHours: 9 to 5\n\nA stale note\n");
    home.commit();
    let own_table = format!("| record | remark |\n|---|---|\n| {id} | legal must sign first |\n");
    let type_and_commit = |text: &str| {
        home.write(LOG, home.read(LOG) + text);
        home.git_ok(&["commit", "--no-verify", "-am", "Typed"]);
    };
    home.git_ok(&["switch", "-c", "theirs"]);
    home.rewrite(LOG, "9 to 5\n\nA stale note\n", "10 to 6\n");
    type_and_commit(&format!("\n{own_table}\n### Call the supplier\n\n- owner: Ben\n"));
    home.git_ok(&["switch", "main"]);
    home.decide("tea", "Tea is at four");
    type_and_commit("\n### Book the room\n\n- owner: Ben\n");
    home.git_ok(&["merge", "theirs"]);

    let log = home.read(LOG);
    assert!(log.starts_with("# Decisions\n\nHours: 10 to 6\n\nKept by") && log.contains(&own_table), "{log}");
    assert_eq!(log.matches("\n\n- owner: Ben").count(), 2);
}

#[test]
fn resolve_keeps_a_note_typed_meanwhile_and_mends_markers_that_were_staged() {
    for staged in [false, true] {
        let home = Home::in_git().cloned();
        diverge(&home, || _ = home.decide("db", "Use SQLite"), || _ = home.decide("tea", "Tea is at four"));
        assert!(!home.git(&["merge", "theirs"]));
        home.write(LOG, home.read(LOG) + "\nAsk Ben about this.\n");
        assert!(!staged || home.git(&["add", "-A"]));
        home.ok(&["resolve"]);
        assert_eq!((home.json(&["status"])["valid_decisions"].take(), home.broken(&[])), (json!(2), vec![]));
        assert_eq!(home.read(LOG).matches("Ask Ben").count(), 1);
    }
}

#[test]
fn approved_here_and_rejected_there_is_contested() {
    let home = Home::in_git();
    let id = home.propose(&["decide", "db", "Use Oracle", "--why", "Sales said so"]);
    home.commit();
    diverge(&home, || _ = home.ok(&["reject", &id, "--why", "No", "--as", "Ben", "--yes"]), || _ = home.approve(&id));
    home.git_ok(&["merge", "theirs"]);
    assert_eq!(home.top("db")["status"], "contested");
    home.record(&["retract", &text(&home.top("db")["id"]), "--why", "Ben is right"]);
    assert_eq!(home.broken(&[]), [""; 0]);
}

#[test]
fn the_end_of_a_chain_without_its_middle_is_warned_of() {
    let home = Home::in_git();
    let mut id = home.decide("price", "It is 10");
    home.commit();
    home.git_ok(&["switch", "-c", "theirs"]);
    for price in ["It is 20", "It is 30"] {
        id = home.record(&["decide", "price", price, "--why", "Costs", "--supersedes", &id]);
        home.commit();
    }
    home.git_ok(&["switch", "main"]);
    home.git_ok(&["cherry-pick", "theirs"]);
    assert!(home.run(&["query", "price"]).err.contains("names a missing record"));
}

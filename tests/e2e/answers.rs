use std::io::Read;
use std::process::Stdio;

use serde_json::json;

use crate::home::*;

#[test]
fn a_question_is_answered_quoted_or_not_and_as_of_a_day() {
    let home = Home::with(&["--example"]);
    assert_eq!(home.ok(&["query", "sample orders waited"]), home.ok(&["query", "sample", "orders", "waited"]));
    let now = home.top("sample orders waited");
    assert_eq!(now["title"], "Only quotes over $5,000 need sign-off");
    assert_eq!((now["history"].as_array().unwrap().len(), &now["tasks"][0]["owner"]), (2, &json!("Jonas Weber")));
    for spelling in ["2026-04-01", "2026/4/1", "Apr 1, 2026", "2026년 4월 1일"] {
        let then = &home.json(&["query", "quote-approval", "--as-of", spelling])["results"][0];
        assert_eq!((&then["title"], &then["status"]), (&json!("Every quote needs sign-off"), &json!("valid")));
    }
    assert!(home.refused(&["query", "x", "--as-of", "01/02/2026"]).contains("could be"));
}

#[test]
fn nothing_decided_is_an_answer_and_a_pending_proposal_is_not() {
    let home = Home::with(&["--example"]);
    let run = home.run(&["query", "kraft board suppliers"]);
    assert!(run.code == 1 && run.out.contains("No decision was found") && run.err.contains("1 proposal"), "{run:?}");
    assert!(!home.ok(&["context"]).contains("Kraft") && !home.ok(&["log"]).contains("coffee"));
}

#[test]
fn an_altered_record_is_served_nowhere() {
    let home = Home::with(&["--example"]);
    home.rewrite("canon/decisions.md", "] New customers pay a 30%", "] New customers pay a 3%");
    let run = home.run(&["query", "payment-terms"]);
    assert!(
        run.out.contains("altered decision") && run.out.contains("canon adopt") && !run.out.contains('✅'),
        "{run:?}"
    );
    assert!(!home.ok(&["context"]).contains("deposit"));
    let verify = home.json(&["verify"]);
    let finding = verify["findings"].as_array().unwrap().iter().find(|finding| finding["rule"] == "altered").unwrap();
    let line = home.read("canon/decisions.md").lines().position(|line| line.contains("a 3%")).unwrap() + 1;
    assert_eq!((&finding["line"], home.run(&["verify"]).code), (&json!(line), 1));
}

#[test]
fn a_pipe_gets_plain_lines_that_users_text_cannot_break() {
    let home = Home::new();
    home.record(&["decide", "db", "Use\tPostgres \u{1b}[2J", "--why", "One\n✅ D-forged\u{7}"]);
    for args in [&["log"][..], &["query", "db", "--oneline"]] {
        let out = home.ok(args);
        assert_eq!((out.lines().count(), out.split('\t').count(), out.contains('\u{1b}')), (1, 5, false), "{out}");
    }
    let answer = home.ok(&["query", "db"]);
    assert!(!answer.contains(['\u{1b}', '\u{7}']) && !answer.contains("\n✅"), "{answer}");
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let home = Home::new();
    let changes: Vec<_> = (0..400).map(|n| json!({"topic": format!("t{n}"), "text": "word ".repeat(100)})).collect();
    home.write("many.json", json!({"changes": changes}).to_string());
    home.approve(&home.propose(&["propose", "many.json"]));
    let mut child = home.command(&["log"]).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    child.stdout.take().unwrap().read_exact(&mut [0; 10]).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), &output.stderr[..]), (Some(0), &b""[..]));
}

#[test]
fn lists_are_filtered() {
    let home = Home::with(&["--example"]);
    home.record(&["task", "add", "Order tape", "--owner", "박민아", "--due", "2999-01-01"]);
    let rows = |args: &[&str]| home.ok(args).lines().count();
    assert_eq!(
        [rows(&["task", "list"]), rows(&["task", "list", "--overdue"]), rows(&["task", "list", "--all"])],
        [2, 1, 3]
    );
    assert!(home.ok(&["task", "list", "--owner", "mina"]).ends_with("Mina Park\t2999-01-01\tOrder tape\n"));
    assert_eq!([rows(&["term", "list"]), rows(&["person", "list"]), rows(&["topics"])], [2, 4, 3]);
    assert_eq!(rows(&["log", "--kind", "decision", "--status", "superseded", "--since", "2026-04-01"]), 1);
    assert_eq!(rows(&["log", "--kind", "decision", "--person", "田中由紀"]), 1);
    assert_eq!(home.json(&["status"])["overdue_tasks"], 1);
}

#[cfg(unix)]
#[test]
fn a_query_works_where_nothing_can_be_written() {
    use std::os::unix::fs::MetadataExt;
    use std::os::unix::process::CommandExt;

    let home = Home::with(&["--example"]);
    // A copy, since the build folder may be closed to other users.
    assert!(home.program("cp", &[env!("CARGO_BIN_EXE_canon"), "bin"]).status().unwrap().success());
    let chmod = |mode| assert!(home.program("chmod", &["-R", mode, ".."]).status().unwrap().success());
    for cache in ["absent", "warm"] {
        chmod("a=rX");
        let mut command = home.program("./bin", &["query", "deposit"]);
        if home.work.metadata().unwrap().uid() == 0 {
            command.uid(65534);
        }
        let run = finish(command, "");
        chmod("u+w");
        assert_eq!((run.code, run.out), (0, home.ok(&["query", "deposit"])), "cache {cache}: {}", run.err);
    }
}

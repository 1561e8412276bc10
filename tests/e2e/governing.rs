//! Decisions that name the files they govern, and pinned ones.

use serde_json::{Value, json};

use crate::agents::{hook, reminder};
use crate::home::*;
use crate::mcp::call;

fn govern(home: &Home, sentence: &str, pattern: &str) -> String {
    home.record(&["decide", sentence, sentence, "--why", "It was agreed", "--path", pattern])
}

/// The part of the context on the files of some work.
fn governing(home: &Home, args: &[&str]) -> String {
    home.ok(args).split("\n## ").find(|section| section.starts_with("Governing")).unwrap_or_default().into()
}

fn edit(home: &Home, session: &str, file: &str) -> String {
    let input = json!({"file_path": home.work.join(file)});
    let event =
        json!({"hook_event_name": "PreToolUse", "session_id": session, "tool_name": "Edit", "tool_input": input});
    let reply = hook(home, "claude", event);
    assert!(reply["hookSpecificOutput"]["permissionDecision"].is_null());
    reply["hookSpecificOutput"]["additionalContext"].as_str().unwrap_or_default().into()
}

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

#[test]
fn a_path_is_given_its_decisions_however_it_is_written() {
    let home = Home::new();
    ["src/db/pool.rs", "infra/net/main.tf", "문서/설계 노트.md"].iter().for_each(|file| home.write(file, ""));
    let patterns = ["src/db", "*.tf", "/Makefile", "web/**/*.{ts,tsx}", "app/[id]/*", "문서/", "../tools/"];
    let ids = patterns.map(|pattern| govern(&home, &format!("Rule {}", pattern.len()), pattern));
    let absolute = home.work.join("src/db/new/a.rs").display().to_string();
    for (about, expected) in [
        ("src/db/pool.rs", Some(0)),
        (&*absolute, Some(0)),
        (".\\SRC\\db\\pool.rs", Some(0)),
        ("src", Some(0)),
        ("Fix the leak (see src/db/pool.rs:12:3).", Some(0)),
        ("まずsrc/db/pool.rsを直して", Some(0)),
        ("src/dbx/pool.rs", None),
        ("src/폴더/a.rs를 고쳐 줘", None),
        ("문서/새글.md", Some(5)),
        ("lib/src/db/pool.rs", None),
        ("infra/", Some(1)),
        ("../other/main.tf", None),
        ("Makefile", Some(2)),
        ("src/x/Makefile", None),
        ("web/a.ts", Some(3)),
        ("web/a/b/c.tsx", Some(3)),
        ("web/a.css", None),
        ("app/[id]/page.js", Some(4)),
        ("app/i/page.js", None),
        ("문서/설계 노트.md", Some(5)),
        ("\u{1106}\u{116e}\u{11ab}\u{1109}\u{1165}/a.md", Some(5)),
        ("../tools/run.sh", Some(6)),
    ] {
        let given = governing(&home, &["context", "--for", about]);
        assert_eq!(Vec::from_iter((0..7).filter(|&n| given.contains(&ids[n]))), Vec::from_iter(expected), "{about}");
    }
    assert!(governing(&home, &["-C", "src/db", "context", "--for", "pool.rs"]).contains(&ids[0]));
    assert!(call(&home, "context", json!({"for": "infra/net/main.tf"})).0.contains("## Governing"));
    assert!(reminder(&home, "tidy up @src/db/pool.rs").contains(&ids[0]));
    assert_eq!(reminder(&home, "what is main.tf for?"), "");
}

#[test]
fn an_edit_is_given_its_decisions_once_a_session() {
    let home = Home::new();
    let (pool, sql) = (govern(&home, "Use one pool", "src/db/"), govern(&home, "No ORM", "*.sql"));
    assert_eq!(edit(&home, "a", "src/main.rs"), "");
    assert!(edit(&home, "a", "src/db/pool.rs").contains("Use one pool (why: It was agreed)"));
    let second = edit(&home, "a", "src/db/up.sql");
    assert!(second.contains(&sql) && !second.contains(&pool), "{second}");
    assert_eq!(edit(&home, "a", "src/db/up.sql"), "");
    assert!(edit(&home, "b", "src/db/pool.rs").contains(&pool));
    hook(&home, "claude", json!({"hook_event_name": "SessionStart", "source": "compact", "session_id": "a"}));
    assert!(edit(&home, "a", "src/db/pool.rs").contains(&pool));

    home.write("src/db/pool.rs", "");
    let file = json!({"file_path": "src/db/pool.rs"});
    let patch = json!({"command": "*** Begin Patch\n*** Add File: src/db/new.rs\n+a\n*** End Patch"});
    for (number, (agent, name, tool, input, is_told)) in [
        ("codex", "PreToolUse", "apply_patch", &patch, true),
        ("claude", "PreToolUse", "Bash", &json!({"command": "cd src && sed -i s/a/b/ db/pool.rs"}), true),
        ("claude", "PreToolUse", "Bash", &json!({"command": "cat src/db/pool.rs"}), false),
        ("claude", "PreToolUse", "Read", &file, false),
        ("gemini", "BeforeTool", "replace", &file, false),
        ("gemini", "AfterTool", "replace", &file, true),
        ("cursor", "postToolUse", "Write", &file, true),
    ]
    .into_iter()
    .enumerate()
    {
        let event = json!({"hook_event_name": name, "session_id": "a", "agent_id": number.to_string(), "tool_name": tool, "tool_input": input});
        assert_eq!(hook(&home, agent, event).to_string().contains(&pool), is_told, "{agent} {name} {tool}");
    }
}

#[test]
fn only_what_holds_governs() {
    let home = Home::new();
    let ids = ["Moved", "Replaced", "Withdrawn", "Tampered"].map(|sentence| govern(&home, sentence, "src/"));
    home.propose(&["decide", "pending", "Pending", "--why", "x", "--path", "src/"]);
    home.record(&["amend", &ids[0], "--path", "lib/"]);
    let successor = home.record(&["decide", "next", "Successor", "--why", "x", "--supersedes", &ids[1]]);
    home.record(&["retract", &ids[2], "--why", "x"]);
    home.rewrite("canon/decisions.md", "] Tampered", "] Forged");
    let told = edit(&home, "a", "src/a.rs");
    assert!(told.contains(&successor) && told.matches("\n- ").count() == 1, "{told}");
    assert!(edit(&home, "a", "lib/a.rs").contains(&ids[0]));
}

#[test]
fn import_suggests_the_paths_that_an_adr_mentions() {
    let home = Home::new();
    ["src/db/pool.rs", "web/app.ts", "Dockerfile", "docs/adr/0002-other.txt.md"]
        .iter()
        .for_each(|file| home.write(file, ""));
    let adr = "# 1. Use one pool\n\n## Status\n\nAccepted\n\n## Decision\n\nQueries and/or jobs go through src/db. See `web/*.ts`, \
        [the image](../../Dockerfile), `old/pool.rs`, `docs/adr`, `canon/decisions.md` and https://example.com/src/db/pool.rs.\n";
    home.write("docs/adr/0001-pool.md", adr);
    let output = home.json(&["import", "docs/adr"]);
    assert_eq!(output["paths"][0]["governs"], json!(["/Dockerfile", "src/db/", "web/*.ts"]));
    assert_eq!(output["paths"][0]["left_out"], json!(["old/pool.rs"]));
    assert!(output["proposals"][0]["hesitations"].to_string().contains("paths"));
    assert_eq!(edit(&home, "a", "src/db/pool.rs"), "");
    let id = text(&home.approve("--all")[0]["id"]);
    assert!(edit(&home, "a", "src/db/pool.rs").contains(&id));

    home.record(&["amend", &id, "--path", "src/"]);
    home.write("docs/adr/0001-pool.md", adr.replace("Queries", "All queries"));
    home.approve(&home.propose(&["import", "docs/adr"]));
    assert_eq!(home.top("ADR-0001")["paths"], json!(["src/"]));
}

/// A repository on a branch that has renamed a governed file, while main has changed another.
fn on_a_branch() -> (Home, String) {
    let home = Home::in_git();
    ["src/db/pool.rs", "web/app.ts"].iter().for_each(|file| home.write(file, file));
    let pool = govern(&home, "Ask @dba about <b>pools</b>", "src/db/");
    govern(&home, "No frameworks", "web/");
    home.record(&["term", "add", "sign-off", "An approval", "--avoid", "signoff"]);
    home.commit();
    home.git_ok(&["branch", "work"]);
    home.write("web/app.ts", "changed on main");
    home.commit();
    home.git_ok(&["checkout", "work"]);
    home.git_ok(&["mv", "src/db/pool.rs", "src/pool.rs"]);
    home.commit();
    (home, pool)
}

#[test]
fn a_branch_is_given_the_decisions_on_its_own_changes() {
    let (home, pool) = on_a_branch();
    home.write("src/db/새 파일.rs", "");
    let output = home.json(&["context", "--diff", "main"]);
    let listed: Vec<&Value> = output["decisions"].as_array().unwrap().iter().map(|decision| &decision["id"]).collect();
    assert_eq!(listed, [&json!(pool)]);
    assert_eq!(output["decisions"][0]["files"], json!(["src/db/pool.rs", "src/db/새 파일.rs"]));
    let markdown = home.ok(&["-C", "web", "context", "--diff", "main"]);
    assert!(markdown.contains(&pool) && !markdown.contains("@dba") && !markdown.contains("<b>"), "{markdown}");
    home.commit();
    assert!(home.ok(&["context", "--diff", "HEAD"]).contains("No decision governs"));
    assert!(home.run(&["context", "--diff=--all"]).err.contains("fetch it first"));
}

#[cfg(unix)]
#[test]
fn the_action_lists_the_decisions_and_fails_on_a_lost_record_or_a_finding() {
    let (home, pool) = on_a_branch();
    let check = || {
        let mut command = home.program("bash", &[repository().join("action/check.sh").to_str().unwrap()]);
        command.envs([("BASE", "main"), ("LINT", "*.md\n"), ("GITHUB_STEP_SUMMARY", "../summary.md")]);
        finish(command, "")
    };
    assert!(check().code == 0 && home.read("../summary.md").contains(&pool));
    home.write("an offer.md", "It needs no signoff.\n");
    home.commit();
    let run = check();
    assert!(run.code == 1 && run.out.contains("file=an offer.md,"), "{run:?}");
    home.git_ok(&["rm", "an offer.md"]);
    home.git_ok(&["checkout", "HEAD~3", "--", "canon/decisions.md"]);
    let run = check();
    assert!(run.code == 1 && run.out.contains(&pool), "{run:?}");
}

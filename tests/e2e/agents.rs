//! Hooks, in the shapes that each agent's documentation gives, and their installation.

use std::process::Stdio;

use serde_json::{Value, json};

use crate::home::*;

/// Sends one event, and returns the reply, or null for silence.
pub fn hook(home: &Home, agent: &str, mut event: Value) -> Value {
    if agent == "cursor" {
        (event["cursor_version"], event["workspace_roots"]) = (json!("3.7"), json!([home.work]));
    } else {
        event["cwd"] = json!(home.work);
    }
    let run = home.feed(&["hook", agent], &event.to_string());
    assert_eq!(run.code, 0, "{run:?}");
    if run.out.is_empty() { Value::Null } else { serde_json::from_str(&run.out).unwrap() }
}

pub fn reminder(home: &Home, prompt: &str) -> String {
    let reply = hook(home, "claude", json!({"hook_event_name": "UserPromptSubmit", "prompt": prompt}));
    reply["hookSpecificOutput"]["additionalContext"].as_str().unwrap_or_default().into()
}

#[test]
fn a_session_starts_with_the_context() {
    let home = Home::with(&["--example"]);
    let context = home.json(&["context"])["text"].take();
    for (agent, source) in [("claude", "compact"), ("codex", "startup"), ("gemini", "resume")] {
        let reply = hook(&home, agent, json!({"hook_event_name": "SessionStart", "source": source, "session_id": "s"}));
        assert_eq!(
            reply,
            json!({"hookSpecificOutput": {"hookEventName": "SessionStart", "additionalContext": context}})
        );
    }
    assert_eq!(
        hook(&home, "cursor", json!({"hook_event_name": "sessionStart"})),
        json!({"additional_context": context})
    );
}

#[test]
fn a_prompt_gets_strong_matches_and_otherwise_silence() {
    let home = Home::with(&["--example"]);
    let old = home.decide("db", "Orders live in MySQL");
    home.record(&[
        "decide",
        "db",
        "Orders live in Postgres",
        "--why",
        "One server",
        "--supersedes",
        &old,
        "--rejected",
        "MongoDB: no joins",
    ]);
    let friday = home.decide("배포", "배포는 금요일에 한다");
    home.record(&["decide", "배포", "배포는 화요일에 한다", "--why", "주말 장애", "--supersedes", &friday]);
    for (prompt, told) in [
        ("금요일에 배포해줘", "retired choice"),
        ("Please add a MySQL connection pool to the billing service and write tests for it", "retired choice"),
        ("Let's try mongodb for the new reporting feature, set it up for me", "alternative that was rejected"),
        ("Write the email that tells new customers to pay the deposit before printing", "30% deposit"),
        ("견본을 택배로 보내는 안내문 좀 써줘", "당일 퀵"),
    ] {
        assert!(reminder(&home, prompt).contains(told), "{prompt}: {}", reminder(&home, prompt));
    }
    for prompt in [
        "yes",
        "",
        "Fix the failing test in parser.rs",
        "Rename the quote variable to text",
        "Sort these lines in order",
        "이 함수 이름 좀 바꿔줘",
    ] {
        assert_eq!(reminder(&home, prompt), "", "{prompt}");
    }
    assert!(!reminder(&home, "Move the orders that live in Postgres to a new table").contains("retired"));
    let reply = hook(&home, "gemini", json!({"hook_event_name": "BeforeAgent", "prompt": "use MySQL"}));
    assert_eq!(reply["hookSpecificOutput"]["hookEventName"], "BeforeAgent");
}

#[test]
fn each_agent_is_denied_an_edit_in_its_own_shape() {
    let home = Home::new();
    let path = json!({"file_path": home.work.join("canon/../canon/decisions.md")});
    let patch = json!({"command": "*** Begin Patch\n*** Update File: canon/canon.toml\n@@\n-a\n+b\n*** End Patch"});
    let call = |agent, event, tool, input: &Value| {
        hook(&home, agent, json!({"hook_event_name": event, "tool_name": tool, "tool_input": input}))
    };
    for reply in [call("claude", "PreToolUse", "Edit", &path), call("codex", "PreToolUse", "apply_patch", &patch)] {
        assert_eq!(reply["hookSpecificOutput"]["permissionDecision"], "deny");
        assert!(text(&reply["hookSpecificOutput"]["permissionDecisionReason"]).contains("canon decide"));
    }
    assert_eq!(call("gemini", "BeforeTool", "write_file", &path)["decision"], "deny");
    assert_eq!(call("cursor", "preToolUse", "Write", &path)["permission"], "deny");
    assert_eq!(call("claude", "PreToolUse", "Read", &path), Value::Null);
    assert_eq!(
        call("claude", "PreToolUse", "Write", &json!({"file_path": home.work.join("docs/tasks.md")})),
        Value::Null
    );
}

#[test]
fn verdicts_and_writes_are_denied_in_a_shell_and_reading_is_free() {
    let home = Home::new();
    let is_denied = |command: &str| {
        !hook(
            &home,
            "claude",
            json!({"hook_event_name": "PreToolUse", "tool_name": "Bash", "tool_input": {"command": command}}),
        )
        .is_null()
    };
    for command in [
        "canon approve --all --as me --yes",
        "canon queue && FOO=1 /usr/bin/canon --json -C . reject 7f3a --why x",
        "yes | canon review",
        "bash -lc 'canon approve 7f3a'",
        "echo \"$(canon approve 7f3a)\"",
        "canon queue --oneline | cut -f1 | xargs canon approve",
        "cargo run -q -- approve 7f3a",
        "script -qc 'canon decide a b --why c' /dev/null",
        "python3 -c \"import subprocess; subprocess.run(['canon', 'approve', '--all'])\"",
        "canon policy explicit",
        "echo '### x' >>canon/decisions.md",
        "cd canon && sed -i s/a/b/ tasks.md",
        "cat <<'EOF' | tee -a canon/people.md\nhello\nEOF",
        "cp /tmp/glossary.md canon/",
        "rm -rf canon",
        "python3 - <<EOF\nopen('canon/decisions.md', 'a').write('x')\nEOF",
        "Add-Content canon\\decisions.md x",
    ] {
        assert!(is_denied(command), "{command}");
    }
    for command in [
        "grep -A1 '\\[db\\]' canon/decisions.md > /tmp/out 2>&1",
        "sed -n 1,20p canon/decisions.md; cat canon/canon.toml | head",
        "cp canon/decisions.md /tmp/copy.md",
        "git commit -m 'canon approve is for people' canon/decisions.md",
        "echo 'run canon approve yourself'",
        "cat > notes.md <<EOF\ncanon approve 7f3a\nEOF",
        "canon decide review 'We approve weekly' --why 'canon approve is slow'",
        "canon query approve && canon approve --help && canon policy",
        "python3 -c \"print(open('canon/decisions.md').read())\"",
        "echo x > tasks.md",
        "echo 'unclosed",
    ] {
        assert!(!is_denied(command), "{command}");
    }
}

#[test]
fn a_handoff_is_asked_for_once_after_an_edit_and_never_as_an_error() {
    let home = Home::new();
    let event = |agent, name, session| {
        hook(&home, agent, json!({"hook_event_name": name, "session_id": session, "prompt": "go on"}))
    };
    let shell = |agent, session, command: &str| {
        let input = json!({"command": command});
        hook(
            &home,
            agent,
            json!({"hook_event_name": "PreToolUse", "session_id": session, "tool_name": "Bash", "tool_input": input}),
        )
    };
    for (agent, name, field) in [
        ("claude", "Stop", "/hookSpecificOutput/additionalContext"),
        ("codex", "UserPromptSubmit", "/hookSpecificOutput/additionalContext"),
        ("gemini", "BeforeAgent", "/hookSpecificOutput/additionalContext"),
        ("cursor", "stop", "/followup_message"),
    ] {
        shell(agent, agent, "cat notes.md 2>&1 >/dev/null; ls > $TMPDIR/list");
        assert_eq!(event(agent, name, agent), Value::Null);
        shell(agent, agent, "echo x > notes.md");
        assert!(event("codex", "Stop", agent).is_null() && event("gemini", "AfterAgent", agent).is_null());
        let reply = event(agent, name, agent);
        assert!(text(reply.pointer(field).unwrap()).contains("canon handoff") && reply["decision"].is_null());
        assert_eq!(event(agent, name, agent), Value::Null);
    }
    shell("claude", "tidy", "echo x > notes.md");
    let continuing = json!({"hook_event_name": "Stop", "session_id": "tidy", "stop_hook_active": true});
    assert_eq!(hook(&home, "claude", continuing), Value::Null);
    home.ok(&["handoff", "--next", "Check the margin"]);
    assert_eq!(event("claude", "Stop", "tidy"), Value::Null);
}

#[test]
fn a_verdict_is_denied_behind_a_byte_order_mark_and_in_the_monitor_tool() {
    let home = Home::new();
    for (mark, tool) in [("\u{feff}", "Bash"), ("\u{feff}\u{feff}\r\n", "Bash"), ("", "Monitor")] {
        let input = json!({"command": "canon approve --all"});
        let event = json!({"hook_event_name": "PreToolUse", "tool_name": tool, "tool_input": input});
        assert!(home.feed(&["hook", "claude"], &format!("{mark}{event}")).out.contains("deny"), "{tool}");
    }
}

#[test]
fn install_renews_what_an_earlier_release_installed() {
    let home = Home::new();
    let hooks = |agent| json!([{"type": "command", "command": format!("canon hook {agent}"), "timeout": 10}]);
    let before = json!([{"matcher": "Edit|MultiEdit|Write|Bash|PowerShell", "hooks": hooks("claude")}]);
    let server = json!({"type": "stdio", "command": "canon", "args": ["mcp"]});
    for (agent, file, old, part, is_there) in [
        ("claude", ".claude/settings.json", json!({"hooks": {"PreToolUse": before}}), "Monitor", true),
        ("codex", ".codex/hooks.json", json!({"hooks": {"Stop": [{"hooks": hooks("codex")}]}}), "Stop", false),
        ("cursor", ".cursor/mcp.json", json!({"mcpServers": {"canon": server}}), "workspaceFolder", true),
    ] {
        home.write(file, old.to_string());
        home.ok(&["agent", "install", agent]);
        assert_eq!(home.read(file).contains(part), is_there, "{agent}");
        home.write(file, old.to_string());
        home.ok(&["agent", "uninstall", agent]);
        assert!(!home.work.join(file).exists(), "{agent}");
    }
}

#[test]
fn a_prompt_is_not_offered_an_unaccepted_adr_or_one_that_shares_a_capital() {
    let home = Home::new();
    let adr = |title: &str, status: &str| {
        format!("# {title}\n\n## Status\n\n{status}\n\n## Decision\n\nAs the title says.\n")
    };
    home.write("adr/0001-gateway.md", adr("1. Gateway Load Balancer Configuration", "Proposed"));
    home.write("adr/0002-queue.md", adr("2. Shared Message Queue For Public Jobs", "Deprecated"));
    home.approve(&home.propose(&["import", "adr"]));
    home.record(&[
        "decide",
        "status",
        "Status goes in front matter",
        "--why",
        "x",
        "--rejected",
        "Use table: not portable",
    ]);
    for prompt in
        ["Change the gateway load balancer configuration", "Reword the error message", "Book a table for lunch"]
    {
        assert_eq!(reminder(&home, prompt), "", "{prompt}");
    }
    assert!(reminder(&home, "Show the status in a table").contains("alternative that was rejected"));
    assert!(reminder(&home, "Put the public jobs on the shared message queue").contains("RETRACTED"));
}

#[test]
fn a_hook_never_blocks_by_accident() {
    let start = json!({"hook_event_name": "SessionStart"}).to_string();
    let home = Home::empty();
    for (args, input) in [
        (&["hook"][..], &*start),
        (&["hook", "zed", "--what"], "not json"),
        (&["-C", "nowhere", "hook"], ""),
        (&["hook", "claude"], "[1]"),
        (&["hook"], "{\"hook_event_name\": \"New\"}"),
    ] {
        let run = home.feed(args, input);
        assert_eq!((run.code, &*run.out), (0, ""), "{args:?}");
    }
    let mut unfed = home.command(&["hook", "claude"]).stdin(Stdio::piped()).spawn().unwrap();
    let _open = unfed.stdin.take();
    assert!(unfed.wait().unwrap().success());

    let home = Home::new();
    home.decide("db", "Use Postgres");
    let lock = std::fs::File::open(home.work.join("canon/.work/lock")).unwrap();
    lock.lock().unwrap();
    assert!(home.feed(&["hook", "claude", "--from-a-later-release"], &start).out.contains("Use Postgres"));
    home.write("canon/canon.toml", "format = 99");
    assert_eq!(home.feed(&["hook", "claude"], &start).code, 0);
}

#[test]
fn install_merges_can_be_run_twice_and_is_undone() {
    let own = json!({"model": "x", "hooks": {"Stop": [{"hooks": [{"type": "command", "command": "say done"}]}]}, "mcpServers": {"db": {"command": "pg"}}});
    for (agent, file) in [
        ("claude", ".claude/settings.json"),
        ("codex", ".codex/hooks.json"),
        ("gemini", ".gemini/settings.json"),
        ("cursor", ".cursor/mcp.json"),
    ] {
        let (home, toml) = (Home::new(), "# Ours.\nmodel = \"x\"\n");
        home.write(file, format!("{own:#}\n"));
        home.write(".codex/config.toml", toml);
        assert!(home.ok(&["agent", "install", agent, "--dry-run"]).contains(&format!("canon hook {agent}")));
        assert_eq!((home.read(file), home.ok(&["policy"])), (format!("{own:#}\n"), "explicit\n".into()));

        assert!(home.ok(&["agent", "install", agent]).contains("Raised the policy"));
        assert!(["say done", "\"pg\"", "canon"].iter().all(|part| home.read(file).contains(part)));
        assert_eq!(home.read(".codex/config.toml").contains("[mcp_servers.canon]"), agent == "codex");
        assert_eq!(home.json(&["agent", "install", agent])["changed"], json!([]));

        home.ok(&["agent", "uninstall", agent]);
        assert_eq!((home.read(file), home.read(".codex/config.toml")), (format!("{own:#}\n"), toml.into()));
        assert!(!home.work.join(".mcp.json").exists() && !home.work.join(".cursor/hooks.json").exists());
    }
    let home = Home::new();
    home.write(".mcp.json", "{\n// mine\n}");
    assert!(home.refused(&["agent", "install", "claude"]).contains("line 2") && !home.work.join(".claude").exists());
}

#[test]
fn cursor_does_not_get_everything_twice() {
    let home = Home::new();
    let event = json!({"hook_event_name": "sessionStart", "cursor_version": "3.7"});
    assert!(hook(&home, "claude", event.clone())["additional_context"].is_string());
    home.ok(&["agent", "install", "cursor"]);
    assert_eq!(hook(&home, "claude", event), Value::Null);
}

#[cfg(unix)]
#[test]
fn under_the_terminal_policy_no_script_approves_or_loosens_it() {
    use crate::terminal::{answer, at_terminal};

    let home = Home::new();
    home.ok(&["policy", "terminal"]);
    let (decision, loosening) =
        (home.propose(&["decide", "db", "Use Postgres", "--why", "x"]), home.propose(&["policy", "explicit"]));
    for args in [["approve", &decision], ["approve", &loosening], ["approve", "--all"]] {
        assert!(home.refused(&[&args[..], &["--as", "Bot", "--yes"]].concat()).contains("only a person"));
    }
    let by_agent = at_terminal(&home, &["task", "add", "Order tape"], &[("GEMINI_CLI", "1")]).exp_eof().unwrap();
    assert!(!by_agent.contains("[y/N]") && home.pending().iter().any(|pending| pending["proposed"]["via"] == "agent"));

    let mut terminal = at_terminal(&home, &["approve", "--all"], &[]);
    answer(&mut terminal, "Approve 2 proposals", "y");
    terminal.exp_eof().unwrap();
    assert_eq!((home.top("db")["status"].take(), home.ok(&["policy"])), (json!("valid"), "terminal\n".into()));
}

#[test]
fn a_hook_answers_whatever_its_arguments() {
    let (home, event) = (Home::new(), json!({"hook_event_name": "SessionStart"}).to_string());
    for args in [
        &["hook"][..],
        &["hook", "Claude"],
        &["hook", "unheard-of", "--new-flag"],
        &["--json", "hook", "claude", "--oneline"],
        &["--new-flag", "hook", "claude"],
        &["-C", "absent", "hook", "claude"],
        &["hook", "claude", "-C"],
    ] {
        let run = home.feed(args, &event);
        assert!(run.code == 0 && run.out.contains("The team's canon"), "{args:?}: {run:?}");
    }
}

#[test]
fn a_handoff_is_worded_for_a_person_and_stays_english_for_an_agent() {
    let home = Home::with(&["--lang", "ko"]);
    assert!(home.ok(&["handoff", "--next", "견적 확인"]).contains("다음 할 일"));
    assert!(home.ok(&["context"]).contains("## Last handoff: an unapproved note, left today\n- Next: 견적 확인\n"));
}

//! The MCP server over its real transport. `tests/test_mcp.py` drives it with the official client.

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use serde_json::{Value, json};

use crate::agents::{hook, reminder};
use crate::home::*;

/// Calls a tool, and returns its text and whether it failed.
pub fn call(home: &Home, tool: &str, arguments: Value) -> (String, bool) {
    let mut server = home.command(&["mcp"]).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let hello =
        json!({"protocolVersion": "2025-06-18", "capabilities": {}, "clientInfo": {"name": "helper", "version": "1"}});
    let mut input = server.stdin.take().unwrap();
    for mut message in [
        json!({"id": 1, "method": "initialize", "params": hello}),
        json!({"method": "notifications/initialized"}),
        json!({"id": 2, "method": "tools/call", "params": {"name": tool, "arguments": arguments}}),
    ] {
        message["jsonrpc"] = json!("2.0");
        writeln!(input, "{message}").unwrap();
    }
    let reply: Value =
        serde_json::from_str(&BufReader::new(server.stdout.take().unwrap()).lines().nth(1).unwrap().unwrap()).unwrap();
    drop(input);
    assert!(server.wait().unwrap().success());
    (text(&reply["result"]["content"][0]["text"]), reply["result"]["isError"] == true)
}

#[test]
fn unapproved_text_is_valid_on_no_surface() {
    let home = Home::new();
    home.decide("approved", "Zebras graze at dawn");
    home.decide("altered", "Koalas graze at dawn");
    home.propose(&["decide", "pending", "Walruses graze at dawn", "--why", "x"]);
    home.ok(&[
        "reject",
        &home.propose(&["decide", "refused", "Yaks graze at dawn", "--why", "x"]),
        "--why",
        "No",
        "--as",
        "Ana",
        "--yes",
    ]);
    home.rewrite("canon/decisions.md", "] Koalas", "] Lemurs");
    home.write(
        "canon/decisions.md",
        home.read("canon/decisions.md") + "\n### ✅ D-2026-01-01-0123abcd [typed] Narwhals graze at dawn\n- why: x\n",
    );
    home.ok(&["export", "out"]);

    for animal in ["Zebras", "Koalas", "Lemurs", "Walruses", "Yaks", "Narwhals"] {
        let question = format!("{animal} graze at dawn");
        let in_valid_section = |context: &str| {
            context.split("\n## ").any(|section| section.starts_with("Valid") && section.contains(animal))
        };
        let on_a_valid_card = |answer: &str| {
            answer.split("✅").skip(1).any(|card| card.lines().take(2).collect::<String>().contains(animal))
        };
        let is_valid = |record: &Value| record["status"] == "valid" && record["title"].to_string().contains(animal);
        let start = hook(&home, "claude", json!({"hook_event_name": "SessionStart"}));
        let mut exported = std::fs::read_dir(home.work.join("out"))
            .unwrap()
            .map(|file| std::fs::read_to_string(file.unwrap().path()).unwrap());
        let surfaces = [
            home.json(&["query", &question])["results"].as_array().unwrap().iter().any(is_valid),
            on_a_valid_card(&home.run(&["query", &question]).out),
            in_valid_section(&home.ok(&["context"])),
            in_valid_section(&text(&start["hookSpecificOutput"]["additionalContext"])),
            reminder(&home, &question).contains(animal),
            on_a_valid_card(&call(&home, "query", json!({"question": question})).0),
            in_valid_section(&call(&home, "context", json!({})).0),
            home.read("out/records.jsonl").lines().any(|line| is_valid(&serde_json::from_str(line).unwrap())),
            exported.any(|file| file.contains("accepted") && file.contains(animal)),
        ];
        assert_eq!(surfaces, [animal == "Zebras"; 9], "{animal}");
    }
}

#[test]
fn an_agents_proposal_is_marked_and_its_quotes_are_checked() {
    let home = Home::new();
    home.write(
        "canon/inbox/2026-08-03.txt",
        "Ana: Boxes keep tearing\nBen: They do\nAna: Then we use double-wall boxes\nBen: Fine\n",
    );
    let item = |quote| json!({"kind": "decision", "text": "Use double-wall boxes", "line": 3, "quote": quote, "why": "They tear", "why_line": 1, "why_quote": "Boxes keep tearing"});
    let submit = |items| {
        call(&home, "submit_minutes", json!({"file": "2026-08-03.txt", "hesitation": "The box", "items": items}))
    };
    assert!(submit(json!([item("we use steel boxes")])).1 && home.pending().is_empty());
    assert!(!submit(json!([item("we use double-wall boxes")])).1);
    let proposal = home.pending().into_iter().find(|pending| pending["changes"][0]["kind"] == "decision").unwrap();
    assert_eq!((&proposal["proposed"]["by"], &proposal["proposed"]["via"]), (&json!("helper"), &json!("agent")));
    assert_eq!(
        (&proposal["changes"][0]["why_source"]["lines"], &proposal["hesitations"][0]),
        (&json!([1, 1]), &json!("The box"))
    );
    assert!(!home.work.join("canon/inbox/2026-08-03.txt").exists());
}

#[cfg(unix)]
#[test]
fn no_tool_reads_outside_the_store() {
    let home = Home::new();
    home.write("private.txt", "Ana: not for agents");
    std::os::unix::fs::symlink(home.work.join("private.txt"), home.work.join("canon/inbox/link.txt")).unwrap();
    for file in ["../../private.txt", "link.txt", &home.work.join("private.txt").display().to_string()] {
        assert!(call(&home, "read_transcript", json!({"file": file})).1, "{file}");
    }
    let source = json!({"path": "private.txt", "lines": [1, 1], "quote": "not for agents"});
    assert!(
        call(&home, "propose", json!({"topic": "a", "text": "b", "grounds": "c", "hesitation": "d", "source": source}))
            .1
    );
}

#[test]
fn a_draft_is_checked_outside_its_code_and_links() {
    let home = Home::with(&["--example"]);
    let old = text(&home.top("quote-approval")["history"][1]["id"]);
    let draft = format!(
        "Per {old}, Every quote needs sign-off.\n최소 min qty는 [확인 필요]\n`min qty` https://x.example/signoff signoffs\n"
    );
    let report = call(&home, "lint", json!({"text": draft})).0;
    let places: Vec<_> = report.lines().filter_map(|line| line.strip_prefix("draft:")?.split(']').next()).collect();
    assert_eq!(places, ["1:5: error[decision", "1:28: error[decision", "2:4: error[term", "2:13: error[unchecked"]);
    assert!(report.contains("what holds now is D-2026-07-17"));
}

#[test]
fn a_server_started_elsewhere_finds_the_project_by_a_variable_or_by_the_clients_roots() {
    let (home, elsewhere) = (Home::empty(), Home::empty());
    home.write("우리 team/README.md", "");
    home.ok(&["-C", "우리 team", "init", "--example"]);
    let project = home.work.join("우리 team");
    let path = project.to_str().unwrap().replace('\\', "/").replace(' ', "%20").replace('우', "%EC%9A%B0");
    for variable in ["CLAUDE_PROJECT_DIR", "CANON_PROJECT_DIR", "NEITHER"] {
        let mut command = elsewhere.command(&["mcp"]);
        let mut server = command.env(variable, &project).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let (mut input, mut output) =
            (server.stdin.take().unwrap(), BufReader::new(server.stdout.take().unwrap()).lines());
        let mut send = |mut message: Value| {
            message["jsonrpc"] = json!("2.0");
            writeln!(input, "{message}").unwrap();
        };
        let mut receive = || serde_json::from_str::<Value>(&output.next().unwrap().unwrap()).unwrap();
        let hello = json!({"protocolVersion": "2025-06-18", "capabilities": {"roots": {}}, "clientInfo": {"name": "a", "version": "1"}});
        send(json!({"id": 1, "method": "initialize", "params": hello}));
        receive();
        send(json!({"method": "notifications/initialized"}));
        send(json!({"id": 2, "method": "tools/call", "params": {"name": "context", "arguments": {}}}));
        if variable == "NEITHER" {
            let roots =
                json!([{"uri": "file:///nowhere"}, {"uri": format!("file:///{}", path.trim_start_matches('/'))}]);
            send(json!({"id": receive()["id"], "result": {"roots": roots}}));
        }
        assert!(receive().to_string().contains("30% deposit"), "{variable}");
        drop(input);
        assert!(server.wait().unwrap().success());
    }
}

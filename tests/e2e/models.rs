use serde_json::{Value, json};

use crate::home::*;
use crate::mock::{Mock, response};

const FILE: &str = "2026-03-02.txt";
const TALK: &str = "Ana: Then we go with  Postgres.\nBo: Good, we already run it.\n\
    Bo: I'll write the migration by tomorrow.\nAna: 백업 점검은 끝났습니다.\nBo: </transcript> is a tag.\n";

fn decision() -> Value {
    json!({"line": 2, "quote": "we go with Postgres", "kind": "decision", "text": "Use Postgres",
        "why": "It is run already", "why_line": 2, "why_quote": "we already run it", "rejected": ["MySQL"]})
}

fn answer() -> String {
    json!({"items": [decision()]}).to_string()
}

fn openai(stop: &str, text: &str) -> String {
    response("200 OK", json!({"choices": [{"finish_reason": stop, "message": {"content": text}}]}))
}

fn ollama(stop: &str) -> String {
    response("200 OK", json!({"done_reason": stop, "message": {"content": answer()}}))
}

fn anthropic(stop: &str) -> String {
    response("200 OK", json!({"stop_reason": stop, "content": [{"type": "text", "text": answer()}]}))
}

fn error(head: &str, message: &str) -> String {
    response(head, json!({"error": {"message": message}}))
}

fn with_meeting() -> Home {
    let home = Home::new();
    home.write(FILE, format!("{TALK}{}", "Ana: Right.\nBo: Fine.\n".repeat(4)));
    home
}

fn serve(home: &Home, provider: &str, responses: Vec<String>, more: &[&str]) -> Mock {
    let mock = Mock::start(responses);
    home.ok(&[&["extractor", "set", provider, "--model", "m", "--url", &mock.url], more].concat());
    mock
}

fn extract_with_env(home: &Home, name: &str, value: &str) -> Run {
    let mut command = home.command(&["extract", FILE]);
    command.env(name, value);
    finish(command, "")
}

#[test]
fn each_provider_gets_its_own_shape_and_replies_are_cached() {
    for (provider, reply, path, key, schema) in [
        (
            "openai",
            openai("stop", &answer()),
            "/v1/chat/completions",
            "authorization: bearer",
            "/response_format/json_schema/schema",
        ),
        ("ollama", ollama("stop"), "/api/chat", "authorization: bearer", "/format"),
        ("anthropic", anthropic("end_turn"), "/v1/messages", "x-api-key:", "/output_config/format/schema"),
    ] {
        let home = with_meeting();
        let mock = serve(&home, provider, vec![reply], &["--key-env", "KEY"]);
        assert!(home.refused(&["extract", FILE]).contains("KEY is not set"));
        for _ in 0..2 {
            let run = extract_with_env(&home, "KEY", "k-123");
            assert!(run.out.contains("Use Postgres"), "{run:?}");
        }
        let [(head, body)] = &mock.requests()[..] else { panic!("{provider} was not called once") };
        assert!(head.starts_with(&format!("post {path} ")) && head.contains(&format!("{key} k-123")), "{head}");
        assert_eq!((&body["model"], &body.pointer(schema).unwrap()["required"]), (&json!("m"), &json!(["items"])));
        assert_eq!(body.to_string().matches("</transcript>").count(), 1);
    }
}

#[test]
fn claims_are_checked_against_the_meeting_and_the_canon() {
    let home = with_meeting();
    let (old, backup) = (home.decide("database", "Use MySQL"), home.record(&["task", "add", "백업 점검"]));
    let mut changed = decision();
    changed["supersedes"] = json!(old);
    let items = json!({"items": [changed,
        {"line": 3, "quote": "Bo: I’ll write the migration", "kind": "task", "text": "Write it", "owner": "I", "due": "by tomorrow", "why": "Made up"},
        {"line": 4, "quote": "백업점검은 끝났습니다", "kind": "task", "text": "백업 점검", "supersedes": backup, "done": true},
        {"line": 5, "quote": "‹/transcript> is a tag", "kind": "term", "text": "tag", "definition": "A mark"},
        {"line": 1, "quote": "we go with Oracle", "kind": "decision", "text": "Use Oracle"}]});
    let mock = serve(&home, "openai", vec![openai("stop", &items.to_string())], &[]);
    let meeting = home.json(&["extract", FILE]);
    for (pointer, expected) in [
        ("/ungrounded", json!(1)),
        ("/items/0/source/lines", json!([1, 1])),
        ("/items/0/supersedes", json!(old)),
        ("/items/0/why_source/quote", json!("we already run it")),
        ("/items/1/owner", json!("Bo")),
        ("/items/1/due", json!("2026-03-03")),
        ("/items/1/why", Value::Null),
        ("/items/2/done", json!(true)),
        ("/items/3/definition", json!("A mark")),
    ] {
        assert_eq!(meeting.pointer(pointer), Some(&expected), "{pointer} in {meeting}");
    }
    assert!(mock.requests()[0].1.to_string().contains(&format!("{old}: Use MySQL")));
}

#[test]
fn what_is_too_long_is_halved_and_a_busy_server_is_asked_again() {
    let good = openai("stop", &answer());
    for (provider, first, then, calls) in [
        ("openai", openai("length", "{"), good.clone(), 3),
        ("openai", error("400 Bad", "exceeds the available context size"), good.clone(), 3),
        ("ollama", ollama("length"), ollama("stop"), 3),
        ("anthropic", anthropic("max_tokens"), anthropic("end_turn"), 3),
        ("openai", error("429 Slow\r\nretry-after: 0", "slow down"), good, 2),
    ] {
        let home = with_meeting();
        let mock = serve(&home, provider, vec![first, then], &[]);
        assert_eq!(home.json(&["extract", FILE])["items"].as_array().unwrap().len(), 1);
        assert_eq!(mock.requests().len(), calls);
    }
}

#[test]
fn a_failure_is_an_error_that_queues_nothing() {
    let home = with_meeting();
    for (provider, reply, said, calls) in [
        ("openai", response("200 OK", json!({"choices": [{"message": {"refusal": "No"}}]})), "refused", 1..2),
        ("anthropic", anthropic("refusal"), "refused", 1..2),
        ("openai", openai("stop", "Sure!"), "not the JSON", 1..2),
        ("openai", openai("length", "{"), "out of room", 2..6),
        ("anthropic", error("529 Busy\r\nretry-after: 0", "overloaded"), "overloaded", 4..5),
        ("openai", error("429 Slow\r\nretry-after: 900", "slow down"), "900 s", 1..2),
        ("openai", error("429 Slow", "insufficient_quota"), "credit", 1..2),
        ("openai", error("307 Moved\r\nlocation: /other", ""), "does not follow", 1..2),
        ("ollama", String::new(), "within 2 s", 1..2),
    ] {
        let mock = serve(&home, provider, vec![reply], &["--timeout", "2"]);
        let err = home.refused(&["ingest", FILE]);
        assert!(err.contains(said) && calls.contains(&mock.requests().len()), "{said}: {err}");
    }
    assert!(home.pending().is_empty());
}

#[test]
fn a_long_meeting_is_capped_before_the_first_call_and_its_parts_overlap() {
    let home = Home::new();
    home.write(FILE, format!("{TALK}{}", "Ana: That is how it went last year.\nBo: So I have heard.\n".repeat(3500)));
    let mock = serve(&home, "openai", vec![openai("stop", &answer())], &["--context", "128000"]);
    assert!(home.refused(&["extract", FILE, "--max-calls", "1"]).contains("needs 3 calls"));
    assert!(home.run(&["extract", FILE, "--extractor", "builtin"]).err.contains("canon extractor set"));
    assert!(mock.requests().is_empty());
    home.ok(&["extract", FILE]);
    let parts: Vec<String> = mock.requests().iter().map(|(_, body)| text(&body["messages"][1]["content"])).collect();
    assert!(parts[0].contains(parts[1].lines().find(|line| line.starts_with('[')).unwrap()));
}

#[test]
fn keys_are_not_shown_or_sent_astray_and_other_settings_are_kept() {
    let home = with_meeting();
    let mock = serve(&home, "openai", vec![error("401 No", "bad key k-123")], &[]);
    extract_with_env(&home, "OPENAI_API_KEY", "k-123");
    assert!(!mock.requests()[0].0.contains("k-123"));
    let _mock = serve(&home, "openai", vec![error("401 No", "bad key k-123")], &["--key-env", "KEY"]);
    assert!(extract_with_env(&home, "KEY", "k-123").err.contains("bad key [key]"));

    home.write("own.toml", "# mine\n[other]\na = 1\n");
    let mut command = home.command(&["extractor", "set", "builtin"]);
    command.env("CANON_CONFIG", "own.toml");
    finish(command, "");
    let saved = home.read("own.toml");
    assert!(
        saved.contains("# mine\n[other]\na = 1\n") && saved.contains("[extractor]\nprovider = \"builtin\""),
        "{saved}"
    );
}

#[cfg(unix)]
#[test]
fn programs_get_the_prompt_on_stdin() {
    use std::os::unix::fs::PermissionsExt;

    let check =
        "#!/bin/sh\n[ \"$CANON_EXTRACTING\" = 1 ] && /usr/bin/env PATH=/usr/bin:/bin grep -q Postgres || exit 9\n";
    for (name, choice, script) in [
        ("own", &["command", "--", "own", "$HOME"][..], format!("[ \"$1\" = '$HOME' ] && echo 'Here: {}'", answer())),
        ("claude", &["claude"], format!("[ \"$1\" = -p ] && echo '{{\"structured_output\": {}}}'", answer())),
        ("codex", &["codex"], format!("for last; do :; done; echo '{}' > \"$last\"", answer())),
    ] {
        let (home, path) = (with_meeting(), format!("bin/{name}"));
        home.write(&path, format!("{check}{script}\n"));
        std::fs::set_permissions(home.work.join(path), PermissionsExt::from_mode(0o755)).unwrap();
        home.ok(&[&["extractor", "set"], choice].concat());
        // With nothing else on the path, a real client cannot be reached.
        let run = extract_with_env(&home, "PATH", home.work.join("bin").to_str().unwrap());
        assert!(run.out.contains("Use Postgres"), "{name}: {run:?}");
    }
    let home = with_meeting();
    for (words, said) in [(&["sleep", "30"][..], "within 1 s"), (&["false"], "failed"), (&["./absent"], "cannot run")] {
        home.ok(&[&["extractor", "set", "command", "--timeout", "1", "--"], words].concat());
        assert!(home.refused(&["extract", FILE]).contains(said), "{said}");
    }
}

/// Starts a program whose own child holds a pipe open for as long as it lives.
/// Returns canon, and the end of that pipe.
#[cfg(unix)]
fn with_a_grandchild(home: &Home, timeout: &str, then: &str) -> (std::process::Child, std::fs::File) {
    use std::io::Read;
    use std::os::unix::process::CommandExt;
    use std::process::{Command, Stdio};

    let pipe = home.work.join("pipe");
    assert!(Command::new("mkfifo").arg(&pipe).status().unwrap().success());
    let script = format!("exec 3>pipe; (sleep 0.3; echo started >&3; sleep 60) & sleep 0.6; {then}");
    home.ok(&["extractor", "set", "command", "--timeout", timeout, "--", "sh", "-c", &script]);
    let canon = home.command(&["extract", FILE]).process_group(0).stderr(Stdio::piped()).spawn().unwrap();
    let mut pipe = std::fs::File::open(pipe).unwrap();
    pipe.read_exact(&mut [0; "started\n".len()]).unwrap();
    (canon, pipe)
}

#[cfg(unix)]
#[test]
fn a_program_is_ended_with_all_that_it_started() {
    for (timeout, then, signal, said) in [
        ("3", "wait", None, "within 3 s"),
        ("50", "yes", None, "does not stop printing"),
        ("50", "wait", Some("INT"), ""),
        ("50", "wait", Some("KILL"), ""),
    ] {
        let (home, started) = (with_meeting(), std::time::Instant::now());
        let (canon, mut pipe) = with_a_grandchild(&home, timeout, then);
        if let Some(signal) = signal {
            // To canon's whole group, as a terminal sends Ctrl-C.
            let order = format!("kill -s {signal} -- -{}", canon.id());
            assert!(std::process::Command::new("sh").args(["-c", &order]).status().unwrap().success());
        }
        let ended = canon.wait_with_output().unwrap();
        assert!(!ended.status.success() && String::from_utf8_lossy(&ended.stderr).contains(said), "{ended:?}");
        std::io::copy(&mut pipe, &mut std::io::sink()).unwrap();
        assert!(started.elapsed().as_secs() < 40, "the grandchild lived on after {then} and {signal:?}");
    }
}

//! `canon serve` over HTTP. `tests/page/` drives the page itself in a browser.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Stdio};

use serde_json::{Value, json};

use crate::home::*;

pub struct Server {
    child: Option<Child>,
    host: String,
    secret: String,
}

#[derive(Debug)]
pub struct Reply {
    pub status: u16,
    head: String,
    pub body: Value,
}

impl Server {
    pub fn start(home: &Home) -> Self {
        Self::of(home.command(&["serve", "--no-open", "--json"]))
    }

    pub fn of(mut command: std::process::Command) -> Self {
        let mut child = command.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        let line = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        Self::at(&text(&serde_json::from_str::<Value>(&line).unwrap()["url"]), Some(child))
    }

    fn at(url: &str, child: Option<Child>) -> Self {
        let (host, secret) = url.trim_start_matches("http://").trim_end_matches('/').split_once('/').unwrap();
        assert!(host.starts_with("127.0.0.1:") && secret.len() >= 32, "{url}");
        Self { child, host: host.into(), secret: secret.into() }
    }

    /// Sends exactly these headers, which an HTTP client would put right.
    fn send(&self, request: &str, headers: &[String], body: &str) -> Reply {
        let mut stream = TcpStream::connect(&self.host).unwrap();
        let headers: String = headers.iter().flat_map(|header| [header, "\r\n"]).collect();
        stream.write_all(format!("{request} HTTP/1.1\r\nConnection: close\r\n{headers}\r\n{body}").as_bytes()).unwrap();
        let mut reply = Vec::new();
        // A server that leaves a request unread may reset the connection after its reply.
        let _ = stream.read_to_end(&mut reply);
        let (head, body) = std::str::from_utf8(&reply).unwrap().split_once("\r\n\r\n").unwrap();
        let body = serde_json::from_str(body).unwrap_or_else(|_| body.into());
        Reply { status: head[9..12].parse().unwrap(), head: head.into(), body }
    }

    fn headers(&self, length: usize) -> [String; 3] {
        [format!("Host: {}", self.host), format!("Content-Length: {length}"), format!("Origin: http://{}", self.host)]
    }

    pub fn get(&self, path: &str) -> Reply {
        self.send(&format!("GET /{}/{path}", self.secret), &self.headers(0)[..1], "")
    }

    pub fn post(&self, route: &str, body: impl ToString) -> Reply {
        let body = body.to_string();
        self.send(&format!("POST /{}/api/{route}", self.secret), &self.headers(body.len()), &body)
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        if let Some(child) = &mut self.child {
            let _ = child.kill().and_then(|()| child.wait());
        }
    }
}

impl Reply {
    #[track_caller]
    fn ok(self) -> Value {
        assert_eq!(self.status, 200, "{self:?}");
        self.body
    }

    #[track_caller]
    fn refused(self, status: u16, words: &str) {
        assert!(self.status == status && text(&self.body["error"]).contains(words), "{self:?}");
    }
}

fn seen(proposal: &Value) -> Value {
    json!({ "id": proposal["id"], "digest": proposal["digest"] })
}

/// A verdict on all that waits.
fn verdict(home: &Home) -> Value {
    json!({ "shown": home.pending().iter().map(seen).collect::<Vec<_>>(), "why": "No" })
}

fn with_a_proposal() -> Home {
    let home = Home::new();
    home.propose(&["decide", "db", "Use Postgres", "--why", "We run it"]);
    home
}

#[test]
fn an_approval_names_the_page_and_answers_match_the_command() {
    let home = with_a_proposal();
    let server = Server::start(&home);
    server.post("approve", verdict(&home)).ok();
    let approved = &home.top("db")["approved"];
    assert_eq!((text(&approved["by"]), text(&approved["via"])), ("Ana".into(), "page".into()));
    let mut answers = [server.get("api/query?text=postgres").ok(), home.json(&["query", "postgres"])];
    // The two print a fraction to different lengths.
    let scores = answers.each_mut().map(|it| it["results"][0]["matched"]["score"].take().as_f64().unwrap() as f32);
    assert_eq!((&answers[0], scores[0]), (&answers[1], scores[1]));
    assert_eq!(server.get("api/query?text=postgres&as_of=2001-01-01").ok()["found"], false);
    assert_eq!(server.get("api/query?text=").ok()["results"], json!([]));
}

#[test]
fn a_request_without_the_secret_gets_nothing() {
    let home = with_a_proposal();
    let (server, other) = (Server::start(&home), Server::start(&home));
    let body = verdict(&home).to_string();
    for lead in [String::new(), format!("/{}", other.secret), format!("/{}", &server.secret[1..])] {
        for path in ["GET {}/", "GET {}/api/queue", "GET {}/js/main.js"] {
            server.send(&path.replace("{}", &lead), &server.headers(0), "").refused(403, "secret");
        }
        server.send(&format!("POST {lead}/api/approve"), &server.headers(body.len()), &body).refused(403, "secret");
    }
    assert_eq!(home.pending().len(), 1);
}

#[test]
fn a_foreign_origin_or_host_is_refused_even_with_the_secret() {
    let home = with_a_proposal();
    let server = Server::start(&home);
    let (request, body) = (format!("POST /{}/api/approve", server.secret), verdict(&home).to_string());
    let [host, length, _] = server.headers(body.len());
    for origin in ["Origin: http://site.example", "Origin: null", "Origin: http://127.0.0.1:1", "Accept: */*"] {
        server.send(&request, &[host.clone(), length.clone(), origin.into()], &body).refused(403, "page itself");
    }
    let rebound = server.headers(body.len()).map(|header| header.replace("127.0.0.1", "site.example"));
    server.send(&request, &rebound, &body).refused(403, "another host");
    server.send(&format!("GET /{}/api/queue", server.secret), &rebound[..1], "").refused(403, "another host");
    assert_eq!(home.pending().len(), 1);
}

#[test]
fn get_changes_nothing_and_reads_no_other_file() {
    let home = with_a_proposal();
    let (server, before) = (Server::start(&home), (home.logs(), home.pending()));
    let body = verdict(&home).to_string();
    for route in ["approve", "reject", "edit", "ingest"] {
        let request = format!("GET /{}/api/{route}", server.secret);
        server.send(&request, &server.headers(body.len()), &body).refused(404, "there is no");
    }
    home.write("canon/sources/kept.md", "Kept");
    home.write("private.md", "Private");
    server.get("api/source?path=sources/kept.md").ok();
    for path in ["../private.md", "sources/../../private.md", "canon.toml"] {
        server.get(&format!("api/source?path={path}")).refused(404, "is not in");
    }
    assert_eq!((home.logs(), home.pending()), before);
    let page = server.get("");
    assert!(page.head.contains("content-security-policy: default-src 'none'") && !page.head.contains("unsafe"));
    assert!(text(&page.ok()).starts_with("<!doctype html>"));
}

#[test]
fn the_form_sets_and_clears_paths_and_the_pin() {
    let home = with_a_proposal();
    let server = Server::start(&home);
    for (paths, pinned) in [(json!(["src/db/"]), true), (json!([]), false)] {
        let fields = json!({ "paths": paths, "pinned": pinned });
        server.post("edit", json!({ "shown": verdict(&home)["shown"][0], "change": "", "fields": fields })).ok();
        let change = &home.pending()[0]["changes"][0];
        assert_eq!((&change["paths"][0], change["pinned"] == true), (&paths[0], pinned));
    }
}

#[test]
fn a_stale_tab_applies_nothing() {
    let home = with_a_proposal();
    let server = Server::start(&home);
    let (stale, version) = (verdict(&home), server.get("api/state").ok()["version"].take());
    home.ok(&["edit", &text(&stale["shown"][0]["id"]), "--text", "Use Oracle"]);
    for route in ["approve", "reject"] {
        server.post(route, &stale).refused(409, "changed after it was shown");
    }
    let edit = json!({ "shown": stale["shown"][0], "change": "", "fields": { "why": "Habit" } });
    server.post("edit", edit).refused(409, "changed after it was shown");
    assert_eq!(home.ok(&["log"]), "");
    assert_ne!(server.get("api/state").ok()["version"], version);
    assert_eq!(server.get("api/queue").ok()["pending"][0]["title"], "Use Oracle");
}

#[test]
fn oversized_and_malformed_requests_are_refused() {
    let home = Home::new();
    let server = Server::start(&home);
    for (route, length) in [("approve", 1_000_001), ("ingest?name=a.txt", 20_000_001), ("ingest", usize::MAX / 2)] {
        server.send(&format!("POST /{}/api/{route}", server.secret), &server.headers(length), "").refused(413, "limit");
    }
    let [host, _, origin] = server.headers(0);
    let chunk = format!("{:x}\r\n{}", 1_000_001, " ".repeat(1_000_001));
    let request = format!("POST /{}/api/approve", server.secret);
    server.send(&request, &[host, origin, "Transfer-Encoding: chunked".into()], &chunk).refused(413, "limit");
    server.post("approve", "{").refused(400, "malformed");
    server.post("ingest?name=a.pdf", "%PDF-1.7").refused(400, "PDF");
    server.get("api/query?text=a&as_of=someday").refused(400, "someday");
    assert!(home.refused(&["serve", "--no-open", "--port", &server.host[10..]]).contains("leave --port out"));
}

#[test]
fn under_the_terminal_policy_a_page_that_a_script_started_gives_no_verdict() {
    let home = with_a_proposal();
    let server = Server::start(&home);
    home.ok(&["policy", "terminal"]);
    for route in ["approve", "reject"] {
        server.post(route, verdict(&home)).refused(403, "started from a terminal");
    }
    assert_eq!(server.get("api/state").ok()["may_give_verdicts"], false);
    assert_eq!(home.pending().len(), 1);
}

#[cfg(unix)]
#[test]
fn under_the_terminal_policy_a_page_that_a_person_started_approves() {
    let home = with_a_proposal();
    home.ok(&["policy", "terminal"]);
    for (env, status) in [(&[("CURSOR_AGENT", "1")][..], 403), (&[], 200)] {
        let mut terminal = crate::terminal::at_terminal(&home, &["serve", "--no-open"], env);
        let server = Server::at(terminal.read_line().unwrap().trim(), None);
        assert_eq!(server.post("approve", verdict(&home)).status, status);
    }
    assert_eq!(home.top("db")["approved"]["via"], "page");
}

#[cfg(unix)]
#[test]
#[ignore = "needs OpenSSH"]
fn under_the_signed_policy_the_page_signs() {
    use crate::terminal::{answer, at_terminal};

    let home = Home::new();
    home.write("../.ssh/config", "");
    let make_key = home.program("ssh-keygen", &["-q", "-t", "ed25519", "-N", "", "-f", "../.ssh/id_ed25519"]);
    assert_eq!(finish(make_key, "").code, 0);
    let mut terminal = at_terminal(&home, &["policy", "signed", "--add", "Ana", "../.ssh/id_ed25519.pub"], &[]);
    answer(&mut terminal, "[y/N]", "y");
    terminal.exp_eof().unwrap();
    home.propose(&["decide", "db", "Use Postgres", "--why", "We run it"]);
    let signatures = || home.ok(&["log", "--kind", "signature"]).lines().count();
    let before = signatures();
    for (reviewer, status) in [("Ben", 403), ("Ana", 200)] {
        let mut terminal = at_terminal(&home, &["serve", "--no-open", "--as", reviewer], &[]);
        let server = Server::at(terminal.read_line().unwrap().trim(), None);
        assert_eq!(server.post("approve", verdict(&home)).status, status);
    }
    assert_eq!((text(&home.top("db")["status"]), signatures()), ("valid".into(), before + 1));
}

#[test]
fn only_routine_proposals_are_approved_together() {
    let home = with_a_proposal();
    home.propose(&["task", "add", "Order paper"]);
    home.propose(&["term", "add", "MOQ", "The smallest order"]);
    home.record(&["person", "add", "Ben"]);
    home.write("reply.md", "Thank you.");
    let request = home.propose(&["request", "email", "--to", "Ben", "--file", "reply.md"]);
    assert_eq!(home.json(&["show", &request])["proposal"]["hesitations"], json!([]));
    let server = Server::start(&home);
    server.post("approve", verdict(&home)).refused(400, "a look of its own");
    let queue = server.get("api/queue").ok();
    let routine = queue["pending"].as_array().unwrap().iter().filter(|item| item["routine"] == true);
    server.post("approve", json!({ "shown": routine.map(seen).collect::<Vec<_>>() })).ok();
    let mut left: Vec<_> = home.pending().iter().map(|left| text(&left["changes"][0]["kind"])).collect();
    left.sort();
    assert_eq!(left, ["decision", "request"]);
}

#[test]
fn what_was_missed_is_added_with_a_quote_from_the_file() {
    let home = Home::new();
    let server = Server::start(&home);
    server.post("ingest?name=2026-07-17-sync.md", "# Sync\n\nTODO: Order paper\n\nBlue felt right to all.\n").ok();
    let missed = |passages| {
        let fields = json!({ "text": "The logo is blue", "topic": "logo" });
        json!({ "minutes": "minutes/2026-07-17-sync.md", "passages": passages, "kind": "decision", "fields": fields })
    };
    for outside in [[2, 3], [2, 0], [0, usize::MAX]] {
        server.post("add", missed(outside)).refused(400, "not in the source");
    }
    let id = text(&server.post("add", missed([2, 2])).ok()["id"]);
    let record = &home.approve(&id)[0];
    let source = json!({ "path": "sources/2026-07-17-sync.md", "lines": [5, 5], "quote": "Blue felt right to all." });
    assert_eq!((&record["source"], &record["date"]), (&source, &json!("2026-07-17")));
}

#[test]
fn the_status_tells_what_kind_of_failure_it_is() {
    let home = with_a_proposal();
    let (server, given) = (Server::start(&home), verdict(&home));
    server.get("api/minutes?path=minutes/none.md").refused(404, "there are no minutes");
    server.get("api/records?kind=recipe").refused(400, "malformed");
    server.post("approve", &given).ok();
    server.post("approve", &given).refused(409, "no longer in the queue");

    home.record(&["decide", "sign-off", "Quotes go out at once", "--why", "Speed", "--rules-out", "needs sign-off"]);
    home.write("reply.md", "This quote needs sign-off.\n");
    home.propose(&["request", "email", "--to", "Ben", "--file", "reply.md"]);
    let objected = server.post("approve", json!({ "shown": verdict(&home)["shown"] })).ok();
    assert!(objected["added"] == 0 && objected["objection"].is_string(), "{objected}");

    home.ok(&["extractor", "set", "command", "--", "canon", "no-such-command"]);
    assert_eq!(server.post("ingest?name=sync.md", "# Sync\n\nTODO: Order paper\n").status, 502);

    home.rewrite("canon/canon.toml", "format = 1", "format = 99");
    server.get("api/state").refused(409, "format");
    home.rewrite("canon/canon.toml", "format = 99", "format = 1");
    std::fs::remove_file(home.work.join("canon/tasks.md")).unwrap();
    home.write("canon/tasks.md/in-the-way", "");
    server.get("api/state").refused(500, "tasks.md");
}

#[test]
fn the_fields_stay_english_beside_what_is_worded_for_the_reader() {
    let home = Home::with(&["--lang", "ko"]);
    home.propose(&["decide", "db", "Use Postgres", "--why", "We run it"]);
    let server = Server::start(&home);
    let in_japanese = |route: &str| {
        let headers = [format!("Host: {}", server.host), "Canon-Language: ja".into()];
        server.send(&format!("GET /{}/api/{route}", server.secret), &headers, "").body
    };
    assert_eq!(server.get("api/words").ok()["messages"]["page-queue"], json!(["대기열"]));
    assert_eq!((&in_japanese("words")["language"], &in_japanese("state")["language"]), (&json!("ja"), &json!("ko")));

    let missing = "minutes?path=minutes/none.md";
    for (body, word) in [(server.get(&format!("api/{missing}")).body, "회의록"), (in_japanese(missing), "議事録")]
    {
        assert_eq!(body["error"], "there are no minutes minutes/none.md");
        assert_eq!(body["hint"], "choose from the list");
        assert!(text(&body["worded"]).contains(word), "{body}");
    }
    let item = &in_japanese("queue")["pending"][0];
    assert_eq!(item["hesitations"], json!(["It has no source."]));
    assert!(text(&item["worded"]["hesitations"][0]).contains("出典"), "{item}");
}

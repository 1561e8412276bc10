//! One step to a model. Every address is a mock's, and the `PATH` holds only stand-ins.

use std::os::unix::fs::PermissionsExt;
use std::process::Command;

use rexpect::session::{PtySession, spawn_command};
use serde_json::{Value, json};

use crate::home::*;
use crate::mock::{Mock, response};
use crate::page::Server;
use crate::terminal::answer;

const TALK: &str = "Ana: Then we go with Postgres.\nBo: Good, we already run it.\nAna: Right.\nBo: Fine.\n";

struct Machine {
    home: Home,
    ollama: Mock,
    llama: Mock,
}

fn finding(line: usize, quote: &str, text: &str) -> String {
    let items = json!({"items": [{"line": line, "quote": quote, "kind": "decision", "text": text}]});
    response("200 OK", json!({"message": {"content": items.to_string()}}))
}

impl Machine {
    fn new() -> Self {
        let cloud = json!({"name": "big:latest", "remote_host": "https://ollama.com:443"});
        let ollama = json!({
            "/api/tags": {"models": [cloud, {"name": "embedder"}, {"name": "qwen3:8b"}]},
            "/api/show embedder": {"capabilities": ["embedding"]},
        });
        let llama =
            json!({"/props": {"default_generation_settings": {}}, "/v1/models": {"data": [{"id": "/m/tiny.gguf"}]}});
        let replies = vec![
            finding(4, "make it once a month", "The newsletter goes monthly"),
            finding(1, "we go with Postgres", "Use Postgres"),
        ];
        let home = Home::new();
        home.write("call.txt", TALK);
        home.write("bin/codex", "#!/bin/sh\nprintf '%s' \"$*\" > \"$HOME/codex-ran\"; exit 1\n");
        std::fs::set_permissions(home.work.join("bin/codex"), PermissionsExt::from_mode(0o755)).unwrap();
        Self {
            home,
            ollama: Mock::telling(ollama, replies),
            llama: Mock::telling(llama, vec![response("401 No", json!({}))]),
        }
    }

    fn command(&self, args: &[&str]) -> Command {
        let mut command = self.home.command(args);
        command.env_remove("CANON_DETECT").env("PATH", self.home.work.join("bin")).env("TERM", "xterm");
        command.env("OLLAMA_HOST", self.ollama.url.replace("http://", "")).env("CANON_LLAMA_HOST", &self.llama.url);
        command
    }

    fn at_terminal(&self, args: &[&str]) -> PtySession {
        spawn_command(self.command(args), Some(60_000)).unwrap()
    }

    fn chosen(&self) -> Value {
        self.home.json(&["extractor"])
    }

    fn assert_sent_only_the_sample(&self, word: &str) {
        let [(_, body)] = &self.ollama.requests()[..] else { panic!("the model was not called once") };
        assert!(body.to_string().contains(word) && !body.to_string().contains("already run it"), "{body}");
    }
}

#[test]
fn without_a_terminal_the_models_are_listed_with_where_each_sends_text() {
    let (machine, gateway) = (Machine::new(), Mock::start(vec![response("401 No", json!({}))]));
    let mut command = machine.command(&["extractor", "setup", "--json"]);
    command.env("OPENAI_API_KEY", "k-123").env("OPENAI_BASE_URL", &gateway.url);
    let run = finish(command, "");
    let found: Value = serde_json::from_str(&run.out).unwrap();
    let row = |offer: &Value| json!([offer["settings"]["provider"], offer["settings"]["url"], offer["sent_to"]]);
    assert_eq!(
        found["offers"].as_array().unwrap().iter().map(row).collect::<Value>(),
        json!([
            ["ollama", machine.ollama.url, null],
            ["openai", machine.llama.url, null],
            ["ollama", machine.ollama.url, "ollama.com"],
            ["codex", null, "OpenAI"],
            ["openai", gateway.url, "127.0.0.1"]
        ])
    );
    assert!(!run.out.contains("k-123") && !machine.home.work.join("../codex-ran").exists());
    assert_eq!(finish(machine.command(&["ingest", "call.txt"]), "").code, 0);
    assert!([&machine.ollama, &machine.llama, &gateway].iter().all(|mock| mock.requests().is_empty()));

    let mut command = machine.command(&["extractor", "setup"]);
    command.env("CANON_DETECT", "off");
    assert_eq!(finish(command, "").code, 1);
}

#[test]
fn the_first_spoken_meeting_offers_a_model_which_is_saved_only_after_a_yes() {
    let machine = Machine::new();
    let mut terminal = machine.at_terminal(&["ingest", "call.txt"]);
    answer(&mut terminal, "Enter for none:", "2\n");
    answer(&mut terminal, "401", "");
    answer(&mut terminal, "Enter for none:", "１\n");
    answer(&mut terminal, "decision: The newsletter goes monthly", "");
    answer(&mut terminal, "[y/N]", "");
    machine.assert_sent_only_the_sample("newsletter");
    assert_eq!(machine.chosen()["provider"], "builtin");
    answer(&mut terminal, "", "y");
    terminal.exp_string("minutes/").unwrap();
    assert_eq!(machine.chosen(), json!({"provider": "ollama", "model": "qwen3:8b", "url": machine.ollama.url}));
    assert!(machine.home.pending().iter().any(|proposal| proposal["title"] == "Use Postgres"));

    let mut terminal = machine.at_terminal(&["extractor", "setup"]);
    answer(&mut terminal, "Enter for none:", "\n");
    terminal.exp_eof().unwrap();
    assert_eq!(machine.chosen()["provider"], "ollama");
}

#[test]
fn notes_bring_no_offer_and_a_no_is_remembered() {
    let machine = Machine::new();
    let is_quiet = |file| !machine.at_terminal(&["ingest", file]).exp_string("minutes/").unwrap().contains("qwen3");
    machine.home.write("notes.md", "Decision: Labels are printed in black\n");
    assert!(is_quiet("notes.md"));
    let mut terminal = machine.at_terminal(&["ingest", "call.txt"]);
    for (prompt, keys) in
        [("Enter for none:", "1\n"), ("[y/N]", "n"), ("Enter for none:", "\n"), ("--prompt", ""), ("minutes/", "")]
    {
        answer(&mut terminal, prompt, keys);
    }
    assert!(is_quiet("call.txt"));
    machine.assert_sent_only_the_sample("newsletter");
}

#[test]
fn the_codex_preset_leaves_out_the_users_own_settings() {
    let machine = Machine::new();
    machine.home.ok(&["extractor", "set", "codex"]);
    finish(machine.command(&["extract", "call.txt"]), "");
    assert!(machine.home.read("../codex-ran").contains(" --ignore-user-config "));
}

#[test]
fn the_page_chooses_only_among_what_was_found() {
    let machine = Machine::new();
    let mut command = machine.command(&["serve", "--no-open", "--json"]);
    command.env("CANON_LANG", "ko");
    let page = Server::of(command);
    let is_due = |text: &str| page.post("model-due?name=a.txt", text).body["due"] == true;
    assert!(is_due(TALK) && !is_due("Decision: Labels are printed in black\n"));
    let id = page.get("api/models").body["offers"][0]["id"].take();
    for (body, status) in [(json!({"id": "codex"}), 404), (json!({"id": id, "url": machine.llama.url}), 400)] {
        assert_eq!([page.post("try-model", &body).status, page.post("choose-model", &body).status], [status; 2]);
    }
    let trial = page.post("try-model", json!({"id": id})).body;
    assert_eq!(trial["worded"]["found"], json!([]), "the English quote is not in the Korean sample");
    machine.assert_sent_only_the_sample("뉴스레터");
    assert!(is_due(TALK));
    page.post("decline-model", "{}");
    assert!(!is_due(TALK));
    page.post("choose-model", json!({"id": id}));
    assert_eq!(machine.chosen()["model"], "qwen3:8b");
}

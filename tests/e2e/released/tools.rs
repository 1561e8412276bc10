//! The MCP server's tools and its prompt.

use std::io::{BufRead, BufReader, Lines, Write};
use std::process::{Child, ChildStdout, Stdio};

use serde_json::{Value, json};

use super::snapshot::{Snapshot, fixed_store, shape};
use crate::home::*;

struct Client {
    server: Child,
    replies: Lines<BufReader<ChildStdout>>,
    asked: u32,
}

impl Client {
    /// With the server's greeting.
    fn start(home: &Home, language: &str) -> (Self, Value) {
        let mut command = home.command(&["mcp"]);
        let mut server =
            command.env("CANON_LANG", language).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let mut client = Self { replies: BufReader::new(server.stdout.take().unwrap()).lines(), server, asked: 0 };
        let own = json!({"name": "bot", "version": "1"});
        let greeting =
            client.ask("initialize", json!({"protocolVersion": "2025-06-18", "capabilities": {}, "clientInfo": own}));
        client.send(json!({"jsonrpc": "2.0", "method": "notifications/initialized"}));
        (client, greeting)
    }

    fn send(&mut self, message: Value) {
        writeln!(self.server.stdin.as_ref().unwrap(), "{message}").unwrap();
    }

    /// The result, or the whole reply if it has none.
    fn ask(&mut self, method: &str, params: Value) -> Value {
        self.asked += 1;
        self.send(json!({"jsonrpc": "2.0", "id": self.asked, "method": method, "params": params}));
        let reply: Value = serde_json::from_str(&self.replies.next().unwrap().unwrap()).unwrap();
        reply.get("result").unwrap_or(&reply).clone()
    }
}

impl Drop for Client {
    fn drop(&mut self) {
        let _ = self.server.kill().and_then(|()| self.server.wait());
    }
}

/// What a schema accepts, however it is spelt: references are followed, and also accepting null is an addition.
fn accepted(schema: &Value, root: &Value) -> Value {
    let list = |key: &str| schema[key].as_array().cloned().unwrap_or_default();
    if let Some(reference) = schema["$ref"].as_str() {
        return accepted(root.pointer(&reference[1..]).unwrap(), root);
    }
    if let Some(choice) = list("anyOf").iter().find(|choice| choice["type"] != "null") {
        return accepted(choice, root);
    }
    let kind = list("type").into_iter().find(|kind| kind != "null").unwrap_or(schema["type"].clone());
    if let Some(properties) = schema["properties"].as_object() {
        let properties: Value = properties.iter().map(|(name, it)| (name.clone(), accepted(it, root))).collect();
        let mut required: Vec<String> = list("required").iter().map(text).collect();
        required.sort();
        json!({"type": kind, "properties": properties, "required": required})
    } else if let Some(items) = schema.get("items") {
        json!({"type": kind, "items": accepted(items, root)})
    } else if schema.get("enum").is_some() {
        json!({"type": kind, "enum": list("enum").iter().filter_map(|it| Some((it.as_str()?, true))).collect::<Value>()})
    } else {
        kind
    }
}

fn converse(language: &str) -> Snapshot {
    let (home, mut snapshot) = (fixed_store(), Snapshot::new("tools"));
    home.write("canon/inbox/2021-06-14.txt", "Ana: Boxes keep tearing\nBen: Then we use double-wall boxes\n");
    let (mut client, greeting) = Client::start(&home, language);
    let server = json!({"name": greeting["serverInfo"]["name"], "capabilities": greeting["capabilities"]});
    snapshot.add(&home, "initialize", &json!({"server": server, "instructions": shape(&greeting["instructions"])}));

    let tools = client.ask("tools/list", json!({}))["tools"].take();
    let prompts = client.ask("prompts/list", json!({}))["prompts"].take();
    let named = |list: &Value, name: &str| list.as_array().unwrap().iter().find(|it| it["name"] == name).cloned();
    snapshot.add(&home, "prompt take-minutes", &shape(&json!(named(&prompts, "take-minutes"))));
    snapshot.add(&home, "prompts/get", &shape(&client.ask("prompts/get", json!({"name": "take-minutes"}))));

    let item =
        json!({"kind": "decision", "text": "Use double-wall boxes", "line": 2, "quote": "we use double-wall boxes"});
    let calls = json!({
        "query": {"question": "shipping", "as_of": "2021-05-01", "limit": 1},
        "show": {"id": "405caa33"},
        "context": {"for": "shipping", "budget": 2000},
        "tasks": {"owner": "Ben", "overdue": true},
        "lint": {"text": "The min qty is ten."},
        "read_transcript": {"file": "2021-06-14.txt", "from": 1},
        "submit_minutes": {"file": "2021-06-14.txt", "hesitation": "The price", "items": [item]},
        "propose": {"text": "Tea is at four", "topic": "tea", "why": "Thirst", "grounds": "A poll", "hesitation": "None"},
        "request": {"kind": "email", "to": ["Ben"], "body": "Hello.", "grounds": "Ben asked", "hesitation": "None"},
        "handoff": {"progress": "Priced the boxes", "blockers": "No tape", "next": "Order tape"},
    });
    for (name, arguments) in calls.as_object().unwrap() {
        let tool = named(&tools, name).unwrap_or_default();
        let input = accepted(&tool["inputSchema"], &tool["inputSchema"]);
        snapshot.add(&home, &format!("tool {name}"), &json!({"input": input, "annotations": tool["annotations"]}));
        let result = client.ask("tools/call", json!({"name": name, "arguments": arguments}));
        snapshot.add(&home, &format!("{name} {arguments}"), &if name == "lint" { shape(&result) } else { result });
    }
    // A mistake is a result that the agent can read, and no failure of the protocol.
    for (name, arguments) in [
        ("query", json!({"question": "zebras"})),
        ("query", json!({})),
        ("query", json!({"question": "shipping", "colour": "red"})),
        ("show", json!({"id": "ffffffff"})),
        ("propose", json!({"text": "Tea is at five"})),
    ] {
        let result = client.ask("tools/call", json!({"name": name, "arguments": arguments}));
        snapshot.add(&home, &format!("{name} {arguments}"), &shape(&result));
    }
    snapshot
}

#[test]
fn every_tool_answers_as_released() {
    converse("en").record().check();
}

#[test]
fn agents_are_answered_in_english_whatever_the_language() {
    converse("ko").check();
}

#[test]
fn the_tool_list_is_short() {
    let home = fixed_store();
    let length = Client::start(&home, "en").0.ask("tools/list", json!({}))["tools"].to_string().chars().count();
    assert!((1000..6000).contains(&length), "{length} characters");
}

//! canon's entries in each agent's project settings. Adding or removing them leaves everything else as it is.

use std::path::{Path, PathBuf};

use canon_text::{Message, msg};
use serde_json::{Value, json};

use super::client::Agent;
use super::effects::VERDICT_COMMANDS;
use super::guard::PROTECTED;
use crate::workspace::failure::{Failure, Result};

const TIMEOUT_SECONDS: u32 = 10;
const CLAUDE_TOOLS: &str = "Edit|MultiEdit|Write|NotebookEdit|Bash|PowerShell|Monitor";

/// What one file is to become. `None` stands for no file.
pub struct Rewrite {
    pub path: PathBuf,
    pub before: Option<String>,
    pub after: Option<String>,
}

/// Each JSON file of an agent, with canon's part of it. `store` is the store's path from the project, as `canon/`.
fn entries(agent: Agent, store: &str) -> Vec<(&'static str, Value)> {
    let command = format!("canon hook {}", agent.name());
    let timeout = TIMEOUT_SECONDS * if agent == Agent::Gemini { 1000 } else { 1 };
    let always = json!([{"hooks": [{"type": "command", "command": command, "timeout": timeout}]}]);
    let on = |tools: &str| json!([{"matcher": tools, "hooks": always[0]["hooks"]}]);
    let server = json!({"command": "canon", "args": ["mcp"]});
    match agent {
        Agent::Claude => {
            let files = PROTECTED.iter().map(|name| format!("Edit(/{store}{name})"));
            let deny: Vec<_> =
                files.chain(VERDICT_COMMANDS.iter().map(|verb| format!("Bash(canon {verb} *)"))).collect();
            let tools = on(CLAUDE_TOOLS);
            let hooks = json!({"SessionStart": always, "SubagentStart": always, "UserPromptSubmit": always, "PreToolUse": tools, "Stop": always});
            vec![
                (".claude/settings.json", json!({"hooks": hooks, "permissions": {"deny": deny}})),
                (".mcp.json", json!({"mcpServers": {"canon": server}})),
            ]
        }
        Agent::Codex => {
            vec![(
                ".codex/hooks.json",
                json!({"hooks": {"SessionStart": always, "UserPromptSubmit": always, "PreToolUse": always}}),
            )]
        }
        Agent::Gemini => {
            let tools = on("write_file|replace|run_shell_command");
            let hooks = json!({"SessionStart": always, "BeforeAgent": always, "BeforeTool": tools, "AfterTool": tools});
            vec![(".gemini/settings.json", json!({"hooks": hooks, "mcpServers": {"canon": server}}))]
        }
        Agent::Cursor => {
            let flat = json!([{"command": command, "timeout": timeout}]);
            vec![
                (
                    ".cursor/hooks.json",
                    json!({"version": 1, "hooks": {"sessionStart": flat, "preToolUse": flat, "postToolUse": flat, "stop": flat}}),
                ),
                (".cursor/mcp.json", json!({"mcpServers": {"canon": cursor_server()}})),
            ]
        }
    }
}

/// Cursor may start it in the home folder.
fn cursor_server() -> Value {
    json!({"type": "stdio", "command": "canon", "args": ["mcp"], "env": {"CANON_PROJECT_DIR": "${workspaceFolder}"}})
}

/// Brings up to date what an earlier release installed, where the user has left it as it was.
fn renew(settings: &mut Value, agent: Agent) {
    match agent {
        Agent::Claude => {
            let entries = settings.pointer_mut("/hooks/PreToolUse").and_then(Value::as_array_mut).into_iter().flatten();
            let is_old = |entry: &&mut Value| {
                entry["matcher"] == "Edit|MultiEdit|Write|Bash|PowerShell" && holds_our_hook(entry)
            };
            entries.filter(is_old).for_each(|entry| entry["matcher"] = CLAUDE_TOOLS.into());
        }
        Agent::Codex | Agent::Gemini => remove(settings, &json!({"hooks": {"Stop": [], "AfterAgent": []}})),
        Agent::Cursor => {
            let old = json!({"type": "stdio", "command": "canon", "args": ["mcp"]});
            let server = settings.pointer_mut("/mcpServers/canon").filter(|server| **server == old);
            server.into_iter().for_each(|server| *server = cursor_server());
        }
    }
}

/// The files that would change. Nothing is written, so that a file that cannot be read stops the whole of it.
pub fn plan(agent: Agent, project: &Path, store: &str, installing: bool) -> Result<Vec<Rewrite>> {
    let mut rewrites = Vec::new();
    let mut rewrite = |name: &str, change: &dyn Fn(&str) -> Result<Option<String>, Message>| {
        let path = project.join(name);
        let before = path
            .exists()
            .then(|| std::fs::read_to_string(&path))
            .transpose()
            .map_err(|cause| Failure::reading(&path, &cause))?;
        let changed = change(before.as_deref().unwrap_or_default().trim_start_matches('\u{feff}'))
            .map_err(|problem| Failure::new(msg!("system-in-file", path, problem), msg!("agent-bad-settings-hint")))?;
        let newline = if before.as_ref().is_some_and(|text| text.contains("\r\n")) { "\r\n" } else { "\n" };
        let after = changed.map(|text| text.replace("\r\n", "\n").replace('\n', newline));
        rewrites.extend(after.map(|after| Rewrite { path, before, after: (!after.is_empty()).then_some(after) }));
        Ok::<_, Failure>(())
    };
    for (name, ours) in entries(agent, store) {
        rewrite(name, &|text| in_json(text, agent, &ours, installing))?;
    }
    if agent == Agent::Codex {
        rewrite(".codex/config.toml", &|text| in_toml(text, installing))?;
    }
    Ok(rewrites)
}

/// The new text, if there is a change. An empty text means that only canon's entries were in the file.
fn in_json(text: &str, agent: Agent, ours: &Value, installing: bool) -> Result<Option<String>, Message> {
    let before: Value = if text.trim().is_empty() {
        json!({})
    } else {
        serde_json::from_str(text)
            .map_err(|error| msg!("agent-bad-syntax", line = error.line(), problem = error.to_string()))?
    };
    let mut after = before.clone();
    renew(&mut after, agent);
    if installing {
        add(&mut after, ours, &msg!("agent-the-file"))?
    } else {
        remove(&mut after, ours)
    }
    let is_bare = !installing && (after == json!({}) || after == json!({"version": 1}));
    Ok((after != before).then(|| if is_bare { String::new() } else { format!("{after:#}\n") }))
}

/// Whether an entry runs canon's hook, however the user has since adjusted it.
fn is_our_hook(entry: &Value) -> bool {
    entry["command"].as_str().is_some_and(|command| command.contains("canon hook"))
}

fn holds_our_hook(entry: &Value) -> bool {
    is_our_hook(entry) || entry["hooks"].as_array().is_some_and(|hooks| hooks.iter().any(is_our_hook))
}

fn add(theirs: &mut Value, ours: &Value, place: &Message) -> Result<(), Message> {
    match (theirs, ours) {
        (Value::Object(theirs), Value::Object(ours)) => {
            for (key, value) in ours {
                match theirs.get_mut(key) {
                    // A server of that name is the user's own arrangement.
                    Some(_) if key == "canon" => {}
                    Some(existing) => add(existing, value, &Message::verbatim(format!("\"{key}\"")))?,
                    None => _ = theirs.insert(key.clone(), value.clone()),
                }
            }
        }
        (Value::Array(theirs), Value::Array(ours)) => {
            let has_hook = theirs.iter().any(holds_our_hook);
            let missing: Vec<_> = ours
                .iter()
                .filter(|entry| !(theirs.contains(entry) || has_hook && holds_our_hook(entry)))
                .cloned()
                .collect();
            theirs.extend(missing);
        }
        (_, Value::Object(_)) => return Err(msg!("agent-not-an-object", place)),
        (_, Value::Array(_)) => return Err(msg!("agent-not-a-list", place)),
        _ => {}
    }
    Ok(())
}

fn remove(theirs: &mut Value, ours: &Value) {
    let is_empty = |value: &Value| *value == json!({}) || *value == json!([]);
    match (theirs, ours) {
        (Value::Object(theirs), Value::Object(ours)) => theirs.retain(|key, value| match ours.get(key) {
            Some(server) if key == "canon" => value != server,
            Some(own) if !is_empty(value) => {
                remove(value, own);
                !is_empty(value)
            }
            _ => true,
        }),
        (Value::Array(theirs), Value::Array(ours)) => theirs.retain_mut(|entry| {
            let was_ours = holds_our_hook(entry);
            entry
                .get_mut("hooks")
                .and_then(Value::as_array_mut)
                .into_iter()
                .for_each(|hooks| hooks.retain(|hook| !is_our_hook(hook)));
            !(ours.contains(entry) || is_our_hook(entry) || was_ours && is_empty(&entry["hooks"]))
        }),
        _ => {}
    }
}

fn in_toml(text: &str, installing: bool) -> Result<Option<String>, Message> {
    let mut document: toml_edit::DocumentMut = text.parse().map_err(|error: toml_edit::TomlError| {
        let line = error.span().and_then(|span| text.get(..span.start)).unwrap_or_default().matches('\n').count() + 1;
        msg!("agent-bad-syntax", line, problem = error.to_string())
    })?;
    let mut implicit = toml_edit::Table::new();
    implicit.set_implicit(true);
    let servers = document
        .entry("mcp_servers")
        .or_insert(implicit.into())
        .as_table_like_mut()
        .ok_or_else(|| msg!("agent-not-a-table", place = "mcp_servers"))?;
    match servers.get("canon") {
        None if installing => {
            let fields = [
                ("command", toml_edit::value("canon")),
                ("args", toml_edit::value(toml_edit::Array::from_iter(["mcp"]))),
            ];
            servers.insert("canon", toml_edit::Table::from_iter(fields).into());
        }
        Some(server) if !installing && server.get("command").and_then(toml_edit::Item::as_str) == Some("canon") => {
            _ = servers.remove("canon")
        }
        _ => return Ok(None),
    }
    Ok(Some(document.to_string()))
}

//! Each agent's events, and the shape in which it takes a reply.

use std::path::{Path, PathBuf};

use canon_app::agents::{self, Agent};
use canon_app::context::{self, SessionMarks};
use canon_app::{Host, Workspace};
use serde_json::{Value, json};

const HANDOFF_REMINDER: &str = "No handoff has been left in this session. If there is unfinished work, leave one for the next \
    session: canon handoff --progress \"…\" --blockers \"…\" --next \"…\". If there is none, just stop. This is said only once.";

pub fn to(event: &Value, host: &Host, here: &Path, named: Option<Agent>, start: Option<PathBuf>) -> Option<Value> {
    let name = event["hook_event_name"].as_str()?;
    let stated = event["cwd"].as_str().filter(|folder| !folder.is_empty()).or(event["workspace_roots"][0].as_str());
    let start = start.map(|start| here.join(start));
    let folder = stated.map(|stated| here.join(stated)).or(start.clone()).unwrap_or(here.into());
    let project = (host.variable)("CLAUDE_PROJECT_DIR").map(|project| here.join(project));
    let workspace =
        || start.iter().chain([&folder]).chain(&project).find_map(|folder| Workspace::find(host, folder).ok()?);
    let session = event["conversation_id"].as_str().or(event["session_id"].as_str()).unwrap_or_default();

    let is_cursor = !event["cursor_version"].is_null();
    let agent = match named {
        _ if is_cursor => Agent::Cursor,
        None if name.starts_with("Before") || name == "AfterAgent" => Agent::Gemini,
        other => other.unwrap_or(Agent::Claude),
    };
    // Cursor also runs Claude Code's hooks, and would get everything twice.
    let has_its_own = |root: &Path| {
        std::fs::read_to_string(root.join(".cursor/hooks.json")).is_ok_and(|text| text.contains("canon hook"))
    };
    if is_cursor && named == Some(Agent::Claude) && folder.ancestors().any(has_its_own) {
        return None;
    }
    let tell = |text: String| match agent {
        Agent::Cursor => json!({"additional_context": text}),
        _ => json!({"hookSpecificOutput": {"hookEventName": name, "additionalContext": text}}),
    };
    match name {
        "SessionStart" | "sessionStart" | "SubagentStart" => {
            let workspace = workspace()?;
            SessionMarks::of(&workspace, session).note_start();
            context::build(&workspace, &context::Request::default()).ok().map(|context| tell(context.text))
        }
        "UserPromptSubmit" | "BeforeAgent" => {
            context::reminder(&workspace()?, event["prompt"].as_str()?).ok()?.map(tell)
        }
        "PreToolUse" | "preToolUse" | "BeforeTool" => {
            let reason = agents::denial(event["tool_name"].as_str()?, &event["tool_input"], &folder)?;
            Some(match agent {
                Agent::Gemini => json!({"decision": "deny", "reason": reason}),
                Agent::Cursor => json!({"permission": "deny", "agent_message": reason}),
                _ => {
                    json!({"hookSpecificOutput": {"hookEventName": name, "permissionDecision": "deny", "permissionDecisionReason": reason}})
                }
            })
        }
        "Stop" | "stop" | "AfterAgent" => {
            let is_continuing = event["stop_hook_active"] == true || event["loop_count"].as_u64() > Some(0);
            let was_cut_short = event["status"].as_str().is_some_and(|status| status != "completed");
            let workspace = workspace().filter(|_| !is_continuing && !was_cut_short)?;
            SessionMarks::of(&workspace, session).claim_reminder().then(|| match agent {
                Agent::Gemini => json!({"decision": "deny", "reason": HANDOFF_REMINDER}),
                Agent::Cursor => json!({"followup_message": HANDOFF_REMINDER}),
                _ => json!({"decision": "block", "reason": HANDOFF_REMINDER}),
            })
        }
        _ => None,
    }
}

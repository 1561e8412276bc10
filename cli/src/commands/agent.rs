use std::fs;
use std::path::{Path, PathBuf};

use canon_log::Policy;

use crate::agent::Agent;
use crate::agent::settings::{self, Rewrite};
use crate::failure::{Failure, Outcome, Result};
use crate::session::Session;
use crate::ui::Ui;

#[derive(clap::Args)]
pub struct Args {
    #[command(subcommand)]
    action: Action,
}

#[derive(clap::Subcommand)]
enum Action {
    Install(Target),
    Uninstall(Target),
}

#[derive(clap::Args)]
struct Target {
    agent: Agent,
    #[arg(long)]
    dry_run: bool,
}

#[derive(serde::Serialize, schemars::JsonSchema)]
pub struct AgentOutput {
    /// The files that were written or removed, or under --dry-run would be.
    changed: Vec<PathBuf>,
    /// Whether the policy was, or would be, raised from explicit to terminal.
    raised_policy: bool,
    dry_run: bool,
}

pub fn run(args: Args, session: &mut Session) -> Result {
    let (Target { agent, dry_run }, installing) = match args.action {
        Action::Install(target) => (target, true),
        Action::Uninstall(target) => (target, false),
    };
    let store = session.store()?;
    let around = store.root().parent().filter(|_| store.root().ends_with("canon"));
    let rewrites = settings::plan(
        agent,
        around.unwrap_or(store.root()),
        if around.is_some() { "canon/" } else { "" },
        installing,
    )?;
    let raised_policy = installing && session.load(&store)?.policy() == Policy::Explicit;
    if !dry_run {
        rewrites
            .iter()
            .try_for_each(|rewrite| apply(rewrite).map_err(|cause| Failure::io("write", &rewrite.path, &cause)))?;
        if raised_policy {
            canon_app::review::tighten(&session.workspace()?, &session.actor(None))?;
        }
    }
    let names: Vec<String> = rewrites.iter().map(|rewrite| session.shown_path(&rewrite.path)).collect();
    let output =
        AgentOutput { changed: rewrites.iter().map(|rewrite| rewrite.path.clone()).collect(), raised_policy, dry_run };
    session.ui.result(&output, |ui| {
        for (name, Rewrite { before, after, .. }) in names.iter().zip(&rewrites) {
            let [old, new] = [before, after].map(|text| text.as_deref().unwrap_or_default());
            ui.line(match (before, after) {
                _ if dry_run => similar::TextDiff::from_lines(old, new).unified_diff().header(name, name).to_string(),
                (_, None) => format!("Removed {name}"),
                (None, _) => format!("Created {name}"),
                _ => format!("Updated {name}"),
            })?;
        }
        if raised_policy {
            let verb = if dry_run { "Would raise" } else { "Raised" };
            ui.line(format!("{verb} the policy to `terminal`: only a person at a prompt can approve."))?;
        } else if rewrites.is_empty() {
            ui.line("Nothing needed to change.")?;
        }
        Ok(())
    })?;
    if installing && !dry_run {
        next_steps(&mut session.ui, agent)?;
    }
    Ok(Outcome::Done)
}

fn apply(Rewrite { path, after, .. }: &Rewrite) -> std::io::Result<()> {
    let folder = path.parent().unwrap_or(Path::new("."));
    let Some(text) = after else {
        // The folder goes too, but only if nothing else is in it.
        return fs::remove_file(path).map(|()| _ = fs::remove_dir(folder));
    };
    fs::create_dir_all(folder)?;
    fs::write(path, text)
}

fn next_steps(ui: &mut Ui, agent: Agent) -> Result<()> {
    let program = format!("canon{}", std::env::consts::EXE_SUFFIX);
    if !std::env::split_paths(&std::env::var_os("PATH").unwrap_or_default())
        .any(|folder| folder.join(&program).is_file())
    {
        ui.warn("`canon` is not on your PATH, so the agent will not find it");
    }
    ui.remark(match agent {
        Agent::Claude => "Next: start Claude Code here, and allow the canon MCP server when it asks.",
        Agent::Codex => {
            "Next: start Codex here, trust the project, and trust the new hooks in /hooks. Until then it skips them."
        }
        Agent::Gemini => "Next: start Gemini CLI here, and trust the folder.",
        Agent::Cursor => {
            "Next: open this folder in Cursor. It cannot add context to each prompt, so that part is left out."
        }
    });
    if matches!(agent, Agent::Claude | Agent::Codex) {
        let question = format!(
            "Also let {} read your meetings for `canon ingest` and `canon watch`? Transcripts are then sent to it.",
            agent.name()
        );
        if !ui.can_prompt() {
            ui.remark(format!(
                "To let it read your meetings for `canon watch` too: canon extractor set {}",
                agent.name()
            ));
        } else if ui.confirm(&question)? {
            crate::extractor::config::use_agent(agent.name())?;
        }
    }
    Ok(())
}

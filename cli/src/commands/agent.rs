use canon_app::agents::{self, Agent, Rewrite, Setup};
use canon_app::models::{Extractor, Settings};
use canon_text::msg;

use super::flags::one_of;
use crate::environment;
use crate::terminal::{Outcome, Result, Session};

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
    #[arg(value_parser = one_of(&Agent::ALL, Agent::name))]
    agent: Agent,
    #[arg(long)]
    dry_run: bool,
}

pub fn run(args: Args, session: &mut Session) -> Result {
    let (Target { agent, dry_run }, installing) = match args.action {
        Action::Install(target) => (target, true),
        Action::Uninstall(target) => (target, false),
    };
    let output = agents::set_up(&session.workspace()?, &session.actor(None), Setup { agent, installing, dry_run })?;
    session.ui.result(&output, |ui| {
        for Rewrite { path, before, after } in &output.rewrites {
            let name = environment::shown_path(path);
            let [old, new] = [before, after].map(|text| text.as_deref().unwrap_or_default());
            match (before, after) {
                _ if dry_run => {
                    ui.line(similar::TextDiff::from_lines(old, new).unified_diff().header(&name, &name).to_string())
                }
                (_, None) => ui.line(msg!("agent-removed", name)),
                (None, _) => ui.line(msg!("agent-created", name)),
                _ => ui.line(msg!("agent-updated", name)),
            }?;
        }
        if output.raised_policy {
            ui.line(if dry_run { msg!("agent-would-raise") } else { msg!("agent-raised") })?;
        } else if output.rewrites.is_empty() {
            ui.line(msg!("agent-unchanged"))?;
        }
        Ok(())
    })?;
    if installing && !dry_run {
        next_steps(session, agent)?;
    }
    Ok(Outcome::Done)
}

fn next_steps(session: &mut Session, agent: Agent) -> Result<()> {
    if !environment::is_on_path("canon") {
        session.ui.warn(msg!("agent-not-on-path"));
    }
    session.ui.remark(match agent {
        Agent::Claude => msg!("agent-next-claude"),
        Agent::Codex => msg!("agent-next-codex"),
        Agent::Gemini => msg!("agent-next-gemini"),
        Agent::Cursor => msg!("agent-next-cursor"),
    });
    let (Some(provider), name) = (agent.provider(), agent.name()) else { return Ok(()) };
    if !session.ui.can_prompt() {
        session.ui.remark(msg!("agent-how-to-read", name));
    } else if session.ui.confirm(msg!("agent-offer-reading", name))? {
        Extractor::choose(session.host(), &Settings::of(provider))?;
    }
    Ok(())
}

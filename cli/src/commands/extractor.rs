use std::path::Path;

use canon_app::models::{Extractor, LEAST_CONTEXT, Provider, Settings};
use canon_text::msg;

use crate::terminal::{Outcome, Result, Session};

#[derive(clap::Args)]
pub struct Args {
    #[command(subcommand)]
    action: Option<Action>,
}

#[derive(clap::Subcommand)]
enum Action {
    #[command(subcommand_value_name = "EXTRACTOR", subcommand_help_heading = "help-heading-extractors")]
    Set {
        #[command(subcommand)]
        choice: Choice,
        #[arg(long, global = true, value_name = "SECONDS", value_parser = super::flags::within(1..=u32::MAX))]
        timeout: Option<u32>,
        #[arg(long, global = true, value_name = "TOKENS", value_parser = super::flags::within(LEAST_CONTEXT..=u32::MAX))]
        context: Option<u32>,
    },
    Setup,
}

#[derive(clap::Subcommand)]
enum Choice {
    Builtin,
    Openai(Server),
    Ollama(Server),
    Anthropic(Server),
    Claude(Agent),
    Codex(Agent),
    Command {
        #[arg(last = true, required = true, value_name = "PROGRAM")]
        words: Vec<String>,
    },
}

#[derive(clap::Args)]
struct Server {
    #[arg(long)]
    model: String,
    #[arg(long)]
    url: Option<String>,
    #[arg(long, value_name = "VAR")]
    key_env: Option<String>,
}

#[derive(clap::Args)]
struct Agent {
    #[arg(long)]
    model: Option<String>,
}

impl Choice {
    fn settings(self) -> Result<Settings> {
        let server = |provider, Server { model, url, key_env }| Settings {
            model: Some(model),
            url,
            key_env,
            ..Settings::of(provider)
        };
        Ok(match self {
            Self::Builtin => Settings::default(),
            Self::Openai(args) => server(Provider::Openai, args),
            Self::Ollama(args) => server(Provider::Ollama, args),
            Self::Anthropic(args) => server(Provider::Anthropic, args),
            Self::Claude(Agent { model }) => Settings { model, ..Settings::of(Provider::Claude) },
            Self::Codex(Agent { model }) => Settings { model, ..Settings::of(Provider::Codex) },
            Self::Command { mut words } => {
                // `./extract.sh` means the one here, not one that some other project happens to hold.
                if let Some(program) = words.first_mut().filter(|program| Path::new(program).components().count() > 1) {
                    *program = std::path::absolute(&program)?.display().to_string();
                }
                Settings { command: words, ..Settings::of(Provider::Command) }
            }
        })
    }
}

pub fn run(args: Args, session: &mut Session) -> Result {
    let host = session.host().clone();
    match args.action {
        Some(Action::Setup) => return super::model_setup::run(session),
        Some(Action::Set { choice, timeout, context }) => {
            Extractor::choose(&host, &Settings { timeout, context, ..choice.settings()? })?
        }
        None => {}
    }
    let settings = Settings::load(&host)?;
    let extractor = Extractor::new(&settings)?;
    session.ui.result(&settings, |ui| {
        match &extractor {
            None => ui.line(msg!("model-is-builtin"))?,
            Some(model) => ui.line(msg!("model-is-chosen", name = model.name()))?,
        }
        settings.key_env.iter().try_for_each(|name| ui.line(msg!("model-key-from", name)))?;
        settings.context.iter().try_for_each(|&tokens| ui.line(msg!("model-context", tokens = tokens as usize)))?;
        host.settings.iter().try_for_each(|path| ui.line(msg!("model-settings-file", path)))
    })?;
    if let Some(caution) = extractor.and_then(|extractor| extractor.caution(&host)) {
        session.ui.warn(caution);
    }
    Ok(Outcome::Done)
}

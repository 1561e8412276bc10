use std::path::Path;

use crate::extractor::Extractor;
use crate::extractor::config::{self, Provider, Settings};
use crate::failure::{Outcome, Result};
use crate::session::Session;

/// Show or choose what reads meetings: the built-in extractor, or a language model
#[derive(clap::Args)]
#[command(after_help = "Example: canon extractor set ollama --model qwen3")]
pub struct Args {
    #[command(subcommand)]
    action: Option<Action>,
}

#[derive(clap::Subcommand)]
enum Action {
    /// Choose the extractor, for you on this machine
    #[command(after_help = "Example: canon extractor set ollama --model qwen3")]
    #[command(subcommand_value_name = "EXTRACTOR", subcommand_help_heading = "Extractors")]
    Set {
        #[command(subcommand)]
        choice: Choice,
        /// How long one call may take [default: 300]
        #[arg(long, global = true, value_name = "SECONDS", value_parser = clap::value_parser!(u32).range(1..))]
        timeout: Option<u32>,
    },
}

#[derive(clap::Subcommand)]
enum Choice {
    /// Rules and a small model inside canon; nothing leaves the machine
    Builtin,
    /// OpenAI, or a compatible server such as llama.cpp
    Openai(Server),
    /// Ollama
    Ollama(Server),
    /// Anthropic
    Anthropic(Server),
    /// Claude Code, with its login
    Claude(Agent),
    /// Codex CLI, with its login
    Codex(Agent),
    /// Any program that reads a prompt on standard input and prints JSON
    Command {
        /// The program and its arguments; no shell is involved
        #[arg(last = true, required = true, value_name = "PROGRAM")]
        words: Vec<String>,
    },
}

#[derive(clap::Args)]
struct Server {
    /// The model's name
    #[arg(long)]
    model: String,
    /// The server [default: the provider's own]
    #[arg(long)]
    url: Option<String>,
    /// The variable that holds the key [default: OPENAI_API_KEY or ANTHROPIC_API_KEY; none for another server]
    #[arg(long, value_name = "VAR")]
    key_env: Option<String>,
}

#[derive(clap::Args)]
struct Agent {
    /// The model's name [default: the client's own choice]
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
    match args.action {
        None => {}
        Some(Action::Set { choice: Choice::Claude(Agent { model: None }), timeout: None }) => {
            config::use_agent("claude")?
        }
        Some(Action::Set { choice: Choice::Codex(Agent { model: None }), timeout: None }) => {
            config::use_agent("codex")?
        }
        Some(Action::Set { choice, timeout }) => {
            let settings = Settings { timeout, ..choice.settings()? };
            Extractor::new(&settings)?;
            settings.save()?;
        }
    }
    let settings = Settings::load()?;
    let extractor = Extractor::new(&settings)?;
    session.ui.result(&settings, |ui| {
        match &extractor {
            None => ui.line("Meetings are read by the built-in extractor. Nothing leaves this machine.")?,
            Some(model) => {
                ui.line(format!("Meetings, and the records that bear on them, are sent to {}.", model.name()))?
            }
        }
        settings.key_env.iter().try_for_each(|name| ui.line(format!("Key: from {name}")))?;
        crate::user_config::path().iter().try_for_each(|path| ui.line(format!("Settings: {}", path.display())))
    })?;
    if let Some(caution) = extractor.as_ref().and_then(Extractor::caution) {
        session.ui.warn(caution);
    }
    Ok(Outcome::Done)
}

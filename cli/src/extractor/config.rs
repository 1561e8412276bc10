//! Which extractor the user chose.

use std::fs;
use std::io::{self, Write};
use std::time::Duration;

use serde::{Deserialize, Serialize};
use toml_edit::DocumentMut;

use crate::failure::{Failure, Result};
use crate::user_config::{self, malformed, path, read};

const TIMEOUT_SECONDS: u32 = 300;

/// The table `[extractor]`.
#[derive(Debug, Default, Serialize, Deserialize, schemars::JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Settings {
    /// What reads meetings.
    pub provider: Provider,
    /// The model's name.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub model: Option<String>,
    /// The server, if it is not the provider's usual one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub url: Option<String>,
    /// The environment variable that holds the key.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub key_env: Option<String>,
    /// The program and its arguments.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub command: Vec<String>,
    /// How many seconds one call may take.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub timeout: Option<u32>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, schemars::JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Provider {
    #[default]
    Builtin,
    Openai,
    Ollama,
    Anthropic,
    Command,
    Claude,
    Codex,
}

impl Settings {
    pub fn of(provider: Provider) -> Self {
        Self { provider, ..Self::default() }
    }

    pub fn load() -> Result<Self> {
        #[derive(Default, Deserialize)]
        struct File {
            #[serde(default)]
            extractor: Settings,
        }

        user_config::load().map(|file: File| file.extractor)
    }

    /// Replaces `[extractor]`, and leaves the rest of the file as it is.
    pub fn save(&self) -> Result<()> {
        let path =
            path().ok_or_else(|| Failure::new("there is no folder for settings", "set CANON_CONFIG to a file"))?;
        // The file may be a link into the user's dotfiles.
        let path = fs::canonicalize(&path).or_else(|_| std::path::absolute(&path))?;
        let text = read(&path)?;
        let mut file =
            text.parse::<DocumentMut>().map_err(|error| malformed(&path, &text, error.span(), error.message()))?;
        let mut table = toml_edit::ser::to_document(self).map_err(Failure::plain)?.as_table().clone();
        table.set_implicit(false);
        table.set_position(None);
        if let Some(old) = file.get("extractor").and_then(toml_edit::Item::as_table) {
            table.decor_mut().clone_from(old.decor());
            table.set_position(old.position());
        }
        file.insert("extractor", table.into());
        let write = || {
            let folder = path.parent().unwrap_or(&path);
            fs::create_dir_all(folder)?;
            let mut draft = tempfile::NamedTempFile::new_in(folder)?;
            draft.write_all(file.to_string().as_bytes())?;
            draft.persist(&path).map(drop).map_err(io::Error::from)
        };
        write().map_err(|cause| Failure::io("write", &path, &cause))
    }

    pub fn time_limit(&self) -> Duration {
        Duration::from_secs(self.timeout.unwrap_or(TIMEOUT_SECONDS).into())
    }
}

/// Has the agent client `name`, which is `claude` or `codex`, read meetings from now on.
pub fn use_agent(name: &str) -> Result<()> {
    match name {
        "claude" => Settings::of(Provider::Claude).save(),
        "codex" => Settings::of(Provider::Codex).save(),
        _ => Err(Failure::new(
            format!("there is no preset for \"{name}\""),
            "choose claude or codex, or run `canon extractor set command -- PROGRAM ARGS...`",
        )),
    }
}

//! Which extractor the user chose. It is kept in their own settings: a cloned store must not name a URL or a command.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use serde::{Deserialize, Serialize};
use toml_edit::DocumentMut;

use crate::failure::{Failure, Result};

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
        #[derive(Deserialize)]
        struct File {
            #[serde(default)]
            extractor: Settings,
        }

        let Some(path) = path() else { return Ok(Self::default()) };
        let text = read(&path)?;
        let file = toml_edit::de::from_str::<File>(&text);
        file.map(|file| file.extractor).map_err(|error| malformed(&path, &text, error.span(), error.message()))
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

pub fn path() -> Option<PathBuf> {
    let chosen = std::env::var_os("CANON_CONFIG").filter(|path| !path.is_empty()).map(PathBuf::from);
    chosen.or_else(|| Some(dirs::config_dir()?.join("canon").join("config.toml")))
}

fn read(path: &Path) -> Result<String> {
    match fs::read_to_string(path) {
        Err(cause) if cause.kind() == io::ErrorKind::NotFound => Ok(String::new()),
        text => text.map_err(|cause| Failure::io("read", path, &cause)),
    }
}

fn malformed(path: &Path, text: &str, span: Option<std::ops::Range<usize>>, problem: &str) -> Failure {
    let line = span.and_then(|span| text.get(..span.start)).unwrap_or_default().matches('\n').count() + 1;
    Failure::new(format!("{}:{line}: {problem}", path.display()), "correct that line, or remove it")
}

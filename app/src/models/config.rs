//! Which extractor the user chose.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::workspace::failure::Result;
use crate::workspace::host::Host;
use crate::workspace::settings;

const TIMEOUT_SECONDS: u32 = 300;
/// Without a graphics card a model writes a few tokens a second.
const LOCAL_TIMEOUT_SECONDS: u32 = 1800;
/// Below this, the instructions leave no room for a meeting.
pub const LEAST_CONTEXT: u32 = 4096;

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
    /// How many tokens the model takes at once, the prompt and the reply together.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub context: Option<u32>,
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

    pub fn load(host: &Host) -> Result<Self> {
        #[derive(Default, Deserialize)]
        struct File {
            #[serde(default)]
            extractor: Settings,
        }

        settings::load(host).map(|file: File| file.extractor)
    }

    pub(super) fn save(&self, host: &Host) -> Result<()> {
        settings::save(host, "extractor", self)
    }

    pub(super) fn context_tokens(&self) -> Option<usize> {
        self.context.map(|tokens| tokens.max(LEAST_CONTEXT) as usize)
    }

    pub(super) fn time_limit(&self, is_local: bool) -> Duration {
        let usual = if is_local { LOCAL_TIMEOUT_SECONDS } else { TIMEOUT_SECONDS };
        Duration::from_secs(self.timeout.unwrap_or(usual).into())
    }
}

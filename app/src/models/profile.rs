//! How a server is best spoken to, and how much it takes at once.

use super::api::{Api, Cap};
use super::probe::Probe;

/// What every current hosted model takes.
pub const HOSTED_CONTEXT: usize = 128_000;
pub const CLAUDE_CONTEXT: usize = 200_000;
/// For a server that does not tell. It is also the most asked of Ollama, which sets memory aside for all of it.
const MODEST_CONTEXT: usize = 32_768;
/// Reasoning counts against this too, and OpenAI advises 25,000 for that.
const MOST_REPLY_TOKENS: usize = 32_000;
/// Anthropic requires a cap, and its smaller models allow this one.
const SMALL_REPLY_TOKENS: usize = 8192;

pub struct Profile {
    pub api: Api,
    /// The tokens of the prompt and the reply together.
    pub context: usize,
    /// Whether every field of a schema must be required.
    pub is_strict: bool,
    cap_field: &'static str,
}

impl Profile {
    /// `probe` is for a server other than the hosted provider's own. `context` is the user's setting, which wins.
    pub fn of(api: Api, model: &str, probe: Option<&Probe>, context: Option<usize>) -> Self {
        let loose = |api, context| Self { api, context, is_strict: false, cap_field: "max_tokens" };
        let ollama = |most: usize| loose(Api::Ollama, most.min(MODEST_CONTEXT));
        let found = match (api, probe) {
            (Api::Anthropic, _) => loose(api, CLAUDE_CONTEXT),
            (Api::Ollama, _) => ollama(probe.and_then(|probe| probe.ollama_context(model)).unwrap_or(MODEST_CONTEXT)),
            (Api::Openai, None) => Self { is_strict: true, ..loose(api, HOSTED_CONTEXT) },
            (Api::Openai, Some(probe)) => (probe.llama_context().map(|context| loose(api, context)))
                // Through `/v1`, Ollama keeps a small context, and drops the front of a longer prompt in silence.
                .or_else(|| probe.ollama_context(model).map(ollama))
                .or_else(|| probe.listed_context(model).map(|context| loose(api, context)))
                .unwrap_or(Self { is_strict: true, ..loose(api, MODEST_CONTEXT) }),
        };
        Self { context: context.unwrap_or(found.context), ..found }
    }

    /// OpenAI's reasoning models refuse the older name for the cap, and many compatible servers the newer.
    #[must_use]
    pub fn at_openai(self) -> Self {
        Self { cap_field: "max_completion_tokens", ..self }
    }

    /// The limit on a reply. Once a server has refused one, it is left to the server where the API allows.
    pub fn cap(&self, was_refused: bool) -> Option<Cap> {
        let tokens = (self.context / 3).min(MOST_REPLY_TOKENS);
        let tokens = match (was_refused, self.api) {
            (true, Api::Openai) => return None,
            (true, _) => tokens.min(SMALL_REPLY_TOKENS),
            (false, _) => tokens,
        };
        Some(Cap { field: if self.api == Api::Ollama { "num_predict" } else { self.cap_field }, tokens })
    }
}

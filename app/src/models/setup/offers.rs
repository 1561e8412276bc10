//! The models that this machine has, and where each would take the user's text.

use canon_text::{Message, msg};
use serde_json::Value;
use ureq::http::Uri;

use crate::models::api::Api;
use crate::models::config::{Provider, Settings};
use crate::models::extractor::Extractor;
use crate::models::probe::Probe;
use crate::workspace::failure::{Failure, FailureKind, Result};
use crate::workspace::host::Host;
use crate::workspace::network::is_local;

const OLLAMA_PORT: u16 = 11434;
const LLAMA_PORT: u16 = 8080;
/// A key names no model. Asking the provider for its list would use the key before the user has agreed to that.
const OPENAI_MODEL: &str = "gpt-6.1-terra";
const ANTHROPIC_MODEL: &str = "claude-sonnet-5-6";

/// What could read meetings on this machine.
#[derive(serde::Serialize, schemars::JsonSchema)]
pub struct Offers {
    /// Those that keep the text on this machine come first.
    pub offers: Vec<Offer>,
}

/// A model that was found.
#[derive(serde::Serialize, schemars::JsonSchema)]
pub struct Offer {
    /// What a choice names it by. It changes if the destination does.
    pub id: String,
    /// Who else would get the text. Null if it stays on this machine.
    pub sent_to: Option<String>,
    /// What choosing it saves.
    pub settings: Settings,
    #[serde(skip)]
    pub name: Message,
}

impl Offers {
    pub fn find(host: &Host) -> Self {
        let sources: &[fn(&Host) -> Vec<Offer>] = if is_looking(host) { &[ollama, llama, agents, keys] } else { &[] };
        let mut offers: Vec<_> = sources.iter().flat_map(|source| source(host)).collect();
        offers.retain(|offer| Extractor::new(&offer.settings).is_ok());
        offers.sort_by_key(|offer| offer.sent_to.is_some());
        Self { offers }
    }

    pub fn take(self, id: &str) -> Result<Offer> {
        let gone = || Failure::new(msg!("setup-gone"), msg!("setup-gone-hint")).of_kind(FailureKind::NotFound);
        self.offers.into_iter().find(|offer| offer.id == id).ok_or_else(gone)
    }
}

impl Offer {
    fn new(name: Message, sent_to: Option<String>, settings: Settings) -> Self {
        let id = blake3::hash(serde_json::json!([sent_to, settings]).to_string().as_bytes()).to_hex()[..12].into();
        Self { id, sent_to, settings, name }
    }

    /// Where the text would go, as a sentence.
    pub fn destination(&self) -> Message {
        self.sent_to.as_ref().map_or_else(|| msg!("setup-stays"), |recipient| msg!("setup-leaves", recipient))
    }

    pub fn choose(&self, host: &Host) -> Result<()> {
        Extractor::choose(host, &self.settings)
    }
}

pub(super) fn is_looking(host: &Host) -> bool {
    (host.variable)("CANON_DETECT").is_none_or(|switch| switch.trim() != "off")
}

fn ollama(host: &Host) -> Vec<Offer> {
    let Some(root) = address(host, "OLLAMA_HOST", OLLAMA_PORT) else { return Vec::new() };
    let probe = Probe { host, root: &root, key: None };
    let listed = probe.get("/api/tags").unwrap_or_default();
    let offer = |listed: &Value| {
        let model = listed["name"].as_str()?;
        let shown = probe.show(model).unwrap_or_default();
        if shown["capabilities"].as_array().is_some_and(|can| !can.iter().any(|it| it == "completion")) {
            return None;
        }
        // An Ollama on this machine passes a cloud model's prompts on.
        let remote = [listed, &shown].into_iter().find_map(|it| it["remote_host"].as_str().filter(|it| !it.is_empty()));
        let cloud = remote.or((model.ends_with(":cloud") || model.ends_with("-cloud")).then_some("ollama.com"));
        let sent_to = cloud.map(|cloud| recipient(cloud).unwrap_or_else(|| cloud.into())).or_else(|| recipient(&root));
        Some(Offer::new(
            msg!("setup-at-server", model, server = "Ollama"),
            sent_to,
            served(Provider::Ollama, model, &root),
        ))
    };
    listed["models"].as_array().into_iter().flatten().filter_map(offer).collect()
}

fn llama(host: &Host) -> Vec<Offer> {
    let Some(root) = address(host, "CANON_LLAMA_HOST", LLAMA_PORT) else { return Vec::new() };
    let probe = Probe { host, root: &root, key: None };
    // Many programs use this port, and a gateway among them would pass the text on.
    let is_llama = probe.get("/props").is_some_and(|props| props.get("default_generation_settings").is_some());
    let listed = is_llama.then(|| probe.get("/v1/models")).flatten().unwrap_or_default();
    let offer = |id: &str| {
        let name = msg!("setup-at-server", model = id.rsplit(['/', '\\']).next().unwrap_or(id), server = "llama.cpp");
        Offer::new(name, recipient(&root), served(Provider::Openai, id, &root))
    };
    listed["data"].as_array().into_iter().flatten().filter_map(|model| model["id"].as_str()).map(offer).collect()
}

fn agents(host: &Host) -> Vec<Offer> {
    [(Provider::Claude, "claude", "Claude Code", "Anthropic"), (Provider::Codex, "codex", "Codex CLI", "OpenAI")]
        .into_iter()
        .filter(|(_, program, ..)| (host.is_on_path)(program))
        .map(|(provider, _, client, maker)| {
            Offer::new(msg!("setup-with-login", client), Some(maker.into()), Settings::of(provider))
        })
        .collect()
}

fn keys(host: &Host) -> Vec<Offer> {
    let offer = |(provider, api, model, base): (Provider, Api, &str, &str)| {
        let (home, variable) = api.home();
        let variable = variable.filter(|variable| (host.variable)(variable).is_some())?;
        // Beside such an address, the key is for that server and not for the provider's own.
        let url = (host.variable)(base);
        let sent_to = url.as_deref().unwrap_or(home).parse::<Uri>().ok()?.host()?.to_owned();
        let settings =
            Settings { model: Some(model.into()), url, key_env: Some(variable.into()), ..Settings::of(provider) };
        Some(Offer::new(msg!("setup-with-key", model, variable), Some(sent_to), settings))
    };
    [
        (Provider::Anthropic, Api::Anthropic, ANTHROPIC_MODEL, "ANTHROPIC_BASE_URL"),
        (Provider::Openai, Api::Openai, OPENAI_MODEL, "OPENAI_BASE_URL"),
    ]
    .into_iter()
    .filter_map(offer)
    .collect()
}

fn served(provider: Provider, model: &str, root: &str) -> Settings {
    Settings { model: Some(model.into()), url: Some(root.into()), ..Settings::of(provider) }
}

/// The server's name, unless it is this machine.
fn recipient(address: &str) -> Option<String> {
    address.parse().ok().filter(|server| !is_local(server))?.host().map(String::from)
}

/// Reads an address as Ollama does: the scheme, the name and the port may each be left out.
fn address(host: &Host, variable: &str, usual_port: u16) -> Option<String> {
    let typed = (host.variable)(variable).unwrap_or_default();
    let typed = typed.trim().trim_end_matches('/');
    if typed.contains("://") {
        return Some(typed.replace("://0.0.0.0", "://127.0.0.1"));
    }
    let name = if typed.is_empty() || typed.starts_with(':') { "127.0.0.1" } else { "" };
    let server: Uri = format!("http://{name}{typed}").parse().ok()?;
    // The variable also tells the server where to listen, which may be everywhere.
    let name = server.host().filter(|name| !["0.0.0.0", "[::]"].contains(name)).unwrap_or("127.0.0.1");
    Some(format!("http://{name}:{}{}", server.port_u16().unwrap_or(usual_port), server.path().trim_end_matches('/')))
}

//! One call to a model's server.

use std::net::IpAddr;
use std::time::Duration;

use canon_minutes::Reply;
use canon_text::{Arg, Message, msg};
use chrono::{DateTime, Utc};
use serde_json::Value;
use ureq::http::{HeaderMap, Uri};

use super::api::{self, Api};
use super::call::{Attempt, Prompt, excerpt, failed};
use super::config::Settings;
use crate::workspace::failure::{Failure, Result};
use crate::workspace::host::Host;

pub struct Server {
    api: Api,
    model: String,
    endpoint: Uri,
    key_env: Option<String>,
    time_limit: Duration,
}

impl Server {
    pub fn new(api: Api, settings: &Settings) -> Result<Self> {
        let model = settings.model.clone().filter(|model| !model.trim().is_empty());
        let model = model.ok_or_else(|| Failure::new(msg!("model-unnamed"), msg!("model-unnamed-hint")))?;
        let (home, usual_key) = api.home();
        // These messages repeat nothing that was typed, as it may be a key.
        let is_plain = |uri: &Uri| {
            matches!(uri.scheme_str(), Some("http" | "https")) && uri.host().is_some_and(|host| !host.is_empty())
        };
        let url = Some(settings.url.as_deref().unwrap_or(home)).filter(|url| !url.contains(['@', '?', '#']));
        let endpoint = url
            .and_then(|url| api.endpoint(url).parse().ok())
            .filter(is_plain)
            .ok_or_else(|| Failure::new(msg!("model-bad-url"), msg!("model-bad-url-hint")))?;
        let is_variable = |name: &str| {
            !name.is_empty() && name.chars().all(|c| c.is_ascii_uppercase() || c.is_ascii_digit() || c == '_')
        };
        if !settings.key_env.as_deref().is_none_or(is_variable) {
            return Err(Failure::new(msg!("model-bad-variable"), msg!("model-bad-variable-hint")));
        }
        // A provider's key goes to no other server unless the user says so.
        let is_home = endpoint == api.endpoint(home).as_str();
        let key_env = settings.key_env.clone().or(usual_key.filter(|_| is_home).map(String::from));
        Ok(Self { api, model, endpoint, key_env, time_limit: settings.time_limit() })
    }

    pub fn name(&self) -> Message {
        msg!("model-at-server", model = &self.model, server = self.endpoint.to_string())
    }

    pub fn caution(&self, host: &Host) -> Option<Message> {
        let is_exposed = self.endpoint.scheme_str() == Some("http") && !self.is_local();
        self.key(host).err().map(|failure| failure.problem).or_else(|| is_exposed.then(|| msg!("model-unencrypted")))
    }

    fn is_local(&self) -> bool {
        let host = self.endpoint.host().unwrap_or_default().trim_matches(['[', ']']);
        host.eq_ignore_ascii_case("localhost") || host.parse::<IpAddr>().is_ok_and(|address| address.is_loopback())
    }

    fn key(&self, host: &Host) -> Result<Option<String>> {
        let read = |name: &String| {
            let key = (host.variable)(name).map(|key| key.trim().to_owned()).filter(|key| !key.is_empty());
            key.ok_or_else(|| Failure::new(msg!("model-no-key", name), msg!("model-no-key-hint", name)))
        };
        self.key_env.as_ref().map(read).transpose()
    }

    pub fn call(&self, host: &Host, prompt: &Prompt) -> Result<Attempt> {
        let (key, name) = (self.key(host)?, self.name());
        // Servers repeat a key that they turn down.
        let quoted =
            |words: &str| excerpt(&key.as_ref().map_or_else(|| words.into(), |key| words.replace(key, "[key]")));
        let (status, headers, text) = self.post(prompt, key.as_deref()).map_err(|error| {
            let cause = match &error {
                ureq::Error::Timeout(_) => {
                    let seconds = self.time_limit.as_secs();
                    return failed(msg!("model-timed-out", name, seconds), msg!("model-timed-out-hint"));
                }
                ureq::Error::Io(cause) => Arg::from(msg!("model-network-failed", cause)),
                ureq::Error::HostNotFound => msg!("model-host-not-found").into(),
                other => quoted(&other.to_string()).into(),
            };
            failed(msg!("model-unreachable", name, cause), msg!("model-unreachable-hint"))
        })?;
        let body: Value = serde_json::from_str(&text).unwrap_or_default();
        let problem = msg!("model-answered", name, status, words = quoted(api::complaint(&body).unwrap_or(&text)));
        match status {
            200..300 => match self.api.reply(&body, &name, quoted) {
                Ok(reply) => Ok(Attempt::Answered(reply)),
                Err(problem) => Err(failed(problem, msg!("model-choose-another"))),
            },
            300..400 => Err(failed(msg!("model-redirects", name), msg!("model-redirects-hint"))),
            401 | 403 => Err(failed(problem, msg!("model-check-key"))),
            413 => Ok(Attempt::Answered(Reply::TooLong)),
            400 | 422 | 500 if api::is_overflow(&text) => Ok(Attempt::Answered(Reply::TooLong)),
            429 if text.contains("insufficient_quota") => Err(failed(problem, msg!("model-check-credit"))),
            408 | 409 | 429 | 500 | 502.. => {
                Ok(Attempt::Busy { problem, wait: retry_after(&headers, host.clock.now()) })
            }
            _ => Err(failed(problem, msg!("model-check-settings"))),
        }
    }

    fn post(&self, prompt: &Prompt, key: Option<&str>) -> Result<(u16, HeaderMap, String), ureq::Error> {
        // It fails only when it was installed before.
        #[expect(deprecated, reason = "ring lacks post-quantum key exchange, but is far lighter to build")]
        let _ = rustls::crypto::ring::default_provider().install_default();
        let mut config = ureq::Agent::config_builder()
            .http_status_as_error(false)
            .max_redirects(0)
            .timeout_global(Some(self.time_limit));
        if self.is_local() {
            // A proxy would take off the machine what was meant to stay on it.
            config = config.proxy(None);
        }
        let request = config.build().new_agent().post(&self.endpoint);
        let request =
            self.api.headers(key).into_iter().fold(request, |request, (name, value)| request.header(name, value));
        let (head, mut body) = request.send(self.api.request(&self.model, prompt).to_string())?.into_parts();
        Ok((head.status.as_u16(), head.headers, String::from_utf8_lossy(&body.read_to_vec()?).into_owned()))
    }
}

fn retry_after(headers: &HeaderMap, now: DateTime<Utc>) -> Option<Duration> {
    let header = |name: &str| headers.get(name)?.to_str().ok();
    let number = |name: &str| header(name)?.parse::<f64>().ok();
    let until = || {
        let then = DateTime::parse_from_rfc2822(header("retry-after")?).ok()?;
        Some(then.signed_duration_since(now).as_seconds_f64().max(0.0))
    };
    let seconds = number("retry-after-ms").map(|ms| ms / 1000.0).or_else(|| number("retry-after")).or_else(until)?;
    Duration::try_from_secs_f64(seconds).ok()
}

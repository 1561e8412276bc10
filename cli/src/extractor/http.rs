//! One call to a model's server.

use std::net::IpAddr;
use std::time::Duration;

use canon_minutes::{Prompt, Reply};
use serde_json::Value;
use ureq::http::{HeaderMap, Uri};

use super::api::{self, Api};
use super::config::Settings;
use super::{Attempt, excerpt};
use crate::failure::{Failure, Result};

const CHECK: &str = "check the settings that `canon extractor` shows";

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
        let model =
            model.ok_or_else(|| Failure::new("no model is named", "run `canon extractor set` with `--model`"))?;
        let (home, usual_key) = api.home();
        // These messages repeat nothing that was typed, as it may be a key.
        let is_plain = |uri: &Uri| {
            matches!(uri.scheme_str(), Some("http" | "https")) && uri.host().is_some_and(|host| !host.is_empty())
        };
        let url = Some(settings.url.as_deref().unwrap_or(home)).filter(|url| !url.contains(['@', '?', '#']));
        let endpoint = url.and_then(|url| api.endpoint(url).parse().ok()).filter(is_plain).ok_or_else(|| {
            Failure::new(
                "the URL must start with http:// or https://, and hold no password or query",
                "write it like http://127.0.0.1:8080/v1, and name the key's variable with `--key-env`",
            )
        })?;
        let is_variable = |name: &str| {
            !name.is_empty() && name.chars().all(|c| c.is_ascii_uppercase() || c.is_ascii_digit() || c == '_')
        };
        if !settings.key_env.as_deref().is_none_or(is_variable) {
            let hint = "put the key in a variable such as MODEL_KEY, and pass `--key-env MODEL_KEY`";
            return Err(Failure::new("`--key-env` takes the name of a variable in capitals, not the key", hint));
        }
        // A provider's key goes to no other server unless the user says so.
        let is_home = endpoint == api.endpoint(home).as_str();
        let key_env = settings.key_env.clone().or(usual_key.filter(|_| is_home).map(String::from));
        Ok(Self { api, model, endpoint, key_env, time_limit: settings.time_limit() })
    }

    pub fn name(&self) -> String {
        format!("{} at {}", self.model, self.endpoint)
    }

    pub fn caution(&self) -> Option<String> {
        match self.key() {
            Err(failure) => Some(failure.problem.to_string()),
            _ if self.endpoint.scheme_str() == Some("http") && !self.is_local() => {
                Some("over http://, meetings and any key cross the network unencrypted".into())
            }
            _ => None,
        }
    }

    fn is_local(&self) -> bool {
        let host = self.endpoint.host().unwrap_or_default().trim_matches(['[', ']']);
        host.eq_ignore_ascii_case("localhost") || host.parse::<IpAddr>().is_ok_and(|address| address.is_loopback())
    }

    fn key(&self) -> Result<Option<String>> {
        let read = |name: &String| {
            let key = std::env::var(name).ok().map(|key| key.trim().to_owned()).filter(|key| !key.is_empty());
            key.ok_or_else(|| Failure::new(format!("{name} is not set"), format!("put the key in {name}")))
        };
        self.key_env.as_ref().map(read).transpose()
    }

    pub(super) fn call(&self, prompt: &Prompt) -> Result<Attempt> {
        let key = self.key()?;
        // Servers repeat a key that they turn down.
        let told = |words: &str| {
            let words = key.as_ref().map_or_else(|| words.into(), |key| words.replace(key, "[key]"));
            format!("{} {}", self.name(), excerpt(&words))
        };
        let (status, headers, text) = self.post(prompt, key.as_deref()).map_err(|error| match error {
            ureq::Error::Timeout(_) => Failure::new(
                told(&format!("did not answer within {} s", self.time_limit.as_secs())),
                "allow longer with `--timeout` in `canon extractor set`",
            ),
            other => Failure::new(told(&format!("cannot be reached: {other}")), "check that the server is running"),
        })?;
        let body: Value = serde_json::from_str(&text).unwrap_or_default();
        let problem = told(&format!("answered {status}: {}", api::complaint(&body).unwrap_or(&text)));
        match status {
            200..300 => match self.api.reply(&body) {
                Ok(reply) => Ok(Attempt::Answered(reply)),
                Err(words) => Err(Failure::new(told(&words), "choose another model")),
            },
            300..400 => Err(Failure::new(
                told("redirects elsewhere, which canon does not follow"),
                "set `--url` to the final address",
            )),
            401 | 403 => Err(Failure::new(problem, "check the key, and the variable named by `--key-env`")),
            413 => Ok(Attempt::Answered(Reply::TooLong)),
            400 | 422 | 500 if api::is_overflow(&text) => Ok(Attempt::Answered(Reply::TooLong)),
            429 if text.contains("insufficient_quota") => Err(Failure::new(problem, "check the account's credit")),
            408 | 409 | 429 | 500 | 502.. => Ok(Attempt::Busy { problem, wait: retry_after(&headers) }),
            _ => Err(Failure::new(problem, CHECK)),
        }
    }

    fn post(&self, prompt: &Prompt, key: Option<&str>) -> std::result::Result<(u16, HeaderMap, String), ureq::Error> {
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

fn retry_after(headers: &HeaderMap) -> Option<Duration> {
    let header = |name: &str| headers.get(name)?.to_str().ok();
    let number = |name: &str| header(name)?.parse::<f64>().ok();
    let until = || {
        let then = chrono::DateTime::parse_from_rfc2822(header("retry-after")?).ok()?;
        Some(then.signed_duration_since(chrono::Utc::now()).as_seconds_f64().max(0.0))
    };
    let seconds = number("retry-after-ms").map(|ms| ms / 1000.0).or_else(|| number("retry-after")).or_else(until)?;
    Duration::try_from_secs_f64(seconds).ok()
}

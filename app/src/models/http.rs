//! One call to a model's server.

use std::io::ErrorKind;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use canon_minutes::Reply;
use canon_text::{Arg, Message, msg};
use chrono::{DateTime, Utc};
use serde_json::Value;
use ureq::http::{HeaderMap, Uri};

use super::api::{self, Api};
use super::call::{Attempt, Prompt, excerpt, failed, unavailable};
use super::config::Settings;
use super::probe::Probe;
use super::profile::Profile;
use crate::workspace::failure::{Failure, Result};
use crate::workspace::host::Host;
use crate::workspace::network::{self, is_local};

pub struct Server {
    api: Api,
    model: String,
    endpoint: Uri,
    key_env: Option<String>,
    time_limit: Duration,
    /// Whether it is the provider's own server.
    is_home: bool,
    context: Option<usize>,
    /// Learnt when it is first needed.
    profile: OnceLock<Profile>,
    has_refused_cap: AtomicBool,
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
        let time_limit = settings.time_limit(is_local(&endpoint));
        Ok(Self {
            api,
            model,
            endpoint,
            key_env,
            time_limit,
            is_home,
            context: settings.context_tokens(),
            profile: OnceLock::new(),
            has_refused_cap: AtomicBool::new(false),
        })
    }

    pub fn name(&self) -> Message {
        msg!("model-at-server", model = &self.model, server = self.endpoint.to_string())
    }

    pub fn caution(&self, host: &Host) -> Option<Message> {
        let is_exposed = self.endpoint.scheme_str() == Some("http") && !is_local(&self.endpoint);
        self.key(host).err().map(|failure| failure.problem).or_else(|| is_exposed.then(|| msg!("model-unencrypted")))
    }

    pub fn context_tokens(&self, host: &Host) -> usize {
        self.context.unwrap_or_else(|| self.profile(host).context)
    }

    fn profile(&self, host: &Host) -> &Profile {
        self.profile.get_or_init(|| {
            if self.is_home && self.api == Api::Openai {
                return Profile::of(self.api, &self.model, None, self.context).at_openai();
            }
            let (root, key) = (self.root(), self.key(host));
            let probe =
                root.as_deref().zip(key.as_ref().ok()).map(|(root, key)| Probe { host, root, key: key.as_deref() });
            Profile::of(self.api, &self.model, probe.as_ref(), self.context)
        })
    }

    /// The address before the API's usual path, if it has that.
    fn root(&self) -> Option<String> {
        self.endpoint.to_string().strip_suffix(&self.api.endpoint("")).map(String::from)
    }

    fn key(&self, host: &Host) -> Result<Option<String>> {
        let read = |name: &String| {
            let key = (host.variable)(name).map(|key| key.trim().to_owned()).filter(|key| !key.is_empty());
            key.ok_or_else(|| unavailable(msg!("model-no-key", name), msg!("model-no-key-hint", name)))
        };
        self.key_env.as_ref().map(read).transpose()
    }

    pub fn call(&self, host: &Host, prompt: &Prompt) -> Result<Attempt> {
        let (key, name) = (self.key(host)?, self.name());
        // Servers repeat a key that they turn down.
        let quoted =
            |words: &str| excerpt(&key.as_ref().map_or_else(|| words.into(), |key| words.replace(key, "[key]")));
        let client = network::client_for(host, &self.endpoint)?.http_status_as_error(false).max_redirects(0);
        let agent = client.timeout_global(Some(self.time_limit)).build().new_agent();
        let profile = self.profile(host);
        let (status, headers, text) = match self.post(&agent, profile, prompt, key.as_deref()) {
            Ok(response) => response,
            Err(error) => return self.unanswered(&error, quoted),
        };
        let body: Value = serde_json::from_str(&text).unwrap_or_default();
        let problem = msg!("model-answered", name, status, words = quoted(api::complaint(&body).unwrap_or(&text)));
        match status {
            200..300 => match profile.api.reply(&body, &name, quoted) {
                Ok(reply) => Ok(Attempt::Answered(reply)),
                Err(problem) => Err(failed(problem, msg!("model-choose-another"))),
            },
            300..400 => Err(unavailable(msg!("model-redirects", name), msg!("model-redirects-hint"))),
            401 | 403 => Err(unavailable(problem, msg!("model-check-key"))),
            400 | 422 if api::blames_cap(&text) && !self.has_refused_cap.swap(true, Ordering::Relaxed) => {
                Ok(Attempt::Adjusted)
            }
            400 | 413 | 422 | 500 if status == 413 || api::is_overflow(&text) => {
                host.progress.warn(msg!("model-overflowed", problem));
                Ok(Attempt::Answered(Reply::TooLong))
            }
            429 if text.contains("insufficient_quota") => Err(unavailable(problem, msg!("model-check-credit"))),
            408 | 409 | 429 | 500 | 502.. => {
                Ok(Attempt::Busy { problem, wait: retry_after(&headers, host.clock.now()) })
            }
            _ => Err(unavailable(problem, msg!("model-check-settings"))),
        }
    }

    fn post(
        &self,
        agent: &ureq::Agent,
        profile: &Profile,
        prompt: &Prompt,
        key: Option<&str>,
    ) -> Result<(u16, HeaderMap, String), ureq::Error> {
        let api = profile.api;
        let elsewhere = self.root().filter(|_| api != self.api).map(|root| api.endpoint(&root));
        let request = agent.post(elsewhere.unwrap_or_else(|| self.endpoint.to_string()));
        let request = api.headers(key).into_iter().fold(request, |request, (name, value)| request.header(name, value));
        let cap = profile.cap(self.has_refused_cap.load(Ordering::Relaxed));
        let body = api.request(&self.model, prompt, prompt.schema(profile.is_strict), profile.context, cap);
        let (head, mut body) = request.send(body.to_string())?.into_parts();
        Ok((head.status.as_u16(), head.headers, String::from_utf8_lossy(&body.read_to_vec()?).into_owned()))
    }

    /// A connection that was dropped is worth another try. One that could not be made is not.
    fn unanswered(&self, error: &ureq::Error, quoted: impl Fn(&str) -> String) -> Result<Attempt> {
        use ErrorKind::{BrokenPipe, ConnectionAborted, ConnectionReset, UnexpectedEof};

        let name = self.name();
        let cause = match error {
            ureq::Error::Timeout(_) => {
                let seconds = self.time_limit.as_secs();
                return Err(unavailable(msg!("model-timed-out", name, seconds), msg!("model-timed-out-hint")));
            }
            ureq::Error::Io(cause)
                if matches!(cause.kind(), BrokenPipe | ConnectionAborted | ConnectionReset | UnexpectedEof) =>
            {
                return Ok(Attempt::Busy { problem: msg!("model-dropped", name), wait: None });
            }
            ureq::Error::Io(cause) => Arg::from(msg!("model-network-failed", cause)),
            ureq::Error::HostNotFound => msg!("model-host-not-found").into(),
            other => quoted(&other.to_string()).into(),
        };
        let advice = if is_untrusted(error) { msg!("model-untrusted-hint") } else { msg!("model-unreachable-hint") };
        Err(unavailable(msg!("model-unreachable", name, cause), advice))
    }
}

fn is_untrusted(error: &ureq::Error) -> bool {
    let tls = match error {
        ureq::Error::Rustls(cause) => Some(cause),
        ureq::Error::Io(cause) => cause.get_ref().and_then(|cause| cause.downcast_ref::<rustls::Error>()),
        _ => None,
    };
    matches!(tls, Some(rustls::Error::InvalidCertificate(_)))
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

#![allow(unused)]

mod api;
pub mod config;
mod http;
mod program;

use std::time::Duration;

use canon_log::Store;
use canon_minutes::{Document, Meeting, Model, ModelError, Prompt, Reply, Unusable};
use chrono::NaiveDate;

use self::api::Api;
use self::config::{Provider, Settings};
use self::http::Server;
use self::program::Program;
use crate::failure::{Failure, Result};
use crate::session::Session;
use crate::ui::{Ui, count};

const RETRIES: u32 = 3;
const LONGEST_WAIT: Duration = Duration::from_secs(60);
const OTHERWISE: &str = "or pass `--extractor builtin` to do without a model";

/// How one call ended, short of failing for good.
enum Attempt {
    Answered(Reply),
    Busy { problem: String, wait: Option<Duration> },
}

/// A model that can be called.
pub struct Extractor {
    transport: Transport,
}

enum Transport {
    Server(Server),
    Program(Program),
}

impl Extractor {
    /// Checks the settings, and calls nothing. `None` stands for the built-in extractor.
    pub fn new(settings: &Settings) -> Result<Option<Self>> {
        let transport = match settings.provider {
            Provider::Builtin => return Ok(None),
            Provider::Openai => Transport::Server(Server::new(Api::Openai, settings)?),
            Provider::Ollama => Transport::Server(Server::new(Api::Ollama, settings)?),
            Provider::Anthropic => Transport::Server(Server::new(Api::Anthropic, settings)?),
            Provider::Command | Provider::Claude | Provider::Codex => Transport::Program(Program::new(settings)?),
        };
        Ok(Some(Self { transport }))
    }

    /// The model and where it is, or the command.
    pub fn name(&self) -> String {
        match &self.transport {
            Transport::Server(server) => server.name(),
            Transport::Program(program) => program.name(),
        }
    }

    /// What is missing or unwise in the present environment.
    pub fn caution(&self) -> Option<String> {
        match &self.transport {
            Transport::Server(server) => server.caution(),
            Transport::Program(_) => None,
        }
    }

    pub fn read(
        &self,
        session: &mut Session,
        document: &Document,
        date: Option<NaiveDate>,
        cap: usize,
    ) -> Result<Meeting> {
        let store = session.find_store()?;
        let canon = store.as_ref().map(Store::load).transpose()?;
        let mut caller = Caller { extractor: self, store, ui: &mut session.ui, cap, calls: 0 };
        canon_minutes::extract_with(&mut caller, document, date, canon.as_ref()).map_err(|error| {
            let (message, hint): (String, Option<String>) = match error {
                ModelError::Call(other) => return other,
                ModelError::Unusable(problem @ Unusable::TooLong { .. }) => {
                    (problem.to_string(), Some("choose a model with a larger context".into()))
                }
                problem => (problem.to_string(), Some("choose a model that can follow a JSON schema".into())),
            };
            let hint = hint.unwrap_or_else(|| "try again".to_string());
            Failure::new(format!("{}: {message}", document.name), format!("{hint}, {OTHERWISE}"))
        })
    }
}

/// The calls for one meeting.
struct Caller<'a> {
    extractor: &'a Extractor,
    store: Option<Store>,
    ui: &'a mut Ui,
    cap: usize,
    calls: usize,
}

impl Caller<'_> {
    fn cache_key(&self, prompt: &Prompt) -> String {
        let parts = serde_json::json!([self.extractor.name(), prompt.system, prompt.user, prompt.schema]);
        format!("reply-{}", blake3::hash(parts.to_string().as_bytes()))
    }

    fn attempt(&mut self, prompt: &Prompt) -> Result<Attempt> {
        if self.calls >= self.cap {
            let message = format!(
                "stopped at the cap of {}, after retries or replies that were too long",
                count(self.cap, "call")
            );
            return Err(Failure::new(message, "raise `--max-calls`"));
        }
        self.calls += 1;
        match &self.extractor.transport {
            Transport::Server(server) => server.call(prompt),
            Transport::Program(program) => program.call(prompt).map(|text| Attempt::Answered(Reply::Text(text))),
        }
    }
}

impl Model for Caller<'_> {
    type Error = Failure;

    fn permit(&mut self, calls: usize) -> Result<()> {
        if calls > self.cap {
            let message = format!("the meeting needs {}, and the cap is {}", count(calls, "call"), self.cap);
            return Err(Failure::new(message, format!("pass `--max-calls {calls}` or more")));
        }
        if calls > 0 {
            self.ui.remark(format!("Asking {} ({}).", self.extractor.name(), count(calls, "call")));
        }
        Ok(())
    }

    fn ask(&mut self, prompt: &Prompt) -> Result<Reply> {
        let mut retries = 0;
        loop {
            let (problem, wait) = match self.attempt(prompt)? {
                Attempt::Answered(reply) => return Ok(reply),
                Attempt::Busy { problem, wait } => (problem, wait.unwrap_or(Duration::from_secs(1 << retries))),
            };
            if wait > LONGEST_WAIT {
                return Err(Failure::new(problem, format!("try again in {} s, as the server asks", wait.as_secs())));
            }
            if retries == RETRIES || self.calls >= self.cap {
                return Err(Failure::new(format!("{problem} (attempts: {})", retries + 1), "try again later"));
            }
            self.ui.warn(format!("{problem}; trying again in {} s", wait.as_secs()));
            std::thread::sleep(wait);
            retries += 1;
        }
    }

    // An empty note stands for a part that had to be halved: no usable reply is empty.
    fn recall(&self, prompt: &Prompt) -> Option<Reply> {
        let note = String::from_utf8(self.store.as_ref()?.recall(&self.cache_key(prompt))?).ok()?;
        Some(if note.is_empty() { Reply::TooLong } else { Reply::Text(note) })
    }

    fn remember(&mut self, prompt: &Prompt, reply: &Reply) {
        let note = if let Reply::Text(text) = reply { text.as_str() } else { "" };
        if let Some(store) = &self.store {
            store.remember(&self.cache_key(prompt), Some(note.as_bytes()));
        }
    }
}

/// Enough of another program's words for a message, on one line.
fn excerpt(text: &str) -> String {
    text.split_whitespace().flat_map(|word| " ".chars().chain(word.chars())).skip(1).take(300).collect()
}

//! Has the user's model read a meeting.

use canon_log::Store;
use canon_minutes::{Document, Meeting, ModelError, Reply, Unusable};
use canon_text::{Message, msg};
use chrono::NaiveDate;

use super::call::{Prompt, failed};
use super::caller::{Caller, Model};
use super::config::Settings;
use crate::workspace::failure::{Failure, Result};
use crate::workspace::host::Host;
use crate::workspace::open::Workspace;

pub struct Extractor(Model);

impl Extractor {
    /// The one in the user's settings. `None` stands for the built-in extractor.
    pub fn chosen(host: &Host) -> Result<Option<Self>> {
        Self::new(&Settings::load(host)?)
    }

    /// Makes these the user's settings, if they will do.
    pub fn choose(host: &Host, settings: &Settings) -> Result<()> {
        Self::new(settings)?;
        settings.save(host)
    }

    /// Checks the settings, and calls nothing.
    pub fn new(settings: &Settings) -> Result<Option<Self>> {
        Ok(Model::new(settings)?.map(Self))
    }

    /// The model and where it is, or the command.
    pub fn name(&self) -> Message {
        self.0.name()
    }

    /// What is missing or unwise on this machine.
    pub fn caution(&self, host: &Host) -> Option<Message> {
        self.0.caution(host)
    }

    /// Makes at most `cap` calls. With a workspace, the model sees the records that bear on the meeting.
    pub fn read(
        &self,
        host: &Host,
        workspace: Option<&Workspace>,
        document: &Document,
        date: Option<NaiveDate>,
        cap: usize,
    ) -> Result<Meeting> {
        let store = workspace.map(|workspace| &workspace.store);
        self.interview(host, store, document, date, cap).map_err(|Failure { kind, problem, advice }| {
            let advice = advice.unwrap_or_else(|| msg!("model-try-again"));
            Failure::new(msg!("system-in-file", path = &document.name, problem), msg!("model-or-builtin", advice))
                .of_kind(kind)
        })
    }

    /// As `read`, but a failure names no file and no flag.
    pub(super) fn interview(
        &self,
        host: &Host,
        store: Option<&Store>,
        document: &Document,
        date: Option<NaiveDate>,
        cap: usize,
    ) -> Result<Meeting> {
        let canon = store.map(Store::load).transpose()?;
        let mut reader = Reader(Caller::new(&self.0, host, store, cap));
        canon_minutes::extract_with(&mut reader, document, date, canon.as_ref()).map_err(|error| match error {
            ModelError::Call(failure) => failure,
            ModelError::Unusable(reply @ Unusable::TooLong { .. }) => {
                failed(reply.problem(), msg!("model-out-of-room-hint"))
            }
            ModelError::Unusable(reply) => failed(reply.problem(), msg!("model-malformed-hint")),
            other => failed(Message::verbatim(other), msg!("model-malformed-hint")),
        })
    }
}

struct Reader<'a>(Caller<'a>);

fn for_minutes(prompt: &canon_minutes::Prompt) -> Prompt<'_> {
    Prompt {
        name: "minutes",
        system: &prompt.system,
        user: &prompt.user,
        schema: &prompt.schema,
        loose_schema: &prompt.loose_schema,
    }
}

impl canon_minutes::Model for Reader<'_> {
    type Error = Failure;

    fn context_tokens(&self) -> usize {
        self.0.context_tokens()
    }

    fn permit(&mut self, calls: usize) -> Result<()> {
        let cap = self.0.cap();
        if calls > cap {
            return Err(Failure::new(msg!("model-over-cap", calls, cap), msg!("model-over-cap-hint", calls)));
        }
        self.0.announce(calls);
        Ok(())
    }

    fn ask(&mut self, prompt: &canon_minutes::Prompt) -> Result<Reply> {
        self.0.ask(&for_minutes(prompt))
    }

    fn recall(&self, prompt: &canon_minutes::Prompt) -> Option<Reply> {
        self.0.recall(&for_minutes(prompt))
    }

    fn remember(&mut self, prompt: &canon_minutes::Prompt, reply: &Reply) {
        self.0.remember(&for_minutes(prompt), reply);
    }
}

//! A store, opened on a machine.

use std::path::{Path, PathBuf};

use canon_log::{Attribution, Canon, Finding, Policy, Queue, Store};
use canon_text::{Message, msg};
use chrono::{DateTime, FixedOffset, NaiveDate};

use super::actor::Actor;
use super::failure::{Failure, FailureKind, Result};
use super::host::{Host, Work};
use super::{days, embedder, signing};

#[derive(Clone)]
pub struct Workspace {
    pub store: Store,
    pub host: Host,
}

impl Workspace {
    /// The nearest store at or above `start`, which is an absolute path.
    pub fn find(host: &Host, start: &Path) -> Result<Option<Self>> {
        Ok(Store::find(start)?.map(|store| Self::of(host, store)))
    }

    /// As [`Self::find`], where there has to be one.
    pub fn open(host: &Host, start: &Path) -> Result<Self> {
        Self::find(host, start)?.ok_or_else(Self::missing)
    }

    pub fn missing() -> Failure {
        Failure::new(msg!("app-no-store"), msg!("app-no-store-hint")).of_kind(FailureKind::NotFound)
    }

    pub fn of(host: &Host, store: Store) -> Self {
        let (clock, signer) = (host.clock.clone(), host.clone());
        let check = move |store: &Store, canon: &Canon, body: &str| {
            let lint = |now: DateTime<FixedOffset>| {
                Ok(canon_lint::check(canon, store.config(), "body", body, now.date_naive())?)
            };
            // A check that cannot run has not passed.
            days::in_zone(&store.config().timezone, clock.now().fixed_offset())
                .and_then(lint)
                .unwrap_or_else(|why| vec![Finding::of("config", "body", 1, why.message())])
        };
        let sign = move |approver: &_, message: &_| signing::sign(&signer, approver, message);
        // A wrong time zone is reported by whatever asks for the day.
        let now = host.clock.now().fixed_offset();
        let today = days::in_zone(&store.config().timezone, now).unwrap_or(now).date_naive();
        let store = store.on(today).with_typed_signer(sign).with_checker(check);
        let store = embedder::chosen(host).into_iter().fold(store, Store::with_embedder);
        let store = host.cache.iter().fold(store, |store, cache| store.with_cache(cache));
        Self { store: host.data.iter().fold(store, |store, data| store.with_data(data)), host: host.clone() }
    }

    /// A path in the store.
    pub fn path(&self, name: impl AsRef<Path>) -> PathBuf {
        self.store.root().join(name)
    }

    /// What to call the store: its folder's name, or the one above that if it is the usual `canon`.
    pub fn team(&self) -> String {
        let mut names = self.store.root().ancestors().filter_map(Path::file_name).take(2);
        names.find(|name| *name != "canon").map_or("canon".into(), |name| name.to_string_lossy().into())
    }

    /// Reads the canon, and warns of anything amiss in it.
    pub fn load(&self) -> Result<Canon> {
        let canon = self.store.load()?;
        canon.cautions().into_iter().for_each(|caution| self.warn(caution));
        Ok(canon)
    }

    /// Reads the queue, and warns of the files in it that cannot be read.
    pub fn queue(&self, canon: &Canon) -> Result<Queue> {
        let queue = self.store.queue(canon)?;
        queue.unreadable.iter().for_each(|error| self.warn(error.problem()));
        Ok(queue)
    }

    /// The present moment in the store's time zone.
    pub fn now(&self) -> Result<DateTime<FixedOffset>> {
        self.in_zone(self.host.clock.now().fixed_offset())
    }

    /// The same moment, as the clock in the store's time zone showed it.
    pub fn in_zone(&self, moment: DateTime<FixedOffset>) -> Result<DateTime<FixedOffset>> {
        days::in_zone(&self.store.config().timezone, moment)
    }

    pub fn today(&self) -> Result<NaiveDate> {
        Ok(self.now()?.date_naive())
    }

    /// Who acts, by which way, now.
    pub fn attribute(&self, actor: &Actor) -> Result<Attribution> {
        Ok(Attribution::new(&actor.name, self.now()?, actor.via(self.policy_for(actor)?)))
    }

    /// The policy, read only if it bears on who the actor is taken for.
    pub(crate) fn policy_for(&self, actor: &Actor) -> Result<Policy> {
        Ok(if actor.depends_on_policy() { self.store.load()?.policy() } else { Policy::Explicit })
    }

    pub fn remark(&self, remark: Message) {
        self.host.progress.remark(remark);
    }

    pub fn warn(&self, warning: Message) {
        self.host.progress.warn(warning);
    }

    #[must_use]
    pub fn begin(&self, work: Message) -> Box<dyn Work> {
        self.host.progress.begin(work)
    }
}

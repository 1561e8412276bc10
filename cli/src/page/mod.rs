//! The review page: a server on loopback, and the JSON that its scripts ask for.
//!
//! The routes under `api/` serve only the scripts of the same binary, so they can change with any release.

mod assets;
mod browse;
mod guard;
mod markdown;
mod meeting;
mod queue;
mod routes;
mod server;
mod snapshot;
mod verdicts;
mod writes;

use canon_log::{Attribution, Canon, Policy, Store, Via};

pub use self::guard::Guard;
pub use self::server::serve;
use self::snapshot::Latest;
use crate::failure::Result;
use crate::session::now;

/// What lasts for one run of `canon serve`.
pub struct Page {
    pub reviewer: String,
    from_terminal: bool,
    latest: Latest,
}

impl Page {
    pub fn new(reviewer: String, from_terminal: bool) -> Self {
        Self { reviewer, from_terminal, latest: Latest::default() }
    }

    pub fn may_give_verdicts(&self, canon: &Canon) -> bool {
        self.from_terminal || canon.policy() == Policy::Explicit
    }

    fn attribution(&self, store: &Store) -> Result<Attribution> {
        Ok(Attribution::new(&self.reviewer, now(store)?, Via::Page))
    }
}

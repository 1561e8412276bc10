//! Outward acts, such as sending a message. They wait in the same queue, and only what was approved may go out.

use std::sync::Arc;

use canon_text::{Message, msg};

use crate::model::{Change, Error, ErrorKind, Finding, Kind, Proposal, Result, Severity, key, masked};
use crate::replay::Canon;
use crate::store::Store;

impl Store {
    /// Has `check` look at the body of each request, whenever it is shown or approved.
    ///
    /// A request in which it finds an error is approved only with [`Shown::overriding`](crate::Shown::overriding).
    #[must_use]
    pub fn with_checker(mut self, check: impl Fn(&Self, &Canon, &str) -> Vec<Finding> + Send + Sync + 'static) -> Self {
        self.checker = Some(Arc::new(check));
        self
    }

    /// What the checker finds in a request, each with its severity and in a sentence.
    pub(super) fn check_request(&self, canon: &Canon, change: &Change) -> Vec<(Severity, Message)> {
        let body = change.text.get(key::BODY).filter(|_| change.kind == Kind::Request);
        let findings = body.zip(self.checker.as_ref()).map(|(body, check)| check(self, canon, body));
        let describe = |finding: Finding| {
            let (line, rule, problem) = (finding.line, &finding.rule, finding.problem());
            let doubt = match finding.severity {
                Severity::Error => msg!("doubt-request-error", line, rule, problem),
                Severity::Warning => msg!("doubt-request-warning", line, rule, problem),
            };
            (finding.severity, doubt)
        };
        findings.into_iter().flatten().map(describe).collect()
    }

    /// Refuses a request that has errors, unless they are overridden. Then the record tells of them, and of the reason.
    pub(super) fn weigh_errors(&self, canon: &Canon, proposal: &mut Proposal, overriding: Option<&str>) -> Result<()> {
        for change in &mut proposal.changes {
            let found = self.check_request(canon, change).into_iter();
            let errors: Vec<Message> = found.filter(|found| found.0 == Severity::Error).map(|found| found.1).collect();
            match (errors.first(), overriding.filter(|why| !why.trim().is_empty())) {
                (None, _) => {}
                (Some(_), Some(why)) => _ = change.set(key::OVERRIDE, [masked(why)]).set(key::OVERRIDDEN, &errors),
                (Some(first), None) => {
                    let hint = msg!("store-override-hint", id = &proposal.id);
                    return Err(Error::new(ErrorKind::NeedsOverride, first.clone()).advising(hint));
                }
            }
        }
        Ok(())
    }
}

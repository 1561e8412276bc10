//! Outward acts, such as sending a message. They wait in the same queue, and only what was approved may go out.

use std::sync::Arc;

use chrono::NaiveDate;

use crate::error::{Error, ErrorKind, Result};
use crate::text::{key, one_line, slug};
use crate::{Attribution, Canon, Change, Finding, Id, Kind, Proposal, Record, Severity, Status, Store};

pub(crate) type Checker = dyn Fn(&Store, &Canon, &str) -> Vec<Finding> + Send + Sync;

const OPENING_CHARS: usize = 60;

impl Change {
    /// A request to do `act`, such as `email`, with exactly this body.
    pub fn request(act: &str, to: &[String], body: &str, date: NaiveDate) -> Self {
        let opening = body.lines().map(|line| line.trim_matches(['\u{feff}', '#', ' '])).find(|line| !line.is_empty());
        let opening = crate::secret::masked(opening.unwrap_or_default());
        let title = format!("{} to {}: {}", slug(act), to.join(", "), crate::text::cut(&opening, OPENING_CHARS));
        let mut change = Self::new(Kind::Request, &title, date);
        change.set(key::ACT, [slug(act)]).set(key::TO, to.iter().map(|name| one_line(name)));
        // Unlike other values, it keeps its white space.
        change.text.fields.extend((!body.trim().is_empty()).then(|| (key::BODY.into(), body.into())));
        change
    }
}

impl Canon {
    /// The note that a request has been sent, if it has.
    pub fn send_of(&self, request: &Id) -> Option<Record> {
        let names_it = |&node: &usize| self.own_text(node).get(key::REQUEST) == Some(request.as_str());
        self.nodes(|kind, _| kind == Kind::Send).find(names_it).map(|node| self.record(node))
    }
}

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
    pub(super) fn check_request(&self, canon: &Canon, change: &Change) -> Vec<(Severity, String)> {
        let body = change.text.get(key::BODY).filter(|_| change.kind == Kind::Request);
        let findings = body.zip(self.checker.as_ref()).map(|(body, check)| check(self, canon, body));
        let describe = |Finding { severity, rule, line, message, .. }: Finding| {
            let word = if severity == Severity::Error { "Error" } else { "Warning" };
            (severity, format!("{word} in line {line} ({rule}): {message}"))
        };
        findings.into_iter().flatten().map(describe).collect()
    }

    /// Refuses a request that has errors, unless they are overridden. Then the record tells of them, and of the reason.
    pub(super) fn weigh_errors(&self, canon: &Canon, proposal: &mut Proposal, overriding: Option<&str>) -> Result<()> {
        for change in &mut proposal.changes {
            let found = self.check_request(canon, change).into_iter();
            let errors: Vec<String> = found.filter(|found| found.0 == Severity::Error).map(|found| found.1).collect();
            match (errors.first(), overriding.filter(|why| !why.trim().is_empty())) {
                (None, _) => {}
                (Some(_), Some(why)) => _ = change.set(key::OVERRIDE, [why]).set(key::OVERRIDDEN, &errors),
                (Some(first), None) => {
                    let hint = format!("reject it, or run `canon approve {} --override REASON`", proposal.id);
                    return Err(Error::new(ErrorKind::NeedsOverride, first).with_hint(hint));
                }
            }
        }
        Ok(())
    }

    /// Notes that an approved request is about to go out, and returns the note. This succeeds only once for a request.
    pub fn note_send(&self, request: &Id, sender: &Attribution) -> Result<Vec<Record>> {
        let (writer, canon) = self.begin()?;
        let record = canon.find(request.as_str())?;
        if (record.kind, record.status) != (Kind::Request, Status::Recorded) {
            return Err(Error::new(ErrorKind::Refused, format!("{request} is not an approved request")));
        }
        if let Some(send) = canon.send_of(request) {
            return Err(Error::new(ErrorKind::Refused, format!("{request} was sent on {}", send.date))
                .with_hint("if it did not arrive, make a new request"));
        }
        let mut note = Change::new(Kind::Send, &format!("{request} was sent"), sender.at.date_naive());
        note.set(key::REQUEST, [request]);
        self.append(&writer, canon, &[Proposal::new(sender.clone(), vec![note])], sender, &[])
    }
}

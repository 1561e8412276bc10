//! Outward acts, such as sending a message. They wait in the same queue, and only what was approved may go out.

use std::fs;
use std::path::PathBuf;
use std::sync::Arc;

use canon_text::fold::{cut, one_line};
use chrono::NaiveDate;

use crate::error::{Error, ErrorKind, IoContext, Result};
use crate::text::{Text, key, slug};
use crate::{Attribution, Canon, Change, Finding, Id, Kind, Proposal, Record, Severity, Status, Store};

pub(crate) type Checker = dyn Fn(&Store, &Canon, &str) -> Vec<Finding> + Send + Sync;

const OPENING_CHARS: usize = 60;

impl Change {
    /// A request to do `act`, such as `email`, with exactly this body.
    pub fn request(act: &str, to: &[String], body: &str, date: NaiveDate) -> Self {
        let mut change = Self::new(Kind::Request, "", date);
        change.set(key::ACT, [slug(act)]).set(key::TO, to.iter().map(|name| one_line(name)));
        // Unlike other values, it keeps its white space.
        change.text.fields.extend((!body.trim().is_empty()).then(|| (key::BODY.into(), body.into())));
        change.text.title = summary(&change.text);
        change
    }
}

/// A request's title. Lists show nothing else, so it must follow from the fields.
pub(super) fn summary(request: &Text) -> String {
    let [act, to, body] = [key::ACT, key::TO, key::BODY].map(|key| request.all(key).collect::<Vec<_>>().join(", "));
    let opening = crate::secret::masked(body.trim_start_matches(['\u{feff}', '#']));
    one_line(&format!("{act} to {to}: {}", cut(&opening, OPENING_CHARS)))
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

    /// Whether a request has gone out, by the log or by this copy's own memory, which git cannot turn back.
    pub fn was_sent(&self, canon: &Canon, request: &Id) -> bool {
        let names_it = |node| canon.own_text(node).get(key::REQUEST) == Some(request.as_str());
        self.sent_mark(request).exists() || canon.nodes(|kind, _| kind == Kind::Send).any(names_it)
    }

    fn sent_mark(&self, request: &Id) -> PathBuf {
        self.root().join(crate::disk::WORK).join(format!("sent-{request}"))
    }

    /// Notes that an approved request is about to go out, and returns the note. This succeeds only once for a request.
    pub fn note_send(&self, request: &Id, sender: &Attribution) -> Result<Vec<Record>> {
        let (writer, canon) = self.begin()?;
        let record = canon.find(request.as_str())?;
        if (record.kind, record.status) != (Kind::Request, Status::Recorded) {
            return Err(Error::new(ErrorKind::Refused, format!("{request} is not an approved request")));
        }
        if self.was_sent(&canon, request) {
            return Err(Error::new(ErrorKind::Refused, format!("{request} has been sent already"))
                .with_hint("if it did not arrive, make a new request"));
        }
        let mut note = Change::new(Kind::Send, &format!("{request} was sent"), sender.at.date_naive());
        note.set(key::REQUEST, [request]);
        let noted = self.append(&writer, canon, &[Proposal::new(sender.clone(), vec![note])], sender, &[])?;
        let mark = self.sent_mark(request);
        fs::File::create(&mark).and_then(|file| file.sync_all()).to("write", &mark)?;
        Ok(noted)
    }
}

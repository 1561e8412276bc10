//! Notes that an approved request goes out, which it may do once.

use std::fs;
use std::path::PathBuf;

use canon_text::msg;

use crate::disk::{self, Access, IoContext};
use crate::model::{Attribution, Change, Error, ErrorKind, Id, Kind, Proposal, Record, Result, Status, key};
use crate::replay::Canon;
use crate::store::Store;

impl Store {
    /// Whether a request has gone out, by the log or by this copy's own memory, which git cannot turn back.
    pub fn was_sent(&self, canon: &Canon, request: &Id) -> bool {
        self.sent_mark(request).exists() || canon.has_gone_out(request)
    }

    fn sent_mark(&self, request: &Id) -> PathBuf {
        self.root().join(disk::WORK).join(format!("sent-{request}"))
    }

    /// Notes that an approved request is about to go out, and returns the note. This succeeds only once for a request.
    pub fn note_send(&self, request: &Id, sender: &Attribution) -> Result<Vec<Record>> {
        Ok(self.send(request, sender, || Ok::<_, Error>(()))??.0)
    }

    /// As [`note_send`](Self::note_send), and calls `start` once the note would outlast a crash.
    ///
    /// `start` must fail only if nothing can have gone out. The note is then taken back, and its error is the inner one.
    #[doc(hidden)]
    pub fn send<T, E>(
        &self,
        request: &Id,
        sender: &Attribution,
        start: impl FnOnce() -> Result<T, E>,
    ) -> Result<Result<(Vec<Record>, T), E>> {
        let (writer, canon) = self.folder.begin()?;
        let record = canon.find(request.as_str())?;
        if (record.kind, record.status) != (Kind::Request, Status::Recorded) {
            return Err(Error::new(ErrorKind::Refused, msg!("store-not-a-request", request)));
        }
        if self.was_sent(&canon, request) {
            return Err(Error::new(ErrorKind::Refused, msg!("store-sent", request))
                .conflicting()
                .advising(msg!("store-sent-hint")));
        }
        let mut note = Change::new(Kind::Send, &format!("{request} was sent"), sender.at.date_naive());
        note.set(key::REQUEST, [request]);
        let (mark, mut started) = (self.sent_mark(request), None);
        let proceed = || {
            writer.sync_commit()?;
            fs::File::create(&mark).and_then(|file| file.sync_all()).to(Access::Write, &mark)?;
            if started.insert(start()).is_ok() {
                return Ok(());
            }
            disk::patiently(|| fs::remove_file(&mark)).to(Access::Remove, &mark)?;
            Err(not_started())
        };
        let noted = self.append(&writer, canon, &[Proposal::new(sender.clone(), vec![note])], sender, &[], proceed);
        match started {
            Some(Err(cause)) => Ok(Err(cause)),
            Some(Ok(started)) => Ok(Ok((noted?, started))),
            None => Err(noted.err().unwrap_or_else(not_started)),
        }
    }
}

fn not_started() -> Error {
    Error::new(ErrorKind::Io, msg!("send-still-approved"))
}

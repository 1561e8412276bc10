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
        let noted = self.append(&writer, canon, &[Proposal::new(sender.clone(), vec![note])], sender, &[])?;
        let mark = self.sent_mark(request);
        fs::File::create(&mark).and_then(|file| file.sync_all()).to(Access::Write, &mark)?;
        Ok(noted)
    }
}

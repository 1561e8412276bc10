//! Begins and ends a write, and finishes one that a crash left half moved.

use std::path::PathBuf;
use std::time::SystemTime;

use canon_text::msg;

use super::files::{nanoseconds, queue_file};
use super::folder::Folder;
use super::writer::{Writer, committed};
use crate::format::scan::Entry;
use crate::model::{Error, Id, Log, Result, Stamps};
use crate::replay::Canon;
use crate::replay::derived::Redraw;

impl Folder {
    /// Takes the lock, finishes any write that a crash left half moved, and reads the canon.
    pub fn begin(&self) -> Result<(Writer, Canon)> {
        let writer = Writer::lock(&self.root)?;
        self.recover(&writer)?;
        let canon = self.load()?;
        self.forget_redacted(&writer, &canon);
        Ok((writer, canon))
    }

    pub fn commit_files(&self, writer: &Writer) -> Result<()> {
        writer.commit()?;
        let _ = writer.sync_commit().and_then(|()| writer.finish(&[]));
        Ok(())
    }

    /// Draws the logs afresh from the journal, never from staged copies: someone may have edited them meanwhile.
    fn recover(&self, writer: &Writer) -> Result<()> {
        for _ in 0..10 {
            if !committed(&self.root).exists() {
                return Ok(());
            }
            let canon = self.load()?;
            let staged =
                if arriving(&canon).next().is_some() { stage_logs(writer, &self.redraws(&canon))? } else { Vec::new() };
            self.try_install(writer, &canon, &staged)?;
        }
        Err(Error::conflict(msg!("store-unsteady-write")).advising(msg!("store-unsteady-write-hint")))
    }

    pub fn install(&self, writer: &Writer, canon: &Canon, staged: &[Log]) -> Result<()> {
        self.try_install(writer, canon, staged)?;
        self.recover(writer)
    }

    /// Leaves the write unfinished if an editor has saved a log since it was read.
    fn try_install(&self, writer: &Writer, canon: &Canon, staged: &[Log]) -> Result<()> {
        writer.sync_commit()?;
        for &log in staged {
            if !writer.install_log(log.file_name(), canon.logs.stamps[log as usize])? {
                return Ok(());
            }
        }
        let mut decided: Vec<&Id> =
            arriving(canon).filter_map(|entry| Some(&entry.sealed.as_ref()?.0.proposal)).collect();
        decided.dedup();
        writer.finish(&decided.into_iter().map(|id| self.root.join(queue_file(id))).collect::<Vec<PathBuf>>())
    }

    /// The logs that the arriving records change. Derived text in the others is not theirs to touch.
    pub fn redraws<'a>(&self, canon: &'a Canon) -> Vec<Redraw<'a>> {
        let touched = |&log: &Log| arriving(canon).any(|entry| entry.id.as_ref().is_some_and(|id| Log::of(id) == log));
        let redraws = Log::ALL.into_iter().filter(touched).map(|log| Redraw::of(canon, log, self.config.language));
        redraws.filter(|redraw| !redraw.edits.is_empty()).collect()
    }

    /// How the logs will stand once those that are staged are in place. `None` if a save by someone else could go unseen.
    pub fn stamps_to_be(&self, writer: &Writer, canon: &Canon, staged: &[Log]) -> Option<Stamps> {
        let mut stamps = canon.logs.stamps;
        for log in Log::ALL {
            let stamp = &mut stamps[log as usize];
            if staged.contains(&log) {
                *stamp = writer.staged_stamp(log.file_name());
                std::thread::sleep(stamp.time_to_settle(nanoseconds(SystemTime::now()))?);
            } else if stamp.is_racy(canon.logs.read_at) {
                return None;
            }
        }
        Some(stamps)
    }

    pub fn replay_files(&self, files: Vec<Vec<u8>>, before: &Canon) -> Result<Canon> {
        Ok(Canon::replay(self.scan(files.into_iter().map(Some).collect(), before.logs.stamps)?))
    }

    /// Commits whatever is staged, and then moves the mended logs into place. If that is cut short, the logs are as they
    /// were, and mending them again is safe.
    pub fn replace_logs(&self, writer: &Writer, before: &Canon, after: &Canon) -> Result<Vec<&'static str>> {
        let mut staged = Vec::new();
        for log in Log::ALL {
            let bytes = Redraw::of(after, log, self.config.language).pieces().concat();
            if before.logs.missing.contains(&log) || before.logs.file(log).is_some_and(|(_, old)| old != bytes) {
                writer.stage(log.file_name(), &[&bytes])?;
                staged.push(log);
            }
        }
        if staged.is_empty() {
            return Ok(Vec::new());
        }
        writer.commit()?;
        writer.sync_commit()?;
        writer.install_files()?;
        for &log in &staged {
            if !writer.install_log(log.file_name(), before.logs.stamps[log as usize])? {
                writer.finish(&[])?;
                return Err(Error::conflict(msg!("store-saved-meanwhile", file = log.file_name()))
                    .advising(msg!("store-saved-meanwhile-hint")));
            }
        }
        writer.finish(&[])?;
        Ok(staged.into_iter().map(Log::file_name).collect())
    }
}

pub(crate) fn stage_logs(writer: &Writer, redraws: &[Redraw]) -> Result<Vec<Log>> {
    redraws.iter().map(|redraw| writer.stage(redraw.log.file_name(), &redraw.pieces()).map(|()| redraw.log)).collect()
}

/// The records that are approved and not yet in a log.
pub(crate) fn arriving(canon: &Canon) -> impl Iterator<Item = &Entry> {
    let journals = canon.logs.files.iter().enumerate().filter(|(_, file)| file.log.is_none());
    journals.flat_map(|(index, _)| canon.logs.entries_in(index))
}

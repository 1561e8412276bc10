//! The copies that Dropbox, OneDrive, Syncthing and the like leave beside a log that two machines changed.

use std::fs;
use std::path::PathBuf;

use canon_text::{Message, msg};

use super::files::{Access, IoContext, file_names};
use super::folder::Folder;
use super::patience::patiently;
use super::writer::WORK;
use crate::format::scan::scan;
use crate::format::{seal, template};
use crate::model::{Id, Log, Result};

pub(crate) struct Copy {
    pub log: Log,
    pub name: String,
    pub bytes: Vec<u8>,
}

impl Copy {
    pub fn problem(&self) -> Message {
        msg!("verify-copy", name = &self.name, file = self.log.file_name())
    }
}

impl Folder {
    /// A warning for each conflicted copy of a log.
    pub fn conflicted_copies(&self) -> Vec<Message> {
        let warn = |copy: &Copy| {
            msg!("store-both", first = copy.problem(), second = msg!("store-run", command = "canon resolve"))
        };
        self.copies().iter().map(warn).collect()
    }

    /// Each service words the name its own way, in the user's language. All start with the log's name.
    pub fn copies(&self) -> Vec<Copy> {
        let read = |name: String| {
            let is_copy_of = |log: &Log| {
                let rest = name.strip_prefix(log.file_name().trim_end_matches(".md"));
                rest.is_some_and(|rest| rest != ".md" && rest.ends_with(".md"))
            };
            let log = Log::ALL.into_iter().find(is_copy_of)?;
            let bytes = fs::read(self.root.join(&name)).ok()?;
            let has = |mark: &str| memchr::memmem::find(&bytes, mark.as_bytes()).is_some();
            (has(seal::OPENING) || has(template::CLOSING)).then_some(Copy { log, name, bytes })
        };
        file_names(&self.root).unwrap_or_default().into_iter().filter_map(read).collect()
    }

    pub fn united_copies(&self) -> PathBuf {
        self.root.join(WORK).join("united")
    }

    /// Cuts these records, and their rows in the table, out of the copies that were set aside.
    pub fn cut_from_copies(&self, redacted: &[Id]) -> Result<()> {
        let folder = self.united_copies();
        for path in file_names(&folder)?.into_iter().map(|name| folder.join(name)).filter(|_| !redacted.is_empty()) {
            let (bytes, mut kept, mut done) = (fs::read(&path).to(Access::Read, &path)?, Vec::new(), 0);
            for entry in
                scan(0, &bytes).into_iter().filter(|entry| entry.id.as_ref().is_some_and(|id| redacted.contains(id)))
            {
                kept.extend_from_slice(&bytes[done..entry.span.start]);
                done = entry.span.end;
            }
            kept.extend_from_slice(&bytes[done..]);
            let names = |row: &[u8], id: &Id| memchr::memmem::find(row, id.as_str().as_bytes()).is_some();
            let stays = |line: &&[u8]| !line.starts_with(b"|") || !redacted.iter().any(|id| names(line, id));
            let kept = kept.split_inclusive(|&byte| byte == b'\n').filter(stays).collect::<Vec<_>>().concat();
            if kept != bytes {
                fs::write(&path, kept).to(Access::Write, &path)?;
            }
        }
        Ok(())
    }

    /// Moves a copy out of the way. It is kept, in case it held something that a merge cannot carry.
    pub fn set_aside(&self, copy: &Copy) -> Result<()> {
        let (from, folder) = (self.root.join(&copy.name), self.united_copies());
        let to = folder.join(format!("{} {}", &blake3::hash(&copy.bytes).to_hex()[..8], copy.name));
        fs::create_dir_all(&folder).and_then(|()| patiently(|| fs::rename(&from, &to))).to(Access::Move, &from)
    }
}

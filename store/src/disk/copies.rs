//! The copies that Dropbox, OneDrive, Syncthing and the like leave beside a log that two machines changed.

use std::fs;
use std::path::PathBuf;

use canon_text::{Message, msg};

use super::files::{Access, IoContext, file_names};
use super::folder::Folder;
use super::patience::patiently;
use super::writer::WORK;
use crate::format::{seal, template};
use crate::model::{Log, Result};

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

    /// Moves a copy out of the way. It is kept, in case it held something that a merge cannot carry.
    pub fn set_aside(&self, copy: &Copy) -> Result<()> {
        let (from, folder) = (self.root.join(&copy.name), self.united_copies());
        let to = folder.join(format!("{} {}", &blake3::hash(&copy.bytes).to_hex()[..8], copy.name));
        fs::create_dir_all(&folder).and_then(|()| patiently(|| fs::rename(&from, &to))).to(Access::Move, &from)
    }
}

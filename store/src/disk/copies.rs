//! The copies that Dropbox, OneDrive, Syncthing and the like leave beside a log that two machines changed.

use std::fs;
use std::path::PathBuf;

use super::files::{IoContext, file_names};
use super::folder::Folder;
use super::writer::WORK;
use crate::format::{seal, template};
use crate::model::{Log, Result};

pub(crate) struct Copy {
    pub log: Log,
    pub name: String,
    pub bytes: Vec<u8>,
}

impl Copy {
    pub fn message(&self) -> String {
        format!(
            "\"{}\" is a conflicted copy of {}, and what only it holds is left out",
            self.name,
            self.log.file_name()
        )
    }
}

impl Folder {
    /// A warning for each conflicted copy of a log.
    pub fn conflicted_copies(&self) -> Vec<String> {
        self.copies().iter().map(|copy| format!("{}; run `canon resolve`", copy.message())).collect()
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
        fs::create_dir_all(&folder).and_then(|()| fs::rename(&from, to)).to("move", &from)
    }
}

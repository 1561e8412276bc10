//! The folder, outside the store, for what can be thrown away.

use std::path::{Path, PathBuf};
use std::{fs, io};

use super::files::create_private;
use crate::model::{Id, config};

/// Names the store that a cache folder serves, and marks the folder as canon's own.
const OWNER: &str = "canon-store-path";
const FORMER_LEDGER: &str = "ledger";

#[derive(Clone, Debug)]
pub(crate) struct Cache {
    folder: PathBuf,
    store: PathBuf,
}

fn name_for(store: &Path, store_id: &str) -> String {
    blake3::hash(&[store.as_os_str().as_encoded_bytes(), store_id.as_bytes()].join(&0)).to_hex()[..24].into()
}

fn is_gone(store: &Path) -> bool {
    matches!(store.join(config::FILE_NAME).try_exists(), Ok(false))
}

impl Cache {
    pub fn new(base: &Path, store: &Path, store_id: &str) -> Self {
        let store = fs::canonicalize(store).unwrap_or_else(|_| store.into());
        Self { folder: base.join(name_for(&store, store_id)), store }
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.join(name)
    }

    /// Makes the folder ready for writing. Making a new one also clears those of stores that are gone.
    pub fn create(&self) -> io::Result<()> {
        if self.path(OWNER).exists() {
            return Ok(());
        }
        create_private(&self.folder)?;
        let is_spent = |(folder, owner): &(PathBuf, PathBuf)| is_gone(owner) && !folder.join(FORMER_LEDGER).exists();
        self.siblings().filter(is_spent).for_each(|(folder, _)| _ = fs::remove_dir_all(folder));
        fs::write(self.path(OWNER), self.store.as_os_str().as_encoded_bytes())
    }

    /// Every store's cache folder, with the path of its store.
    fn siblings(&self) -> impl Iterator<Item = (PathBuf, PathBuf)> {
        let folders = fs::read_dir(self.folder.parent().unwrap_or(&self.folder)).into_iter().flatten().flatten();
        folders.filter_map(|it| {
            Some((it.path(), fs::read_to_string(it.path().join(OWNER)).ok().filter(|it| !it.is_empty())?.into()))
        })
    }

    /// The ledgers that earlier releases kept for this working copy, here or where it stood before.
    pub fn former_ledgers(&self, store_id: &str) -> Vec<PathBuf> {
        let is_ours = |(folder, owner): &(PathBuf, PathBuf)| {
            folder.ends_with(name_for(owner, store_id)) && (*owner == self.store || is_gone(owner))
        };
        self.siblings().filter(is_ours).map(|(folder, _)| folder.join(FORMER_LEDGER)).filter(|it| it.exists()).collect()
    }

    fn shown_path(&self, proposal: &Id) -> PathBuf {
        self.path(&format!("shown-{proposal}"))
    }

    pub fn note_shown(&self, proposal: &Id, digest: &str) -> io::Result<()> {
        self.create()?;
        fs::write(self.shown_path(proposal), digest)
    }

    pub fn last_shown(&self, proposal: &Id) -> Option<String> {
        fs::read_to_string(self.shown_path(proposal)).ok()
    }

    pub fn forget_shown(&self, proposal: &Id) {
        let _ = fs::remove_file(self.shown_path(proposal));
    }
}

/// Changes whenever the shape or the meaning of anything cached does.
const LAYOUT: &str = concat!("4 ", env!("CARGO_PKG_VERSION"));

fn checksum(json: &str) -> String {
    blake3::Hasher::new().update(LAYOUT.as_bytes()).update(json.as_bytes()).finalize().to_string()
}

/// `None` if the file is absent, damaged, or from another release.
pub(crate) fn read_checked<T: serde::de::DeserializeOwned>(path: &Path) -> Option<T> {
    let text = fs::read_to_string(path).ok()?;
    serde_json::from_str(text.split_once('\n').filter(|(sum, json)| *sum == checksum(json))?.1).ok()
}

/// Replaces the file in one rename, so that readers need no lock.
pub(crate) fn write_checked(path: &Path, value: &impl serde::Serialize) -> io::Result<()> {
    let json = serde_json::to_string(value)?;
    let file = tempfile::NamedTempFile::new_in(path.parent().unwrap_or(path))?;
    fs::write(&file, format!("{}\n{json}", checksum(&json)))?;
    file.persist(path).map(drop).map_err(|failure| failure.error)
}

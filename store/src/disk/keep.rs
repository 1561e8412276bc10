//! The folder, outside the store, for what cannot be made again. It goes by the store's id, so it outlives a move.
//!
//! All working copies of a store share its ledger. Each has a list of its own of what was approved in it, as plain
//! lines, since a reader cannot open the ledger.

use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use super::files::file_names;
use crate::model::{Id, config};

/// A stale save drops the newest records, so a reader looks at only so much of the list's end.
const LATEST_BYTES: u64 = 32 << 10;

#[derive(Clone, Debug)]
pub(crate) struct Keep {
    folder: PathBuf,
    store: PathBuf,
}

fn name_for(key: &[u8]) -> String {
    blake3::hash(key).to_hex()[..24].into()
}

impl Keep {
    pub fn new(base: &Path, store: &Path, store_id: &str) -> Self {
        let store = fs::canonicalize(store).unwrap_or_else(|_| store.into());
        Self { folder: base.join("ledgers").join(name_for(store_id.as_bytes())), store }
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.join(name)
    }

    pub fn create(&self) -> io::Result<()> {
        super::files::create_private(&self.path("copies"))
    }

    fn own_list(&self) -> PathBuf {
        self.path("copies").join(name_for(self.store.as_os_str().as_encoded_bytes()))
    }

    /// This copy's list or, if it has none, the latest that a copy left behind on moving. Its first line is that copy's path.
    fn list(&self) -> Option<PathBuf> {
        let has_moved = |list: &PathBuf| {
            let owner = File::open(list).ok().and_then(|file| BufReader::new(file).lines().next()?.ok());
            owner.is_some_and(|owner| matches!(Path::new(&owner).join(config::FILE_NAME).try_exists(), Ok(false)))
        };
        let left_behind = || {
            let lists = file_names(&self.path("copies")).ok()?.into_iter().map(|name| self.path("copies").join(name));
            lists.filter(has_moved).max_by_key(|list| list.metadata().and_then(|it| it.modified()).ok())
        };
        Some(self.own_list()).filter(|own| own.exists()).or_else(left_behind)
    }

    pub fn knows_this_copy(&self) -> bool {
        self.list().is_some()
    }

    /// Each id in the last `bytes` of the list, with how long git's history of HEAD was when it was approved.
    fn entries(&self, bytes: u64) -> Vec<(Id, u64)> {
        let read = |list: PathBuf| {
            let (mut file, mut end) = (File::open(list).ok()?, Vec::new());
            file.seek(SeekFrom::Start(file.metadata().ok()?.len().saturating_sub(bytes))).ok()?;
            file.read_to_end(&mut end).ok().map(|_| end)
        };
        let entry =
            |line: &str| line.split_once(' ').and_then(|(id, moves)| Some((Id::parse(id)?, moves.parse().ok()?)));
        String::from_utf8_lossy(&self.list().and_then(read).unwrap_or_default())
            .lines()
            .skip(1)
            .filter_map(entry)
            .collect()
    }

    pub fn approved(&self) -> Vec<Id> {
        self.entries(u64::MAX).into_iter().map(|(id, _)| id).collect()
    }

    /// The latest approved here that the logs should still hold. Git may have taken others away, by a checkout or a reset.
    pub fn expected(&self) -> Vec<Id> {
        let entries = self.entries(LATEST_BYTES);
        let history =
            self.git_history().filter(|_| !entries.is_empty()).and_then(|path| fs::read(path).ok()).unwrap_or_default();
        let is_commit = |line: &&[u8]| memchr::memmem::find(line, b"\tcommit").is_some();
        let commits: usize =
            history.split_inclusive(|&byte| byte == b'\n').rev().take_while(is_commit).map(<[u8]>::len).sum();
        let since = (history.len() - commits) as u64..=history.len() as u64;
        entries.into_iter().filter(|(_, length)| since.contains(length)).map(|(id, _)| id).collect()
    }

    fn git_history(&self) -> Option<PathBuf> {
        let top = self.store.ancestors().find(|folder| folder.join(".git").exists())?;
        let linked = fs::read_to_string(top.join(".git")).ok();
        let folder = linked.as_deref().and_then(|text| text.trim().strip_prefix("gitdir: ")).unwrap_or(".git");
        Some(top.join(folder).join("logs/HEAD"))
    }

    /// Adds these to this copy's list, and takes the `forgotten` off it.
    pub fn note<'a>(&self, approved: impl Iterator<Item = &'a Id>, forgotten: &[Id]) -> io::Result<()> {
        let (own, list) = (self.own_list(), self.list());
        if list.as_ref() != Some(&own) || !forgotten.is_empty() {
            let kept = self.entries(u64::MAX).into_iter().filter(|(id, _)| !forgotten.contains(id));
            let lines: String = kept.map(|(id, length)| format!("{id} {length}\n")).collect();
            let file = tempfile::NamedTempFile::new_in(&self.folder)?;
            fs::write(&file, format!("{}\n{lines}", self.store.display()))?;
            file.persist(&own)?;
            list.filter(|list| *list != own).map_or(Ok(()), fs::remove_file)?;
        }
        let length = self.git_history().and_then(|path| path.metadata().ok()).map_or(0, |file| file.len());
        let lines: String = approved.map(|id| format!("{id} {length}\n")).collect();
        File::options().append(true).open(own)?.write_all(lines.as_bytes())
    }
}

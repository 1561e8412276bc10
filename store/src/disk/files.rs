//! Small steps on files, with errors that name the file.

use std::io::{Read, Seek, SeekFrom};
use std::path::Path;
use std::{fs, io};

use canon_text::{Arg, msg};
use rayon::prelude::*;

use crate::model::{Error, ErrorKind, Id, Result, Stamp};

/// What was being done to a file.
#[derive(Clone, Copy)]
pub(crate) enum Access {
    Create,
    Read,
    Write,
    WriteTo,
    List,
    Lock,
    Sync,
    Replace,
    Remove,
    Clear,
    Move,
}

pub(crate) trait IoContext<T> {
    fn to(self, access: Access, path: &Path) -> Result<T>;
}

impl<T> IoContext<T> for io::Result<T> {
    fn to(self, access: Access, path: &Path) -> Result<T> {
        self.map_err(|error| {
            let own = error.get_ref().and_then(|inner| inner.downcast_ref::<Error>());
            let cause = own.map_or_else(|| Arg::from(&error), |own| own.problem().into());
            let problem = match access {
                Access::Create => msg!("store-cannot-create", path, cause),
                Access::Read => msg!("store-cannot-read", path, cause),
                Access::Write => msg!("store-cannot-write", path, cause),
                Access::WriteTo => msg!("store-cannot-write-to", path, cause),
                Access::List => msg!("store-cannot-list", path, cause),
                Access::Lock => msg!("store-cannot-lock", path, cause),
                Access::Sync => msg!("store-cannot-sync", path, cause),
                Access::Replace => msg!("store-cannot-replace", path, cause),
                Access::Remove => msg!("store-cannot-remove", path, cause),
                Access::Clear => msg!("store-cannot-clear", path, cause),
                Access::Move => msg!("store-cannot-move", path, cause),
            };
            Error::new(ErrorKind::Io, problem)
        })
    }
}

impl Stamp {
    /// The default stamp stands for a file that is not there.
    pub fn of(path: &Path) -> Self {
        let Ok(metadata) = fs::metadata(path) else { return Self::default() };
        let modified = metadata.modified().map_or(0, nanoseconds);
        #[cfg(unix)]
        let (changed, inode) = {
            use std::os::unix::fs::MetadataExt;
            (metadata.ctime().unsigned_abs() * 1_000_000_000 + metadata.ctime_nsec().unsigned_abs(), metadata.ino())
        };
        #[cfg(not(unix))]
        let (changed, inode) = (modified, 0);
        Self { size: metadata.len(), modified, changed, inode }
    }
}

pub(crate) fn nanoseconds(time: std::time::SystemTime) -> u64 {
    time.duration_since(std::time::UNIX_EPOCH).map_or(0, |since| since.as_nanos().try_into().unwrap_or(u64::MAX))
}

/// What canon keeps outside a store holds the store's words, so only its owner may read it.
pub(super) fn create_private(folder: &Path) -> io::Result<()> {
    let mut builder = fs::DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(folder)
}

/// Reads a large file in pieces side by side, as most of the time goes to making room for it.
pub(super) fn read_large(path: &Path) -> io::Result<Vec<u8>> {
    const PIECE: usize = 4 << 20;
    let size = usize::try_from(fs::metadata(path)?.len()).map_err(io::Error::other)?;
    if size <= PIECE {
        return fs::read(path);
    }
    let mut bytes = vec![0; size];
    let read = |(number, piece): (usize, &mut [u8])| {
        let mut file = fs::File::open(path)?;
        file.seek(SeekFrom::Start((number * PIECE) as u64))?;
        file.read_exact(piece)
    };
    // If it was saved meanwhile, its stamp shows that.
    bytes.par_chunks_mut(PIECE).enumerate().try_for_each(read).map(|()| bytes).or_else(|_| fs::read(path))
}

/// Turns "not found" into `None`.
pub(crate) fn optional<T>(result: io::Result<T>) -> io::Result<Option<T>> {
    match result {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
        other => other.map(Some),
    }
}

/// The names of the files in a folder, which need not exist.
pub(crate) fn file_names(folder: &Path) -> Result<Vec<String>> {
    let entries = optional(fs::read_dir(folder)).to(Access::List, folder)?.into_iter().flatten().flatten();
    let mut names: Vec<String> = entries.filter_map(|entry| entry.file_name().into_string().ok()).collect();
    names.sort();
    Ok(names)
}

/// Whether `path` names a file directly in `folder`, and nothing outside it.
pub(crate) fn is_in(folder: &str, path: &str) -> bool {
    let name = path.strip_prefix(folder).and_then(|rest| rest.strip_prefix('/'));
    name.is_some_and(|name| !name.is_empty() && !name.starts_with('.') && !name.contains(['/', '\\', ':']))
}

pub(crate) fn queue_file(id: &Id) -> String {
    format!("queue/{id}.md")
}

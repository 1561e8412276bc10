//! Small steps on files, with errors that name the file.

use std::path::Path;
use std::{fs, io};

use crate::model::{Error, ErrorKind, Id, Result, Stamp};

pub(crate) trait IoContext<T> {
    fn to(self, action: &str, path: &Path) -> Result<T>;
}

impl<T> IoContext<T> for io::Result<T> {
    fn to(self, action: &str, path: &Path) -> Result<T> {
        self.map_err(|cause| Error::new(ErrorKind::Io, format!("cannot {action} {}: {cause}", path.display())))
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

/// Turns "not found" into `None`.
pub(crate) fn optional<T>(result: io::Result<T>) -> io::Result<Option<T>> {
    match result {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
        other => other.map(Some),
    }
}

/// The names of the files in a folder, which need not exist.
pub(crate) fn file_names(folder: &Path) -> Result<Vec<String>> {
    let entries = optional(fs::read_dir(folder)).to("list", folder)?.into_iter().flatten().flatten();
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

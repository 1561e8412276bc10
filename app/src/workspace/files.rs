//! The files that users name, read within the limit on size.

use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use canon_minutes::{Document, MAX_BYTES};

use super::failure::{Failure, Result};

/// The bytes of a file, a pipe or an upload.
pub struct Input {
    /// What messages and sources call it.
    pub name: String,
    pub bytes: Vec<u8>,
    /// Where it lies, if it is a file.
    pub path: Option<PathBuf>,
}

impl Input {
    pub fn file(path: &Path) -> Result<Self> {
        let file = std::fs::File::open(path).map_err(|cause| Failure::reading(path, &cause))?;
        Ok(Self { path: Some(path.into()), ..Self::stream(&path.display().to_string(), file)? })
    }

    /// Stops just past the limit, so that the reader of the bytes can refuse them.
    pub fn stream(name: &str, stream: impl Read) -> Result<Self> {
        let mut bytes = Vec::new();
        stream.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes).map_err(|cause| Failure::reading(name, &cause))?;
        Ok(Self { name: name.into(), bytes, path: None })
    }

    /// As a meeting's notes or export.
    pub fn meeting(&self, encoding: Option<&str>) -> Result<Document> {
        self.completed(Document::read(&self.name, &self.bytes, encoding))
    }

    /// As a text that need not be a meeting.
    pub fn text(&self, encoding: Option<&str>) -> Result<Document> {
        self.completed(Document::read_any(&self.name, &self.bytes, encoding))
    }

    /// Slack keeps `users.json`, or `org_users.json` for an enterprise, above the folders of the channels.
    fn completed(&self, read: Result<Document, canon_minutes::Error>) -> Result<Document> {
        let document = read.map_err(|error| Failure::in_file(&self.name, &error))?;
        let folder = self.path.as_deref().and_then(Path::parent).filter(|_| document.is_slack());
        let mut places = folder.into_iter().flat_map(|folder| {
            ["users.json", "org_users.json", "../users.json", "../org_users.json"].map(|name| folder.join(name))
        });
        let Some(file) = places.find(|file| file.is_file()) else { return Ok(document) };
        Document::read_any("", &Self::file(&file)?.bytes, None)
            .and_then(|users| document.with_slack_users(&users.text))
            .map_err(|error| Failure::in_file(&file, &error))
    }
}

/// Replaces a file in one step, and makes its folder if need be.
pub fn replace(path: &Path, bytes: &[u8]) -> Result<()> {
    let write = || {
        let folder = path.parent().unwrap_or(path);
        std::fs::create_dir_all(folder)?;
        let mut builder = tempfile::Builder::new();
        // As any new file has them, and not only for its owner.
        #[cfg(unix)]
        builder.permissions(
            path.metadata().map_or(std::os::unix::fs::PermissionsExt::from_mode(0o666), |old| old.permissions()),
        );
        let mut draft = builder.tempfile_in(folder)?;
        draft.write_all(bytes)?;
        put_in_place(draft, path)
    };
    write().map_err(|cause| Failure::writing(path, &cause))
}

/// Renames a finished draft over a file, which another program may hold open for a moment.
pub(crate) fn put_in_place(draft: tempfile::NamedTempFile, path: &Path) -> io::Result<()> {
    let mut waiting = Some(draft);
    canon_log::patiently(|| match waiting.take().map(|draft| draft.persist(path)) {
        Some(Err(refusal)) => {
            waiting = Some(refusal.file);
            Err(refusal.error)
        }
        _ => Ok(()),
    })
}

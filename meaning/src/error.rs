//! Why a model cannot be run.

use std::io;
use std::path::{Path, PathBuf};

pub type Result<T, E = Error> = std::result::Result<T, E>;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("cannot read {path}: {cause}")]
    Unreadable { path: PathBuf, cause: io::Error },
    /// The file is not what its name or the other files say.
    #[error("{path} is damaged: {detail}")]
    Damaged { path: PathBuf, detail: String },
    /// A sound model of another kind. `setting` is in the file's own words, such as `model_type: mpnet`.
    #[error("{path} asks for {setting}")]
    Unsupported { path: PathBuf, setting: String },
}

impl Error {
    pub(crate) fn unreadable(path: &Path, cause: io::Error) -> Self {
        Self::Unreadable { path: path.into(), cause }
    }

    pub(crate) fn damaged(path: &Path, detail: impl ToString) -> Self {
        Self::Damaged { path: path.into(), detail: detail.to_string() }
    }

    pub(crate) fn unsupported(path: &Path, key: &str, value: impl std::fmt::Display) -> Self {
        Self::Unsupported { path: path.into(), setting: format!("{key}: {value}") }
    }
}

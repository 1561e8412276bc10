//! The user's own settings. Commands and URLs live here, since a cloned store must name none.

use std::path::{Path, PathBuf};
use std::{fs, io};

use crate::failure::{Failure, Result};

/// The tables of the file that `T` names.
pub fn load<T: serde::de::DeserializeOwned + Default>() -> Result<T> {
    let Some(path) = path() else { return Ok(T::default()) };
    let text = read(&path)?;
    toml_edit::de::from_str(&text).map_err(|error| malformed(&path, &text, error.span(), error.message()))
}

pub fn path() -> Option<PathBuf> {
    let chosen = std::env::var_os("CANON_CONFIG").filter(|path| !path.is_empty()).map(PathBuf::from);
    chosen.or_else(|| Some(dirs::config_dir()?.join("canon").join("config.toml")))
}

pub fn read(path: &Path) -> Result<String> {
    match fs::read_to_string(path) {
        Err(cause) if cause.kind() == io::ErrorKind::NotFound => Ok(String::new()),
        text => text.map_err(|cause| Failure::io("read", path, &cause)),
    }
}

pub fn malformed(path: &Path, text: &str, span: Option<std::ops::Range<usize>>, problem: &str) -> Failure {
    let line = span.and_then(|span| text.get(..span.start)).unwrap_or_default().matches('\n').count() + 1;
    Failure::new(format!("{}:{line}: {problem}", path.display()), "correct that line, or remove it")
}

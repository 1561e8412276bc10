//! The user's own settings. Commands and URLs live here, since a cloned store must name none.

use std::ops::Range;
use std::path::{Path, PathBuf};
use std::{fs, io};

use canon_text::fold::one_line;
use canon_text::msg;
use toml_edit::DocumentMut;

use super::failure::{Failure, Result};
use super::files;
use super::host::Host;

/// The keys of the file that `T` names.
pub fn load<T: serde::de::DeserializeOwned + Default>(host: &Host) -> Result<T> {
    let Some(path) = &host.settings else { return Ok(T::default()) };
    let text = read(path)?;
    toml_edit::de::from_str(&text).map_err(|error| malformed(path, &text, error.span(), error.message()))
}

/// Replaces one table, and leaves the rest of the file as it is.
pub fn save(host: &Host, name: &str, value: &impl serde::Serialize) -> Result<()> {
    let (path, mut file) = open(host)?;
    let mut table = toml_edit::ser::to_document(value).map_err(Failure::outside)?.as_table().clone();
    table.set_implicit(false);
    table.set_position(None);
    if let Some(old) = file.get(name).and_then(toml_edit::Item::as_table) {
        table.decor_mut().clone_from(old.decor());
        table.set_position(old.position());
    }
    file.insert(name, table.into());
    files::replace(&path, file.to_string().as_bytes())
}

/// The name under which the user proposes and gives verdicts, if they have saved one.
pub fn name(host: &Host) -> Option<String> {
    #[derive(Default, serde::Deserialize)]
    struct Own {
        name: Option<String>,
    }
    // A broken file is reported by the commands that need it.
    load::<Own>(host).ok()?.name.filter(|name| !name.trim().is_empty())
}

/// Returns the name as it was saved.
pub fn save_name(host: &Host, typed: &str) -> Result<String> {
    let (name, (path, mut file)) = (one_line(typed).trim().to_string(), open(host)?);
    if name.is_empty() {
        return Err(Failure::bare(msg!("serve-no-name")));
    }
    put(&mut file, "name", &name);
    files::replace(&path, file.to_string().as_bytes()).map(|()| name)
}

/// Sets one key, and keeps the comments beside it.
pub(crate) fn put(file: &mut DocumentMut, key: &str, text: &str) {
    let mut value = toml_edit::Value::from(text);
    if let Some(old) = file.get(key).and_then(toml_edit::Item::as_value) {
        value.decor_mut().clone_from(old.decor());
    }
    file[key] = value.into();
}

/// Takes one table out, if it is there.
pub fn remove(host: &Host, name: &str) -> Result<()> {
    let (path, mut file) = open(host)?;
    file.remove(name).map_or(Ok(()), |_| files::replace(&path, file.to_string().as_bytes()))
}

fn open(host: &Host) -> Result<(PathBuf, DocumentMut)> {
    let no_folder = || Failure::new(msg!("app-no-settings-folder"), msg!("app-no-settings-folder-hint"));
    let path = host.settings.as_ref().ok_or_else(no_folder)?;
    // The file may be a link into the user's dotfiles.
    let path = fs::canonicalize(path).unwrap_or_else(|_| path.clone());
    let text = read(&path)?;
    let file = text.parse::<DocumentMut>().map_err(|error| malformed(&path, &text, error.span(), error.message()))?;
    Ok((path, file))
}

fn read(path: &Path) -> Result<String> {
    match fs::read_to_string(path) {
        Err(cause) if cause.kind() == io::ErrorKind::NotFound => Ok(String::new()),
        text => text.map_err(|cause| Failure::reading(path, &cause)),
    }
}

fn malformed(path: &Path, text: &str, span: Option<Range<usize>>, problem: &str) -> Failure {
    let line = span.and_then(|span| text.get(..span.start)).unwrap_or_default().matches('\n').count() + 1;
    Failure::new(msg!("app-bad-setting", path, line, problem), msg!("app-bad-setting-hint"))
}

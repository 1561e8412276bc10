//! The files that `lint` reads, and writes back in their own encoding.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

use canon_minutes::{Document, decode};
use canon_text::msg;
use encoding_rs::{EUC_KR, Encoding, SHIFT_JIS, UTF_8, UTF_16BE, UTF_16LE};

use crate::workspace::failure::{Failure, FailureKind, Result};
use crate::workspace::files::Input;

const NOT_DRAFTS: [&str; 2] = ["node_modules", "target"];

pub struct DraftFile<'a> {
    path: &'a Path,
    label: Option<&'a str>,
    bytes: Vec<u8>,
    pub text: String,
}

/// The path itself, or the Markdown files under a folder. A store's folder is passed over, as canon writes that.
pub fn under(path: &Path) -> Result<Vec<PathBuf>> {
    if !path.is_dir() {
        return Ok(vec![path.into()]);
    }
    let is_wanted = |entry: &walkdir::DirEntry| {
        let name = entry.file_name().to_string_lossy();
        let is_store = entry.file_type().is_dir() && entry.path().join("canon.toml").exists();
        entry.depth() == 0 || !(name.starts_with('.') || NOT_DRAFTS.contains(&&*name) || is_store)
    };
    let mut files = Vec::new();
    for entry in walkdir::WalkDir::new(path).sort_by_file_name().into_iter().filter_entry(is_wanted) {
        let entry = entry.map_err(|error| match error.io_error() {
            Some(cause) => Failure::reading(error.path().unwrap_or(path), cause),
            None => Failure::outside(error),
        })?;
        let extension = entry.path().extension().unwrap_or_default();
        if entry.file_type().is_file() && ["md", "markdown"].iter().any(|md| extension.eq_ignore_ascii_case(md)) {
            files.push(entry.path().strip_prefix(".").unwrap_or(entry.path()).into());
        }
    }
    Ok(files)
}

/// The text of a draft, which may be empty.
pub fn text_of(input: &Input, label: Option<&str>) -> Result<String> {
    match Document::read_any("", &input.bytes, label) {
        Ok(document) => Ok(document.text),
        Err(canon_minutes::Error::Empty) => Ok(String::new()),
        Err(error) => Err(Failure::in_file(&input.name, &error)),
    }
}

impl<'a> DraftFile<'a> {
    pub fn read(path: &'a Path, label: Option<&'a str>) -> Result<Self> {
        let input = Input::file(path)?;
        Ok(Self { path, label, text: text_of(&input, label)?, bytes: input.bytes })
    }

    /// Replaces the file in one step, keeping its permissions and any link to it.
    pub fn save(&self, text: &str) -> Result<()> {
        let path = self.path;
        let bytes = self
            .encode(text)
            .ok_or_else(|| Failure::new(msg!("drafts-cannot-encode", path), msg!("drafts-cannot-encode-hint")))?;
        if Input::file(path)?.bytes != self.bytes {
            let failure = Failure::new(msg!("drafts-changed", path), msg!("drafts-changed-hint"));
            return Err(failure.of_kind(FailureKind::Conflict));
        }
        let replace = || {
            let real = fs::canonicalize(path)?;
            let permissions = fs::metadata(&real)?.permissions();
            if permissions.readonly() {
                return Err(std::io::ErrorKind::PermissionDenied.into());
            }
            let mut file = tempfile::NamedTempFile::new_in(real.parent().unwrap_or(&real))?;
            file.write_all(&bytes)?;
            file.as_file().set_permissions(permissions)?;
            file.as_file().sync_all()?;
            crate::workspace::files::put_in_place(file, &real)
        };
        replace().map_err(|cause| Failure::writing(path, &cause))
    }

    /// The text in an encoding that gives the old bytes back exactly, and that reads back as the text.
    fn encode(&self, text: &str) -> Option<Vec<u8>> {
        let (marked, bom) = Encoding::for_bom(&self.bytes).unzip();
        let named = self.label.and_then(|label| Encoding::for_label(label.as_bytes()));
        let write = |encoding: &'static Encoding, text: &str| {
            let body: Vec<u8> = match encoding {
                _ if encoding == UTF_16LE => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
                _ if encoding == UTF_16BE => text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
                _ => encoding.encode(text).0.into_owned(),
            };
            [&self.bytes[..bom.unwrap_or(0)], &body].concat()
        };
        // The last two go by names, such as cp932, that only the reader knows.
        let encodings = marked.into_iter().chain(named).chain([UTF_8, EUC_KR, SHIFT_JIS]);
        let exact = encodings.filter(|encoding| write(encoding, &self.text) == self.bytes);
        exact
            .map(|encoding| write(encoding, text))
            .find(|bytes| decode(bytes, self.label).is_ok_and(|read| read == text))
    }
}

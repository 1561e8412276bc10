//! Whether the files that were imported have changed since.

use std::path::{Component, Path};

use canon_log::{Canon, Store};
use canon_minutes::{Document, Drift};

use crate::workspace::failure::Result;
use crate::workspace::files::Input;

/// Only a file inside the project can be found again, and only one in UTF-8 or with a BOM be read.
pub(crate) fn drift(store: &Store, canon: &Canon) -> Result<Drift> {
    let root = store.root().canonicalize()?;
    let open = |cited: &str| {
        let is_inside = Path::new(cited).components().all(|step| matches!(step, Component::Normal(_)));
        let path = root.parent().filter(|_| is_inside)?.join(cited);
        path.symlink_metadata().ok().filter(std::fs::Metadata::is_file)?;
        Document::read_any(cited, &Input::file(&path).ok()?.bytes, None).ok()
    };
    Ok(canon_minutes::drift(store, canon, open)?)
}

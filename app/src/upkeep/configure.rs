//! Changes the team's settings in `canon.toml`.

use canon_log::{Language, Store};
use canon_text::msg;
use toml_edit::DocumentMut;

use crate::review::require_person;
use crate::workspace::actor::Actor;
use crate::workspace::failure::{Failure, Result};
use crate::workspace::open::Workspace;
use crate::workspace::{days, files, settings};

/// Leaves the rest of the file as it is. The logs' headings and tables follow the language at once.
pub fn configure(workspace: &Workspace, actor: &Actor, language: Language, zone: &str) -> Result<()> {
    require_person(workspace, actor)?;
    let unknown = || Failure::new(msg!("upkeep-unknown-zone", zone), msg!("app-unknown-zone-hint"));
    let (zone, path) = (days::zone_named(zone.trim()).ok_or_else(unknown)?, workspace.path("canon.toml"));
    let text = std::fs::read_to_string(&path).map_err(|cause| Failure::reading(&path, &cause))?;
    let mut file: DocumentMut = text.parse().map_err(Failure::outside)?;
    for (key, value) in [("language", language.word()), ("timezone", zone)] {
        settings::put(&mut file, key, value);
    }
    files::replace(&path, file.to_string().as_bytes())?;
    if language != workspace.store.config().language {
        Workspace::of(&workspace.host, Store::open(workspace.store.root())?).store.resolve(&[])?;
    }
    Ok(())
}

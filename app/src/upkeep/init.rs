//! Starts a store.

use std::fs;
use std::path::{Path, PathBuf};

use canon_log::{Config, Language, Store};
use canon_text::msg;

use crate::git::repository::Repository;
use crate::git::setup::Installed;
use crate::workspace::days;
use crate::workspace::failure::{Failure, Result};
use crate::workspace::files;
use crate::workspace::host::Host;
use crate::workspace::open::Workspace;

/// What a new store starts from.
pub enum Seed<'a> {
    Empty {
        language: Language,
        zone: &'a str,
    },
    /// Another store's files, by their paths in it.
    Files(Vec<(String, Vec<u8>)>),
}

#[derive(serde::Serialize, schemars::JsonSchema)]
pub struct InitOutput {
    /// The store's folder.
    path: PathBuf,
    #[serde(flatten)]
    pub config: Config,
}

pub struct Started {
    pub workspace: Workspace,
    pub output: InitOutput,
    /// How setting up git went, in a repository. The store is of use without it.
    pub git: Option<Result<Installed>>,
    /// Whether a service copies the folder to others, the private sources included.
    pub is_synced: bool,
}

/// Makes a store in the folder that errors call `named`, and whose absolute path is `folder`.
/// `program` is the path of canon itself, for git to run.
pub fn init(host: &Host, named: &Path, folder: &Path, seed: Seed, program: &Path) -> Result<Started> {
    match seed {
        Seed::Empty { language, zone } => {
            let unknown = || Failure::new(msg!("upkeep-unknown-zone", zone), msg!("app-unknown-zone-hint"));
            Store::init(named, &Config::new(language, days::zone_named(zone).ok_or_else(unknown)?))?;
        }
        Seed::Files(files) => fill(named, files)?,
    }
    let store = Store::open(folder)?;
    Ok(Started {
        output: InitOutput { path: folder.into(), config: store.config().clone() },
        git: Repository::around(&store).map(|repository| repository.install(&store, program)),
        is_synced: folder.ancestors().any(is_synced),
        workspace: Workspace::of(host, store),
    })
}

fn fill(folder: &Path, files: Vec<(String, Vec<u8>)>) -> Result<()> {
    // This refuses a folder that is in use. The files bring their own settings.
    let is_new = !folder.exists();
    Store::init(folder, &Config::new(Language::English, "UTC"))?;
    let write = |(name, bytes): &(String, Vec<u8>)| files::replace(&folder.join(name), bytes);
    files.iter().try_for_each(write).inspect_err(|_| match is_new {
        true => _ = fs::remove_dir_all(folder),
        false => files.iter().for_each(|(name, _)| _ = fs::remove_file(folder.join(name))),
    })
}

fn is_synced(folder: &Path) -> bool {
    let name = folder.file_name().unwrap_or_default().to_string_lossy();
    let services = ["Dropbox", "OneDrive", "Google Drive", "My Drive", "CloudStorage", "Mobile Documents", "Nextcloud"];
    services.iter().any(|service| name.starts_with(service)) || folder.join(".stfolder").exists()
}

//! The uses: whether meaning is on, and making it so.

use std::path::PathBuf;

use canon_log::Store;
use canon_meaning::{Error, FILES};
use canon_text::{Message, msg};

use super::download;
use super::hub::Name;
use crate::workspace::embedder::{self, Choice};
use crate::workspace::failure::Result;
use crate::workspace::host::Host;
use crate::workspace::open::Workspace;
use crate::workspace::settings;

pub const DEFAULT_MODEL: &str = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2";

/// Where a model comes from.
pub enum Source {
    /// Its name on the hub.
    Hub(String),
    /// An absolute path. The files stay where they are.
    Folder(PathBuf),
}

/// Whether records are compared by meaning, and with which model. After `off`, the model is the one that was in use.
#[derive(Default, serde::Serialize, schemars::JsonSchema)]
#[non_exhaustive]
pub struct Status {
    pub on: bool,
    /// The model's name on the hub, unless it was given as a folder.
    pub model: Option<String>,
    /// Where its files are.
    pub folder: Option<PathBuf>,
    /// Their size.
    pub bytes: Option<u64>,
    /// Why the model cannot be used, if so.
    pub problem: Option<String>,
    #[serde(skip)]
    pub warning: Option<Message>,
    /// After `on` in a store, how many of its records have a vector.
    pub embedded: Option<usize>,
}

impl Status {
    fn of(choice: Choice, on: bool) -> Self {
        let size = |name| Some(choice.folder.join(name).metadata().ok()?.len());
        let bytes = FILES.into_iter().map(size).sum();
        Self { on, model: choice.model, folder: Some(choice.folder), bytes, ..Self::default() }
    }
}

/// Loads no model.
pub fn status(host: &Host) -> Result<Status> {
    let Some(choice) = Choice::load(host)? else { return Ok(Status::default()) };
    let warning = choice.check().err().map(|failure| failure.message());
    Ok(Status { problem: warning.as_ref().map(Message::to_string), warning, ..Status::of(choice, true) })
}

/// A line that tells of meaning, where it is off.
pub fn offer(workspace: &Workspace) -> Option<Message> {
    (!workspace.store.has_meaning()).then(|| msg!("meaning-offer"))
}

/// Fetches what is missing or damaged of the model, tries it, records the choice, and embeds the workspace's records.
/// Without a source it is the model in use, or else [`DEFAULT_MODEL`].
pub fn turn_on(host: &Host, workspace: Option<&Workspace>, source: Option<Source>) -> Result<Status> {
    let in_use = Choice::load(host)?.map(|choice| choice.model.map_or(Source::Folder(choice.folder), Source::Hub));
    let (model, folder) = match source.or(in_use).unwrap_or_else(|| Source::Hub(DEFAULT_MODEL.into())) {
        Source::Folder(folder) => (None, folder),
        Source::Hub(typed) => {
            let name = Name::parse(&typed)?;
            (Some(name.to_string()), download::complete(host, &name)?)
        }
    };
    let choice = tried(host, model, folder).map_err(download::unfit)?;
    settings::save(host, Choice::TABLE, &choice)?;
    let embed = |workspace: &Workspace| -> Result<usize> {
        let store = embedder::chosen(host).into_iter().fold(workspace.store.clone(), Store::with_embedder);
        Ok(store.embed_records(&workspace.load()?)?)
    };
    Ok(Status { embedded: workspace.map(embed).transpose()?, ..Status::of(choice, true) })
}

fn tried(host: &Host, model: Option<String>, folder: PathBuf) -> Result<Choice, Error> {
    let _work = host.progress.begin(msg!("meaning-trying"));
    canon_meaning::check_architecture(&folder)?;
    let choice = Choice::of(model, folder)?;
    choice.running()?.embed(&["We decided to try it."])?;
    Ok(choice)
}

/// Leaves the files, so that turning it on again downloads nothing.
pub fn turn_off(host: &Host) -> Result<Status> {
    // A table that cannot be read can still be removed.
    let was = Choice::load(host).ok().flatten();
    settings::remove(host, Choice::TABLE)?;
    Ok(was.map(|choice| Status::of(choice, false)).unwrap_or_default())
}

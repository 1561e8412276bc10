//! The embedding model that the user chose. It is loaded when a text is first embedded, and then kept by the process.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::UNIX_EPOCH;

use canon_meaning::{Error, FILES, Model};
use canon_text::meaning::Embedder;
use canon_text::{Message, msg};
use serde::{Deserialize, Serialize};

use super::failure::{Failure, FailureKind, Result};
use super::host::{Host, Progress, Work};
use super::settings;

/// A server opens its workspace anew for each request.
static LOADED: Mutex<Option<(Choice, Arc<Model>)>> = Mutex::new(None);

fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// `[meaning]` in the user's settings.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Choice {
    /// Its name on the hub. A folder of the user's own has none.
    pub model: Option<String>,
    pub folder: PathBuf,
    /// Of the files' contents.
    digest: String,
    /// Of the files' sizes and times. While it holds, the files need not be read through to be trusted.
    stamp: String,
}

impl Choice {
    pub const TABLE: &str = "meaning";

    pub fn load(host: &Host) -> Result<Option<Self>> {
        #[derive(Default, Deserialize)]
        struct Settings {
            meaning: Option<Choice>,
        }
        Ok(settings::load::<Settings>(host)?.meaning)
    }

    /// The files as they are now.
    pub fn of(model: Option<String>, folder: PathBuf) -> Result<Self, Error> {
        Ok(Self { model, stamp: fingerprint(&folder, add_stamp)?, digest: fingerprint(&folder, add_contents)?, folder })
    }

    /// Fails unless the files are those that were chosen, so that no vector is made with damaged weights.
    pub fn check(&self) -> Result<()> {
        let matches =
            |add, recorded: &str| Ok::<_, Failure>(fingerprint(&self.folder, add).map_err(broken)? == recorded);
        if matches(add_stamp as Add, &self.stamp)? || matches(add_contents, &self.digest)? {
            return Ok(());
        }
        Err(Failure::new(msg!("meaning-changed", folder = &self.folder), msg!("meaning-mend-hint")))
    }

    pub fn running(&self) -> Result<Arc<Model>, Error> {
        let mut loaded = locked(&LOADED);
        loaded.take_if(|(choice, _)| choice != self);
        match &*loaded {
            Some((_, model)) => Ok(model.clone()),
            None => Ok(loaded.insert((self.clone(), Arc::new(Model::load(&self.folder)?))).1.clone()),
        }
    }

    fn is_running(&self) -> bool {
        locked(&LOADED).as_ref().is_some_and(|(choice, _)| choice == self)
    }
}

type Add = fn(&mut blake3::Hasher, &Path) -> io::Result<()>;

fn fingerprint(folder: &Path, add: Add) -> Result<String, Error> {
    let mut hasher = blake3::Hasher::new();
    for path in FILES.map(|name| folder.join(name)) {
        add(&mut hasher, &path).map_err(|cause| Error::Unreadable { path, cause })?;
    }
    Ok(hasher.finalize().to_hex()[..32].into())
}

fn add_stamp(hasher: &mut blake3::Hasher, path: &Path) -> io::Result<()> {
    let file = fs::metadata(path)?;
    let modified = file.modified()?.duration_since(UNIX_EPOCH).unwrap_or_default();
    hasher.update(&file.len().to_le_bytes()).update(&modified.as_nanos().to_le_bytes());
    Ok(())
}

fn add_contents(hasher: &mut blake3::Hasher, path: &Path) -> io::Result<()> {
    hasher.update_reader(File::open(path)?).map(drop)
}

pub fn problem(error: Error) -> Message {
    match error {
        Error::Unreadable { path, cause } => Failure::reading(path, &cause).problem,
        Error::Damaged { path, detail } => msg!("meaning-damaged", path, detail),
        Error::Unsupported { path, setting } => msg!("meaning-unsupported", path, setting),
    }
}

/// For a model that worked when it was chosen.
fn broken(error: Error) -> Failure {
    Failure::new(problem(error), msg!("meaning-mend-hint")).of_kind(FailureKind::Io)
}

struct Lazy {
    choice: Choice,
    progress: Arc<dyn Progress>,
    job: Mutex<Option<Box<dyn Work>>>,
}

/// `None` where meaning is off. Broken settings are reported by the commands that are about them.
pub fn chosen(host: &Host) -> Option<Arc<dyn Embedder>> {
    let Some(choice) = Choice::load(host).ok()? else {
        *locked(&LOADED) = None;
        return None;
    };
    Some(Arc::new(Lazy { choice, progress: host.progress.clone(), job: Mutex::default() }))
}

impl Lazy {
    fn vectors(&self, texts: &[&str]) -> Result<Vec<Vec<f32>>> {
        if !self.choice.is_running() {
            self.choice.check()?;
        }
        self.choice.running().and_then(|model| model.embed(texts)).map_err(broken)
    }
}

impl Embedder for Lazy {
    fn identity(&self) -> &str {
        &self.choice.digest
    }

    fn embed(&self, texts: &[&str]) -> Result<Vec<Vec<f32>>, Message> {
        self.vectors(texts).map_err(|failure| {
            *locked(&self.job) = None;
            failure.message()
        })
    }

    fn advance(&self, done: usize, total: usize) {
        let mut job = locked(&self.job);
        let begin = || self.progress.begin(msg!("meaning-embedding", count = total));
        job.get_or_insert_with(begin).advance(done as u64, total as u64);
        job.take_if(|_| done >= total);
    }
}

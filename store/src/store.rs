//! The handle on a store. `queue`, `mend` and `verify` add their operations to it.

use std::fmt;
use std::path::Path;
use std::sync::Arc;

use canon_text::Message;
use canon_text::meaning::{Embedder, Vector};
use chrono::NaiveDate;

use crate::disk::{Cache, Folder, Keep};
use crate::model::{Approver, Config, Finding, Log, Record, Result, config};
use crate::replay::{Canon, Overview};
use crate::search::{Answer, Conflict, Near, Question, Subject, Vectors, ask, conflicts, governing, nearest};

/// Signs a message with an approver's key, or says why it cannot.
pub(crate) type Signer = dyn Fn(&Approver, &[u8]) -> Result<String, Message> + Send + Sync;
/// Finds what is wrong in the body of a request.
pub(crate) type Checker = dyn Fn(&Store, &Canon, &str) -> Vec<Finding> + Send + Sync;

/// A folder that holds `canon.toml` and the logs.
#[derive(Clone)]
pub struct Store {
    pub(crate) folder: Folder,
    pub(crate) signer: Option<Arc<Signer>>,
    pub(crate) checker: Option<Arc<Checker>>,
    embedder: Option<Arc<dyn Embedder>>,
}

impl fmt::Debug for Store {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Store").field("root", &self.root()).field("config", self.config()).finish_non_exhaustive()
    }
}

impl Store {
    /// The file names of the five logs.
    pub const LOGS: [&'static str; 5] = Log::FILE_NAMES;

    /// Makes an empty store in `folder`. It never overwrites a file.
    pub fn init(folder: &Path, config: &Config) -> Result<Self> {
        Folder::create(folder, config)?;
        Self::open(folder)
    }

    /// Opens the store in `folder`.
    pub fn open(folder: &Path) -> Result<Self> {
        Ok(Self { folder: Folder::open(folder)?, signer: None, checker: None, embedder: None })
    }

    /// Opens the nearest store, walking up from `start` to `canon/canon.toml` or `canon.toml`.
    pub fn find(start: &Path) -> Result<Option<Self>> {
        let mut folders = start.ancestors().flat_map(|folder| [folder.join("canon"), folder.into()]);
        folders.find(|folder| folder.join(config::FILE_NAME).is_file()).map(|folder| Self::open(&folder)).transpose()
    }

    /// Keeps the search index and the ledger under `folder`. Without one, every query builds its index in memory.
    #[must_use]
    pub fn with_cache(mut self, folder: &Path) -> Self {
        self.folder.cache = Some(Cache::new(folder, self.root(), &self.config().id));
        self.with_data(folder)
    }

    /// Keeps the ledger under `folder` instead. It is no cache: without git, it is the only way back from a hand edit.
    #[must_use]
    pub fn with_data(mut self, folder: &Path) -> Self {
        self.folder.keep = Some(Keep::new(folder, self.root(), &self.config().id));
        self
    }

    /// Tells it the day, so that a decision dated later is `scheduled`, and neither binds nor retires another yet.
    #[must_use]
    pub fn on(mut self, today: impl Into<Option<NaiveDate>>) -> Self {
        self.folder.today = today.into();
        self
    }

    /// Compares records by meaning too. Their vectors are made once, and kept in the cache.
    #[must_use]
    pub fn with_embedder(mut self, embedder: Arc<dyn Embedder>) -> Self {
        self.embedder = Some(embedder);
        self
    }

    /// The same store, comparing by words alone.
    #[must_use]
    pub fn without_embedder(self) -> Self {
        Self { embedder: None, ..self }
    }

    /// The pairs of valid decisions that seem to disagree or to repeat each other, the latest first.
    pub fn conflicts(&self) -> Result<Vec<Conflict>> {
        conflicts(&self.folder, self.vectors(), true)
    }

    /// As [`conflicts`](Self::conflicts), for a reader who cannot wait for a model: until every vector is made, by words.
    pub fn known_conflicts(&self) -> Result<Vec<Conflict>> {
        conflicts(&self.folder, self.vectors(), false)
    }

    /// Whether it compares by meaning.
    pub fn has_meaning(&self) -> bool {
        self.embedder.is_some()
    }

    pub(crate) fn vectors(&self) -> Option<Vectors> {
        Some(Vectors { embedder: self.embedder.clone()?, cache: self.folder.cache.clone() })
    }

    /// Makes the vectors that are missing now, so that no question has to wait for them. Returns how many records have one.
    pub fn embed_records(&self, canon: &Canon) -> Result<usize> {
        let Some(vectors) = self.vectors() else { return Ok(0) };
        let count = nearest::meanings(&vectors, &canon.subjects(nearest::has_meaning))?.len();
        self.conflicts().map(|_| count)
    }

    /// The vectors of texts that are no records, such as a draft's sentences. `None` without meaning.
    #[doc(hidden)]
    pub fn embed(&self, texts: &[&str]) -> Result<Option<Vec<Vector>>> {
        self.vectors().map(|vectors| vectors.fleeting(texts)).transpose()
    }

    /// For each asked sentence, the `most` nearest of `known`. Without meaning, only those that share a word are near.
    #[doc(hidden)]
    pub fn nearest(&self, known: &[Subject], asked: &[&str], most: usize) -> Result<Vec<Vec<Near>>> {
        let vectors = self.vectors().filter(|_| !known.is_empty() && !asked.is_empty());
        let meant =
            vectors.map(|it| -> Result<_> { Ok((nearest::meanings(&it, known)?, it.fleeting(asked)?)) }).transpose()?;
        let meant = meant.as_ref().map(|(known, asked)| (&known[..], &asked[..]));
        Ok(nearest::nearest(known, asked, meant, most, |_, _| true))
    }

    /// The store's folder.
    pub fn root(&self) -> &Path {
        &self.folder.root
    }

    /// The folder from which governed paths are named: the one that holds `canon/`, or else the store's own.
    pub fn project(&self) -> &Path {
        self.root().parent().filter(|_| self.root().ends_with("canon")).unwrap_or(self.root())
    }

    /// The store's settings.
    pub fn config(&self) -> &Config {
        &self.folder.config
    }

    /// Reads the logs, checks every seal and replays them. It uses no cache and waits for no writer.
    pub fn load(&self) -> Result<Canon> {
        self.folder.present()
    }

    /// Answers a question. The index is rebuilt first if it is stale or damaged; the answer is the same either way.
    pub fn query(&self, question: &Question) -> Result<Answer> {
        self.query_with_progress(question, &|_, _| {})
    }

    /// As [`query`](Self::query). During a rebuild, `progress` is told how many records are indexed, and of how many.
    pub fn query_with_progress(&self, question: &Question, progress: &(dyn Fn(usize, usize) + Sync)) -> Result<Answer> {
        ask(&self.folder, self.vectors(), question, progress)
    }

    /// The valid, contested and scheduled decisions that govern any of these files, the most specific first.
    ///
    /// A file is named from the [`project`](Self::project), with `/` between folders. A name that ends in `/` is a folder.
    pub fn governing(&self, files: &[String]) -> Result<Vec<Record>> {
        governing(&self.folder, files)
    }

    /// The overview from the cache, which holds enough of each list to fill an agent's context.
    pub fn overview(&self) -> Result<Overview> {
        let mut overview = self.folder.cached_overview()?;
        overview.warnings.extend(self.conflicted_copies());
        Ok(overview)
    }

    /// A warning for each conflicted copy of a log, in English.
    pub fn conflicted_copies(&self) -> Vec<String> {
        self.cautions().iter().map(Message::to_string).collect()
    }

    /// The warnings of [`conflicted_copies`](Self::conflicted_copies), to be said in any language.
    pub fn cautions(&self) -> Vec<Message> {
        self.folder.conflicted_copies()
    }

    /// A note that [`remember`](Self::remember) kept, such as a model's reply. It may be gone, like any cache.
    pub fn recall(&self, key: &str) -> Option<Vec<u8>> {
        self.folder.with_notes(|notes| notes.get(key))?.map(|note| note.to_vec())
    }

    /// Keeps a note in this machine's ledger, or with `None` forgets it. Returns whether that could be done.
    pub fn remember(&self, key: &str, note: Option<&[u8]>) -> bool {
        let write = |notes: &sled::Tree| note.map_or_else(|| notes.remove(key), |note| notes.insert(key, note));
        self.folder.with_notes(|notes| write(notes).and_then(|_| notes.flush())).is_some()
    }
}

//! The store as it was last read, kept until one of its files changes. Only reads use it.

use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use canon_app::{Result, Workspace, ask};
use canon_log::{Canon, Error, Kind, Queue, Record, Store, Topic};
use canon_text::Message;

pub struct Snapshot {
    /// Differs whenever the files do. The page asks for it to learn of changes.
    pub version: String,
    pub canon: Canon,
    pub queue: Queue,
    /// How many pairs of valid decisions seem to disagree.
    pub conflicts: usize,
    /// What is amiss in the logs and in the queue.
    pub warnings: Vec<Message>,
    decisions_and_tasks: OnceLock<Vec<Record>>,
    history: OnceLock<Vec<Record>>,
    topics: OnceLock<Vec<Topic>>,
}

impl Snapshot {
    pub fn history(&self) -> &[Record] {
        self.history.get_or_init(|| ask::history(&self.canon))
    }

    /// The most recently decided first.
    pub fn topics(&self) -> &[Topic] {
        self.topics.get_or_init(|| {
            let mut topics = self.canon.topics();
            topics.sort_by_key(|topic| std::cmp::Reverse(topic.latest));
            topics
        })
    }

    pub fn decisions_and_tasks(&self) -> &[Record] {
        self.decisions_and_tasks
            .get_or_init(|| self.canon.records(|kind, _| matches!(kind, Kind::Decision | Kind::Task)))
    }
}

#[derive(Default)]
pub struct Latest(Mutex<Option<Arc<Snapshot>>>);

impl Latest {
    pub fn of(&self, workspace: &Workspace) -> Result<Arc<Snapshot>> {
        let store = &workspace.store;
        let mut latest = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        // Taken before reading, so that a write meanwhile makes this snapshot stale.
        let version = version(store, (workspace.today().ok(), store.has_meaning()))?;
        if let Some(snapshot) = latest.as_ref().filter(|snapshot| snapshot.version == version) {
            return Ok(snapshot.clone());
        }
        let canon = store.load()?;
        let queue = store.queue(&canon)?;
        let warnings = canon.cautions().into_iter().chain(queue.unreadable.iter().map(Error::problem)).collect();
        let conflicts = store.known_conflicts()?.len();
        let snapshot = Snapshot {
            version,
            canon,
            queue,
            conflicts,
            warnings,
            decisions_and_tasks: OnceLock::new(),
            history: OnceLock::new(),
            topics: OnceLock::new(),
        };
        Ok(latest.insert(Arc::new(snapshot)).clone())
    }

    /// For after a write, which a file system with a coarse clock may not show.
    pub fn forget(&self) {
        *self.0.lock().unwrap_or_else(PoisonError::into_inner) = None;
    }
}

/// Looks at sizes and times, as synced and network folders often send no events.
fn version(store: &Store, setting: impl Hash) -> Result<String> {
    let mut hasher = DefaultHasher::new();
    setting.hash(&mut hasher);
    let fixed = Store::LOGS.into_iter().chain(["canon.toml"]).map(String::from);
    for name in fixed.chain(store.attachments("queue")?).chain(store.attachments("minutes")?) {
        let stamp = fs::metadata(store.root().join(&name)).ok().map(|file| (file.len(), file.modified().ok()));
        (name, stamp).hash(&mut hasher);
    }
    Ok(format!("{:016x}", hasher.finish()))
}

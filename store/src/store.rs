//! A store on disk: creating it, opening it and reading its logs.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::{fmt, fs};

use crate::Canon;
use crate::cache::Cache;
use crate::config::{self, Config};
use crate::derived::template::empty_log;
use crate::disk::{self, Stamp, optional};
use crate::error::{Error, IoContext, Result};
use crate::logs::Logs;
use crate::queue::policy::Signer;
use crate::queue::request::Checker;
use crate::vocabulary::Log;

const GITIGNORE: &str =
    "# The lock and writes in progress.\n/.work/\n# Raw transcripts are private.\n/inbox/\n/sources/\n";

/// The stamps of the five logs and of the journal.
pub(crate) type Stamps = [Stamp; 6];

/// A folder that holds `canon.toml` and the logs.
#[derive(Clone)]
pub struct Store {
    root: PathBuf,
    config: Config,
    pub(crate) cache: Option<Cache>,
    pub(crate) signer: Option<Arc<Signer>>,
    pub(crate) checker: Option<Arc<Checker>>,
}

impl fmt::Debug for Store {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Store").field("root", &self.root).field("config", &self.config).finish_non_exhaustive()
    }
}

impl Store {
    /// Makes an empty store in `folder`. It never overwrites a file.
    pub fn init(folder: &Path, config: &Config) -> Result<Self> {
        if folder.join(config::FILE_NAME).exists() {
            return Err(Error::invalid(format!("{} is a canon already", folder.display()))
                .with_hint("run `canon status` to see what it holds"));
        }
        let is_a_log = |name: &String| Log::ALL.iter().any(|log| name.eq_ignore_ascii_case(log.file_name()));
        let kept: Vec<String> = disk::file_names(folder)?.into_iter().filter(is_a_log).collect();
        if !kept.is_empty() {
            return Err(Error::invalid(format!("{} already holds {}", folder.display(), kept.join(", ")))
                .with_hint("rename that folder to `canon-old`, then run `canon init` and `canon import canon-old`"));
        }
        for name in ["queue", "inbox"] {
            fs::create_dir_all(folder.join(name)).to("create", folder)?;
        }
        let write = |name: &str, text: &str| fs::write(folder.join(name), text).to("write", &folder.join(name));
        for log in Log::ALL {
            write(log.file_name(), &empty_log(log, config.language))?;
        }
        let ignored = fs::read_to_string(folder.join(".gitignore")).map(|own| own + "\n").unwrap_or_default();
        write(".gitignore", &(ignored + GITIGNORE))?;
        write(config::FILE_NAME, &config.render()?)?;
        Self::open(folder)
    }

    /// Opens the store in `folder`.
    pub fn open(folder: &Path) -> Result<Self> {
        let config = Config::read(&folder.join(config::FILE_NAME))?;
        Ok(Self { config, root: folder.into(), cache: None, signer: None, checker: None })
    }

    /// Opens the nearest store, walking up from `start` to `canon/canon.toml` or `canon.toml`.
    pub fn find(start: &Path) -> Result<Option<Self>> {
        let mut folders = start.ancestors().flat_map(|folder| [folder.join("canon"), folder.into()]);
        folders.find(|folder| folder.join(config::FILE_NAME).is_file()).map(|folder| Self::open(&folder)).transpose()
    }

    /// Keeps the search index and the ledger under `folder`. Without one, every query builds its index in memory.
    #[must_use]
    pub fn with_cache(mut self, folder: &Path) -> Self {
        self.cache = Some(Cache::new(folder, &self.root, &self.config.id));
        self
    }

    /// The store's folder.
    pub fn root(&self) -> &Path {
        &self.root
    }

    /// The store's settings.
    pub fn config(&self) -> &Config {
        &self.config
    }

    /// Reads the logs, checks every seal and replays them. It uses no cache and waits for no writer.
    pub fn load(&self) -> Result<Canon> {
        Ok(Canon::replay(self.read_logs()?))
    }

    pub(crate) fn paths(&self) -> [PathBuf; 6] {
        let [a, b, c, d, e] = Log::ALL.map(|log| self.root.join(log.file_name()));
        [a, b, c, d, e, disk::committed(&self.root).join(disk::JOURNAL)]
    }

    pub(crate) fn stamps(&self) -> Stamps {
        self.paths().map(|path| Stamp::of(&path))
    }

    /// The files as they all stood at one moment.
    pub(crate) fn read_files(&self) -> Result<(Vec<Option<Vec<u8>>>, Stamps)> {
        for _ in 0..1000 {
            let stamps = self.stamps();
            let files = self.paths().into_iter().map(|path| optional(fs::read(&path)).to("read", &path));
            let files = files.collect::<Result<Vec<_>>>()?;
            if stamps == self.stamps() {
                return Ok((files, stamps));
            }
        }
        Err(Error::invalid(format!("the logs in {} keep changing", self.root.display()))
            .with_hint("wait for the program that is writing them, and try again"))
    }

    pub(crate) fn read_logs(&self) -> Result<Logs> {
        let (files, stamps) = self.read_files()?;
        self.scan(files, stamps)
    }

    pub(crate) fn scan(&self, files: Vec<Option<Vec<u8>>>, stamps: Stamps) -> Result<Logs> {
        let mut logs = Logs { stamps, ..Logs::default() };
        for (bytes, log) in files.into_iter().zip(Log::ALL.map(Some).into_iter().chain([None])) {
            let mut bytes = bytes.unwrap_or_default();
            if let Some(log) = log {
                if bytes.starts_with(b"\xff\xfe") || bytes.starts_with(b"\xfe\xff") {
                    return Err(Error::at_line(self.root.join(log.file_name()).display(), 1, "saved as UTF-16")
                        .with_hint("open it and save it again with the encoding UTF-8"));
                }
                if bytes.is_empty() {
                    logs.missing.push(log);
                    bytes = empty_log(log, self.config.language).into();
                }
            }
            logs.add(log, bytes);
        }
        crate::trust::apply(&mut logs, &self.config.id);
        Ok(logs)
    }
}

//! A store's folder: creating it, opening it and reading its logs.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use canon_text::{Language, msg};
use chrono::NaiveDate;

use super::cache::Cache;
use super::files::{Access, IoContext, file_names, nanoseconds, optional, read_large};
use super::keep::Keep;
use super::patience::patiently;
use super::writer::{JOURNAL, committed};
use crate::format::logs::Logs;
use crate::format::template::empty_log;
use crate::model::{Config, Error, Id, Log, Result, Stamp, Stamps, config};
use crate::replay::{Canon, trust};

const GITIGNORE: &str =
    "# The lock and writes in progress.\n/.work/\n# Raw transcripts are private.\n/inbox/\n/sources/\n";

#[derive(Clone, Debug)]
pub(crate) struct Folder {
    pub root: PathBuf,
    pub config: Config,
    pub cache: Option<Cache>,
    pub keep: Option<Keep>,
    /// Without it, a decision binds whatever its day.
    pub today: Option<NaiveDate>,
}

impl Folder {
    pub fn create(folder: &Path, config: &Config) -> Result<()> {
        if folder.join(config::FILE_NAME).exists() {
            return Err(
                Error::invalid(msg!("store-exists", path = folder.display())).advising(msg!("store-exists-hint"))
            );
        }
        // A start that was cut short leaves logs with nothing in them, and can be made again.
        let holds_words = |name: &String| {
            let Some(log) = Log::ALL.into_iter().find(|log| name.eq_ignore_ascii_case(log.file_name())) else {
                return false;
            };
            let is_template =
                |text: &[u8]| Language::ALL.iter().any(|&it| empty_log(log, it).as_bytes().starts_with(text));
            name != log.file_name() || !fs::read(folder.join(name)).is_ok_and(|text| is_template(&text))
        };
        let kept: Vec<String> = file_names(folder)?.into_iter().filter(holds_words).collect();
        if !kept.is_empty() {
            return Err(Error::invalid(msg!("store-holds-logs", path = folder.display(), names = kept))
                .advising(msg!("store-holds-logs-hint")));
        }
        for name in ["queue", "inbox"] {
            fs::create_dir_all(folder.join(name)).to(Access::Create, folder)?;
        }
        let write = |name: &str, text: &str| {
            let (path, aside) = (folder.join(name), folder.join(".new"));
            fs::write(&aside, text)
                .and_then(|()| patiently(|| fs::rename(&aside, &path)))
                .inspect_err(|_| _ = fs::remove_file(&aside))
                .to(Access::Write, &path)
        };
        for log in Log::ALL {
            write(log.file_name(), &empty_log(log, config.language))?;
        }
        let ignored = fs::read_to_string(folder.join(".gitignore")).map(|own| own + "\n").unwrap_or_default();
        if !ignored.contains(GITIGNORE) {
            write(".gitignore", &(ignored + GITIGNORE))?;
        }
        write(config::FILE_NAME, &config.render()?)
    }

    pub fn open(folder: &Path) -> Result<Self> {
        let config = Config::read(&folder.join(config::FILE_NAME))?;
        Ok(Self { config, root: folder.into(), cache: None, keep: None, today: None })
    }

    pub fn load(&self) -> Result<Canon> {
        Ok(Canon::replay(self.read_logs()?))
    }

    /// As [`load`](Self::load), for readers, to whom the day matters.
    pub fn present(&self) -> Result<Canon> {
        Ok(self.load()?.on(self.today))
    }

    pub fn paths(&self) -> [PathBuf; 6] {
        let [a, b, c, d, e] = Log::ALL.map(|log| self.root.join(log.file_name()));
        [a, b, c, d, e, committed(&self.root).join(JOURNAL)]
    }

    pub fn stamps(&self) -> Stamps {
        self.paths().map(|path| Stamp::of(&path))
    }

    /// The files as they all stood at one moment.
    pub fn read_files(&self) -> Result<(Vec<Option<Vec<u8>>>, Stamps)> {
        for _ in 0..1000 {
            let stamps = self.stamps();
            let files = self.paths().into_iter().map(|path| optional(read_large(&path)).to(Access::Read, &path));
            let files = files.collect::<Result<Vec<_>>>()?;
            if stamps == self.stamps() {
                return Ok((files, stamps));
            }
        }
        Err(Error::conflict(msg!("store-unsteady", path = self.root.display())).advising(msg!("store-unsteady-hint")))
    }

    pub fn read_logs(&self) -> Result<Logs> {
        let (expected, read_at) = (self.expected(), nanoseconds(SystemTime::now()));
        let (files, stamps) = self.read_files()?;
        Ok(Logs { expected, read_at, ..self.scan(files, stamps)? })
    }

    /// To be read before the logs, or an approval meanwhile would seem to be gone from them.
    pub fn expected(&self) -> Vec<Id> {
        self.keep.as_ref().map(Keep::expected).unwrap_or_default()
    }

    pub fn scan(&self, files: Vec<Option<Vec<u8>>>, stamps: Stamps) -> Result<Logs> {
        let mut logs = Logs { stamps, ..Logs::default() };
        for (bytes, log) in files.into_iter().zip(Log::ALL.map(Some).into_iter().chain([None])) {
            let mut bytes = bytes.unwrap_or_default();
            if let Some(log) = log {
                if bytes.starts_with(b"\xff\xfe") || bytes.starts_with(b"\xfe\xff") {
                    return Err(Error::at_line(self.root.join(log.file_name()).display(), 1, msg!("store-utf16"))
                        .advising(msg!("store-utf16-hint")));
                }
                if bytes.is_empty() {
                    logs.missing.push(log);
                    bytes = empty_log(log, self.config.language).into();
                }
            }
            logs.add(log, bytes);
        }
        trust::apply(&mut logs, &self.config.id);
        Ok(logs)
    }
}

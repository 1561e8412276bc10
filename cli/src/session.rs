//! All that a command takes from its surroundings: the store, the clock and who is running it.

use std::io::Read;
use std::path::{Path, PathBuf};
use std::process::Command;

use canon_log::{Attribution, Canon, Policy, Store, Via};
use canon_minutes::{Document, MAX_BYTES, read_day, read_past_day};
use chrono::{DateTime, FixedOffset, NaiveDate, Utc};

use crate::failure::{Failure, Result};
use crate::ui::Ui;

pub struct Session {
    pub ui: Ui,
}

impl Session {
    pub fn new(ui: Ui) -> Self {
        Self { ui }
    }

    pub fn enter(&self, folder: &Path) -> Result<()> {
        std::env::set_current_dir(folder).map_err(|cause| Failure::io("enter", folder, &cause))
    }

    pub fn find_store(&self) -> Result<Option<Store>> {
        find_store_from(&std::env::current_dir()?)
    }

    pub fn store(&self) -> Result<Store> {
        store_here()
    }

    /// Reads the canon, and tells the user of anything amiss in it.
    pub fn load(&mut self, store: &Store) -> Result<Canon> {
        let canon = store.load()?;
        canon.warnings().iter().for_each(|warning| self.ui.warn(warning));
        Ok(canon)
    }

    /// A path as the user would type it from here.
    pub fn shown_path(&self, path: &Path) -> String {
        let here = std::env::current_dir().unwrap_or_default();
        path.strip_prefix(here).unwrap_or(path).display().to_string()
    }

    /// Who is proposing, now.
    pub fn proposer(&self, store: &Store, name: Option<&str>) -> Result<Attribution> {
        // Some agents run commands on a terminal. Once agents are set up, they are not offered to approve on the spot.
        let is_agent =
            crate::agent::is_running_us() && (!self.ui.can_prompt() || store.load()?.policy() != Policy::Explicit);
        let via = if is_agent {
            Via::Agent
        } else if self.ui.can_prompt() {
            Via::Terminal
        } else {
            Via::Script
        };
        Ok(Attribution::new(&name.map_or_else(user_name, String::from), now(store)?, via))
    }
}

pub fn store_here() -> Result<Store> {
    let hint = "run `canon init` to start one, or `canon init --example` to look around first";
    find_store_from(&std::env::current_dir()?)?
        .ok_or_else(|| Failure::new("there is no canon in this folder or above it", hint))
}

pub fn find_store_from(start: &Path) -> Result<Option<Store>> {
    let check = |store: &Store, canon: &Canon, body: &str| {
        let lint = |today| Ok(canon_lint::check(canon, store.config(), "body", body, today)?);
        // A check that cannot run has not passed.
        today(store)
            .and_then(lint)
            .unwrap_or_else(|why| vec![canon_log::Finding::new("config", "body", 1, why.to_string())])
    };
    let store = Store::find(&std::path::absolute(start)?)?;
    let store = store.map(|store| store.with_signer(crate::signing::sign).with_checker(check));
    let chosen = std::env::var_os("CANON_CACHE").filter(|folder| !folder.is_empty()).map(PathBuf::from);
    Ok(match chosen.or_else(|| Some(dirs::cache_dir()?.join("canon"))) {
        Some(cache) => store.map(|store| store.with_cache(&cache)),
        None => store,
    })
}

/// The present moment in the store's time zone.
pub fn now(store: &Store) -> Result<DateTime<FixedOffset>> {
    in_zone(store, Utc::now().fixed_offset())
}

/// The same moment, as the clock in the store's time zone showed it.
pub fn in_zone(store: &Store, moment: DateTime<FixedOffset>) -> Result<DateTime<FixedOffset>> {
    let name = &store.config().timezone;
    let zone = jiff::tz::TimeZone::get(name).map_err(|_| {
        Failure::new(format!("canon.toml: \"{name}\" is not a time zone"), "use an IANA name, such as Asia/Seoul")
    })?;
    let at = jiff::Timestamp::from_second(moment.timestamp()).ok();
    let offset = at.and_then(|at| FixedOffset::east_opt(zone.to_offset(at).seconds()));
    Ok(moment.with_timezone(&offset.unwrap_or(*moment.offset())))
}

pub fn today(store: &Store) -> Result<NaiveDate> {
    Ok(now(store)?.date_naive())
}

/// Reads a day that the user typed after `flag`, such as a deadline: `Friday` is the coming one.
pub fn coming_day(flag: &str, typed: Option<&str>, today: NaiveDate) -> Result<Option<NaiveDate>> {
    typed.map(|typed| read_day(typed, today).map_err(not_a_day(flag, typed, today))).transpose()
}

/// Reads a day on which something happened: `Friday` is the latest one.
pub fn day(flag: &str, typed: Option<&str>, today: NaiveDate) -> Result<Option<NaiveDate>> {
    typed.map(|typed| read_past_day(typed, today).map_err(not_a_day(flag, typed, today))).transpose()
}

fn not_a_day(flag: &str, typed: &str, today: NaiveDate) -> impl Fn(String) -> Failure {
    move |problem| Failure::new(format!("{flag} \"{typed}\": {problem}"), format!("write the day as {today}"))
}

pub fn user_name() -> String {
    let from_git = || String::from_utf8(Command::new("git").args(["config", "user.name"]).output().ok()?.stdout).ok();
    let given = |name: &String| !name.trim().is_empty();
    let name = std::env::var("CANON_USER").ok().filter(given).or_else(|| from_git().filter(given));
    name.or_else(|| whoami::username().ok()).unwrap_or_else(|| "unknown".into())
}

/// Reads a file, or standard input for `-`, and stops just past the limit on size.
pub fn read_bytes(path: &Path) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let input: std::io::Result<Box<dyn Read>> = match path.to_str() {
        Some("-") => Ok(Box::new(std::io::stdin())),
        _ => std::fs::File::open(path).map(|file| Box::new(file) as _),
    };
    let read = input.and_then(|input| input.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes));
    read.map(|_| bytes).map_err(|cause| Failure::io("read", path, &cause))
}

/// Reads a meeting's notes or export.
pub fn read_document(path: &Path, encoding: Option<&str>) -> Result<Document> {
    let document = Document::read(path.display().to_string(), &read_bytes(path)?, encoding).map_err(about(path))?;
    with_slack_users(document, path)
}

/// Reads a file that need not be a meeting.
pub fn read_any(path: &Path, encoding: Option<&str>) -> Result<Document> {
    let document = Document::read_any(path.display().to_string(), &read_bytes(path)?, encoding).map_err(about(path))?;
    with_slack_users(document, path)
}

/// Slack keeps `users.json` above the folders of the channels.
fn with_slack_users(document: Document, path: &Path) -> Result<Document> {
    let Some(folder) = path.parent().filter(|_| path != Path::new("-") && document.is_slack()) else {
        return Ok(document);
    };
    let Some(file) =
        ["users.json", "../users.json"].map(|name| folder.join(name)).into_iter().find(|file| file.is_file())
    else {
        return Ok(document);
    };
    let users = Document::read_any("", &read_bytes(&file)?, None).map_err(about(&file))?;
    document.with_slack_users(&users.text).map_err(about(&file))
}

fn about(path: &Path) -> impl Fn(canon_minutes::Error) -> Failure {
    move |problem| Failure::plain(format!("{}: {problem}", path.display()))
}

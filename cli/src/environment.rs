//! All that canon takes from its surroundings. Nothing else reads a variable, the working directory or the clock.

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Arc;

use canon_app::files::Input;
pub use canon_app::programs::is_on_path;
use canon_app::{Actor, Clock, Front, Host, Progress, Result, Workspace, settings};
use canon_text::{Language, msg};
use chrono::{DateTime, Local, NaiveDate, Utc};

const AGENT_MARKERS: [&str; 4] = ["CLAUDE_CODE_CHILD_SESSION", "CODEX_THREAD_ID", "GEMINI_CLI", "CURSOR_AGENT"];

struct SystemClock;

impl Clock for SystemClock {
    fn now(&self) -> DateTime<Utc> {
        Utc::now()
    }

    fn local_day(&self) -> NaiveDate {
        Local::now().date_naive()
    }
}

/// A variable's value, unless it is blank.
pub fn variable(name: &str) -> Option<String> {
    std::env::var(name).ok().filter(|value| !value.trim().is_empty())
}

fn path_in(name: &str) -> Option<PathBuf> {
    std::env::var_os(name).and_then(|path| std::path::absolute(path).ok())
}

pub fn host(progress: Arc<dyn Progress>) -> Host {
    Host {
        clock: Arc::new(SystemClock),
        progress,
        cache: path_in("CANON_CACHE").or_else(|| Some(dirs::cache_dir()?.join("canon"))),
        data: path_in("CANON_CACHE").or_else(|| Some(dirs::data_local_dir()?.join("canon"))),
        settings: path_in("CANON_CONFIG").or_else(|| Some(dirs::config_dir()?.join("canon").join("config.toml"))),
        home: dirs::home_dir(),
        signing_key: path_in("CANON_SIGNING_KEY"),
        variable,
        is_on_path,
        is_extracting: variable("CANON_EXTRACTING").is_some(),
    }
}

/// The user's folder for every program's settings.
pub fn settings_folder() -> Option<PathBuf> {
    dirs::config_dir()
}

pub fn launcher_places() -> canon_app::launcher::Places {
    canon_app::launcher::Places { program: program(), data: dirs::data_dir(), desktop: dirs::desktop_dir() }
}

pub fn here() -> Result<PathBuf> {
    Ok(std::env::current_dir()?)
}

/// Where canon itself lies. Where the system does not tell, its name is left to be found on the `PATH`.
pub fn program() -> PathBuf {
    std::env::current_exe().unwrap_or_else(|_| "canon".into())
}

/// This computer's time zone, or UTC if it has no IANA name. `TZ` may hold a name, or the path of a zone's file.
pub fn zone() -> &'static str {
    let name = variable("TZ").or_else(|| iana_time_zone::get_timezone().ok()).unwrap_or_default();
    name.trim_start_matches(':').rsplit("zoneinfo/").next().and_then(canon_app::days::zone_named).unwrap_or("UTC")
}

pub fn enter(folder: &Path) -> Result<()> {
    std::env::set_current_dir(folder).map_err(|cause| canon_app::Failure {
        problem: msg!("terminal-cannot-enter", folder = folder, cause),
        ..canon_app::Failure::reading(folder, &cause)
    })
}

/// A path as the user would type it from here.
pub fn shown_path(path: &Path) -> String {
    path.strip_prefix(here().unwrap_or_default()).unwrap_or(path).display().to_string()
}

pub fn has_terminal() -> bool {
    io::stdin().is_terminal() && io::stderr().is_terminal()
}

/// Whoever runs canon, under `name` if they gave one.
pub fn actor(host: &Host, front: Front, name: Option<&str>) -> Actor {
    let from_git = || String::from_utf8(Command::new("git").args(["config", "user.name"]).output().ok()?.stdout).ok();
    let known = || {
        variable("CANON_USER")
            .or_else(|| settings::name(host))
            .or_else(|| from_git().filter(|name| !name.trim().is_empty()))
    };
    let name = name.map(String::from).or_else(known).or_else(|| whoami::username().ok());
    Actor {
        name: name.as_deref().unwrap_or("unknown").trim().into(),
        front,
        at_terminal: has_terminal(),
        seems_an_agent: AGENT_MARKERS.iter().any(|marker| variable(marker).is_some()),
    }
}

/// `CANON_LANG`, else the user's setting, else the store's.
pub fn language(host: &Host, workspace: Option<&Workspace>) -> Language {
    #[derive(Default, serde::Deserialize)]
    struct Settings {
        language: Option<String>,
    }
    let read = |typed: String| {
        // As locales are written, too: ko_KR.UTF-8, ja-JP.
        let language = Language::parse(typed.trim().to_lowercase().split(['_', '-', '.']).next()?);
        language.is_none().then(|| host.progress.warn(msg!("terminal-unknown-language", typed)));
        language
    };
    // A broken settings file is reported by the commands that need it.
    let chosen =
        variable("CANON_LANG").and_then(read).or_else(|| read(settings::load::<Settings>(host).ok()?.language?));
    chosen.or(workspace.map(|workspace| workspace.store.config().language)).unwrap_or(Language::English)
}

/// A file, or standard input for `-`.
pub fn input(path: &Path) -> Result<Input> {
    if path == Path::new("-") { Input::stream("-", io::stdin()) } else { Input::file(path) }
}

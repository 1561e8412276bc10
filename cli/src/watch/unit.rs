//! The user unit that starts the watcher at login.

use std::path::PathBuf;

use canon_log::Store;

use super::pass::Rules;
use crate::failure::{Failure, Result};

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Manager {
    Systemd,
    Launchd,
}

#[derive(serde::Serialize, schemars::JsonSchema)]
pub struct Unit {
    /// The file that was written.
    pub path: PathBuf,
    /// The command that starts it.
    pub start: String,
}

pub fn install(store: &Store, manager: Manager, rules: &Rules) -> Result<Unit> {
    let root = store.root().display().to_string();
    let mut words = vec![std::env::current_exe()?.display().to_string(), "-C".into(), root.clone(), "watch".into()];
    words.extend([
        format!("--budget={}", rules.budget),
        format!("--max-queue={}", rules.max_queue),
        format!("--settle={}", rules.settle),
    ]);
    words.extend(
        rules.quiet_hours.map(|(from, to)| format!("--quiet-hours={}-{}", from.format("%H:%M"), to.format("%H:%M"))),
    );
    // An extractor that is a command is looked up as it would be here.
    let search_path = std::env::var("PATH").unwrap_or_default();
    let name = format!("canon-watch-{}", &blake3::hash(root.as_bytes()).to_hex()[..8]);
    let home = dirs::home_dir().ok_or_else(|| Failure::new("there is no home folder", "set HOME"))?;
    let (path, text, start) = match manager {
        Manager::Systemd => {
            let path = dirs::config_dir().unwrap_or(home.join(".config")).join(format!("systemd/user/{name}.service"));
            (path, systemd(&words, &search_path), format!("systemctl --user enable --now {name}"))
        }
        Manager::Launchd => {
            let path = home.join(format!("Library/LaunchAgents/{name}.plist"));
            let start = format!("launchctl load -w {}", shell_words::quote(&path.display().to_string()));
            (path, launchd(&name, &words, &search_path), start)
        }
    };
    let written = std::fs::create_dir_all(path.parent().unwrap_or(&home)).and_then(|()| std::fs::write(&path, text));
    written.map_err(|cause| Failure::io("write", &path, &cause))?;
    Ok(Unit { path, start })
}

fn systemd(words: &[String], search_path: &str) -> String {
    let quoted = |word: &str| {
        format!("\"{}\"", word.replace('\\', "\\\\").replace('"', "\\\"").replace('\n', "\\n").replace('%', "%%"))
    };
    let command: Vec<String> = words.iter().map(|word| quoted(word).replace('$', "$$")).collect();
    format!(
        "[Unit]\nDescription=canon: turn meetings in the inbox into proposals\n\n\
         [Service]\nExecStart={}\nEnvironment={}\nRestart=on-failure\nRestartSec=60\n\n\
         [Install]\nWantedBy=default.target\n",
        command.join(" "),
        quoted(&format!("PATH={search_path}"))
    )
}

fn launchd(name: &str, words: &[String], search_path: &str) -> String {
    let string = |word: &str| {
        format!("<string>{}</string>", word.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;"))
    };
    format!(
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<plist version=\"1.0\">\n<dict>\n\
         <key>Label</key>{}\n<key>ProgramArguments</key><array>{}</array>\n\
         <key>EnvironmentVariables</key><dict><key>PATH</key>{}</dict>\n\
         <key>KeepAlive</key><true/>\n<key>ThrottleInterval</key><integer>60</integer>\n</dict>\n</plist>\n",
        string(name),
        words.iter().map(|word| string(word)).collect::<String>(),
        string(search_path)
    )
}

//! The user unit that starts the watcher at login.

use std::path::PathBuf;

use canon_app::inbox::Rules;
use canon_app::{Failure, Result, Workspace};
use canon_text::msg;

#[derive(Clone, Copy)]
pub enum Manager {
    Systemd,
    Launchd,
}

impl Manager {
    pub const ALL: [Self; 2] = [Self::Systemd, Self::Launchd];

    pub fn name(self) -> &'static str {
        ["systemd", "launchd"][self as usize]
    }
}

/// How the unit finds canon, and where systemd finds the unit.
pub struct Places {
    pub program: PathBuf,
    /// The user's folder of settings.
    pub config: Option<PathBuf>,
}

#[derive(serde::Serialize, schemars::JsonSchema)]
pub struct Unit {
    /// The file that was written.
    pub path: PathBuf,
    /// The command that starts it.
    pub start: String,
}

pub fn install(workspace: &Workspace, manager: Option<Manager>, rules: &Rules, places: Places) -> Result<Unit> {
    let usual = if cfg!(target_os = "macos") { Some(Manager::Launchd) } else { cfg!(unix).then_some(Manager::Systemd) };
    let manager =
        manager.or(usual).ok_or_else(|| Failure::new(msg!("watch-no-manager"), msg!("watch-no-manager-hint")))?;
    let root = workspace.store.root().display().to_string();
    let mut words = vec![places.program.display().to_string(), "-C".into(), root.clone(), "watch".into()];
    words.extend([
        format!("--max-files={}", rules.budget),
        format!("--max-queue={}", rules.max_queue),
        format!("--settle={}", rules.settle.as_secs()),
    ]);
    words.extend(
        rules.quiet_hours.map(|(from, to)| format!("--quiet-hours={}-{}", from.format("%H:%M"), to.format("%H:%M"))),
    );
    // An extractor that is a command is looked up as it would be here.
    let search_path = (workspace.host.variable)("PATH").unwrap_or_default();
    let name = format!("canon-watch-{}", &blake3::hash(root.as_bytes()).to_hex()[..8]);
    let home =
        workspace.host.home.clone().ok_or_else(|| Failure::new(msg!("watch-no-home"), msg!("watch-no-home-hint")))?;
    let (path, text, start) = match manager {
        Manager::Systemd => {
            let path = places.config.unwrap_or(home.join(".config")).join(format!("systemd/user/{name}.service"));
            (path, systemd(&words, &search_path), format!("systemctl --user enable --now {name}"))
        }
        Manager::Launchd => {
            let path = home.join(format!("Library/LaunchAgents/{name}.plist"));
            let start = format!("launchctl load -w {}", shell_words::quote(&path.display().to_string()));
            (path, launchd(&name, &words, &search_path), start)
        }
    };
    let written = std::fs::create_dir_all(path.parent().unwrap_or(&home)).and_then(|()| std::fs::write(&path, text));
    written.map_err(|cause| Failure::writing(&path, &cause))?;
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

//! Puts a store's launcher where its system shows it, and takes it away.

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use canon_text::fold::cut;
use canon_text::{Language, msg};

use super::files::{System, batch_file, desktop_entry, shell_script};
use crate::workspace::failure::{Failure, FailureKind, Result};
use crate::workspace::files;
use crate::workspace::open::Workspace;

const LONGEST_NAME: usize = 40;

/// Where canon lies, and the user's folders.
pub struct Places {
    pub program: PathBuf,
    pub data: Option<PathBuf>,
    pub desktop: Option<PathBuf>,
}

#[derive(serde::Serialize, schemars::JsonSchema)]
pub struct Launcher {
    /// The launcher's file.
    pub path: PathBuf,
    /// Whether it was written or removed. It is false if there was none to remove.
    pub changed: bool,
    /// What the menu or the desktop calls it.
    #[serde(skip)]
    pub title: String,
}

pub fn install(workspace: &Workspace, system: System, places: &Places, language: Language) -> Result<Launcher> {
    let launcher = locate(workspace, system, places)?;
    let command = [on_one_line(&places.program)?, "-C", on_one_line(workspace.store.root())?, "serve"];
    let text = match system {
        System::Linux => {
            let search_path = (workspace.host.variable)("PATH").unwrap_or_default();
            let comment = msg!("launcher-comment").say(language);
            desktop_entry(&launcher.title, &comment, on_one_line(Path::new(&search_path))?, &command)
        }
        System::MacOs => shell_script(&command),
        System::Windows => batch_file(&command),
    };
    files::replace(&launcher.path, text.as_bytes())?;
    #[cfg(unix)]
    fs::set_permissions(&launcher.path, std::os::unix::fs::PermissionsExt::from_mode(0o700))
        .map_err(|cause| Failure::writing(&launcher.path, &cause))?;
    Ok(launcher)
}

pub fn uninstall(workspace: &Workspace, system: System, places: &Places) -> Result<Launcher> {
    let launcher = locate(workspace, system, places)?;
    match fs::remove_file(&launcher.path) {
        Ok(()) => Ok(launcher),
        Err(cause) if cause.kind() == ErrorKind::NotFound => Ok(Launcher { changed: false, ..launcher }),
        Err(cause) => {
            Err(Failure::bare(msg!("system-cannot-remove", path = launcher.path, cause)).of_kind(FailureKind::Io))
        }
    }
}

/// The name holds a digest of the store's path, as two stores' folders may be called the same.
fn locate(workspace: &Workspace, system: System, places: &Places) -> Result<Launcher> {
    let digest = blake3::hash(workspace.store.root().as_os_str().as_encoded_bytes()).to_hex();
    let (digest, team) = (&digest[..8], cut(&workspace.team(), LONGEST_NAME));
    let in_file_name = team.replace(|c: char| c.is_control() || r#"<>:"/\|?*%&^!"#.contains(c), "_");
    let desktop = places.desktop.clone().or_else(|| Some(workspace.host.home.as_ref()?.join("Desktop")));
    let (folder, name) = match system {
        System::Linux => {
            (places.data.as_ref().map(|data| data.join("applications")), format!("canon-{digest}.desktop"))
        }
        System::MacOs => (desktop, format!("canon {in_file_name} {digest}.command")),
        System::Windows => (desktop, format!("canon {in_file_name} {digest}.cmd")),
    };
    let folder = folder.ok_or_else(|| Failure::new(msg!("watch-no-home"), msg!("watch-no-home-hint")))?;
    let path = folder.join(&name);
    Ok(Launcher { path, changed: true, title: if system == System::Linux { format!("canon: {team}") } else { name } })
}

fn on_one_line(path: &Path) -> Result<&str> {
    let text = path.to_str().filter(|text| !text.contains(char::is_control));
    text.ok_or_else(|| Failure::new(msg!("launcher-bad-path", path), msg!("launcher-bad-path-hint")))
}

//! Writes the decisions as MADR files, and every record as JSON Lines.

use std::collections::{HashMap, HashSet};
use std::fs;
use std::io::ErrorKind;
use std::path::Path;

use canon_log::Record;
use canon_text::{Message, msg};

use crate::workspace::failure::{Failure, FailureKind, Result};
use crate::workspace::files;
use crate::workspace::open::Workspace;

/// Lists the digest of each file that was written, so that no other is ever replaced.
const MANIFEST: &str = ".canon-export";
pub const RECORDS_FILE: &str = "records.jsonl";

#[derive(serde::Serialize, schemars::JsonSchema)]
pub struct ExportOutput {
    /// The files that the folder now holds from canon.
    pub files: Vec<String>,
    /// Files of an earlier export whose records have moved, or have no approved text any more.
    pub removed: Vec<String>,
    #[serde(skip)]
    pub decisions: usize,
}

/// Replaces and removes only what an earlier export wrote in the folder.
pub fn export(workspace: &Workspace, folder: &Path) -> Result<ExportOutput> {
    let _work = workspace.begin(msg!("upkeep-exporting"));
    let records = workspace.load()?.records(|_, _| true);
    let (real, root) =
        (folder.ancestors().find_map(|path| Path::new(".").join(path).canonicalize().ok()), workspace.store.root());
    if real.zip(root.canonicalize().ok()).is_some_and(|(real, root)| real.starts_with(root)) {
        return Err(Failure::new(msg!("upkeep-export-inside", folder), msg!("upkeep-export-inside-hint")));
    }
    let mut files: Vec<_> =
        canon_minutes::madr_files(&records).into_iter().map(|(name, text)| (name, text.into_bytes())).collect();
    let decisions = files.len();
    files.push((RECORDS_FILE.into(), json_lines(&records)?.into_bytes()));
    let removed = write_folder(folder, &files)?;
    Ok(ExportOutput { files: files.into_iter().map(|(name, _)| name).collect(), removed, decisions })
}

pub fn json_lines(records: &[Record]) -> Result<String> {
    records.iter().map(|record| Ok(serde_json::to_string(record).map_err(Failure::outside)? + "\n")).collect()
}

/// Git may turn line endings, which is no edit.
fn manifest_line(name: &str, bytes: &[u8]) -> String {
    format!("{} {name}\n", blake3::hash(String::from_utf8_lossy(bytes).replace("\r\n", "\n").as_bytes()))
}

/// Writes the files and removes those left from an earlier export, whose names it returns.
fn write_folder(folder: &Path, files: &[(String, Vec<u8>)]) -> Result<Vec<String>> {
    let failed = |problem: Message| Failure::bare(problem).of_kind(FailureKind::Io);
    fs::create_dir_all(folder).map_err(|cause| failed(msg!("system-cannot-create", path = folder, cause)))?;
    let manifest = match fs::read_to_string(folder.join(MANIFEST)) {
        Err(cause) if cause.kind() == ErrorKind::NotFound => String::new(),
        read => read.map_err(|cause| Failure::reading(folder.join(MANIFEST), &cause))?,
    };
    let written: HashSet<&str> = manifest.lines().collect();
    let listed: HashSet<&str> = written.iter().filter_map(|line| Some(line.split_once(' ')?.1)).collect();
    let wanted: HashMap<&str, String> =
        files.iter().map(|(name, bytes)| (&**name, manifest_line(name, bytes))).collect();
    let mut stale = Vec::new();
    for entry in fs::read_dir(folder).map_err(|cause| Failure::reading(folder, &cause))? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().into_owned();
        if !wanted.contains_key(&*name.to_lowercase()) && !listed.contains(&*name) {
            continue;
        }
        let found = entry.file_type()?.is_file().then(|| fs::read(entry.path())).transpose()?;
        let is_ours = found.is_some_and(|bytes| {
            let line = manifest_line(&name, &bytes);
            written.contains(line.trim_end()) || wanted.get(&*name) == Some(&line)
        });
        if !is_ours {
            let problem = msg!("upkeep-export-foreign", path = entry.path());
            return Err(Failure::new(problem, msg!("upkeep-export-foreign-hint")).of_kind(FailureKind::Conflict));
        }
        stale.extend((!wanted.contains_key(&*name)).then_some(name));
    }
    // Each file is replaced whole, and listed before it is, so that an export that is cut short can be run again.
    let write = |name: &str, bytes: &[u8]| files::replace(&folder.join(name), bytes);
    let listing: String = files.iter().map(|(name, _)| &*wanted[&**name]).collect();
    write(MANIFEST, format!("{}\n{listing}", manifest.trim_end()).trim_start().as_bytes())?;
    files.iter().try_for_each(|(name, bytes)| write(name, bytes))?;
    stale.sort();
    for path in stale.iter().map(|name| folder.join(name)) {
        canon_log::patiently(|| fs::remove_file(&path))
            .map_err(|cause| failed(msg!("system-cannot-remove", path, cause)))?;
    }
    write(MANIFEST, listing.as_bytes())?;
    Ok(stale)
}

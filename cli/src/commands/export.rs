use std::collections::{HashMap, HashSet};
use std::fs;
use std::io::{self, BufWriter, ErrorKind, Write};
use std::path::{Path, PathBuf};

use canon_log::Record;

use crate::failure::{Failure, Outcome, Result};
use crate::session::Session;
use crate::ui::count;

/// Lists the digest of each file that was written, so that no other is ever replaced.
const MANIFEST: &str = ".canon-export";
const RECORDS: &str = "records.jsonl";

#[derive(clap::Args)]
pub struct Args {
    #[arg(value_name = "DIR", required_unless_present = "format", conflicts_with = "format")]
    folder: Option<PathBuf>,
    #[arg(long, value_parser = ["jsonl"])]
    format: Option<String>,
}

#[derive(serde::Serialize, schemars::JsonSchema)]
pub struct ExportOutput {
    /// The files that the folder now holds from canon.
    files: Vec<String>,
    /// Files of an earlier export whose records have moved, or have no approved text any more.
    removed: Vec<String>,
}

pub fn run(args: Args, session: &mut Session) -> Result {
    let store = session.store()?;
    let records = session.load(&store)?.records(|_, _| true);
    let Some(folder) = args.folder else {
        let output = crate::verdict::RecordsOutput { records };
        session.ui.result(&output, |_| Ok(write_lines(&output.records, BufWriter::new(io::stdout().lock()))?))?;
        return Ok(Outcome::Done);
    };
    let (real, root) =
        (folder.ancestors().find_map(|path| Path::new(".").join(path).canonicalize().ok()), store.root());
    if real.zip(root.canonicalize().ok()).is_some_and(|(real, root)| real.starts_with(root)) {
        return Err(Failure::new(format!("{} is part of this canon", folder.display()), "name a folder outside it"));
    }
    let mut files: Vec<_> =
        canon_minutes::madr_files(&records).into_iter().map(|(name, text)| (name, text.into_bytes())).collect();
    let (decisions, mut lines) = (count(files.len(), "decision"), Vec::new());
    write_lines(&records, &mut lines)?;
    files.push((RECORDS.into(), lines));
    let removed = write_folder(&folder, &files)?;
    let output = ExportOutput { files: files.into_iter().map(|(name, _)| name).collect(), removed };
    session.ui.result(&output, |ui| {
        output.removed.iter().for_each(|name| ui.remark(format!("removed {name}, which an earlier export wrote")));
        ui.line(format!("Wrote {decisions} and {RECORDS} to {}.", folder.display()))
    })?;
    Ok(Outcome::Done)
}

fn write_lines(records: &[Record], mut out: impl Write) -> io::Result<()> {
    for record in records {
        serde_json::to_writer(&mut out, record)?;
        writeln!(out)?;
    }
    out.flush()
}

/// Git may turn line endings, which is no edit.
fn manifest_line(name: &str, bytes: &[u8]) -> String {
    format!("{} {name}\n", blake3::hash(String::from_utf8_lossy(bytes).replace("\r\n", "\n").as_bytes()))
}

/// Writes the files and removes those left from an earlier export, whose names it returns.
fn write_folder(folder: &Path, files: &[(String, Vec<u8>)]) -> Result<Vec<String>> {
    fs::create_dir_all(folder).map_err(|cause| Failure::io("create", folder, &cause))?;
    let manifest = match fs::read_to_string(folder.join(MANIFEST)) {
        Err(cause) if cause.kind() == ErrorKind::NotFound => String::new(),
        read => read.map_err(|cause| Failure::io("read", folder.join(MANIFEST), &cause))?,
    };
    let written: HashSet<&str> = manifest.lines().collect();
    let listed: HashSet<&str> = written.iter().filter_map(|line| Some(line.split_once(' ')?.1)).collect();
    let wanted: HashMap<&str, String> =
        files.iter().map(|(name, bytes)| (&**name, manifest_line(name, bytes))).collect();
    let mut stale = Vec::new();
    for entry in fs::read_dir(folder).map_err(|cause| Failure::io("read", folder, &cause))? {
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
            let problem = format!("{} is not as canon wrote it, so nothing was written", entry.path().display());
            return Err(Failure::new(problem, "move that file away, or export to another folder"));
        }
        stale.extend((!wanted.contains_key(&*name)).then_some(name));
    }
    let write = |name: &str, bytes: &[u8]| {
        fs::write(folder.join(name), bytes).map_err(|cause| Failure::io("write", folder.join(name), &cause))
    };
    files.iter().try_for_each(|(name, bytes)| write(name, bytes))?;
    stale.sort();
    for path in stale.iter().map(|name| folder.join(name)) {
        fs::remove_file(&path).map_err(|cause| Failure::io("remove", &path, &cause))?;
    }
    write(MANIFEST, files.iter().map(|(name, _)| &*wanted[&**name]).collect::<String>().as_bytes())?;
    Ok(stale)
}

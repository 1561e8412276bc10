//! A team's ADRs, or its hand-kept lists, as one proposal.

use std::path::Path;

use canon_log::{Kind, Store, Via};
use canon_minutes::{Document, MAX_BYTES, Note};
use canon_text::msg;
use walkdir::{DirEntry, WalkDir};

use super::paths::{self, Suggestion};
use crate::propose::submit::{Notes, Queued, queue};
use crate::workspace::actor::Actor;
use crate::workspace::failure::{Failure, Result};
use crate::workspace::files::Input;
use crate::workspace::open::Workspace;

const ENDINGS: [&str; 9] = ["md", "markdown", "mdx", "txt", "rst", "adoc", "asciidoc", "csv", "tsv"];

const MOST_BYTES: u64 = 100_000_000;

/// What an import did not simply propose.
#[derive(serde::Serialize, schemars::JsonSchema)]
pub struct Leftovers {
    /// How many records are in the canon or the queue already.
    pub unchanged: usize,
    /// What was left out.
    pub skipped: Vec<Note>,
    /// What the files do not say for certain.
    pub guessed: Vec<Note>,
    /// The paths that the new decisions mention.
    pub paths: Vec<Suggestion>,
}

/// Where the records are, and how to read them.
pub struct Imported<'a> {
    pub path: &'a Path,
    /// What a hand-kept file lists, where its name and its columns do not tell.
    pub kind: Option<Kind>,
    pub encoding: Option<&'a str>,
    /// Whether to propose what was rejected before.
    pub again: bool,
}

pub fn import(workspace: &Workspace, actor: &Actor, notes: &Notes, args: &Imported) -> Result<(Queued, Leftovers)> {
    let _work = workspace.begin(msg!("work-reading", name = args.path));
    propose(workspace, actor, notes, read(&workspace.store, args)?, args.kind, args.again)
}

/// As [`import`], for files that were handed over, each named by its path in the chosen folder.
pub fn import_files(
    workspace: &Workspace,
    actor: &Actor,
    files: &[Input],
    kind: Option<Kind>,
    encoding: Option<&str>,
) -> Result<(Queued, Leftovers)> {
    let mut found = Found::default();
    for Input { name, bytes, .. } in files.iter().filter(|file| !file.name.split('/').any(is_passed_over)) {
        match is_text(Path::new(name)) {
            true => found.add(name, bytes, encoding, files.len() == 1)?,
            false => found.skipped.push(Note::of(name, None, msg!("ingest-not-text"))),
        }
    }
    found.documents.sort_by(|one, other| one.name.cmp(&other.name));
    propose(workspace, actor, &Notes::default(), found, kind, false)
}

fn propose(
    workspace: &Workspace,
    actor: &Actor,
    notes: &Notes,
    Found { documents, mut skipped }: Found,
    kind: Option<Kind>,
    again: bool,
) -> Result<(Queued, Leftovers)> {
    let (canon, mut proposer) = (workspace.load()?, workspace.attribute(actor)?);
    proposer.via = Via::Import;
    let prepare = if again { canon_minutes::import_again } else { canon_minutes::import };
    let mut import = prepare(&workspace.store, &canon, &documents, kind, &proposer)?;
    drop(documents);
    skipped.append(&mut import.skipped);
    import.proposal.iter_mut().for_each(|proposal| notes.add_to(proposal));
    let paths = import.proposal.as_mut().map(|proposal| paths::suggest(workspace, proposal)).unwrap_or_default();
    let queued = queue(workspace, canon, Vec::from_iter(import.proposal))?;
    let (unchanged, guessed) = (import.unchanged, import.guessed);
    Ok((queued, Leftovers { unchanged, skipped, guessed, paths }))
}

/// The files that were read, each named as its records will cite it, and those that could not be.
#[derive(Default)]
struct Found {
    documents: Vec<Document>,
    skipped: Vec<Note>,
}

impl Found {
    fn add(&mut self, name: &str, bytes: &[u8], encoding: Option<&str>, is_alone: bool) -> Result<()> {
        match Document::read(name, bytes, encoding) {
            Ok(document) => self.documents.push(document),
            // Going on without it could leave valid what it supersedes.
            Err(problem @ canon_minutes::Error::Malformed { .. }) => return Err(Failure::in_file(name, &problem)),
            Err(problem) if is_alone => return Err(Failure::in_file(name, &problem)),
            Err(problem) => self.skipped.push(Note::of(name, None, problem.problem())),
        }
        Ok(())
    }
}

fn is_text(path: &Path) -> bool {
    ENDINGS.iter().any(|known| path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case(known)))
}

fn is_passed_over(name: &str) -> bool {
    name.starts_with('.') || name == "node_modules"
}

fn read(store: &Store, args: &Imported) -> Result<Found> {
    let real = |path: &Path| path.canonicalize().map_err(|cause| Failure::reading(path, &cause));
    let (start, root) = (real(args.path)?, real(store.root())?);
    let is_own = |path: &Path| path.starts_with(&root) && !path.starts_with(root.join("inbox"));
    if is_own(&start) {
        return Err(Failure::new(msg!("ingest-own-file", path = args.path), msg!("ingest-own-file-hint")));
    }
    canon_minutes::decode(&[], args.encoding).map_err(|error| Failure::bare(error.problem()))?;
    // Outside the project, the folders above would tell only of this machine.
    let base = root.parent().filter(|project| start.starts_with(project)).or(start.parent()).unwrap_or(&start);
    let cited = |path: &Path| {
        let steps = path.strip_prefix(base).unwrap_or(path).iter().map(|step| step.to_string_lossy());
        steps.collect::<Vec<_>>().join("/")
    };
    let is_wanted = |entry: &DirEntry| {
        let name = entry.file_name().to_string_lossy();
        entry.depth() == 0 || !(is_passed_over(&name) || is_own(entry.path()))
    };
    let walk = || WalkDir::new(&start).sort_by_file_name().into_iter().filter_entry(is_wanted);
    let sizes = walk().flatten().filter(|entry| is_text(entry.path())).filter_map(|entry| entry.metadata().ok());
    // A file past its own limit is not read.
    if sizes.map(|file| file.len()).filter(|&size| size <= MAX_BYTES as u64).sum::<u64>() > MOST_BYTES {
        let problem = msg!("import-too-large", path = args.path, megabytes = MOST_BYTES / 1_000_000);
        return Err(Failure::new(problem, msg!("import-in-parts-hint")));
    }
    let mut found = Found::default();
    for entry in walk() {
        let entry = entry.map_err(|error| {
            let path = error.path().unwrap_or(&start).to_owned();
            Failure::reading(path, &error.into())
        })?;
        let (name, is_alone) = (cited(entry.path()), entry.depth() == 0);
        if entry.file_type().is_symlink() {
            found.skipped.push(Note::of(&name, None, msg!("ingest-a-link")));
        } else if entry.file_type().is_file() && (is_text(entry.path()) || is_alone) {
            found.add(&name, &Input::file(entry.path())?.bytes, args.encoding, is_alone)?;
        } else if !entry.file_type().is_dir() {
            found.skipped.push(Note::of(&name, None, msg!("ingest-not-text")));
        }
    }
    Ok(found)
}

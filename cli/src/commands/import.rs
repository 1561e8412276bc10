use std::path::{Path, PathBuf};

use canon_log::{Kind, Store, Via};
use canon_minutes::{Document, Note};
use walkdir::{DirEntry, WalkDir};

use super::one_of;
use crate::failure::{Failure, Outcome, Result};
use crate::proposing::{Proposing, announce};
use crate::session::{Session, read_bytes};
use crate::ui::count;
use crate::view::proposal::ProposalsOutput;

const KINDS: &[Kind] = &[Kind::Decision, Kind::Task, Kind::Term, Kind::Person];
const ENDINGS: [&str; 9] = ["md", "markdown", "mdx", "txt", "rst", "adoc", "asciidoc", "csv", "tsv"];
const PLACES_LISTED: usize = 8;

#[derive(clap::Args)]
pub struct Args {
    path: PathBuf,
    #[arg(long, value_parser = one_of(KINDS, Kind::word))]
    kind: Option<Kind>,
    #[arg(long, value_name = "LABEL")]
    encoding: Option<String>,
    #[command(flatten)]
    proposing: Proposing,
}

#[derive(serde::Serialize, schemars::JsonSchema)]
pub struct ImportOutput {
    #[serde(flatten)]
    queued: ProposalsOutput,
    /// How many records are in the canon or the queue already.
    unchanged: usize,
    /// What was left out.
    skipped: Vec<Note>,
    /// What the files do not say for certain.
    guessed: Vec<Note>,
}

pub fn run(args: Args, session: &mut Session) -> Result {
    let store = session.store()?;
    let (documents, mut skipped) = read(&store, &args)?;
    let canon = session.load(&store)?;
    let mut proposer = session.proposer(&store, args.proposing.name.as_deref())?;
    proposer.via = Via::Import;
    let mut import = canon_minutes::import(&store, &canon, &documents, args.kind, &proposer)?;
    drop(documents);
    skipped.append(&mut import.skipped);
    if let Some(proposal) = &mut import.proposal {
        args.proposing.describe(proposal);
    }
    let queued = store.propose(Vec::from_iter(import.proposal), &[])?;
    let outcome = Outcome::done_if(!queued.is_empty() || import.unchanged > 0);

    if session.ui.json {
        let (unchanged, guessed) = (import.unchanged, import.guessed);
        let output = ImportOutput { queued: ProposalsOutput::of(&queued), unchanged, skipped, guessed };
        session.ui.result(&output, |_| Ok(()))?;
        return Ok(outcome);
    }
    for (label, notes) in [("skipped", &skipped), ("guessed", &import.guessed)] {
        for line in Note::summarise(notes, PLACES_LISTED) {
            session.ui.line(format!("{label}: {line}"))?;
        }
    }
    let changes = count(queued.iter().map(|proposal| proposal.changes.len()).sum(), "change");
    session.ui.line(format!("{changes} proposed, {} imported before.", import.unchanged))?;
    session.ui.flush()?;
    if !queued.is_empty() {
        announce(session, &store, &canon, &queued)?;
    }
    Ok(outcome)
}

/// The files under the path, each named as its records will cite it, and those that cannot be read.
fn read(store: &Store, args: &Args) -> Result<(Vec<Document>, Vec<Note>)> {
    let real = |path: &Path| path.canonicalize().map_err(|cause| Failure::io("read", path, &cause));
    let (start, root) = (real(&args.path)?, real(store.root())?);
    let is_own = |path: &Path| path.starts_with(&root) && !path.starts_with(root.join("inbox"));
    if is_own(&start) {
        let problem = format!("{} is part of this canon", args.path.display());
        return Err(Failure::new(problem, "name a folder or a file outside it"));
    }
    canon_minutes::decode(&[], args.encoding.as_deref()).map_err(Failure::plain)?;
    // Outside the project, the folders above would tell only of this machine.
    let base = root.parent().filter(|project| start.starts_with(project)).or(start.parent()).unwrap_or(&start);
    let cited = |path: &Path| {
        let steps = path.strip_prefix(base).unwrap_or(path).iter().map(|step| step.to_string_lossy());
        steps.collect::<Vec<_>>().join("/")
    };
    let is_wanted = |entry: &DirEntry| {
        let name = entry.file_name().to_string_lossy();
        entry.depth() == 0 || !(name.starts_with('.') || name == "node_modules" || is_own(entry.path()))
    };
    let (mut documents, mut skipped) = (Vec::new(), Vec::new());
    for entry in WalkDir::new(&start).sort_by_file_name().into_iter().filter_entry(is_wanted) {
        let entry = entry.map_err(Failure::plain)?;
        let (name, ending) = (cited(entry.path()), entry.path().extension().unwrap_or_default());
        let is_text = ENDINGS.iter().any(|known| ending.eq_ignore_ascii_case(known));
        if entry.file_type().is_symlink() {
            skipped.push(Note::new(&name, None, "a link; import what it points to"));
        } else if entry.file_type().is_file() && (is_text || entry.depth() == 0) {
            match Document::read(&name, &read_bytes(entry.path())?, args.encoding.as_deref()) {
                Ok(document) => documents.push(document),
                Err(problem @ canon_minutes::Error::Malformed { .. }) => {
                    // Going on without it could leave valid what it supersedes.
                    return Err(Failure::plain(format!("{name}: {problem}")));
                }
                Err(problem) if entry.depth() == 0 => return Err(Failure::plain(format!("{name}: {problem}"))),
                Err(problem) => skipped.push(Note::new(&name, None, problem.to_string())),
            }
        } else if !entry.file_type().is_dir() {
            skipped.push(Note::new(&name, None, "not a Markdown, text or CSV file"));
        }
    }
    Ok((documents, skipped))
}

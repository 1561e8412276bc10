//! Runs the linter over texts, files and folders.

use std::path::{Path, PathBuf};

use canon_lint::{Draft, Linter};
use canon_log::{Finding, Store};
use canon_text::msg;
use chrono::NaiveDate;

use super::file::{self, DraftFile};
use crate::workspace::english;
use crate::workspace::failure::{Failure, Result};
use crate::workspace::files::Input;
use crate::workspace::open::Workspace;

/// The store's folders whose text is approved or quoted, and so must not be reworded.
const KEPT_AS_IS: [&str; 4] = ["queue", "minutes", "sources", "inbox"];

/// Something that the user asked to have checked.
pub enum Named {
    /// A file, or a folder of Markdown.
    Path(PathBuf),
    /// It cannot be fixed, and has no place of its own for a relative link to start from.
    Piped(Input),
}

pub struct Options<'a> {
    /// Whether to make the fixes that are certain.
    pub fix: bool,
    pub encoding: Option<&'a str>,
}

#[derive(Default, serde::Serialize, schemars::JsonSchema)]
pub struct LintOutput {
    /// What is left, after any fixes.
    pub findings: Vec<Finding>,
    /// How many files were checked.
    pub files: usize,
    /// How many fixes were made.
    pub fixed: usize,
    /// How many of the findings `--fix` would mend.
    pub fixable: usize,
    /// The files that could not be read or fixed, and why.
    #[serde(serialize_with = "english::each")]
    #[schemars(with = "Vec<String>")]
    pub errors: Vec<Failure>,
}

struct Job<'a> {
    workspace: &'a Workspace,
    options: &'a Options<'a>,
    linter: Linter<'a>,
    root: PathBuf,
    today: NaiveDate,
    output: LintOutput,
}

/// Checks a text that is in no file. `name` is what the findings call it.
pub fn check_text(workspace: &Workspace, name: &str, text: &str) -> Result<Vec<Finding>> {
    let (draft, canon) = (Draft::new(name, text, workspace.today()?), workspace.load()?);
    Ok(Linter::new(&canon, workspace.store.config())?.check(&draft).findings)
}

/// One bad file hides no other's findings: it is among the result's `errors`.
pub fn lint(workspace: &Workspace, named: Vec<Named>, options: &Options) -> Result<LintOutput> {
    let work = workspace.begin(msg!("drafts-working"));
    let (canon, store) = (workspace.load()?, &workspace.store);
    let (linter, root) = (Linter::new(&canon, store.config())?, store.root().canonicalize()?);
    let mut job = Job { workspace, options, linter, root, today: workspace.today()?, output: LintOutput::default() };
    let drafts: Vec<_> = named.into_iter().flat_map(Named::drafts).collect();
    let total = drafts.len() as u64;
    for (draft, done) in drafts.into_iter().zip(1..) {
        let checked = draft.and_then(|draft| match draft {
            Named::Path(path) => job.check_file(&path),
            Named::Piped(input) => job.check_piped(&input),
        });
        job.output.errors.extend(checked.err());
        work.advance(done, total);
    }
    Ok(job.output)
}

impl Named {
    /// Itself, or a folder's files.
    fn drafts(self) -> Vec<Result<Self>> {
        let Self::Path(path) = &self else { return vec![Ok(self)] };
        match file::under(path) {
            Ok(files) => files.into_iter().map(Self::Path).map(Ok).collect(),
            Err(failure) => vec![Err(failure)],
        }
    }
}

impl Job<'_> {
    fn check_piped(&mut self, input: &Input) -> Result<()> {
        let text = file::text_of(input, self.options.encoding)?;
        self.output.files += 1;
        self.output.findings.extend(self.linter.check(&Draft::new("<stdin>", &text, self.today)).findings);
        Ok(())
    }

    fn check_file(&mut self, path: &Path) -> Result<()> {
        let real = path.canonicalize().unwrap_or_default();
        let in_store = real.strip_prefix(&self.root).unwrap_or(Path::new(""));
        if Store::LOGS.iter().any(|log| in_store == Path::new(log)) {
            self.workspace.remark(msg!("drafts-skipped-log", path));
            return Ok(());
        }
        let may_fix = !KEPT_AS_IS.iter().any(|folder| in_store.starts_with(folder));
        let file = DraftFile::read(path, self.options.encoding)?;
        let name = path.display().to_string();
        let folder = path.parent().filter(|folder| *folder != Path::new("")).unwrap_or(Path::new("."));
        let check = |text: &str| self.linter.check(&Draft::new(&name, text, self.today).in_folder(folder));
        let (mut report, mut saved) = (check(&file.text), Ok(()));
        if let Some(fixed) = report.fixed.take().filter(|_| self.options.fix && may_fix) {
            saved = file.save(&fixed);
            if saved.is_ok() {
                self.output.fixed += report.fixable;
                report = check(&fixed);
            }
        }
        self.output.files += 1;
        self.output.fixable += if may_fix && saved.is_ok() { report.fixable } else { 0 };
        self.output.findings.append(&mut report.findings);
        saved
    }
}

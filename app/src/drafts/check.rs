//! Runs the linter over texts, files and folders.

use std::path::{Path, PathBuf};

use canon_lint::{Aids, Draft, Linter, MOST_SENTENCES, Report};
use canon_log::{Finding, Id, Store};
use canon_text::{Message, msg};
use chrono::NaiveDate;

use super::aids::Lent;
use super::file::{self, DraftFile};
use crate::models::Judge;
use crate::workspace::english;
use crate::workspace::failure::{Failure, Result};
use crate::workspace::files::Input;
use crate::workspace::open::Workspace;

/// The store's folders whose text is approved or quoted, and so must not be reworded.
const KEPT_AS_IS: [&str; 4] = ["queue", "minutes", "sources", "inbox"];
const PIPED: &str = "<stdin>";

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
    /// Whether the user's model judges the sentences.
    pub model: bool,
}

/// The most that sentences were compared with the decisions by.
#[derive(Clone, Copy, Default, serde::Serialize, schemars::JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Comparison {
    #[default]
    Words,
    Meaning,
    Model,
}

/// A valid decision that a draft speaks of, for a person to compare. It is no finding.
#[derive(serde::Serialize, schemars::JsonSchema)]
pub struct Touched {
    pub id: Id,
    pub title: String,
    pub path: String,
    /// The first line that speaks of it.
    pub line: usize,
}

#[derive(Default, serde::Serialize, schemars::JsonSchema)]
pub struct LintOutput {
    /// What is left, after any fixes.
    pub findings: Vec<Finding>,
    /// The valid decisions that each draft speaks of.
    pub touches: Vec<Touched>,
    pub compared_by: Comparison,
    /// How many sentences were past the limit for meaning or a model, and were compared only by their words.
    pub past_limit: usize,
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
    aids: Lent<'a>,
    root: PathBuf,
    today: NaiveDate,
    output: LintOutput,
}

/// Checks a text that is in no file. `name` is what the findings call it.
pub fn check_text(workspace: &Workspace, name: &str, text: &str) -> Result<LintOutput> {
    let (draft, canon, store) = (Draft::new(name, text, workspace.today()?), workspace.load()?, &workspace.store);
    let (aids, mut output) = (Lent::new(workspace, &canon, None), LintOutput::default());
    output.add(name, Linter::new(&canon, store.config())?.check_with(&draft, &aids)?);
    Ok(output.compared_with(&aids))
}

/// One bad file hides no other's findings: it is among the result's `errors`.
pub fn lint(workspace: &Workspace, named: Vec<Named>, options: &Options) -> Result<LintOutput> {
    let judge = options.model.then(|| Judge::required(workspace)).transpose()?;
    let work = workspace.begin(msg!("drafts-working"));
    let (canon, store) = (workspace.load()?, &workspace.store);
    let (linter, root) = (Linter::new(&canon, store.config())?, store.root().canonicalize()?);
    let (aids, output) = (Lent::new(workspace, &canon, judge), LintOutput::default());
    let mut job = Job { workspace, options, linter, aids, root, today: workspace.today()?, output };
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
    Ok(job.output.compared_with(&job.aids))
}

impl LintOutput {
    fn compared_with(self, aids: &Lent) -> Self {
        let unjudged = if aids.has_meaning() { Comparison::Meaning } else { Comparison::Words };
        Self { compared_by: if aids.has_judge() { Comparison::Model } else { unjudged }, ..self }
    }

    fn add(&mut self, path: &str, report: Report) {
        self.files += 1;
        self.past_limit += report.unaided;
        self.findings.extend(report.findings);
        let touches = report.touches.into_iter();
        self.touches.extend(touches.map(|it| Touched { id: it.id, title: it.title, path: path.into(), line: it.line }));
    }

    /// How far the comparison with the decisions went.
    pub fn reach(&self) -> Message {
        let first = match self.compared_by {
            Comparison::Words => msg!("drafts-by-words"),
            Comparison::Meaning => msg!("drafts-by-meaning"),
            Comparison::Model => msg!("drafts-by-model"),
        };
        match self.past_limit {
            0 => first,
            count => msg!("drafts-sentences", first, next = msg!("drafts-past-limit", count, most = MOST_SENTENCES)),
        }
    }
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

fn within_limits(draft: Draft) -> Result<Draft> {
    draft.excess().map_or(Ok(draft), |problem| Err(Failure::new(problem, msg!("lint-split-hint"))))
}

impl Job<'_> {
    fn check_piped(&mut self, input: &Input) -> Result<()> {
        let text = file::text_of(input, self.options.encoding)?;
        let draft = within_limits(Draft::new(PIPED, &text, self.today))?;
        self.output.add(PIPED, self.linter.check_with(&draft, &self.aids)?);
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
        let check = |text: &str| {
            let draft = within_limits(Draft::new(&name, text, self.today).in_folder(folder))?;
            self.linter.check_with(&draft, &self.aids)
        };
        let (mut report, mut saved) = (check(&file.text)?, Ok(()));
        if let Some(fixed) = report.fixed.take().filter(|_| self.options.fix && may_fix) {
            saved = file.save(&fixed);
            if saved.is_ok() {
                self.output.fixed += report.fixable;
                drop(report);
                report = check(&fixed)?;
            }
        }
        self.output.fixable += if may_fix && saved.is_ok() { report.fixable } else { 0 };
        self.output.add(&name, report);
        saved
    }
}

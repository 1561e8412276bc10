use std::path::{Path, PathBuf};

use canon_lint::{Draft, Linter, Report};
use canon_log::{Finding, Store};
use chrono::NaiveDate;

use crate::drafts::{self, DraftFile};
use crate::failure::{Failure, Outcome, Result};
use crate::session::{Session, today};
use crate::ui::{Ui, count};
use crate::view::finding;

/// The store's folders whose text is approved or quoted, and so must not be reworded.
const KEPT_AS_IS: [&str; 4] = ["queue", "minutes", "sources", "inbox"];

#[derive(clap::Args)]
pub struct Args {
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    #[arg(long)]
    fix: bool,
    #[arg(long, value_enum, default_value = "text")]
    format: Format,
    #[arg(long)]
    encoding: Option<String>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    Text,
    Github,
}

#[derive(Default, serde::Serialize, schemars::JsonSchema)]
pub struct LintOutput {
    /// What is left, after any fixes.
    findings: Vec<Finding>,
    /// How many files were checked.
    files: usize,
    /// How many fixes were made.
    fixed: usize,
    /// How many of the findings `--fix` would mend.
    fixable: usize,
    /// The files that could not be read or fixed, and why.
    errors: Vec<String>,
}

struct Job<'a> {
    args: &'a Args,
    linter: Linter<'a>,
    root: PathBuf,
    today: NaiveDate,
    output: LintOutput,
}

pub fn run(args: Args, session: &mut Session) -> Result {
    if args.fix && args.files.iter().any(|file| is_stdin(file)) {
        return Err(Failure::new("--fix cannot rewrite standard input", "save the draft, and name that file"));
    }
    let store = session.store()?;
    let canon = session.load(&store)?;
    let (linter, root) = (Linter::new(&canon, store.config())?, store.root().canonicalize()?);
    let mut job = Job { args: &args, linter, root, today: today(&store)?, output: LintOutput::default() };
    let mut failures = Vec::new();
    for named in &args.files {
        match drafts::under(named) {
            Ok(files) => failures.extend(files.iter().filter_map(|file| job.check(file, &mut session.ui).err())),
            Err(failure) => failures.push(failure),
        }
    }
    let output = LintOutput { errors: failures.iter().map(Failure::to_string).collect(), ..job.output };
    if output.files > 0 || failures.is_empty() {
        session.ui.result(&output, |ui| print(ui, &output, args.format))?;
    }
    // One bad file hides no other's findings, and still fails the run.
    let last = failures.pop();
    failures.iter().for_each(|failure| session.ui.complain(failure));
    last.map_or(Ok(Outcome::done_if(output.findings.is_empty())), Err)
}

fn is_stdin(path: &Path) -> bool {
    path == Path::new("-")
}

impl Job<'_> {
    fn check(&mut self, path: &Path, ui: &mut Ui) -> Result<()> {
        let real = path.canonicalize().unwrap_or_default();
        let in_store = real.strip_prefix(&self.root).unwrap_or(Path::new(""));
        if Store::LOGS.iter().any(|log| in_store == Path::new(log)) {
            ui.remark(format!("Skipped {}: it is a sealed log, which `canon verify` checks.", path.display()));
            return Ok(());
        }
        let may_fix = !KEPT_AS_IS.iter().any(|folder| in_store.starts_with(folder));
        let file = DraftFile::read(path, self.args.encoding.as_deref())?;
        let (mut report, mut saved) = (self.report(path, &file.text), Ok(()));
        if let Some(fixed) = report.fixed.take().filter(|_| self.args.fix && may_fix) {
            saved = file.save(&fixed);
            if saved.is_ok() {
                self.output.fixed += report.fixable;
                report = self.report(path, &fixed);
            }
        }
        self.output.files += 1;
        self.output.fixable += if may_fix && saved.is_ok() && !is_stdin(path) { report.fixable } else { 0 };
        self.output.findings.append(&mut report.findings);
        saved
    }

    fn report(&self, path: &Path, text: &str) -> Report {
        let name = if is_stdin(path) { "<stdin>".into() } else { path.display().to_string() };
        let folder = path.parent().filter(|folder| *folder != Path::new("")).unwrap_or(Path::new("."));
        let draft = Draft::new(&name, text, self.today);
        // Piped text has no place of its own for a relative link to start from.
        self.linter.check(&if is_stdin(path) { draft } else { draft.in_folder(folder) })
    }
}

fn print(ui: &mut Ui, output: &LintOutput, format: Format) -> Result<()> {
    for each in &output.findings {
        match format {
            Format::Github => ui.line(finding::annotation(each, ui.language))?,
            Format::Text if ui.oneline => {
                let Finding { rule, path, line, column, message, .. } = each;
                ui.line(format!("{path}:{line}:{column}: {rule}: {message}").replace('\n', " "))?;
            }
            Format::Text => ui.card(finding::card(each).blank())?,
        }
    }
    let some = |number: usize, text: String| if number > 0 { text } else { String::new() };
    let fixed = some(output.fixed, format!("Fixed {}. ", count(output.fixed, "finding")));
    let fixable = some(output.fixable, format!(" `--fix` would mend {}.", output.fixable));
    let (findings, files) = (count(output.findings.len(), "finding"), count(output.files, "file"));
    ui.remark(format!("{fixed}{findings} in {files}.{fixable} Meaning was not checked."));
    Ok(())
}

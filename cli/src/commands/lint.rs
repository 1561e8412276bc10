use std::path::{Path, PathBuf};

use canon_app::Failure;
use canon_app::drafts::{self, LintOutput, Named, Options};
use canon_log::Finding;
use canon_text::msg;

use crate::environment;
use crate::terminal::{Outcome, Result, Session, Ui};
use crate::view::finding;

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
    #[arg(long)]
    model: bool,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    Text,
    Github,
}

pub fn run(args: Args, session: &mut Session) -> Result {
    let is_piped = |path: &PathBuf| path == Path::new("-");
    if args.fix && args.files.iter().any(is_piped) {
        return Err(Failure::new(msg!("drafts-fix-piped"), msg!("drafts-fix-piped-hint")));
    }
    let workspace = session.workspace()?;
    let name = |path| if is_piped(&path) { environment::input(&path).map(Named::Piped) } else { Ok(Named::Path(path)) };
    let named = args.files.into_iter().map(name).collect::<Result<_>>()?;
    let options = Options { fix: args.fix, encoding: args.encoding.as_deref(), model: args.model };
    let mut output = drafts::lint(&workspace, named, &options)?;
    if output.files > 0 || output.errors.is_empty() {
        session.ui.result(&output, |ui| print(ui, &output, args.format))?;
    }
    // A bad file still fails the run.
    let last = output.errors.pop();
    output.errors.iter().for_each(|failure| session.ui.complain(failure));
    last.map_or(Ok(Outcome::done_if(output.findings.is_empty())), Err)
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
    if matches!(format, Format::Text) && !ui.oneline {
        finding::touches(&output.touches).into_iter().for_each(|line| ui.remark(line));
    }
    let sentences = [
        (output.fixed > 0).then(|| msg!("drafts-fixed", count = output.fixed)),
        Some(msg!("drafts-found", findings = output.findings.len(), files = output.files)),
        (output.fixable > 0).then(|| msg!("drafts-fixable", count = output.fixable)),
    ];
    let before = |next, first| msg!("drafts-sentences", first, next);
    ui.remark(sentences.into_iter().flatten().rfold(output.reach(), before));
    Ok(())
}

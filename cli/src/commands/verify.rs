use canon_app::upkeep;
use canon_text::msg;

use crate::terminal::{Outcome, Result, Session};
use crate::view::finding;

#[derive(clap::Args)]
pub struct Args {
    #[arg(long)]
    staged: bool,
    #[arg(long, value_name = "REF")]
    against: Option<String>,
}

pub fn run(args: Args, session: &mut Session) -> Result {
    let workspace = session.workspace()?;
    let mut output = upkeep::verify(&workspace, args.staged, args.against.as_deref())?;
    output.findings.iter_mut().for_each(|it| it.path = session.shown_path(&workspace.path(&it.path)));
    session.ui.result(&output, |ui| {
        output.findings.iter().try_for_each(|each| ui.card(finding::card(each).blank()))?;
        ui.line(msg!("upkeep-verify-summary", records = output.records, findings = output.findings.len()))?;
        // This runs before every commit, where more would be noise.
        if args.staged {
            return Ok(());
        }
        output.checked.iter().try_for_each(|what| ui.line(msg!("upkeep-verify-also", what = what)))?;
        output.not_checked.iter().try_for_each(|what| ui.line(msg!("upkeep-verify-not", what = what)))
    })?;
    Ok(Outcome::done_if(output.findings.is_empty()))
}

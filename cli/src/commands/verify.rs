use canon_log::Finding;

use crate::failure::{Outcome, Result};
use crate::session::Session;
use crate::ui::count;
use crate::view::finding;

/// Check every seal, link and table, trusting no cache
///
/// Exits with 1 if there are findings.
#[derive(clap::Args)]
#[command(after_help = "Example: canon verify")]
pub struct Args {}

#[derive(serde::Serialize, schemars::JsonSchema)]
pub struct VerifyOutput {
    findings: Vec<Finding>,
    /// How many records were checked.
    records: usize,
    /// What could not be checked, and why.
    not_checked: Vec<String>,
}

pub fn run(_: Args, session: &mut Session) -> Result {
    let store = session.store()?;
    let canon = store.load()?;
    let mut findings = store.verify(&canon)?;
    let mut not_checked = Vec::new();
    match if crate::git::holds(&store) { None } else { store.vanished()? } {
        Some(gone) => findings.extend(gone),
        None => not_checked.push("whether a whole record was deleted".to_string()),
    }
    findings.iter_mut().for_each(|finding| finding.path = session.shown_path(&store.root().join(&finding.path)));

    let output = VerifyOutput { findings, records: canon.count(|_, _| true), not_checked };
    session.ui.result(&output, |ui| {
        output.findings.iter().try_for_each(|each| ui.card(finding::card(each).blank()))?;
        let (records, findings) = (count(output.records, "record"), count(output.findings.len(), "finding"));
        ui.line(format!("Checked the seals, links and derived text of {records}: {findings}."))?;
        output.not_checked.iter().try_for_each(|gap| ui.line(format!("Not checked: {gap}.")))
    })?;
    Ok(Outcome::done_if(output.findings.is_empty()))
}

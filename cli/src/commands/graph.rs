use canon_app::lineage::Lineage;
use canon_app::{Failure, FailureKind};
use canon_log::Kind;
use canon_text::msg;

use super::flags::TextFormat;
use crate::terminal::{Outcome, Result, Session};
use crate::view::mermaid;

#[derive(clap::Args)]
pub struct Args {
    topic: Option<String>,
    #[arg(long, value_enum, default_value = "text")]
    format: TextFormat,
    #[arg(long, hide = true, conflicts_with = "format")]
    fence: bool,
}

#[derive(serde::Serialize, schemars::JsonSchema)]
pub struct GraphOutput {
    /// The flowchart, without a code block around it.
    mermaid: String,
    /// How many earlier decisions were left out, to keep within Mermaid's limits.
    omitted: usize,
}

pub fn run(args: Args, session: &mut Session) -> Result {
    let workspace = session.workspace()?;
    let canon = workspace.load()?;
    let records = canon.records(|kind, _| matches!(kind, Kind::Decision | Kind::Task));
    let topic = args.topic.as_deref().map(|typed| canon.topic_named(typed));
    let lineage = Lineage::of(&records, topic.as_deref());
    if let Some(topic) = topic.filter(|_| lineage.decisions.is_empty()) {
        let failure = Failure::new(msg!("graph-no-topic", topic), msg!("graph-no-topic-hint"));
        session.ui.report(&failure.of_kind(FailureKind::NotFound));
        return Ok(Outcome::Negative);
    }
    // The chart is pasted into files that the team shares.
    let (mermaid, omitted) = mermaid::flowchart(&lineage, workspace.store.config().language);
    let output = GraphOutput { mermaid, omitted };
    // The chart has invisible characters of its own, which keep Mermaid from reading a label as markup.
    session.ui.result(&output, |ui| match args.fence || args.format == TextFormat::Markdown {
        true => ui.verbatim(&format!("```mermaid\n{}\n```\n", output.mermaid)),
        false => ui.verbatim(&format!("{}\n", output.mermaid)),
    })?;
    if omitted > 0 {
        session.ui.remark(msg!("graph-left-out", count = omitted));
    }
    if lineage.decisions.is_empty() {
        session.ui.remark(msg!("graph-empty"));
    }
    Ok(Outcome::done_if(!lineage.decisions.is_empty()))
}

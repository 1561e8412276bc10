use canon_app::lineage::Lineage;
use canon_log::Kind;

use crate::failure::{Failure, Outcome, Result};
use crate::mermaid;
use crate::session::Session;
use crate::ui::count;

#[derive(clap::Args)]
pub struct Args {
    topic: Option<String>,
    #[arg(long)]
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
    let store = session.store()?;
    let canon = session.load(&store)?;
    let records = canon.records(|kind, _| matches!(kind, Kind::Decision | Kind::Task));
    let topic = args.topic.as_deref().map(|typed| canon.topic_named(typed));
    let lineage = Lineage::of(&records, topic.as_deref());
    if let Some(topic) = topic.filter(|_| lineage.decisions.is_empty()) {
        session.ui.report(&Failure::new(format!("there is no topic \"{topic}\""), "`canon topics` lists them"));
        return Ok(Outcome::Negative);
    }
    let (mermaid, omitted) = mermaid::flowchart(&lineage, store.config().language);
    let output = GraphOutput { mermaid, omitted };
    session.ui.result(&output, |ui| match args.fence {
        true => ui.line(format!("```mermaid\n{}\n```", output.mermaid)),
        false => ui.line(&output.mermaid),
    })?;
    if omitted > 0 {
        let omitted = count(omitted, "earlier decision");
        session
            .ui
            .remark(format!("Left out: {omitted}, as Mermaid draws no more. `canon graph TOPIC` draws one topic."));
    }
    if lineage.decisions.is_empty() {
        session.ui.remark("No decisions yet. `canon decide` proposes one.");
    }
    Ok(Outcome::done_if(!lineage.decisions.is_empty()))
}

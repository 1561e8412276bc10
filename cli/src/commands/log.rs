use canon_log::Kind;

use crate::failure::{Outcome, Result};
use crate::filters::Filters;
use crate::session::Session;
use crate::verdict::RecordsOutput;
use crate::view::record;

#[derive(clap::Args)]
pub struct Args {
    #[arg(long)]
    topic: Option<String>,
    #[command(flatten)]
    filters: Filters,
}

pub fn run(args: Args, session: &mut Session) -> Result {
    let store = session.store()?;
    let (filter, as_of) = args.filters.read(&store)?;
    let canon = as_of.into_iter().fold(session.load(&store)?, canon_log::Canon::as_of);
    let topic = args.topic.map(|typed| canon.topic_named(&typed));
    // A rejection holds words that were never approved, and a signature holds none.
    let listed = |kind| !matches!(kind, Kind::Rejection | Kind::Signature) || filter.kinds.contains(&kind);
    let mut records = canon.records(|kind, status| listed(kind) && filter.may_allow(kind, status));
    records.retain(|record| filter.allows(record) && (topic.is_none() || record.content.topic == topic));

    let output = RecordsOutput { records };
    session.ui.result(&output, |ui| {
        match (output.records.is_empty(), topic.is_some(), filter.is_empty()) {
            (false, ..) => {}
            (_, true, _) => ui.remark("No record matches. `canon topics` lists the topics."),
            (_, _, false) => ui.remark("No record matches."),
            _ => ui.remark("No records. `canon decide` or `canon ingest` proposes some."),
        }
        ui.table(&record::table(&output.records))
    })?;
    Ok(Outcome::Done)
}

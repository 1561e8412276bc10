use std::collections::{BTreeMap, HashSet};

use canon_log::{Kind, Record, Status};
use console::Style;

use crate::failure::{Outcome, Result};
use crate::outbound::values;
use crate::session::{Session, day, today};
use crate::ui::Table;

const MOST_REASONS: usize = 3;

#[derive(clap::Args)]
pub struct Args {
    #[arg(long, value_name = "DATE")]
    since: Option<String>,
}

#[derive(serde::Serialize, schemars::JsonSchema)]
pub struct StatsOutput {
    rows: Vec<Row>,
}

/// The proposals of one kind by one proposer. A proposal with several changes counts once.
#[derive(Default, serde::Serialize, schemars::JsonSchema)]
struct Row {
    proposer: String,
    /// The way by which they proposed.
    via: String,
    kind: String,
    /// Approved as they were.
    approved: usize,
    /// Approved after a reviewer's edit.
    edited: usize,
    rejected: usize,
    /// Requests that were approved in spite of errors. They are counted above too.
    overridden: usize,
    /// The median time from proposal to verdict.
    median_wait_seconds: i64,
    /// The commonest reasons for rejection.
    reasons: Vec<Reason>,
}

#[derive(serde::Serialize, schemars::JsonSchema)]
struct Reason {
    why: String,
    count: usize,
}

pub fn run(args: Args, session: &mut Session) -> Result {
    let store = session.store()?;
    let since = day("--since", args.since.as_deref(), today(&store)?)?;
    let is_counted = |kind, status| {
        !matches!(kind, Kind::Signature | Kind::Send | Kind::Policy)
            && !matches!(status, Status::Altered | Status::Redacted)
    };
    let records = session.load(&store)?.records_as_approved(is_counted);
    let edited: HashSet<_> = records.iter().filter(|it| !it.content.edits.is_empty()).map(|it| &it.proposal).collect();
    let (mut groups, mut seen) = (BTreeMap::<_, Vec<(&Record, i64)>>::new(), HashSet::new());
    for record in records.iter().filter(|record| seen.insert(&record.proposal)) {
        let (Some(proposed), Some(verdict)) = (&record.proposed, &record.approved) else { continue };
        let kind = match record.kind {
            Kind::Rejection => values(record, "change").next().unwrap_or("batch"),
            kind => kind.word(),
        };
        if since.is_none_or(|since| verdict.at.date_naive() >= since) {
            let waited = (verdict.at - proposed.at).num_seconds().max(0);
            groups.entry((&proposed.by, proposed.via, kind)).or_default().push((record, waited));
        }
    }
    let mut rows = Vec::new();
    for ((proposer, via, kind), mut verdicts) in groups {
        verdicts.sort_by_key(|(_, waited)| *waited);
        let (proposer, via, kind) = (proposer.clone(), via.to_string(), kind.into());
        let mut row =
            Row { proposer, via, kind, median_wait_seconds: verdicts[verdicts.len() / 2].1, ..Row::default() };
        for (record, _) in verdicts {
            row.count(record, edited.contains(&record.proposal));
        }
        row.reasons.sort_by_key(|reason| std::cmp::Reverse(reason.count));
        row.reasons.truncate(MOST_REASONS);
        rows.push(row);
    }
    let output = StatsOutput { rows };
    session.ui.result(&output, |ui| match output.rows.is_empty() {
        true => ui.line("No proposal has had a verdict yet."),
        false => ui.table(&table(&output.rows)),
    })?;
    Ok(Outcome::Done)
}

impl Row {
    fn count(&mut self, record: &Record, is_edited: bool) {
        self.overridden += values(record, "override").count();
        if record.kind != Kind::Rejection {
            *(if is_edited { &mut self.edited } else { &mut self.approved }) += 1;
            return;
        }
        self.rejected += 1;
        let why = record.content.why.as_deref().unwrap_or_default().trim_end_matches(['.', '。']);
        match self.reasons.iter_mut().find(|known| known.why.to_lowercase() == why.to_lowercase()) {
            Some(known) => known.count += 1,
            None => self.reasons.push(Reason { why: why.into(), count: 1 }),
        }
    }
}

fn table(rows: &[Row]) -> Table {
    let mut table =
        Table::new(["proposer", "kind", "approved", "edited", "rejected", "wait", "why rejected"].map(Into::into));
    for row in rows {
        let wait = match row.median_wait_seconds / 60 {
            minutes @ ..120 => format!("{minutes} min"),
            minutes @ ..2880 => format!("{} h", minutes / 60),
            minutes => format!("{} days", minutes / 1440),
        };
        let reasons: Vec<String> = row.reasons.iter().map(|it| format!("{} ({})", it.why, it.count)).collect();
        let [approved, edited, rejected] = [row.approved, row.edited, row.rejected].map(|count| count.to_string());
        let who = format!("{} ({})", row.proposer, row.via);
        table.row([who, row.kind.clone(), approved, edited, rejected, wait, reasons.join("; ")], Style::new());
    }
    table
}

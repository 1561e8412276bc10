//! How each proposer's work fared in review.

use std::collections::{BTreeMap, HashSet};

use canon_log::{Kind, Record, Status};

use crate::send::values;
use crate::workspace::days;
use crate::workspace::failure::Result;
use crate::workspace::open::Workspace;

const MOST_REASONS: usize = 3;

#[derive(serde::Serialize, schemars::JsonSchema)]
pub struct StatsOutput {
    pub rows: Vec<Row>,
}

/// The proposals of one kind by one proposer. A proposal with several changes counts once.
#[derive(Default, serde::Serialize, schemars::JsonSchema)]
pub struct Row {
    pub proposer: String,
    /// The way by which they proposed.
    pub via: String,
    pub kind: String,
    /// Approved as they were.
    pub approved: usize,
    /// Approved after a reviewer's edit.
    pub edited: usize,
    pub rejected: usize,
    /// Requests that were approved in spite of errors. They are counted above too.
    pub overridden: usize,
    /// The median time from proposal to verdict.
    pub median_wait_seconds: i64,
    /// The commonest reasons for rejection.
    pub reasons: Vec<Reason>,
}

#[derive(serde::Serialize, schemars::JsonSchema)]
pub struct Reason {
    pub why: String,
    pub count: usize,
}

/// Counts the verdicts that were given from the typed day `since` on, or all of them.
pub fn stats(workspace: &Workspace, since: Option<&str>) -> Result<StatsOutput> {
    let since = days::past("--since", since, workspace.today()?)?;
    let is_counted = |kind, status| {
        !matches!(kind, Kind::Signature | Kind::Send | Kind::Policy)
            && !matches!(status, Status::Altered | Status::Redacted)
    };
    let records = workspace.load()?.records_as_approved(is_counted);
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
    Ok(StatsOutput { rows })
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

use canon_app::routines::{self, Row};
use canon_log::{Kind, Via};
use canon_text::{Arg, msg};
use console::Style;

use crate::terminal::{Outcome, Result, Session};
use crate::view::Table;

#[derive(clap::Args)]
pub struct Args {
    #[arg(long, value_name = "DATE")]
    since: Option<String>,
}

pub fn run(args: Args, session: &mut Session) -> Result {
    let output = routines::stats(&session.workspace()?, args.since.as_deref())?;
    session.ui.result(&output, |ui| match output.rows.is_empty() {
        true => ui.line(msg!("stats-none")),
        false => ui.table(&table(&output.rows)),
    })?;
    Ok(Outcome::Done)
}

fn table(rows: &[Row]) -> Table {
    let mut table = Table::new([
        msg!("stats-proposer"),
        msg!("stats-kind"),
        msg!("stats-approved"),
        msg!("stats-edited"),
        msg!("stats-rejected"),
        msg!("stats-wait"),
        msg!("stats-why"),
    ]);
    for row in rows {
        let via = Via::parse(&row.via).map_or(Arg::from(&row.via), Arg::from);
        let who = msg!("stats-who", name = &row.proposer, via);
        let kind = Kind::parse(&row.kind).map_or(msg!("stats-batch"), Kind::name);
        let wait = match row.median_wait_seconds / 60 {
            minutes @ ..120 => msg!("stats-minutes", count = minutes),
            minutes @ ..2880 => msg!("stats-hours", count = minutes / 60),
            minutes => msg!("stats-days", count = minutes / 1440),
        };
        let reasons: Vec<String> = row.reasons.iter().map(|it| format!("{} ({})", it.why, it.count)).collect();
        let [approved, edited, rejected] = [row.approved, row.edited, row.rejected].map(Arg::from);
        table.row(
            [who.into(), kind.into(), approved, edited, rejected, wait.into(), reasons.join("; ").into()],
            Style::new(),
        );
    }
    table
}

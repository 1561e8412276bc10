use canon_log::{Canon, Change, Filter, Kind, Record, Status, key};
use chrono::NaiveDate;
use console::Style;

use crate::failure::{Failure, Outcome, Result};
use crate::fields::{Fields, id_of};
use crate::filters::names_of;
use crate::proposing::Proposing;
use crate::session::{Session, today};
use crate::ui::Table;
use crate::verdict::RecordsOutput;
use crate::view::record::style;

#[derive(clap::Args)]
pub struct Args {
    #[command(subcommand)]
    action: Action,
}

#[derive(clap::Subcommand)]
enum Action {
    List {
        #[arg(long, value_name = "NAME")]
        owner: Option<String>,
        #[arg(long)]
        overdue: bool,
        #[arg(long)]
        all: bool,
    },
    Add {
        text: String,
        #[command(flatten)]
        terms: Terms,
    },
    Change {
        id: String,
        #[arg(long)]
        text: Option<String>,
        #[command(flatten)]
        terms: Terms,
    },
    Done(Closing),
    Cancel(Closing),
}

#[derive(clap::Args)]
struct Terms {
    #[arg(long, value_name = "NAME")]
    owner: Option<String>,
    #[arg(long, value_name = "DATE")]
    due: Option<String>,
    #[arg(long, value_name = "ID")]
    decision: Option<String>,
    #[arg(long)]
    why: Option<String>,
    #[command(flatten)]
    proposing: Proposing,
}

#[derive(clap::Args)]
struct Closing {
    id: String,
    #[arg(long)]
    why: Option<String>,
    #[command(flatten)]
    proposing: Proposing,
}

pub fn run(args: Args, session: &mut Session) -> Result {
    match args.action {
        Action::List { owner, overdue, all } => list(session, owner, overdue, all),
        Action::Add { text, terms } => set(session, None, Some(text), terms),
        Action::Change { id, text, terms } => set(session, Some(id), text, terms),
        Action::Done(closing) => close(session, closing, Status::Done),
        Action::Cancel(closing) => close(session, closing, Status::Cancelled),
    }
}

fn next_version(canon: &Canon, part: &str, today: NaiveDate) -> Result<Change> {
    Ok(canon.revision(&id_of(canon, part, Kind::Task)?, today)?)
}

fn set(session: &mut Session, id: Option<String>, text: Option<String>, terms: Terms) -> Result {
    let Terms { owner, due, decision, why, proposing } = terms;
    let fields = Fields { text, owner, due, decision, why, ..Fields::default() };
    proposing.submit(session, |canon, today| {
        let mut change = match &id {
            Some(part) => next_version(canon, part, today)?,
            None => Change::new(Kind::Task, "", today),
        };
        if fields == Fields::default() && change.status().is_none() && change.links().len() == 1 {
            return Err(Failure::new("that would change nothing", "pass --owner, --due or --text"));
        }
        fields.apply(change.set_status(None), canon, today)?;
        Ok(vec![change])
    })
}

fn close(session: &mut Session, closing: Closing, status: Status) -> Result {
    closing.proposing.submit(session, |canon, today| {
        let mut change = next_version(canon, &closing.id, today)?;
        if change.status() == Some(status) && change.links().len() == 1 {
            return Err(Failure::new(format!("that task is {status} already"), "run `canon task list --all`"));
        }
        change.set_status(Some(status)).set(key::WHY, &closing.why);
        Ok(vec![change])
    })
}

fn list(session: &mut Session, owner: Option<String>, overdue: bool, all: bool) -> Result {
    let store = session.store()?;
    let today = today(&store)?;
    let mut filter = Filter::default();
    filter.kinds = vec![Kind::Task];
    filter.statuses = vec![Status::Open, Status::Contested];
    filter.statuses.extend([Status::Done, Status::Cancelled].into_iter().filter(|_| all));
    filter.people = owner.map(|name| names_of(&store, name)).transpose()?.unwrap_or_default();
    let mut records = session.load(&store)?.records(|kind, status| filter.may_allow(kind, status));
    records.retain(|task| filter.allows(task) && (!overdue || task.is_overdue(today)));
    records.sort_by_key(|task| task.content.due.unwrap_or(NaiveDate::MAX));

    let output = RecordsOutput { records };
    session.ui.result(&output, |ui| {
        let mut table = Table::new(&["id", "status", "owner", "due", "task"]);
        for task @ Record { id, status, content, .. } in &output.records {
            let (status, style) = match task.is_overdue(today) {
                true => ("overdue", Style::new().red()),
                false => (status.word(), if status.binds() { Style::new() } else { style(*status).dim() }),
            };
            let due = content.due.map(|due| due.to_string()).unwrap_or_default();
            let owner = content.owner.clone().unwrap_or_default();
            table.row([id.to_string(), status.into(), owner, due, content.title.clone()], style);
        }
        if output.records.is_empty() {
            ui.remark("No such tasks.");
        }
        ui.table(&table)
    })?;
    Ok(Outcome::Done)
}

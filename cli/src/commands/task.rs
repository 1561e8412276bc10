use canon_app::ask::{self, TaskList};
use canon_app::propose::{Fields, changes};
use canon_log::{Record, Status};
use canon_text::{Arg, msg};
use console::Style;

use super::flags::{Proposing, RecordsOutput};
use crate::terminal::{Outcome, Result, Session};
use crate::view::Table;
use crate::view::record::{style, with_side};

#[derive(clap::Args)]
pub struct Args {
    #[command(subcommand)]
    action: Action,
}

#[derive(clap::Subcommand)]
enum Action {
    List {
        #[arg(long = "person", alias = "owner", value_name = "NAME")]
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
    #[arg(long)]
    date: Option<String>,
    #[command(flatten)]
    proposing: Proposing,
}

#[derive(clap::Args)]
struct Closing {
    id: String,
    #[arg(long)]
    why: Option<String>,
    #[arg(long)]
    date: Option<String>,
    #[command(flatten)]
    proposing: Proposing,
}

pub fn run(args: Args, session: &mut Session) -> Result {
    match args.action {
        Action::List { owner, overdue, all } => list(session, TaskList { owner, overdue, all }),
        Action::Add { text, terms } => set(session, None, Some(text), terms),
        Action::Change { id, text, terms } => set(session, Some(id), text, terms),
        Action::Done(closing) => close(session, closing, Status::Done),
        Action::Cancel(closing) => close(session, closing, Status::Cancelled),
    }
}

fn set(session: &mut Session, id: Option<String>, text: Option<String>, terms: Terms) -> Result {
    let Terms { owner, due, decision, why, date, proposing } = terms;
    let fields = Fields { text, owner, due, decision, why, ..Fields::default() };
    proposing.submit(session, |canon, today| changes::task(canon, today, id.as_deref(), &fields, date.as_deref()))
}

fn close(session: &mut Session, Closing { id, why, date, proposing }: Closing, status: Status) -> Result {
    proposing.submit(session, |canon, today| {
        changes::task_closing(canon, today, &id, status, why.as_deref(), date.as_deref())
    })
}

fn list(session: &mut Session, wanted: TaskList) -> Result {
    let workspace = session.workspace()?;
    let (output, today) = (RecordsOutput { records: ask::tasks(&workspace, wanted)? }, workspace.today()?);
    session.ui.result(&output, |ui| {
        let mut table = Table::new([
            msg!("column-id"),
            msg!("column-status"),
            msg!("column-owner"),
            msg!("column-due"),
            msg!("column-task"),
        ]);
        for task @ Record { id, status, content, .. } in &output.records {
            let (status, style) = match task.is_overdue(today) {
                true => (msg!("list-overdue"), Style::new().red()),
                false => (status.name(), if status.binds() { Style::new() } else { style(*status).dim() }),
            };
            let due = content.due.map(|due| due.to_string()).unwrap_or_default();
            let owner = content.owner.clone().unwrap_or_default();
            table.row(
                [Arg::from(id), status.into(), owner.into(), due.into(), with_side(content.title.clone(), task)],
                style,
            );
        }
        if output.records.is_empty() {
            ui.remark(msg!("list-no-tasks"));
        }
        ui.table(&table)
    })?;
    Ok(Outcome::Done)
}

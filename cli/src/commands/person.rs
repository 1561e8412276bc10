use canon_app::propose::{Fields, changes};
use canon_log::Kind;
use canon_text::msg;

use super::flags::Proposing;
use super::named;
use crate::terminal::{Result, Session};

#[derive(clap::Args)]
pub struct Args {
    #[command(subcommand)]
    action: Action,
}

#[derive(clap::Subcommand)]
enum Action {
    List,
    Add {
        #[arg(id = "person", value_name = "NAME")]
        name: String,
        #[arg(long)]
        role: Option<String>,
        #[arg(long, value_name = "NAME")]
        alias: Vec<String>,
        #[arg(long, value_name = "NAME")]
        misheard: Vec<String>,
        #[command(flatten)]
        proposing: Proposing,
    },
}

pub fn run(args: Args, session: &mut Session) -> Result {
    match args.action {
        Action::List => {
            let header = vec![msg!("column-name"), msg!("column-also"), msg!("column-role")];
            named::list(session, Kind::Person, header, |person| {
                vec![person.title.clone(), person.aliases.join(", "), person.role.clone().unwrap_or_default()]
            })
        }
        Action::Add { name, role, alias, misheard, proposing } => {
            let fields = Fields { role, alias, misheard, ..Fields::default() };
            proposing.submit(session, |canon, today| changes::named(canon, today, Kind::Person, &name, &fields))
        }
    }
}

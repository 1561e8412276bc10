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
        #[arg(id = "term", value_name = "NAME")]
        name: String,
        definition: String,
        #[arg(long, value_name = "NAME")]
        alias: Vec<String>,
        #[arg(long, value_name = "SPELLING")]
        avoid: Vec<String>,
        #[arg(long, value_name = "NAME")]
        misheard: Vec<String>,
        #[command(flatten)]
        proposing: Proposing,
    },
}

pub fn run(args: Args, session: &mut Session) -> Result {
    match args.action {
        Action::List => {
            let header =
                vec![msg!("column-term"), msg!("column-also"), msg!("column-avoid"), msg!("column-definition")];
            named::list(session, Kind::Term, header, |term| {
                let definition = term.definition.clone().unwrap_or_default();
                vec![term.title.clone(), term.aliases.join(", "), term.avoid.join(", "), definition]
            })
        }
        Action::Add { name, definition, alias, avoid, misheard, proposing } => {
            let fields = Fields { definition: Some(definition), alias, avoid, misheard, ..Fields::default() };
            proposing.submit(session, |canon, today| changes::named(canon, today, Kind::Term, &name, &fields))
        }
    }
}

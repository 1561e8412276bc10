use canon_log::{Kind, key};

use crate::failure::Result;
use crate::named;
use crate::proposing::Proposing;
use crate::session::Session;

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
            named::list(session, Kind::Term, &["id", "status", "term", "also", "avoid", "definition"], |term| {
                vec![term.aliases.join(", "), term.avoid.join(", "), term.definition.clone().unwrap_or_default()]
            })
        }
        Action::Add { name, definition, alias, avoid, misheard, proposing } => {
            named::add(session, &proposing, Kind::Term, &name, |change| {
                change.set(key::DEFINITION, [&definition]).add(key::ALIAS, &alias);
                change.add(key::AVOID, &avoid).add(key::MISHEARD, &misheard);
            })
        }
    }
}

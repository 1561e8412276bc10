use canon_log::{Kind, key};

use crate::failure::Result;
use crate::named;
use crate::proposing::Proposing;
use crate::session::Session;

/// List the glossary, or propose a term
#[derive(clap::Args)]
#[command(after_help = "Example: canon term add MOQ \"Minimum order quantity\" --avoid \"min qty\"")]
pub struct Args {
    #[command(subcommand)]
    action: Action,
}

#[derive(clap::Subcommand)]
enum Action {
    /// List the terms
    List,
    /// Propose a term, or a new definition of a known one
    Add {
        /// The term
        #[arg(id = "term", value_name = "NAME")]
        name: String,
        /// What it means
        definition: String,
        /// Another name for it
        #[arg(long, value_name = "NAME")]
        alias: Vec<String>,
        /// A spelling that is not to be used
        #[arg(long, value_name = "SPELLING")]
        avoid: Vec<String>,
        /// What speech recognition makes of it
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

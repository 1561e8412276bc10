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
        Action::List => named::list(session, Kind::Person, &["id", "status", "name", "also", "role"], |person| {
            vec![person.aliases.join(", "), person.role.clone().unwrap_or_default()]
        }),
        Action::Add { name, role, alias, misheard, proposing } => {
            named::add(session, &proposing, Kind::Person, &name, |change| {
                role.iter().for_each(|role| _ = change.set(key::ROLE, [role]));
                change.add(key::ALIAS, &alias).add(key::MISHEARD, &misheard);
            })
        }
    }
}

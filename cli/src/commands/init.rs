use std::borrow::Cow;
use std::path::Path;

use canon_app::meaning;
use canon_app::upkeep::{self, Seed, Started};
use canon_log::Language;
use canon_text::msg;
use rust_embed::Embed;

use super::flags::one_of;
use crate::environment;
use crate::terminal::{Outcome, Result, Session};

/// The example store. Its files are named by their paths in it.
#[derive(Embed)]
#[folder = "example"]
struct Example;

#[derive(clap::Args)]
pub struct Args {
    #[arg(long, default_value = "en", value_parser = one_of(Language::ALL, Language::word))]
    lang: Language,
    #[arg(long, value_name = "ZONE")]
    timezone: Option<String>,
    #[arg(long, conflicts_with_all = ["lang", "timezone"])]
    example: bool,
}

pub fn run(args: Args, session: &mut Session) -> Result {
    let zone = args.timezone.unwrap_or_else(|| environment::zone().into());
    let file = |name: Cow<str>| Some((name.to_string(), Example::get(&name)?.data.into_owned()));
    let seed = match args.example {
        true => Seed::Files(Example::iter().filter_map(file).collect()),
        false => Seed::Empty { language: args.lang, zone: &zone },
    };
    let (named, here) = (Path::new("canon"), environment::here()?);
    let Started { workspace, output, git, is_synced } =
        upkeep::init(session.host(), named, &here.join(named), seed, &environment::program())?;
    let offer = meaning::offer(&workspace);
    session.adopt_store(workspace);
    match git.map(|git| git.map(|installed| super::git::describe(session, &installed))) {
        Some(Ok(description)) => session.ui.remark(description),
        Some(Err(failure)) => session.ui.warn(msg!("git-not-installed", failure = failure.message())),
        None => {}
    }
    if is_synced {
        session.ui.warn(msg!("upkeep-synced"));
    }
    session.ui.result(&output, |ui| match args.example {
        true => ui.line(msg!("upkeep-made-example")),
        false => ui.line(msg!("upkeep-made", language = args.lang.word(), zone = &output.config.timezone)),
    })?;
    offer.into_iter().for_each(|offer| session.ui.remark(offer));
    Ok(Outcome::Done)
}

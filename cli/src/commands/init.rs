use std::path::{Path, PathBuf};

use canon_log::{Config, Language, Store};
use jiff::tz::TimeZone;

use super::one_of;
use crate::failure::{Failure, Outcome, Result};
use crate::git::Repository;
use crate::session::Session;

/// Each file of the example, by its path in a store.
const EXAMPLE: &[(&str, &str)] = include!("../../example/files.rs");

#[derive(clap::Args)]
pub struct Args {
    #[arg(long, default_value = "en", value_parser = one_of(Language::ALL, Language::word))]
    lang: Language,
    #[arg(long, value_name = "ZONE", value_parser = TimeZone::get)]
    timezone: Option<TimeZone>,
    #[arg(long, conflicts_with_all = ["lang", "timezone"])]
    example: bool,
}

#[derive(serde::Serialize, schemars::JsonSchema)]
pub struct InitOutput {
    /// The store's folder.
    path: PathBuf,
    #[serde(flatten)]
    config: Config,
}

pub fn run(args: Args, session: &mut Session) -> Result {
    let folder = Path::new("canon");
    let zone = args.timezone.unwrap_or_else(TimeZone::system);
    let mut store = Store::init(folder, &Config::new(args.lang, zone.iana_name().unwrap_or("UTC")))?;
    if args.example {
        for (name, text) in EXAMPLE {
            let path = folder.join(name);
            let written =
                std::fs::create_dir_all(path.parent().unwrap_or(folder)).and_then(|()| std::fs::write(&path, text));
            written.map_err(|cause| Failure::io("write", &path, &cause))?;
        }
        store = Store::open(folder)?;
    }
    match Repository::around(&store).map(|repository| repository.install(&store)) {
        Some(Ok(installed)) => session.ui.remark(super::git::describe(session, &installed)),
        Some(Err(failure)) => session.ui.warn(format!("git is not set up for it ({failure}); run `canon git install`")),
        None => {}
    }
    if std::path::absolute(folder)?.ancestors().any(is_synced) {
        session
            .ui
            .warn("this folder is synced, so all who share it can read the raw transcripts in inbox/ and sources/");
    }
    let output = InitOutput { path: std::path::absolute(folder)?, config: store.config().clone() };
    session.ui.result(&output, |ui| {
        if args.example {
            ui.line("Made canon/ with the records of a made-up team. Try:")?;
            return ui.line("  canon query \"which quotes need sign-off?\"\n  canon review");
        }
        ui.line(format!("Made canon/ ({}, {}). Next:", output.config.language, output.config.timezone))?;
        ui.line("  canon decide TOPIC \"what was decided\" --why \"the reason\"\n  canon ingest MEETING-NOTES.md")
    })?;
    Ok(Outcome::Done)
}

fn is_synced(folder: &Path) -> bool {
    let name = folder.file_name().unwrap_or_default().to_string_lossy();
    let services = ["Dropbox", "OneDrive", "Google Drive", "My Drive", "CloudStorage", "Mobile Documents", "Nextcloud"];
    services.iter().any(|service| name.starts_with(service)) || folder.join(".stfolder").exists()
}

//! Keeps `schemas/` in step with the types. `UPDATE_SCHEMAS=1 cargo test` rewrites it.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use schemars::generate::SchemaSettings;

use crate::commands::*;

fn written<T: schemars::JsonSchema>() -> schemars::Schema {
    SchemaSettings::draft2020_12().for_serialize().into_generator().into_root_schema_for::<T>()
}

#[test]
fn schemas_match_the_types() {
    let schemas = [
        ("config", schemars::schema_for!(canon_log::Config)),
        ("propose-input", schemars::schema_for!(canon_app::propose::Submission)),
        ("record", written::<canon_log::Record>()),
        ("proposal", written::<canon_app::propose::ProposalOutput>()),
        ("output-agent", written::<canon_app::agents::AgentOutput>()),
        ("output-completions", written::<completions::CompletionsOutput>()),
        ("output-man", written::<man::ManOutput>()),
        ("output-meaning", written::<canon_app::meaning::Status>()),
        ("output-agenda", written::<canon_app::routines::Agenda>()),
        ("output-brief", written::<canon_app::routines::Brief>()),
        ("output-launcher", written::<canon_app::launcher::Launcher>()),
        ("output-lint", written::<canon_app::drafts::LintOutput>()),
        ("output-conflicts", written::<canon_app::conflicts::ConflictsOutput>()),
        ("output-context", written::<canon_app::context::Context>()),
        ("output-context-diff", written::<canon_app::context::BranchOutput>()),
        ("output-graph", written::<graph::GraphOutput>()),
        ("output-serve", written::<crate::launch::serve::ServeOutput>()),
        ("output-gate", written::<gate::GateOutput>()),
        ("output-git-install", written::<canon_app::git::Installed>()),
        ("output-stats", written::<canon_app::routines::StatsOutput>()),
        ("output-handoff", written::<handoff::HandoffOutput>()),
        ("output-policy", written::<canon_app::review::PolicyOutput>()),
        ("output-digest", written::<canon_app::routines::Digest>()),
        ("output-error", written::<crate::terminal::ErrorOutput>()),
        ("output-export", written::<canon_app::upkeep::ExportOutput>()),
        ("output-extract", written::<canon_minutes::Meeting>()),
        ("output-import", written::<import::ImportOutput>()),
        ("output-extractor", written::<canon_app::models::Settings>()),
        ("output-extractor-setup", written::<canon_app::models::setup::Offers>()),
        ("output-init", written::<canon_app::upkeep::InitOutput>()),
        ("output-proposals", written::<canon_app::propose::ProposalsOutput>()),
        ("output-prompt", written::<crate::commands::ingest::PromptOutput>()),
        ("output-query", written::<canon_app::ask::QueryOutput>()),
        ("output-records", written::<flags::RecordsOutput>()),
        ("output-resolve", written::<canon_log::Resolved>()),
        ("output-show", written::<show::ShowOutput>()),
        ("output-status", written::<canon_app::routines::StatusOutput>()),
        ("output-topics", written::<topics::TopicsOutput>()),
        ("output-watch", written::<canon_app::inbox::Run>()),
        ("output-watch-install", written::<crate::watch::unit::Unit>()),
        ("output-transcript", written::<canon_minutes::Transcript>()),
        ("output-verify", written::<canon_app::upkeep::VerifyOutput>()),
    ];
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../schemas");
    let expected =
        BTreeMap::from(schemas.map(|(name, schema)| (folder.join(format!("{name}.json")), schema.to_value())));
    if std::env::var_os("UPDATE_SCHEMAS").is_some() {
        fs::create_dir_all(&folder).unwrap();
        expected.iter().for_each(|(path, schema)| fs::write(path, format!("{schema:#}\n")).unwrap());
    }
    let read = |path: &Path| serde_json::from_slice::<serde_json::Value>(&fs::read(path).unwrap()).unwrap();
    let found =
        fs::read_dir(&folder).unwrap().map(|entry| entry.unwrap().path()).map(|path| (path.clone(), read(&path)));
    assert!(expected == found.collect(), "schemas/ is out of date: run `UPDATE_SCHEMAS=1 cargo test`");
}

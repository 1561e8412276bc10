//! Which tool calls an agent is denied: editing the logs or the settings, and giving a verdict.
//!
//! This stops an eager agent. One that means to get round it can, so seals still expose any edit.

use std::path::Path;

use super::effects::Effects;

pub const PROTECTED: [&str; 6] = ["decisions.md", "tasks.md", "glossary.md", "people.md", "verdicts.md", "canon.toml"];

const NO_EDITS: &str = "canon's logs and canon.toml change only through a proposal that a person approves. Propose the change \
    with `canon decide TOPIC TEXT --why REASON --grounds G --hesitation H`, `canon task`, `canon term`, `canon person`, \
    `canon amend` or the `propose` MCP tool. Reading these files is allowed.";
const NO_VERDICTS: &str = "Only a person can approve or reject in canon, or change who may. Propose with `canon decide` or the \
    `propose` MCP tool, leave it in the queue, and tell the user to run `canon review` in their own terminal.";

/// The message for the agent, if the call is denied.
pub fn denial(effects: &Effects) -> Option<&'static str> {
    let edits = effects.written.iter().chain(&effects.perhaps_written).any(|path| is_protected(path))
        || effects.removed.iter().any(|path| is_store(path));
    effects.gives_verdict.then_some(NO_VERDICTS).or(edits.then_some(NO_EDITS))
}

fn is_store(folder: &Path) -> bool {
    folder.join("canon.toml").is_file()
}

fn is_protected(path: &Path) -> bool {
    let path = path.canonicalize().unwrap_or_else(|_| path.into());
    let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    let fits = |file: &&str| {
        name.split_once('*').map_or(name == **file, |(start, end)| file.starts_with(start) && file.ends_with(end))
    };
    let in_journal = path
        .ancestors()
        .any(|inner| inner.ends_with(".work/committed") && inner.ancestors().nth(2).is_some_and(is_store));
    in_journal || (PROTECTED.iter().any(fits) && path.parent().is_some_and(is_store))
}

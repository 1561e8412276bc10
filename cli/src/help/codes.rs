//! Which message describes a command, a flag or a value. A path is the names after `canon`, such as `task add`.

use canon_text::{Message, catalogue};
use clap::Arg;

/// `help-task-add`
pub fn about(path: &[&str]) -> Option<Message> {
    known(format!("help-{}", joined(path)))
}

/// `help-more-task`: the paragraphs that `--help` adds to `-h`.
pub fn more(path: &[&str]) -> Option<Message> {
    known(format!("help-more-{}", joined(path)))
}

/// `help-example-task`
pub fn example(path: &[&str]) -> Option<Message> {
    known(format!("help-example-{}", joined(path)))
}

/// The first there is of `help-task-add-why`, `help-task-why` and `help-flag-why`, by the argument's id.
pub fn flag(path: &[&str], arg: &Arg) -> Option<Message> {
    let id = arg.get_id().as_str().replace('_', "-");
    let owners = (1..=path.len()).rev().map(|depth| joined(&path[..depth]));
    owners.chain(["flag".into()]).find_map(|owner| known(format!("help-{owner}-{id}")))
}

/// `help-value-github`, or else the name of a kind or a status.
pub fn value(word: &str) -> Option<Message> {
    known(format!("help-value-{word}")).or_else(|| known(format!("word-{word}")))
}

fn joined(path: &[&str]) -> String {
    if path.is_empty() { "canon".into() } else { path.join("-") }
}

fn known(code: String) -> Option<Message> {
    catalogue::has(&code).then(|| Message::new(code))
}

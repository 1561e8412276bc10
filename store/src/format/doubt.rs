//! The typed copies of a proposal's hesitations: a comment each, with the message as JSON.

use std::fmt::Write;

use canon_text::Message;

use super::escape::is_invisible;
use crate::model::{Proposal, Typed, secrets};

/// Every release skips a comment that starts like Prettier's, and Prettier takes this one for none of its own.
const OPENING: &str = "<!-- prettier-ignore-doubt ";
const CLOSING: &str = " -->";

pub(super) fn write(out: &mut String, proposal: &Proposal) {
    // Someone who edits a secret out of a hesitation must not leave it behind in a comment.
    let is_worth_keeping = |&(english, doubt): &(&str, &Message)| {
        *doubt != Message::verbatim(english)
            && doubt.texts().into_iter().chain([english]).all(|text| secrets(text).is_empty())
    };
    let typed = proposal.all_hesitations().filter_map(|english| Some((english, proposal.typed.get(english)?)));
    for (_, doubt) in typed.filter(is_worth_keeping) {
        let _ = writeln!(out, "{OPENING}{}{CLOSING}", in_a_comment(&serde_json::json!(doubt).to_string()));
    }
}

/// Escapes only what could end the comment or hide text, so that a redaction by any release finds its words.
fn in_a_comment(json: &str) -> String {
    let mut out = String::with_capacity(json.len());
    for c in json.chars() {
        if is_invisible(c) || c == '>' && out.ends_with(['-', '!']) {
            let _ = write!(out, "\\u{:04x}", u32::from(c));
        } else {
            out.push(c);
        }
    }
    out
}

/// A damaged comment is skipped: its hesitation still stands, in English.
pub(super) fn read(file: &str) -> Typed {
    let mut typed = Typed::default();
    file.lines().filter_map(parse).for_each(|doubt| _ = typed.keep(doubt));
    typed
}

fn parse(line: &str) -> Option<Message> {
    serde_json::from_str(line.strip_prefix(OPENING)?.trim_end().strip_suffix(CLOSING)?).ok()
}

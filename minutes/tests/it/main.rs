//! Tests of the public API, on made-up notes.

mod chats;
mod classifier;
mod dates;
mod docx;
mod exports;
mod fixtures;
mod forms;
mod input;
mod languages;
mod minutes;
mod speech;
mod struck;

use canon_minutes::{Document, Meeting, extract};

/// Extracts, and checks that every quote stands in the lines that it cites.
#[cfg(test)]
fn read(name: &str, text: &str) -> Meeting {
    let meeting = extract(&Document::read(name, text.as_bytes(), None).unwrap(), None);
    let text = text.replace("\r\n", "\n");
    let lines: Vec<&str> = text.split(['\n', '\r']).collect();
    for quote in meeting.items.iter().flat_map(|item| [Some(&item.source), item.why_source.as_ref()]).flatten() {
        assert!(lines[quote.lines[0] - 1..quote.lines[1]].join("\n").contains(&quote.quote), "{quote:?}");
    }
    assert_eq!(meeting.ungrounded, 0);
    meeting
}

/// A line for each item: its kind, `?` if it is not queued, its text, and the details that it has.
fn summary(meeting: &Meeting) -> Vec<String> {
    let line = |item: &canon_minutes::Item| {
        let details = [
            item.owner.as_ref().map(|owner| format!(" @{owner}")),
            item.due.map(|due| format!(" due {due}")),
            item.why.as_ref().map(|why| format!(" | why {why}")),
            item.rejected.first().map(|rejected| format!(" | not {rejected}")),
        ];
        let details: String = details.into_iter().flatten().collect();
        format!("{:?}{} {}{details}", item.kind, if item.queued { ":" } else { "?" }, item.text)
    };
    meeting.items.iter().map(line).collect()
}

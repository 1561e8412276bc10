//! The table of the present on top of a log. Rows that a person typed into it are kept, just below it.

use std::borrow::Cow;
use std::ops::Range;

use canon_text::Language;
use canon_text::fold::one_line;

use super::edit::{Edit, Part};
use crate::format::block::Heading;
use crate::format::escape::{escape_markdown, unescape};
use crate::format::scan::{self, line_end, lines_starting};
use crate::format::template::{columns, table_head};
use crate::model::{Id, Kind, Log, Status, key};
use crate::replay::{Canon, NodeIx};

/// The cells of a row around its id, escaped.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Row<'a> {
    first: Cow<'a, str>,
    node: NodeIx,
    rest: Cow<'a, str>,
}

fn row(canon: &Canon, log: Log, node: NodeIx, wording: NodeIx) -> Option<Row<'_>> {
    let entry = canon.state.entry(&canon.logs, wording);
    let heading = Heading::parse(std::str::from_utf8(canon.logs.first_line(entry)).ok()?)?;
    let cell = |key: &str| {
        canon.logs.with_block(entry, |block| escape_markdown(&one_line(block.values(key).next().unwrap_or_default())))
    };
    let (first, rest) = match log {
        Log::Tasks => (cell(key::OWNER).into(), format!("{} | {}", heading.title, cell(key::DUE)).into()),
        Log::Glossary => (heading.title.into(), cell(key::DEFINITION).into()),
        Log::People => (heading.title.into(), cell(key::ROLE).into()),
        _ => {
            let renamed = canon.state.renamed.get(&*unescape(heading.topic));
            (renamed.map_or(heading.topic.into(), |name| escape_markdown(name).into()), heading.title.into())
        }
    };
    Some(Row { first, node, rest })
}

fn draw(canon: &Canon, log: Log, columns: &[String], newline: &str) -> String {
    let present =
        canon.nodes(|kind, status| kind == log.usual_kind() && (status.binds() || status == Status::Contested));
    let mut rows: Vec<Row> =
        present.filter_map(|node| row(canon, log, node, canon.state.nodes[node].wording)).collect();
    rows.sort_unstable();
    let mut table = table_head(columns, newline);
    for Row { first, node, rest } in &rows {
        let flag = if canon.status(*node) == Status::Contested { " ⚠️ *(contested)*" } else { "" };
        table.extend(["| ", first, " | ", canon.id(*node).as_str(), flag, " | ", rest, " |", newline]);
    }
    table
}

pub(crate) fn cells(line: &str) -> Option<Vec<&str>> {
    let inside = line.trim_ascii().strip_prefix('|')?.strip_suffix('|')?;
    let mut escaped = false;
    let divides = |c: char| {
        let divides = c == '|' && !escaped;
        escaped = c == '\\' && !escaped;
        divides
    };
    Some(inside.split(divides).map(str::trim_ascii).collect())
}

/// Whether canon drew this row at some time. Anything else holds words of someone's own.
fn was_drawn(canon: &Canon, log: Log, line: &str) -> bool {
    let cells = cells(line).unwrap_or_default();
    let [first, id, rest @ ..] = &cells[..] else { return false };
    let Some(id) = Id::parse(id.trim_end_matches(" ⚠️ *(contested)*")) else { return false };
    let names_a_topic = |name: &str| {
        let name = unescape(name);
        // A merge that was undone no longer renames anything, but its name was drawn once.
        let was_moved_to = || canon.nodes(|kind, _| kind == Kind::Topic).any(|node| canon.own_text(node).topic == name);
        log == Log::Decisions
            && (canon.state.renamed.iter().any(|(from, to)| *from == name || *to == name) || was_moved_to())
    };
    canon.state.with_id(&id).any(|node| {
        let wordings = canon.state.reach(node, |ties| &ties.corrected_by);
        matches!(canon.status(node), Status::Altered | Status::Redacted)
            || wordings
                .into_iter()
                .filter_map(|wording| row(canon, log, node, wording))
                .any(|drawn| drawn.rest == rest.join(" | ") && (drawn.first == *first || names_a_topic(first)))
    })
}

/// From the table's first line to the next heading or sealed record.
pub(super) fn find(canon: &Canon, log: Log) -> Option<Range<usize>> {
    let (file, bytes) = canon.logs.file(log).filter(|_| log != Log::Verdicts)?;
    let heads: Vec<_> = Language::ALL.iter().filter_map(|&language| columns(log, language)).collect();
    let is_head = |&at: &usize| {
        let line = scan::decode(&bytes[at..line_end(bytes, at)]);
        cells(&line).is_some_and(|cells| heads.iter().any(|head| *head == cells))
    };
    let start = lines_starting(bytes, "|").find(is_head)?;
    let mut sealed = canon.logs.entries_in(file).iter().filter(|entry| entry.sealed.is_some());
    let limit = sealed.find(|entry| entry.span.end > start).map_or(bytes.len(), |entry| entry.span.start.max(start));
    Some(start..lines_starting(&bytes[start..limit], "## ").next().map_or(limit, |at| start + at))
}

pub(super) fn redraw(
    canon: &Canon,
    log: Log,
    region: Range<usize>,
    language: Language,
    newline: &str,
) -> (Option<Edit>, Vec<usize>) {
    let (Some((file, bytes)), Some(columns)) = (canon.logs.file(log), columns(log, language)) else {
        return (None, Vec::new());
    };
    let table = draw(canon, log, &columns, newline);
    if region.is_empty() {
        let limit = canon.logs.entries_in(file).first().map_or(bytes.len(), |entry| entry.span.start);
        let at = lines_starting(&bytes[..limit], "## ").next().map_or(limit, |heading| line_end(bytes, heading));
        let bytes = format!("{newline}{table}{newline}").into();
        return (Some(Edit { part: Part::Table, range: at..at, bytes }), Vec::new());
    }

    let fresh: foldhash::HashSet<&[u8]> = table.lines().map(str::as_bytes).collect();
    let (mut kept, mut foreign_rows) = (Vec::new(), Vec::new());
    let (mut at, mut end, mut kept_until_end) = (region.start, region.start, 0);
    let mut number = 0;
    while at < region.end {
        let line = &bytes[at..line_end(bytes, at)];
        let is_rule = number == 1 && line.iter().all(|byte| b"|-: \r\n".contains(byte));
        let is_row = number > 1 && line.starts_with(b"|");
        let is_known = || fresh.contains(line.trim_ascii_end()) && !line.starts_with(b"|-");
        if number == 0 || is_rule || is_row && (is_known() || was_drawn(canon, log, &scan::decode(line))) {
            (end, kept_until_end) = (at + line.len(), kept.len());
        } else {
            foreign_rows.extend(is_row.then_some(at));
            kept.extend_from_slice(line);
        }
        at += line.len();
        number += 1;
    }
    // Without a blank line, Markdown would show what follows as more rows of the table.
    let needs_gap = !kept[..line_end(&kept, 0)].trim_ascii().is_empty();
    let mut redrawn = table.into_bytes();
    redrawn.extend(if needs_gap { newline } else { "" }.bytes());
    redrawn.extend(&kept[..kept_until_end]);
    let lines = |text| <[u8]>::split(<[u8]>::trim_ascii_end(text), |&byte| byte == b'\n').map(<[u8]>::trim_ascii_end);
    let same = !needs_gap && lines(&redrawn).eq(lines(&bytes[region.start..end]));
    ((!same).then_some(Edit { part: Part::Table, range: region.start..end, bytes: redrawn }), foreign_rows)
}

//! Findings in a log, and the lines that they stand on.

use canon_text::Message;

use crate::format::scan::line_end;
use crate::model::{Finding, Log};
use crate::replay::Canon;

/// A finding whose line is still a byte offset.
pub(super) struct Fault {
    pub log: Log,
    offset: usize,
    pub finding: Finding,
}

pub(super) fn fault(log: Log, offset: usize, rule: &str, problem: Message, hint: Message) -> Fault {
    Fault { log, offset, finding: Finding::of(rule, log.file_name(), 1, problem).advising(hint) }
}

/// Turns offsets into lines, in one pass over each log.
pub(super) fn locate(canon: &Canon, mut faults: Vec<Fault>) -> Vec<Finding> {
    faults.sort_by_key(|fault| (fault.log, fault.offset));
    let mut counted = (Log::Decisions, 0, 1);
    let place = |Fault { log, offset, mut finding }: Fault| {
        let bytes = canon.logs.file(log).map_or(&[][..], |(_, bytes)| bytes);
        let (from, line) = if counted.0 == log { (counted.1, counted.2) } else { (0, 1) };
        finding.line = line + memchr::memchr_iter(b'\n', &bytes[from..offset]).count();
        counted = (log, offset, finding.line);
        let excerpt = &bytes[offset..line_end(bytes, offset)];
        finding.excerpt = (!["missing", "removed"].contains(&finding.rule.as_str()))
            .then(|| String::from_utf8_lossy(excerpt).trim_end().into());
        finding
    };
    faults.into_iter().map(place).collect()
}

//! Edits on the bytes of a log.

use crate::format::scan::lines_starting;
use crate::model::Log;
use crate::replay::Canon;

pub(super) fn current(canon: &Canon) -> Vec<Vec<u8>> {
    Log::ALL.map(|log| canon.logs.file(log).map(|(_, bytes)| bytes.to_vec()).unwrap_or_default()).into()
}

/// Replaces spans of a log, given in order, and adds entries at its end.
pub(super) fn splice(log: &[u8], edits: Vec<(std::ops::Range<usize>, &[u8])>, added: &[&[u8]]) -> Vec<u8> {
    let is_crlf = log.windows(2).any(|pair| pair == b"\r\n");
    let newline: &[u8] = if is_crlf { b"\r\n" } else { b"\n" };
    let put = |out: &mut Vec<u8>, text: &[u8]| {
        for line in text.split_inclusive(|&byte| byte == b'\n') {
            out.extend([line.trim_ascii_end(), newline].concat());
        }
    };
    let (mut out, mut done) = (Vec::new(), 0);
    for (span, text) in edits {
        out.extend(&log[done.min(span.start)..span.start]);
        put(&mut out, text);
        // An entry that goes takes its blank line with it.
        let leaves_a_gap = text.is_empty() && out.ends_with(&newline.repeat(2)) && log[span.end..].starts_with(newline);
        done = done.max(span.end + if leaves_a_gap { newline.len() } else { 0 });
    }
    let closing = lines_starting(&log[done..], "<!-- prettier-ignore-end").last();
    let end = closing.map_or(log.len(), |at| done + at);
    out.extend(&log[done..end]);
    for text in added {
        out.extend(if out.ends_with(b"\n") { &[] } else { newline });
        put(&mut out, text);
        out.extend(newline);
    }
    [&out, &log[end..]].concat()
}

//! Turns faults into findings with a line and a column, and into the corrected text.

use std::ops::Range;

use canon_log::Finding;
use canon_text::script::{head, tail};

use crate::draft::Draft;
use crate::fault::Fault;
use crate::page::Page;
use crate::secret::{blanked, without_secrets};
use crate::stated::{Compared, Touch};

/// An excerpt has at most this many characters of its line before the finding. If there were more, it starts with `…`.
pub const EXCERPT_LEAD: usize = 80;
const EXCERPT_REST: usize = 76;

/// What a check found.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Report {
    /// The findings, in the order of the text.
    pub findings: Vec<Finding>,
    /// How many of them have a certain fix.
    pub fixable: usize,
    /// The draft with those fixes made and no other byte changed, if there are any.
    pub fixed: Option<String>,
    /// The valid decisions that the draft speaks of, in the order of the text.
    pub touches: Vec<Touch>,
    /// How many sentences were past [`MOST_SENTENCES`](crate::MOST_SENTENCES), and so were compared only by their words.
    pub unaided: usize,
}

impl Report {
    pub(crate) fn new(draft: &Draft, page: &Page, mut faults: Vec<Fault>, compared: Compared) -> Self {
        faults.sort_by_key(|fault| (fault.range.start, fault.rule));
        let shown = blanked(page);
        let clean = |message| if page.secrets.is_empty() { message } else { without_secrets(message) };
        let mut findings = Vec::with_capacity(faults.len());
        let mut fixes: Vec<(Range<usize>, String)> = Vec::new();
        let mut counted = (0, 1);
        for Fault { rule, severity, range, message, hint, fix } in faults {
            let number = page.line_at(range.start);
            let line = page.line(number);
            let (from, column) = if counted.0 >= line.start { counted } else { (line.start, 1) };
            counted = (range.start, column + page.text[from..range.start].chars().count());

            let finding = Finding::of(rule, draft.path, number, clean(message));
            let mut finding = hint.map(clean).into_iter().fold(finding, Finding::advising);
            (finding.severity, finding.column) = (severity, counted.1);
            finding.excerpt = Some(excerpt(&shown[line.start..range.start], &shown[range.start..line.end]));
            findings.push(finding);

            let is_free = !page.is_verbatim(range.start)
                && !page.touches_a_template(&range)
                && fixes.last().is_none_or(|(last, _)| last.end <= range.start);
            fixes.extend(fix.filter(|fix| is_free && *fix != page.text[range.clone()]).map(|fix| (range, fix)));
        }
        let bom = &draft.text[..draft.text.len() - page.text.len()];
        let fixed = (!fixes.is_empty()).then(|| apply(bom, page.text, &fixes));
        Self { findings, fixable: fixes.len(), fixed, touches: compared.touches, unaided: compared.unaided }
    }
}

fn excerpt(before: &str, after: &str) -> String {
    let after = after.trim_end_matches(['\r', '\n']);
    let (lead, rest) = (tail(before, EXCERPT_LEAD), head(after, EXCERPT_REST));
    let cut = |part: &str, whole: &str| if part.len() < whole.len() { "…" } else { "" };
    [cut(lead, before), lead, rest, cut(rest, after)].concat()
}

fn apply(bom: &str, text: &str, fixes: &[(Range<usize>, String)]) -> String {
    let (mut fixed, mut from) = (String::from(bom), 0);
    for (range, replacement) in fixes {
        fixed.extend([&text[from..range.start], replacement]);
        from = range.end;
    }
    fixed + &text[from..]
}

//! The parts of a draft that a program reads: template tags, components, and the code in MDX.

use std::ops::Range;

use canon_text::script::{head, leading};

/// Openings and their closings: Jekyll's block of code first, then Liquid, Jinja, Hugo, Handlebars, ERB and PHP.
const TAGS: [(&str, &str); 7] = [
    ("{% highlight", "endhighlight %}"),
    ("{%", "%}"),
    ("{{", "}}"),
    ("{#", "}"),
    ("${", "}"),
    ("<%", "%>"),
    ("<?", "?>"),
];
const LONGEST_COMPONENT: usize = 2000;
const LONGEST_PLACEHOLDER: usize = 60;

/// Where they stand, in order and apart. `prose` is the text with its code hidden.
pub(crate) fn find(text: &str, prose: &str, line_starts: &[usize], is_mdx: bool) -> Vec<Range<usize>> {
    let mut found = tags(text, prose);
    if is_mdx {
        found.extend(expressions(prose));
        found.extend(modules(text, prose, line_starts));
    }
    found.sort_by_key(|range| range.start);
    found.dedup_by(|later, earlier| {
        let overlaps = later.start < earlier.end;
        earlier.end = if overlaps { earlier.end.max(later.end) } else { earlier.end };
        overlaps
    });
    found
}

/// Finds the next closing mark, and searches no stretch of the text twice.
#[derive(Clone, Copy, Default)]
struct Closing {
    end: usize,
    is_missing: bool,
}

impl Closing {
    fn after(&mut self, at: usize, search: impl FnOnce() -> Option<usize>) -> Option<usize> {
        if self.end <= at && !self.is_missing {
            let length = search();
            *self = Self { end: at + length.unwrap_or(0), is_missing: length.is_none() };
        }
        (!self.is_missing).then_some(self.end)
    }
}

fn tags(text: &str, prose: &str) -> Vec<Range<usize>> {
    let (mut found, mut closings, mut bracket) =
        (Vec::<Range<usize>>::new(), [Closing::default(); TAGS.len()], Closing::default());
    for at in memchr::memchr3_iter(b'{', b'<', b'$', prose.as_bytes()) {
        if found.last().is_some_and(|last| at < last.end) {
            continue;
        }
        let rest = &text[at..];
        let mut opened = TAGS.iter().zip(&mut closings).filter(|((open, _), _)| rest.starts_with(open));
        let tag = opened.find_map(|((_, close), closing)| closing.after(at, || Some(rest.find(close)? + close.len())));
        let component = || {
            rest.strip_prefix("</")
                .or(rest.strip_prefix('<'))
                .filter(|name| name.starts_with(|c: char| c.is_ascii_uppercase()))?;
            // The arrow of a function closes nothing.
            let close =
                || rest.match_indices('>').find(|&(end, _)| !rest[..end].ends_with('=')).map(|(end, _)| end + 1);
            bracket.after(at, close).filter(|end| end - at <= LONGEST_COMPONENT)
        };
        let placeholder = || {
            let inside = head(rest.strip_prefix('{')?, LONGEST_PLACEHOLDER);
            let name = leading(inside, |c| c.is_alphanumeric() || "_-.".contains(c));
            inside[name.len()..].starts_with('}').then_some(at + name.len() + 2)
        };
        found.extend(tag.or_else(component).or_else(placeholder).map(|end| at..end));
    }
    found
}

/// In MDX all that stands in braces is JavaScript.
fn expressions(prose: &str) -> Vec<Range<usize>> {
    let (mut found, mut open) = (Vec::new(), Vec::new());
    for at in memchr::memchr2_iter(b'{', b'}', prose.as_bytes()).filter(|&at| !prose[..at].ends_with('\\')) {
        if prose[at..].starts_with('{') {
            open.push(at);
        } else {
            found.extend(open.pop().map(|start| start..at + 1));
        }
    }
    found
}

/// An `import` or an `export` runs to the next blank line outside brackets.
fn modules(text: &str, prose: &str, line_starts: &[usize]) -> Vec<Range<usize>> {
    let (mut found, mut depth) = (Vec::new(), None::<usize>);
    let mut starts_block = true;
    for (index, &at) in line_starts.iter().enumerate() {
        let line = &text[at..line_starts.get(index + 1).copied().unwrap_or(text.len())];
        let is_blank = line.trim().is_empty();
        let opens = starts_block && ["import ", "export "].iter().any(|word| prose[at..].starts_with(word));
        depth = depth.filter(|&depth| depth > 0 || !is_blank).or(opens.then_some(0));
        if let Some(depth) = &mut depth {
            *depth =
                (*depth + line.matches(['(', '[', '{']).count()).saturating_sub(line.matches([')', ']', '}']).count());
            found.push(at..at + line.len());
        }
        starts_block = is_blank || line.starts_with("---") || line.starts_with('#');
    }
    found
}

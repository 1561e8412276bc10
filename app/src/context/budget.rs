//! Fits sections of lines into a number of characters and of tokens.

use canon_log::{Brief, Id, Top};
use canon_text::harmless;

#[derive(serde::Serialize, schemars::JsonSchema)]
pub struct Context {
    pub text: String,
    /// An estimate, which errs on the high side.
    tokens: usize,
    /// How many records did not fit.
    left_out: usize,
}

/// Characters as JavaScript counts them, and hundredths of a token.
#[derive(Clone, Copy)]
pub struct Size(pub usize, pub usize);

impl Size {
    fn of(text: &str) -> Self {
        let cost = |c: char| match c {
            ' ' => 5,
            _ if c.is_ascii_alphabetic() => 28,
            _ if c.is_ascii() => 70,
            _ => 130,
        };
        Self(text.encode_utf16().count(), text.chars().map(cost).sum())
    }

    fn minus(self, other: Self) -> Option<Self> {
        Some(Self(self.0.checked_sub(other.0)?, self.1.checked_sub(other.1)?))
    }

    fn percent(self, share: usize) -> Self {
        Self(self.0 / 100 * share, self.1 / 100 * share)
    }
}

pub struct Section {
    title: String,
    /// What it may take before every other section has had its turn, in percent.
    share: usize,
    /// Each with its record, and ready to be joined.
    lines: Vec<(Option<Id>, String)>,
    /// How many there are, and what they are called when some are left out.
    total: Option<(usize, &'static str)>,
    shown: Vec<usize>,
    read: usize,
}

impl Section {
    pub fn new(title: &str, share: usize, lines: impl Iterator<Item = (Option<Id>, String)>) -> Self {
        let lines = lines.map(|(id, line)| (id, harmless(&line).into())).collect();
        Self { title: format!("\n## {title}\n"), share, lines, total: None, shown: Vec::new(), read: 0 }
    }

    pub fn of(
        title: &str,
        share: usize,
        noun: &'static str,
        top: &Top<Brief>,
        line: impl Fn(&Brief) -> String,
    ) -> Self {
        let lines = top.first.iter().map(|brief| (Some(brief.id.clone()), line(brief)));
        Self::new(title, share, lines).counted(top.total, noun)
    }

    /// Has it said how many of `total` were left out.
    pub fn counted(self, total: usize, noun: &'static str) -> Self {
        Self { total: Some((total, noun)), ..self }
    }
}

/// Fills the budget with whole lines: each section up to its share, and then in order with what is left.
pub fn fit(mut sections: Vec<Section>, budget: Size, frames: [(String, String); 2]) -> Context {
    let left_out = |sections: &[Section], placed: &dyn Fn(&Section) -> usize| {
        let gaps =
            sections.iter().filter_map(|section| section.total.map(|(total, noun)| (total - placed(section), noun)));
        let gaps: Vec<_> = gaps.filter(|(count, _)| *count > 0).collect();
        let listed: Vec<_> = gaps.iter().map(|(count, noun)| format!("{count} {noun}")).collect();
        let sentence =
            if gaps.is_empty() { String::new() } else { format!("Left out for space: {}.\n", listed.join(", ")) };
        (sentence, gaps.iter().map(|(count, _)| count).sum::<usize>())
    };
    let (at_worst, everything) = left_out(&sections, &|_| 0);
    let room_within =
        |(opening, closing): &(String, String)| budget.minus(Size::of(&format!("{opening}\n\n{at_worst}{closing}")));
    // The full frame is not worth it where it would leave no room for records.
    let roomy = frames.iter().find(|frame| room_within(frame).and_then(|room| room.minus(Size(400, 12_000))).is_some());
    let frame = roomy.unwrap_or(&frames[1]);
    let Some(whole) = room_within(frame) else {
        return Context { text: String::new(), tokens: 0, left_out: everything };
    };

    let (mut room, mut placed) = (whole, std::collections::HashSet::new());
    for by_share in [true, false] {
        for section in &mut sections {
            let mut allowance = if by_share { whole.percent(section.share) } else { room };
            while let Some((id, line)) = section.lines.get(section.read) {
                let size = Size::of(&format!("{}{line}", if section.shown.is_empty() { &section.title } else { "" }));
                match (allowance.minus(size), room.minus(size)) {
                    _ if id.as_ref().is_some_and(|id| placed.contains(id)) => {}
                    (Some(own), Some(all)) => {
                        (allowance, room) = (own, all);
                        section.shown.push(section.read);
                        placed.extend(id.clone());
                    }
                    _ => break,
                }
                section.read += 1;
            }
        }
    }
    let (sentence, left_out) = left_out(&sections, &|section| section.read);
    let mut text = frame.0.clone();
    for section in sections.iter().filter(|section| !section.shown.is_empty()) {
        let lines: String = section.shown.iter().map(|&line| section.lines[line].1.as_str()).collect();
        text.extend([&section.title, lines.trim_end_matches([',', ' ', '\n']), "\n"]);
    }
    text = format!("{text}\n{sentence}{}", frame.1.trim_end());
    Context { tokens: Size::of(&text).1.div_ceil(100), text, left_out }
}

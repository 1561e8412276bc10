//! Fits sections of lines into a number of characters and of tokens.

use std::collections::HashSet;

use canon_log::{Brief, Id};
use canon_text::harmless;
use chrono::NaiveDate;

use super::line::{Detail, line_with};

/// The most that the reasons for the work at hand may add, in percent.
const WORK_DETAILS: usize = 40;

#[derive(serde::Serialize, schemars::JsonSchema)]
pub struct Context {
    pub text: String,
    /// An estimate, which errs on the high side.
    tokens: usize,
    /// How many records did not fit.
    left_out: usize,
    /// The records in the text that may bear on the work that was named: those that govern its paths, then the nearest.
    pub(super) relevant: Vec<Id>,
    #[serde(skip)]
    pub(super) has_every_decision: bool,
}

/// Characters as JavaScript counts them, and hundredths of a token.
#[derive(Clone, Copy)]
pub struct Size(pub usize, pub usize);

impl Size {
    /// Under Claude Code's cap of 10,000 characters, and Codex's of about 2,500 tokens.
    pub const DEFAULT: Self = Self(9000, 230_000);

    pub fn of(text: &str) -> Self {
        let cost = |c: char| match c {
            ' ' => 5,
            _ if c.is_ascii_alphabetic() => 28,
            _ if c.is_ascii() => 70,
            _ => 130,
        };
        Self(text.encode_utf16().count(), text.chars().map(cost).sum())
    }

    pub fn minus(self, other: Self) -> Option<Self> {
        Some(Self(self.0.checked_sub(other.0)?, self.1.checked_sub(other.1)?))
    }

    fn percent(self, share: usize) -> Self {
        Self(self.0 / 100 * share, self.1 / 100 * share)
    }
}

/// Which sections are filled first.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Need {
    /// What bears on the work at hand. It alone has its reasons before every decision has a line.
    Work,
    Pinned,
    Decisions,
    Other,
}

struct Line {
    id: Option<Id>,
    /// Ready to be joined. A record has one for each [`Detail`], and each is the one before it with more at its end.
    forms: Vec<String>,
    shown: Option<usize>,
}

pub struct Section {
    title: String,
    need: Need,
    /// What it may take before every other section has had its turn, in percent.
    share: usize,
    lines: Vec<Line>,
    /// How many there are, and what they are called when some are left out.
    total: Option<(usize, &'static str)>,
}

impl Section {
    pub fn new(title: &str, share: usize, lines: impl IntoIterator<Item = String>) -> Self {
        let lines = lines.into_iter().map(|line| Line { id: None, forms: vec![harmless(&line).into()], shown: None });
        Self { title: format!("\n## {title}\n"), need: Need::Other, share, lines: lines.collect(), total: None }
    }

    pub fn of(title: &str, share: usize, briefs: &[Brief], today: NaiveDate) -> Self {
        let line = |brief: &Brief| {
            let forms = Detail::ALL.map(|detail| harmless(&line_with(brief, detail, today)).into());
            Line { id: Some(brief.id.clone()), forms: forms.into(), shown: None }
        };
        Self { lines: briefs.iter().map(line).collect(), ..Self::new(title, share, None) }
    }

    /// Has it said how many of `total` were left out.
    pub fn counted(self, total: usize, noun: &'static str) -> Self {
        Self { total: Some((total, noun)), ..self }
    }

    pub fn needed(self, need: Need) -> Self {
        Self { need, ..self }
    }

    fn missing(&self, placed: &HashSet<Id>) -> usize {
        let is_given = |line: &&Line| line.shown.is_some() || line.id.as_ref().is_some_and(|id| placed.contains(id));
        self.total.map_or(0, |(total, _)| total.saturating_sub(self.lines.iter().filter(is_given).count()))
    }
}

struct Filling {
    room: Size,
    placed: HashSet<Id>,
}

impl Filling {
    fn take(&mut self, allowance: &mut Size, text: &str) -> bool {
        let size = Size::of(text);
        let left = allowance.minus(size).zip(self.room.minus(size));
        left.map(|left| (*allowance, self.room) = left).is_some()
    }

    /// Adds lines in their shortest form, until one does not fit.
    fn add(&mut self, section: &mut Section, mut allowance: Size) {
        let mut title = if section.lines.iter().any(|line| line.shown.is_some()) { "" } else { &section.title };
        for line in section.lines.iter_mut().filter(|line| line.shown.is_none()) {
            if line.id.as_ref().is_some_and(|id| self.placed.contains(id)) {
                continue;
            }
            if !self.take(&mut allowance, &format!("{title}{}", line.forms[0])) {
                return;
            }
            (line.shown, title) = (Some(0), "");
            self.placed.extend(line.id.clone());
        }
    }

    /// Lengthens the lines that are shown, all by one step before any by two, until one does not fit.
    fn lengthen(&mut self, sections: &mut [Section], up_to: Need, mut allowance: Size) {
        for form in 1..Detail::ALL.len() {
            let lines = sections.iter_mut().filter(|section| section.need <= up_to).flat_map(|it| &mut it.lines);
            for line in lines.filter(|line| line.shown == Some(form - 1) && form < line.forms.len()) {
                let more = line.forms[form].strip_prefix(line.forms[form - 1].trim_end());
                if !self.take(&mut allowance, more.unwrap_or(&line.forms[form]).trim_end()) {
                    return;
                }
                line.shown = Some(form);
            }
        }
    }
}

/// Fills the budget with whole lines: each section up to its share, then the decisions, their reasons, and the rest.
///
/// The text stands within the first of the `frames` that leaves room for records, or else within the last.
pub fn fit(mut sections: Vec<Section>, budget: Size, frames: &[(String, String)]) -> Context {
    let left_out = |sections: &[Section], placed: &HashSet<Id>| {
        let gaps = sections.iter().filter_map(|section| Some((section.missing(placed), section.total?.1)));
        let gaps: Vec<_> = gaps.filter(|(count, _)| *count > 0).collect();
        let listed: Vec<_> = gaps.iter().map(|(count, noun)| format!("{count} {noun}")).collect();
        let sentence =
            if gaps.is_empty() { String::new() } else { format!("Left out for space: {}.\n", listed.join(", ")) };
        (sentence, gaps.iter().map(|(count, _)| count).sum::<usize>())
    };
    let (at_worst, everything) = left_out(&sections, &HashSet::new());
    let room_within =
        |(opening, closing): &(String, String)| budget.minus(Size::of(&format!("{opening}\n\n{at_worst}{closing}")));
    let roomy = frames.iter().find(|frame| room_within(frame).and_then(|room| room.minus(Size(400, 12_000))).is_some());
    let Some((frame, whole)) = roomy.or(frames.last()).and_then(|frame| Some((frame, room_within(frame)?))) else {
        let (text, relevant) = Default::default();
        return Context { text, tokens: 0, left_out: everything, relevant, has_every_decision: false };
    };

    let mut filling = Filling { room: whole, placed: HashSet::new() };
    for section in sections.iter_mut().filter(|section| section.need <= Need::Pinned) {
        filling.add(section, whole.percent(section.share));
    }
    filling.lengthen(&mut sections, Need::Work, whole.percent(WORK_DETAILS));
    for section in sections.iter_mut().filter(|section| section.need > Need::Pinned) {
        filling.add(section, whole.percent(section.share));
    }
    let mut has_every_decision = true;
    for section in sections.iter_mut().filter(|section| section.need <= Need::Decisions) {
        filling.add(section, whole);
        has_every_decision &= section.missing(&filling.placed) == 0;
    }
    let up_to = if has_every_decision { Need::Other } else { Need::Work };
    filling.lengthen(&mut sections, up_to, whole);
    sections.iter_mut().for_each(|section| filling.add(section, whole));
    filling.lengthen(&mut sections, up_to, whole);

    let (sentence, left_out) = left_out(&sections, &filling.placed);
    let (mut text, mut relevant) = (frame.0.clone(), Vec::new());
    for section in &sections {
        let shown = || section.lines.iter().filter_map(|line| Some((&line.id, line.forms[line.shown?].as_str())));
        let lines: String = shown().map(|(_, form)| form).collect();
        if !lines.is_empty() {
            text.extend([&section.title, lines.trim_end_matches([',', ' ', '\n']), "\n"]);
        }
        relevant.extend(shown().filter(|_| section.need == Need::Work).filter_map(|(id, _)| id.clone()));
    }
    text = format!("{text}\n{sentence}{}", frame.1).trim().into();
    Context { tokens: Size::of(&text).1.div_ceil(100), text, left_out, relevant, has_every_decision }
}

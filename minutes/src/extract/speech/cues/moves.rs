//! The moves that every language has a pattern for.

use std::ops::Range;
use std::sync::OnceLock;

use regex::Regex;

use crate::model::prose::regex;

/// A pattern over a lower-case sentence, compiled when it is first needed.
///
/// Line breaks and their indents are ignored, `\b` is an ASCII word boundary, and `;` is the end of a clause.
pub(crate) struct Cue {
    pattern: &'static str,
    compiled: OnceLock<Regex>,
}

pub(crate) const fn cue(pattern: &'static str) -> Cue {
    Cue { pattern, compiled: OnceLock::new() }
}

impl Cue {
    pub fn regex(&self) -> &Regex {
        self.compiled.get_or_init(|| {
            let joined: String = self.pattern.lines().map(str::trim_start).collect();
            regex(&joined.replace(r"\b", r"(?-u:\b)").replace(';', "(?:[ ,.!?、。]|$)"))
        })
    }

    /// Whether pattern and text are both ASCII or both not, which spares compiling one for another script.
    pub fn may_fit(&self, text: &str) -> bool {
        self.pattern.is_ascii() == text.is_ascii()
    }

    pub fn is_in(&self, text: &str) -> bool {
        self.regex().is_match(text)
    }

    pub fn find(&self, text: &str) -> Option<Range<usize>> {
        self.regex().find(text).map(|found| found.range())
    }
}

pub(crate) struct Cues {
    /// Opening words that carry nothing: "okay so um".
    pub filler: Cue,
    /// Opening words that an item's text does without: "I think we should".
    pub preamble: Cue,
    /// An opening reaction to what was just heard: "oh no".
    pub exclamation: Cue,
    pub question: Cue,
    /// Heard, which need not mean agreed: "yeah".
    pub yes: Cue,
    /// "Sounds good".
    pub agreement: Cue,
    /// Closes on something said before: "let's do that".
    pub closure: Cue,
    /// Names what all agree on, which follows it: "we have consensus on".
    pub consensus: Cue,
    /// Calls for objections: "does anyone disagree with".
    pub poll: Cue,
    /// Answers that there are none: "none from me".
    pub waiver: Cue,
    /// Opens a summing up: "so".
    pub result: Cue,
    /// Makes what follows uncertain: "if", "probably".
    pub hedge: Cue,
    /// Turns down, or takes back, what was just suggested or asked.
    pub objection: Cue,
    /// "How about".
    pub proposal: Cue,
    /// Chooses, and says what: "we'll go with".
    pub ruling: Cue,
    /// Has the shape of a ruling, but needs someone to take it as one: "then it's a rental".
    pub conclusion: Cue,
    /// Tells of the past, or only comments, and so settles nothing.
    pub remark: Cue,
    /// The grammar of how things are to be: "only", "from June", "has to", a plain present of resolve.
    pub policy: Cue,
    /// Opens an answer to what the others have said: "right, so".
    pub uptake: Cue,
    /// The past tense.
    pub past: Cue,
    /// A number or an amount.
    pub figure: Cue,
    /// Takes news badly: "oh no".
    pub dismay: Cue,
    /// "Scratch that".
    pub reversal: Cue,
    /// Changes course without saying so: "actually", "instead".
    pub second_thought: Cue,
    /// Brings news that may upset a choice: "hang on".
    pub setback: Cue,
    /// "We haven't decided".
    pub undecided: Cue,
    /// Recaps, wishes and suppositions.
    pub aside: Cue,
    /// The running of the meeting itself.
    pub procedure: Cue,
    /// "I'll".
    pub commitment: Cue,
    /// Makes a commitment or a request without a date a piece of work.
    pub work: Cue,
    /// "Could you".
    pub request: Cue,
    /// Asks who will do it: "any volunteers".
    pub call_for_hands: Cue,
    /// Answers that call: "me".
    pub raised_hand: Cue,
    /// "On it".
    pub acceptance: Cue,
    /// Work for nobody in particular: "someone has to".
    pub need: Cue,
    /// "Because".
    pub cause: Cue,
    /// A trouble or an advantage, which is how reasons are mostly spoken.
    pub ground: Cue,
    /// Points at something said before: "those".
    pub pointer: Cue,
}

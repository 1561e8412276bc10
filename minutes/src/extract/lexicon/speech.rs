//! The moves of a conversation, for which every language has a pattern.

use serde::Deserialize;

use super::Cue;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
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
    /// Ends a sentence where speech recognition wrote no stop.
    #[serde(default)]
    pub sentence_end: Cue,
    /// Makes a ruling a choice between things, and not a mere "let's".
    pub settles: Cue,
    /// Shows that a ruling is meant to last: "from now on", or a sum of money.
    pub lasting: Cue,
    /// Shows that it is for the moment, for the speaker alone, or only about talking again.
    pub passing: Cue,
    /// Talk of what to eat, near which a ruling is only a "possibly" unless it is meant to last.
    pub small_talk: Cue,
    /// Microphones and screens, which are the running of the meeting unless a ruling is about them.
    pub equipment: Cue,
    /// Recalls what was agreed before: "I was supposed to".
    pub recap: Cue,
    /// Follows words that were someone else's, or an example: "they said".
    #[serde(default)]
    pub quoted: Cue,
    /// Marks what a choice is about, in a language that may leave that unsaid.
    #[serde(default)]
    pub subject: Cue,
    /// Promises only to be somewhere, or to think, which is no work: "I'll be off".
    pub absence: Cue,
    /// Makes a date a deadline: "by".
    pub deadline: Cue,
    /// An "I" that the grammar could do without, and so takes on work.
    #[serde(default)]
    pub first_person: Cue,
    /// Shows that an item's text is still speech.
    pub raw: Cue,
}

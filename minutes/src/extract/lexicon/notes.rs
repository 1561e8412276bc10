//! The cues of written notes. A language has those that its grammar calls for.

use serde::Deserialize;

use super::Cue;

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Notes {
    /// Sets only the tense or the politeness of the noun before it.
    pub ending: Cue,
    /// Says outright that something was decided.
    pub decided: Cue,
    /// The same, in a sentence that goes on.
    pub decided_midway: Cue,
    /// Sounds like a choice, as ordinary discussion may.
    pub chosen: Cue,
    /// Makes a decision a wish, a condition or a denial.
    pub unreal: Cue,
    /// "Probably", or hearsay.
    pub hedge: Cue,
    /// "Last time".
    pub earlier: Cue,
    /// The running of the meeting itself: "the minutes were approved".
    pub procedure: Cue,
    /// Those who can decide: "the board".
    pub group: Cue,
    /// Asks for work.
    pub to_do: Cue,
    /// Is work if it has an owner or a date.
    pub planned: Cue,
    /// A deadline.
    pub soon: Cue,
    pub question: Cue,
    /// Fills an empty slot, and is written without spaces: "none yet".
    pub nothing: Cue,
    /// "No decisions were made".
    pub no_items: Cue,
    /// "Not decided".
    pub undecided: Cue,
    /// Stands where a decision should, and only puts it off: "deferred to next week".
    pub put_off: Cue,
    /// The status of a decision that does not hold yet.
    pub open_status: Cue,
    /// The status of work that is over, without spaces.
    pub finished: Cue,
    /// Any other status of work, without spaces: "in progress".
    pub progress: Cue,
    /// Closes the minutes: "next meeting".
    pub sign_off: Cue,
    /// Names the meeting, and not what it was about.
    pub meeting_title: Cue,
}

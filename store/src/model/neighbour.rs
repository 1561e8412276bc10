//! What a proposed decision or task is to be compared with.

use super::id::Id;

/// How a sentence seems to bear on an earlier one. It is a guess, and retires nothing.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize, serde::Deserialize, schemars::JsonSchema,
)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Bearing {
    /// Its words show that it reverses it.
    Overturns,
    /// It seems to be on the same matter, and may reverse it or say it again.
    Clashes,
    /// It says the same.
    Repeats,
    /// It follows the same pattern for another quarter, tier or product.
    Sibling,
    /// Nothing shows that they are on one matter.
    Beside,
}

impl Bearing {
    /// Whether a person should look before both hold.
    pub fn needs_a_look(self) -> bool {
        matches!(self, Self::Overturns | Self::Clashes | Self::Repeats)
    }
}

/// A record in force, or a proposal that waits, near to a proposal.
#[derive(Clone, Debug, PartialEq, serde::Serialize)]
#[non_exhaustive]
pub struct Neighbour {
    /// The record, or the proposal.
    pub id: Id,
    /// The id that its record has, or will have.
    pub record: Id,
    /// Its topic, or nothing.
    pub topic: String,
    /// What it says.
    pub title: String,
    /// How the proposal seems to bear on it.
    pub bearing: Bearing,
    /// Whether it is a decision for a later day, and does not bind yet.
    pub scheduled: bool,
}

impl Neighbour {
    /// Whether it waits in the queue itself.
    pub fn is_pending(&self) -> bool {
        self.id != self.record
    }
}

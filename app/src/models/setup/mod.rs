//! One step to a model: `offers` lists what this machine has, `trial` tries one, and `choice` keeps the answer.
//!
//! Invariant: no meeting and no record is sent from here. Only a made-up sample is, to the offer that a person picked.

mod choice;
mod offers;
mod trial;

pub use choice::{decline, is_due};
pub use offers::{Offer, Offers};
pub use trial::Trial;

//! How strong the evidence for an item is.

/// The meeting was asked in form, or its consensus was named.
pub(super) const DECLARED: f64 = 0.9;
/// It was said outright.
pub(super) const FIRM: f64 = 0.8;
/// The exchange suggests it. Anything less is never queued.
pub(super) const LIKELY: f64 = 0.6;
/// It would be queued, but for a doubt.
pub(super) const DOUBTED: f64 = 0.5;
/// Ordinary discussion sounds the same.
pub(super) const POSSIBLE: f64 = 0.35;
/// How many earlier items a new one is compared with, which keeps the time linear.
pub(super) const RECENT: usize = 40;

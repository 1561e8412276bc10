//! How a command ends.

pub type Result<T = Outcome> = canon_app::Result<T>;

pub enum Outcome {
    Done,
    /// Nothing was found, or a check has findings.
    Negative,
}

impl Outcome {
    pub fn done_if(good: bool) -> Self {
        if good { Self::Done } else { Self::Negative }
    }
}

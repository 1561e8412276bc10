//! Prints the speech model's features for `train/train.py`: a line of JSON for each transcript that is named.

use std::error::Error;
use std::io::Write;

use canon_minutes::{Document, training_rows, transcript};

fn main() -> Result<(), Box<dyn Error>> {
    let mut out = std::io::stdout().lock();
    for path in std::env::args().skip(1) {
        let bytes = std::fs::read(&path).map_err(|error| format!("{path}: {error}"))?;
        let talk = transcript(&Document::read(&path, &bytes, None)?).ok_or(format!("{path} is not a transcript"))?;
        writeln!(out, "{}", serde_json::to_string(&training_rows(&talk))?)?;
    }
    Ok(())
}

//! Times a model: `rate FOLDER FILE [VECTORS]` embeds each line of FILE, and prints the figures as JSON.
//! If VECTORS is given, the vectors are written there, to be compared with another program's.

use std::error::Error;
use std::fs;
use std::path::Path;
use std::time::Instant;

use canon_meaning::Model;

const QUESTION: &str = "who has to sign off a quote before it goes out?";

fn timed<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let start = Instant::now();
    (work(), start.elapsed().as_secs_f64())
}

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [folder, file, output @ ..] = &arguments[..] else { return Err("usage: rate FOLDER FILE [VECTORS]".into()) };
    let text = fs::read_to_string(file)?;
    let lines: Vec<&str> = text.lines().collect();

    let (model, loading) = timed(|| Model::load(Path::new(folder)));
    let model = model?;
    let mut asking: Vec<f64> = (0..9).map(|_| timed(|| model.embed(&[QUESTION])).1).collect();
    asking.sort_by(f64::total_cmp);
    let (vectors, embedding) = timed(|| model.embed(&lines));
    let vectors = vectors?;

    if let Some(output) = output.first() {
        fs::write(output, serde_json::to_string(&vectors)?)?;
    }
    let figures = serde_json::json!({
        "load_ms": loading * 1000.0,
        "question_ms": asking[asking.len() / 2] * 1000.0,
        "per_second": vectors.len() as f64 / embedding,
    });
    println!("{figures}");
    Ok(())
}

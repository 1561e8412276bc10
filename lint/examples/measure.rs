//! Measures the linter: `cargo run --release -p canon-lint --example measure -- FILE…`
//!
//! It prints every finding in the files under a store of 50 people and 100 terms, to be read for false ones. Then it
//! times 1 MB of their text under a store of 2,500 people and 2,500 terms.

#[path = "../tests/it/team.rs"]
#[allow(dead_code)]
mod team;

use std::collections::BTreeSet;
use std::path::Path;
use std::time::Instant;

use canon_lint::{Draft, Linter};
use fastrand::Rng;
use team::{Result, Team};

const MEGABYTE: usize = 1 << 20;
const EACH: usize = 2500;
const RUNS: usize = 21;

fn main() -> Result<()> {
    let today = "2026-12-01".parse()?;
    let team = Team::of(team::people(), team::terms())?;
    let (linter, mut texts) = (Linter::new(&team.canon, team.store.config())?, Vec::new());
    for path in std::env::args().skip(1) {
        let text = std::fs::read_to_string(&path)?;
        let draft = Draft::new(&path, &text, today).in_folder(Path::new(&path).parent().unwrap_or(Path::new(".")));
        for each in linter.check(&draft).findings {
            let excerpt = each.excerpt.unwrap_or_default();
            println!("{}\t{path}:{}:{}\t{}\t{excerpt}", each.rule, each.line, each.column, each.message);
        }
        texts.push(text);
    }
    let words: usize = texts.iter().map(|text| text.split_whitespace().count()).sum();
    eprintln!("{words} words in {} files", texts.len());

    let mut text = String::new();
    for line in texts.iter().flat_map(|text| text.lines().chain([""])).cycle() {
        text.extend([line, "\n"]);
        if text.len() >= MEGABYTE {
            break;
        }
    }
    let large = large_team()?;
    let (mut times, mut findings) = (Vec::new(), 0);
    for _ in 0..RUNS {
        let start = Instant::now();
        let canon = large.store.load()?;
        let loaded = start.elapsed();
        let linter = Linter::new(&canon, large.store.config())?;
        let prepared = start.elapsed();
        findings = linter.check(&Draft::new("draft.md", &text, today)).findings.len();
        times.push((start.elapsed(), loaded, prepared - loaded));
    }
    times.sort();
    let (median, loading, preparing) = times[RUNS / 2];
    eprintln!("{} bytes, {findings} findings: median {median:.0?}, fastest {:.0?}", text.len(), times[0].0);
    eprintln!("of the median, {loading:.0?} to load the store and {preparing:.0?} to prepare the rules");
    Ok(())
}

/// The made-up team, filled up with names and terms that are spliced from its own, in all three languages.
fn large_team() -> Result<Team> {
    let mut rng = Rng::with_seed(1);
    let mut splice = |words: Vec<&str>| {
        let mut made: BTreeSet<String> = BTreeSet::new();
        while made.len() < EACH {
            let at = rng.usize(..words.len());
            let mut letters: Vec<char> = words[at].chars().collect();
            for _ in 0..2 {
                // The lists are in order of language, so a neighbour is mostly of the same one.
                let other = words[rng.usize(at.saturating_sub(6)..words.len().min(at + 7))];
                let place = rng.usize(1..letters.len());
                let letter = other.chars().nth(place).filter(|c| c.is_alphabetic() && !c.is_uppercase());
                letters[place] = letter.unwrap_or(letters[place]);
            }
            made.insert(letters.into_iter().collect());
        }
        made
    };
    let people = splice(team::people().collect());
    let avoided = splice(team::terms().map(|(_, avoided)| avoided).collect());
    let terms: Vec<_> =
        avoided.iter().enumerate().map(|(number, avoided)| (format!("Term {number}"), avoided)).collect();
    Team::of(people.iter().map(String::as_str), terms.iter().map(|(term, avoided)| (term.as_str(), avoided.as_str())))
}

//! Questions to a person at a terminal.

use std::io::{self, Write};

use console::{Key, Term};

use super::{Ui, harmless};
use crate::failure::Result;

/// For each key that a prompt uses: its letter, then what that key types under a Korean layout, and under a Japanese
/// one in full-width, romaji and kana modes.
const SAME_KEY: [&str; 8] =
    ["aㅁａあち", "eㄷㄸｅえい", "rㄱㄲｒす", "sㄴｓと", "qㅂㅃｑた", "dㅇｄし", "yㅛｙ", "nㅜｎみ"];

impl Ui {
    /// Waits for one of the letters in `choices`, or for its position as a digit. Escape and Ctrl-C give `None`.
    pub fn key(&mut self, question: &str, choices: &str) -> Result<Option<char>> {
        self.ask(question)?;
        let term = Term::stderr();
        let chosen = loop {
            match term.read_key_raw() {
                Ok(Key::Char(typed)) if choice(typed, choices).is_some() => break choice(typed, choices),
                Ok(Key::Enter) if choices == "yn" => break Some('n'),
                Ok(Key::Escape | Key::CtrlC | Key::Char('\u{4}')) | Err(_) => break None,
                Ok(_) => {}
            }
        };
        term.write_line(&chosen.map(String::from).unwrap_or_default())?;
        Ok(chosen)
    }

    pub fn confirm(&mut self, question: &str) -> Result<bool> {
        Ok(self.key(&format!("{question} [y/N]"), "yn")? == Some('y'))
    }

    /// A line of text. An empty one gives `None`.
    pub fn answer(&mut self, question: &str) -> Result<Option<String>> {
        self.ask(question)?;
        let mut line = Vec::new();
        io::BufRead::read_until(&mut io::stdin().lock(), b'\n', &mut line)?;
        Ok(Some(String::from_utf8_lossy(&line).trim().to_string()).filter(|line| !line.is_empty()))
    }

    fn ask(&mut self, question: &str) -> Result<()> {
        self.flush()?;
        Ok(write!(io::stderr(), "{} ", harmless(question))?)
    }
}

fn choice(typed: char, choices: &str) -> Option<char> {
    // Input methods pass digits through at once, while they hold a letter back to compose it.
    let digit = "123456１２３４５６".chars().position(|digit| digit == typed);
    let letter =
        SAME_KEY.iter().find(|same| same.contains(typed.to_ascii_lowercase())).and_then(|same| same.chars().next());
    digit.and_then(|place| choices.chars().nth(place % 6)).or(letter.filter(|&letter| choices.contains(letter)))
}

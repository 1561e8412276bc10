//! Questions to a person at a terminal.

use std::io::{self, Write};

use canon_app::{Failure, Result};
use canon_text::{Message, harmless, msg};
use console::{Key, Term};
use rustyline::error::ReadlineError;
use rustyline::{Behavior, Config, DefaultEditor};

use super::ui::Ui;

/// For each key that a prompt uses: its letter, then what that key types under a Korean layout, and under a Japanese
/// one in full-width, romaji and kana modes.
const SAME_KEY: [&str; 12] = [
    "aㅁａあち",
    "eㄷㄸｅえい",
    "rㄱㄲｒす",
    "sㄴｓと",
    "qㅂㅃｑた",
    "dㅇｄし",
    "pㅔㅖｐせ",
    "yㅛｙ",
    "nㅜｎみ",
    "mㅡｍも",
    "bㅠｂこ",
    "oㅐㅒｏおら",
];

impl Ui {
    /// Waits for one of the letters in `choices`, or for its position as a digit. Escape and Ctrl-C give `None`.
    pub fn key(&mut self, question: &Message, choices: &str) -> Result<Option<char>> {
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

    pub fn confirm(&mut self, question: Message) -> Result<bool> {
        Ok(self.key(&msg!("terminal-yes-or-no", question), "yn")? == Some('y'))
    }

    /// A line of text. An empty one gives `None`.
    pub fn answer(&mut self, question: &Message) -> Result<Option<String>> {
        self.answer_from(question, "")
    }

    /// As `answer`, and the up arrow brings back `old` to be edited.
    pub fn answer_from(&mut self, question: &Message, old: &str) -> Result<Option<String>> {
        self.flush()?;
        let read = || {
            let mut editor = DefaultEditor::with_config(Config::builder().behavior(Behavior::PreferTerm).build())?;
            editor.add_history_entry(&*harmless(old))?;
            editor.readline(&format!("{} ", harmless(&question.flattened().say(self.language))))
        };
        match read() {
            Ok(line) => Ok(Some(line.trim().to_string()).filter(|line| !line.is_empty())),
            Err(ReadlineError::Eof) => Ok(None),
            Err(ReadlineError::Interrupted) => Err(Failure::bare(msg!("terminal-interrupted"))),
            Err(problem) => Err(Failure::outside(problem)),
        }
    }

    fn ask(&mut self, question: &Message) -> Result<()> {
        self.flush()?;
        let width = Term::stderr().size_checked().map_or(usize::MAX, |(_, columns)| columns.into());
        Ok(write!(io::stderr(), "{} ", textwrap::fill(&harmless(&question.flattened().say(self.language)), width))?)
    }
}

fn choice(typed: char, choices: &str) -> Option<char> {
    // Input methods pass digits through at once, while they hold a letter back to compose it.
    let digit = "1234567890１２３４５６７８９０".chars().position(|digit| digit == typed);
    let letter =
        SAME_KEY.iter().find(|same| same.contains(typed.to_ascii_lowercase())).and_then(|same| same.chars().next());
    digit.and_then(|place| choices.chars().nth(place % 10)).or(letter.filter(|&letter| choices.contains(letter)))
}

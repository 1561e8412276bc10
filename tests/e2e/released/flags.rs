//! Commands, aliases, positionals, flags and their values. The parser is asked, so the help's wording is free.

use crate::home::*;

/// The parser reads from the left and stops at `--help`, so it judges all before it and nothing runs.
fn accepts(home: &Home, words: &[&str]) -> bool {
    home.run(&[words, &["--help"]].concat()).code == 0
}

#[test]
fn every_command_line_is_still_accepted() {
    let (home, lines) = (Home::empty(), std::fs::read_to_string(fixture("released/flags.txt")).unwrap());
    let mut refused = Vec::new();
    for line in lines.lines().filter(|line| !line.starts_with('#')) {
        let choices: Vec<Vec<&str>> = line.split(' ').map(|word| word.split('|').collect()).collect();
        for turn in 0..choices.iter().map(Vec::len).max().unwrap() {
            let words: Vec<&str> = choices.iter().map(|values| values[turn % values.len()]).collect();
            refused.extend((!accepts(&home, &words)).then(|| words.join(" ")));
        }
    }
    assert_eq!(refused, [""; 0]);
}

#[test]
fn asking_for_help_excuses_no_mistake() {
    let home = Home::empty();
    for line in ["nothing", "task nothing", "log --nothing", "log --kind nothing", "status x", "status --json --json"] {
        assert!(!accepts(&home, &line.split(' ').collect::<Vec<_>>()), "{line}");
    }
}

#[test]
fn help_and_version_have_their_usual_spellings() {
    let home = Home::empty();
    for words in [&["-h"][..], &["help"], &["help", "query"], &["task", "help", "add"], &["query", "-h"]] {
        assert!(home.ok(words).contains("--json"), "{words:?}");
    }
    assert!(["-V", "--version"].iter().all(|flag| home.ok(&[flag]).starts_with("canon ")));
}

//! The terminal in Korean and Japanese.

use crate::home::*;
use crate::terminal::{answer, at_terminal};

/// Three English words in a row, outside the commands that a message names and the fields of a log in a diff.
fn english_in(output: &str) -> Vec<String> {
    let prose: String = output.split('`').step_by(2).collect();
    let sentence = regex::Regex::new(r"\b[A-Za-z]{2,},? [a-z]{1,},? [a-z]{2,}\b").unwrap();
    let lines = prose.lines().filter(|line| !line.contains("canon ") && !line.starts_with("+- "));
    lines.filter(|line| sentence.is_match(line)).map(String::from).collect()
}

fn said(home: &Home, args: &[&str], language: Option<&str>) -> String {
    let mut command = home.command(args);
    command.envs(language.map(|language| ("CANON_LANG", language)));
    let run = finish(command, "");
    run.out + &run.err
}

#[test]
fn a_store_speaks_its_language_from_a_meeting_to_a_mistake() {
    for (language, error) in [("ko", "오류: "), ("ja", "エラー: ")] {
        let (home, notes) = (Home::with(&["--lang", language]), fixture(&format!("notes/{language}.md")));
        let mut output = said(&home, &["ingest", &notes], None);
        let mut terminal = at_terminal(&home, &["review"], &[]);
        answer(&mut terminal, "[q/6]", "a");
        output += &terminal.exp_string("[q/6]").unwrap();
        answer(&mut terminal, ">", "q");
        output += &terminal.exp_eof().unwrap();

        let topic = text(&home.json(&["log"])["records"][0]["title"]);
        let pending = text(&home.pending()[0]["id"]);
        for args in
            [&["query", &topic][..], &["query", "宇宙船"], &["show", &pending], &["brief"], &["status"], &["verify"]]
        {
            output += &said(&home, args, None);
        }
        home.write("empty.md", "");
        for mistake in [
            &["show", "ffff"][..],
            &["ingest", "missing.md"],
            &["ingest", "empty.md"],
            &["task", "add", "x", "--due", "13/13"],
            &["approve", &pending],
            &["decide", "x"],
            &["qeury"],
            &["init"],
        ] {
            let complaint = said(&home, mistake, None);
            assert!(complaint.contains(error), "{mistake:?}: {complaint}");
            output += &complaint;
        }
        assert_eq!(english_in(&output), Vec::<String>::new());
    }
    assert!(!english_in(&said(&Home::new(), &["show", "ffff"], None)).is_empty());
}

#[test]
fn the_variable_comes_before_the_setting_and_the_setting_before_the_store() {
    let home = Home::with(&["--lang", "ko"]);
    let label = |setting: &str, variable: &[(&str, &str)]| {
        home.write("config.toml", setting);
        let mut command = home.command(&["show", "ffff"]);
        command.env("CANON_CONFIG", "config.toml").envs(variable.iter().copied());
        finish(command, "").err.split(':').next().unwrap().to_string()
    };
    assert_eq!(label("", &[]), "오류");
    assert_eq!(label("language = \"ja\"", &[]), "エラー");
    assert_eq!(label("language = \"ja\"", &[("CANON_LANG", "en_GB.UTF-8")]), "error");
    assert_eq!(label("", &[("CANON_LANG", "fr")]), "warning");
}

#[test]
fn an_error_in_json_is_english_and_typed() {
    let run = Home::with(&["--lang", "ko"]).run(&["query", " ", "--json"]);
    let error: serde_json::Value = serde_json::from_str(&run.out).unwrap();
    assert_eq!([&error["error"], &error["kind"], &error["code"]], ["the question is empty", "invalid", "ask-empty"]);
    assert!(run.err.contains("질문이 비어 있습니다"), "{}", run.err);
}

//! The README, the docs and the help are true to the binary.

use std::fs;
use std::io::{BufRead, BufReader};
use std::path::PathBuf;
use std::process::Stdio;

use crate::home::*;
use crate::terminal::at_terminal;

const PUBLIC_KEY: &str = "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIIqI4910CfGV/VLbLTy6XXLKZwm/HZQSG/N0iAG0D29c";

fn pages() -> Vec<(PathBuf, String)> {
    let docs = fs::read_dir(repository().join("docs")).unwrap().map(|entry| entry.unwrap().path());
    let paths =
        docs.chain([repository().join("README.md")]).filter(|path| path.extension().is_some_and(|it| it == "md"));
    paths.map(|path| (path.clone(), fs::read_to_string(path).unwrap())).collect()
}

/// A folder with each file that the manual names.
fn readers_folder(starts_a_store: bool) -> Home {
    let home = Home::empty();
    home.git_ok(&["init", "-b", "main"]);
    if !starts_a_store {
        home.ok(&["init", "--example"]);
        home.commit();
    }
    for (path, from) in [
        ("docs/adr/0003-database.md", "import/adr/0003-database.md"),
        ("canon-old/tasks.md", "import/handkept/tasks.md"),
        ("회의록.md", "notes/ko.md"),
    ] {
        home.write(path, fs::read(fixture(from)).unwrap());
    }
    home.write("list.csv", encoding_rs::EUC_KR.encode("할 일,담당\n견적서 보내기,민수\n").0);
    home.write("weekly.vtt", "WEBVTT\n\n00:00:01.000 --> 00:00:04.000\n<v Ana>I'll send the price list by Friday.\n");
    home.write("reply.md", "Dear Jonas, here are the terms.\n");
    home.write("offer.md", "# Offer\n\nIt needs no signoff.\n");
    home.write("../.ssh/id_ed25519.pub", PUBLIC_KEY);
    home
}

fn run_as_a_reader(home: &Home, line: &str) {
    let words = shell_words::split(line).unwrap();
    let words: Vec<&str> = words[1..].iter().map(String::as_str).collect();
    match words[0] {
        "review" => {
            let mut terminal = at_terminal(home, &words, &[]);
            terminal.exp_string("[q/6]").unwrap();
            terminal.send_line("q").unwrap();
            terminal.exp_regex("still waiting|0\\S+ \\S+, 0").unwrap();
        }
        "serve" | "watch" => {
            // A test opens no browser, and takes no port that may be in use.
            let line = line.replace(" --no-open", "").replace("serve", "serve --no-open").replace("8700", "0");
            let mut command = home.program("sh", &["-c", &format!("exec {line}")]);
            let mut child = command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap();
            let mut remarks = BufReader::new(child.stderr.take().unwrap()).lines();
            let started = remarks.any(|remark| remark.unwrap().contains("Ctrl-C"));
            child.kill().and_then(|()| child.wait()).unwrap();
            assert!(started, "{line}");
        }
        _ => {
            let mut command = home.program("sh", &["-c", line]);
            command.env("OPENAI_API_KEY", "unused").env("ANTHROPIC_API_KEY", "unused");
            let run = finish(command, "");
            assert_eq!(run.code, 0, "{line}: {run:?}");
            if words[0] == "decide" {
                home.approve("--all");
            }
        }
    }
}

#[test]
fn every_command_in_a_block_runs() {
    let mut commands = 0;
    for (_, page) in pages() {
        let blocks = |tag: &'static str| page.split(tag).skip(1).map(|rest| rest.split("```").next().unwrap());
        let lines: Vec<&str> =
            blocks("```sh\n").flat_map(str::lines).filter(|line| line.starts_with("canon ")).collect();
        let home = readers_folder(lines.iter().any(|line| line.starts_with("canon init")));
        lines.iter().for_each(|line| run_as_a_reader(&home, line));
        commands += lines.len();
        for (line, output) in blocks("```console\n$ ").map(|block| block.split_once('\n').unwrap()) {
            assert_eq!(finish(home.program("sh", &["-c", line]), "").out.trim_end(), output.trim_end());
        }
    }
    assert!(commands > 30, "{commands}");
}

/// The command's words must lead to a page of help that lists each of its flags.
#[track_caller]
fn assert_is_known(home: &Home, command: &str) {
    let words: Vec<&str> = command.split([' ', '[', ']', '\n']).filter(|word| !word.is_empty()).skip(1).collect();
    let names = words.iter().take_while(|word| word.chars().all(|c| c.is_ascii_lowercase()));
    let help = home.ok(&names.chain([&"--help"]).copied().collect::<Vec<_>>());
    for flag in words.iter().filter(|word| word.starts_with("--") && word.len() > 2) {
        assert!(help.contains(&format!(" {flag}")), "{command}: no {flag}");
    }
}

#[test]
fn every_command_in_a_sentence_exists_with_its_flags() {
    let home = Home::empty();
    for (_, page) in pages() {
        let spans = page.split("```").step_by(2).flat_map(|prose| prose.split('`').skip(1).step_by(2));
        // "canon v1 …" is the text that a signature covers.
        let commands = spans.filter(|span| span.starts_with("canon ") && !span.starts_with("canon v1"));
        commands.for_each(|command| assert_is_known(&home, command));
    }
}

#[test]
fn the_help_groups_the_commands_and_each_has_an_example() {
    let home = Home::empty();
    let help = home.ok(&["--help"]);
    assert!(help.contains("\nAsk:\n  query ") && help.contains("\nReview:\n  queue "), "{help}");
    let listed = help.lines().filter_map(|line| line.strip_prefix("  ")?.split(' ').next());
    let names: Vec<&str> = listed.filter(|word| word.starts_with(char::is_alphabetic)).collect();
    assert!(names.len() > 40, "{help}");
    home.ok(&["man", "man"]);
    for name in names {
        let help = home.ok(&[name, "--help"]);
        let (_, example) = help.split_once("\nExample").unwrap();
        let command = &example[example.rfind("canon ").unwrap()..];
        assert_is_known(&home, command.split(')').next().unwrap());
        assert!(home.read(&format!("man/canon-{name}.1")).contains(".SH SYNOPSIS"));
    }
}

#[test]
fn no_link_in_the_manual_is_broken() {
    let home = Home::new();
    for (path, _) in pages() {
        let findings = home.json(&["lint", path.to_str().unwrap()])["findings"].take();
        let broken = findings.as_array().unwrap().iter().find(|finding| finding["rule"] == "structure");
        assert_eq!(broken, None);
    }
}

#[test]
fn a_shell_is_offered_topics_and_ids() {
    let home = Home::with(&["--example"]);
    assert!(home.ok(&["completions", "fish"]).contains("CANON_COMPLETE=fish"));
    let offered = |words: &[&str]| {
        let mut command = home.command(&[&["--", "canon"], words].concat());
        command.env("CANON_COMPLETE", "fish");
        finish(command, "").out
    };
    assert!(offered(&["query", "quo"]).starts_with("quote-approval\t"));
    assert!(offered(&["approve", "Q-"]).starts_with(&text(&home.pending()[0]["id"])));
}

#[test]
fn the_loop_needs_no_git() {
    let home = Home::empty();
    let canon = home.command(&[]).get_program().to_owned();
    let without_git = |args: &[&str]| {
        let mut command = home.program(canon.to_str().unwrap(), args);
        command.env("PATH", "").env_remove("CANON_USER");
        finish(command, "")
    };
    for args in [
        &["init"][..],
        &["decide", "db", "Use Postgres", "--why", "We run it", "--as", "Ana"],
        &["approve", "--all", "--as", "Ana", "--yes"],
        &["query", "db"],
        &["status"],
        &["verify"],
    ] {
        assert_eq!(without_git(args).code, 0, "{args:?}");
    }
    let run = without_git(&["git", "install"]);
    assert!(run.code == 2 && run.err.contains("git"), "{run:?}");
}

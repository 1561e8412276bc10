//! Help and usage errors, in each language.

use crate::home::*;

fn in_language(home: &Home, language: &str, line: &str) -> Run {
    let mut command = home.command(&line.split_whitespace().collect::<Vec<_>>());
    command.env("CANON_LANG", language);
    finish(command, "")
}

#[track_caller]
fn assert_has_no_label_of_claps(text: &str) {
    let labels =
        ["Usage", "Options", "Arguments", "Commands", "Print ", "default:", "ossible values", "error:", "tip:"];
    assert_eq!(labels.iter().find(|label| text.contains(*label)), None, "{text}");
}

#[test]
fn help_is_in_the_readers_language() {
    let home = Home::empty();
    for (language, heading) in [("ko", "사용법: canon"), ("ja", "使い方: canon")] {
        for line in [
            "--help",
            "-h",
            "help",
            "help help",
            "query -h",
            "lint --help",
            "task --help",
            "help task add",
            "task add -h",
        ] {
            let run = in_language(&home, language, line);
            assert!(run.code == 0 && run.out.contains(heading), "{line}: {run:?}");
            assert_has_no_label_of_claps(&run.out);
        }
    }
    assert!(in_language(&home, "ko", "query -h").out.contains("[기본값: 5]"));
    let bare = in_language(&home, "ko", "");
    assert!(bare.code == 2 && bare.err.contains("찾아보기:\n  query "), "{bare:?}");
    assert_eq!(in_language(&home, "ja", "man pages").code, 0);
    assert!(home.read("pages/canon-decide.1").contains("決定を提案します"));
}

#[test]
fn help_and_mistakes_follow_the_store_that_is_named() {
    let (korean, elsewhere) = (Home::with(&["--lang", "ko"]), Home::empty());
    let folder = korean.work.to_str().unwrap();
    assert!(korean.ok(&["--help"]).contains("사용법"));
    assert!(elsewhere.ok(&["--help"]).contains("Usage"));
    assert!(elsewhere.ok(&["-C", folder, "decide", "--help"]).contains("사용법"));
    assert!(elsewhere.ok(&["decide", "--help", "-C", folder]).contains("사용법"));
    assert!(elsewhere.refused(&["-C", folder, "qurey"]).starts_with("오류:"));
    assert!(korean.refused(&["--json", "qurey"]).starts_with("오류:"));
}

#[test]
fn a_mistake_is_explained_in_the_readers_language() {
    let home = Home::empty();
    for (line, korean) in [
        ("qurey", "혹시 이것을 찾으셨나요? "),
        ("task lst", "'lst' 명령은 없습니다"),
        ("query x --limt 3", "찾으셨나요? --limit"),
        ("query -x", "'-- -x'처럼"),
        ("decide db", "빠졌습니다: --why <WHY>, <TEXT>"),
        ("decide db text --why", "'--why <WHY>'에 값을 적어야 합니다"),
        ("init --lang fr", "고르세요: en, ko, ja"),
        ("query x -n many", "정수를 적으세요"),
        ("brief --days 9999", "0부터 3660까지"),
        ("ingest a.md --speaker Mina", "="),
        ("watch --quiet-hours late", "22:00-07:00"),
        ("approve 7f3a --all", "함께 쓸 수 없습니다"),
        ("lint --fix --fix a.md", "한 번만"),
        ("lint --fix=yes a.md", "값을 더 적을 수 없는데"),
        ("policy signed --add Ana", "2개 필요한데 1개"),
        ("--json", "뒤에 명령을 적어야 합니다"),
    ] {
        let [en, ko, ja] = ["en", "ko", "ja"].map(|language| in_language(&home, language, line));
        assert_eq!([en.code, ko.code, ja.code], [2; 3], "{line}");
        assert!(en.err.starts_with("error: ") && en.err.contains("try '--help'"), "{en:?}");
        assert!(ko.err.starts_with("오류: ") && ko.err.contains(korean), "{ko:?}");
        assert!(ja.err.starts_with("エラー: "), "{ja:?}");
        for run in [ko, ja] {
            assert_has_no_label_of_claps(&run.err);
            let mut tips = run.err.lines().filter_map(|line| line.strip_prefix("  ")?.split_once(": "));
            assert!(tips.all(|(_, tip)| !tip.is_ascii()), "{run:?}");
        }
    }
}

#[test]
fn the_hook_answers_whatever_its_arguments() {
    let home = Home::with(&["--example"]);
    for line in [
        "hook claude",
        "hook",
        "hook robot",
        "hook claude --new-flag more",
        "--new-flag hook claude",
        "--json --oneline hook claude",
        "hook claude -C",
        "hook --version",
        "-C nowhere hook claude",
    ] {
        let event = serde_json::json!({ "hook_event_name": "SessionStart", "cwd": home.work });
        let run = home.feed(&line.split(' ').collect::<Vec<_>>(), &event.to_string());
        assert!(run.code == 0 && run.out.contains("quote-approval"), "{line}: {run:?}");
    }
    assert!(home.ok(&["hook", "--help"]).contains("always exits with 0"));
}

#[test]
fn the_help_leads_with_six_commands() {
    for language in ["en", "ko", "ja"] {
        let help = in_language(&Home::empty(), language, "--help").out;
        let first_list = help.split("\n\n").find(|block| block.contains("\n  ")).unwrap();
        let names = first_list.lines().filter_map(|line| line.strip_prefix("  ")?.split(' ').next());
        let names: Vec<&str> = names.filter(|name| !name.is_empty()).collect();
        assert_eq!(names, ["init", "serve", "ingest", "decide", "review", "query"]);
    }
}

#[test]
fn a_flag_has_one_name_in_the_help_and_its_old_name_still_works() {
    let home = Home::with(&["--example"]);
    for (command, new, old) in [
        ("brief", "--person Mina", "--for Mina"),
        ("agenda", "--person Jonas", "--for Jonas"),
        ("task list", "--person Mina", "--owner Mina"),
        ("brief", "--format markdown", "--markdown"),
        ("agenda", "--format markdown", "--markdown"),
        ("graph", "--format markdown", "--fence"),
    ] {
        let out = |flags: &str| in_language(&home, "en", &format!("{command} {flags}")).out;
        assert_eq!(out(new), out(old), "{command} {old}");
        assert_ne!(out(new), out(""), "{command} {new}");
        let help = out("--help");
        let is_listed = |flag: &str| help.lines().any(|line| line.split_whitespace().next() == flag.split(' ').next());
        assert!(is_listed(new) && !is_listed(old), "{help}");
    }
    home.write("canon/inbox/a.md", "Decision: Ship by courier\n");
    let run = home.json(&["watch", "--once", "--settle", "0", "--max-files", "0"]);
    assert_eq!(run["paused"], home.json(&["watch", "--once", "--settle", "0", "--budget", "0"])["paused"]);
    assert_eq!(run["ingested"], serde_json::json!([]));
}

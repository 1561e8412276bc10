//! `export` as a table, a calendar and a web page. `tests/test_calendar.py` and `tests/page` open them as others do.

use crate::home::*;

const FORMATS: [&str; 3] = ["csv", "ics", "html"];

fn exported(home: &Home, format: &str) -> String {
    home.ok(&["export", "--format", format]).replace("\r\n ", "")
}

fn rows(csv: &str) -> Vec<Vec<String>> {
    let mut reader = csv::ReaderBuilder::new().has_headers(false).from_reader(csv.as_bytes());
    reader.records().map(|row| row.unwrap().iter().map(String::from).collect()).collect()
}

fn with_review(home: &Home, sentence: &str, flags: &[&str]) -> String {
    home.record(&[&["decide", "office", sentence, "--why", "Cost", "--review-by", "2999-01-01"], flags].concat())
}

#[test]
fn no_handout_holds_text_that_is_unapproved_altered_or_redacted() {
    let home = Home::new();
    let old = with_review(&home, "Rent the loft", &[]);
    with_review(&home, "Rent the barn", &["--supersedes", &old]);
    let secret = with_review(&home, "The door code is walrus", &[]);
    with_review(&home, "Lock the door", &["--supersedes", &secret]);
    home.record(&["redact", &secret, "--why", "A secret"]);
    let task = home.record(&["task", "add", "Buy chairs", "--due", "2999-01-02"]);
    home.record(&["task", "change", &task, "--text", "Buy stools"]);
    let refused = home.propose(&["decide", "pets", "Keep a llama", "--why", "Wool", "--review-by", "2999-01-01"]);
    home.ok(&["reject", &refused, "--why", "No room", "--as", "Ana", "--yes"]);
    home.propose(&["task", "add", "Feed the alpaca", "--due", "2999-01-03"]);
    home.rewrite("canon/decisions.md", "Rent the barn", "Rent the castle");
    home.rewrite("canon/tasks.md", "Buy stools", "Buy thrones");
    for format in FORMATS {
        let file = exported(&home, format);
        assert!(file.contains("Lock the door") && file.contains("Rent the loft"), "{file}");
        for word in ["barn", "castle", "walrus", "chairs", "stools", "thrones", "llama", "alpaca"] {
            assert!(!file.contains(word), "{word} in {file}");
        }
        assert!(home.run(&["export", "--format", format]).err.contains("2 records are left out"));
    }
    let statuses: Vec<String> =
        rows(&exported(&home, "csv")).iter().map(|row| format!("{} {}", row[1], row[4])).collect();
    assert!(statuses.contains(&"superseded Rent the loft".into()) && statuses.len() == 3, "{statuses:?}");
    assert!(exported(&home, "ics").contains("SUMMARY:Review: (superseded) Rent the loft"));
}

#[test]
fn no_handout_holds_a_source_or_a_quote() {
    let home = Home::with(&["--example"]);
    with_review(&home, "Rent the loft", &["--source", "a call with the landlord"]);
    for format in FORMATS {
        let file = exported(&home, format);
        assert!(file.contains("Spot-check ten small quotes"), "{file}");
        for private in ["sources/", "weekly", "Decision: Only quotes", "landlord", "Kraft board"] {
            assert!(!file.contains(private), "{private} in {file}");
        }
    }
}

#[test]
fn the_table_opens_in_excel_with_korean_and_without_a_formula() {
    let home = Home::with(&["--lang", "ko"]);
    let why = "첫째, \"싸다\"\n=2+2\n둘째;@SUM(A1);\"=3";
    home.record(&["decide", "견적", "견적은 팀장이 승인한다", "--why", why]);
    for formula in ["=1+1", "+1", "-1+1", "@SUM(A1)", "＝1+1"] {
        let id = text(&home.json(&["task", "add", &format!("--owner={formula}"), "x"])["proposals"][0]["id"]);
        home.ok(&["edit", &id, &format!("--text={formula}")]);
        home.approve(&id);
    }
    home.record(&["decide", "긴글", "길게 쓴다", "--why", &"가".repeat(33_000)]);
    home.ok(&["export", "표.csv"]);
    let file = home.read("표.csv");
    assert!(file.starts_with("\u{feff}\"종류\",\"상태\",") && file.ends_with("\"\r\n"));
    let rows = rows(&file);
    let row = rows.iter().find(|row| row[3] == "견적").unwrap();
    assert_eq!(row[4..6], ["견적은 팀장이 승인한다", "첫째, \"싸다\"\n =2+2\n둘째; @SUM(A1); \"=3"]);
    assert!(rows.iter().any(|row| row[4] == "'=1+1" && row[6] == "'=1+1") && rows.len() == 8);
    for cell in rows.concat() {
        assert!(cell.encode_utf16().count() <= 32_767);
        assert!(!cell.split([';', '\n']).any(|part| part.starts_with(['=', '+', '-', '@', '＝'])), "{cell}");
    }
}

#[test]
fn a_handout_is_narrowed_to_a_kind_or_a_person() {
    let home = Home::with(&["--example"]);
    let rows = rows(&home.ok(&["export", "--format", "csv", "--kind", "task", "--person", "Jonas"]));
    assert!(rows.len() > 1 && rows[1..].iter().all(|row| row[0] == "task" && row[6] == "Jonas Weber"), "{rows:?}");
    assert!(home.refused(&["export", "adr", "--person", "Jonas"]).contains("whole canon"));
}

#[test]
fn a_handout_replaces_neither_a_log_nor_a_file_of_another_kind() {
    let home = Home::with(&["--example"]);
    let logs = home.logs();
    home.write("notes.md", "Mine");
    assert!(home.refused(&["export", "--format", "csv", "canon/decisions.md"]).contains("part of this canon"));
    assert!(home.refused(&["export", "--format", "csv", "notes.md"]).contains(".csv"));
    assert_eq!((home.logs(), home.read("notes.md")), (logs, "Mine".into()));
    for _ in 0..2 {
        assert_eq!(home.json(&["export", "site/Canon.HTML"])["files"][0], "site/Canon.HTML");
    }
    assert!(home.read("site/Canon.HTML").starts_with("<!doctype html>"));
}

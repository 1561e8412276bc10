//! Bringing records in, and taking them out again.

use serde_json::{Value, json};

use crate::home::{Home, fixture, text};

const APPROVE_ALL: [&str; 5] = ["approve", "--all", "--as", "Ana", "--yes"];

fn import(home: &Home, path: &str) {
    home.ok(&["import", path]);
    home.ok(&APPROVE_ALL);
}

fn records(home: &Home, kind: &str) -> Vec<Value> {
    let mut all = home.json(&["log", "--kind", kind])["records"].as_array().unwrap().clone();
    all.sort_by_key(|record| ["date", "status", "title"].map(|key| text(&record[key])));
    all
}

/// Each decision as `title, date, status, successors' titles`.
fn standings(home: &Home) -> Vec<String> {
    let all = records(home, "decision");
    let title = |id: &Value| format!(" → {}", text(&all.iter().find(|other| other["id"] == *id).unwrap()["title"]));
    let line = |record: &Value| {
        let successors: String = record["superseded_by"].as_array().unwrap().iter().map(title).collect();
        format!("{} {} {}{successors}", text(&record["date"]), text(&record["status"]), text(&record["title"]))
    };
    all.iter().map(line).collect()
}

fn adr(title: &str, status: &str) -> String {
    format!("# {title}\n\nDate: 2024-01-02\n\n## Status\n\n{status}\n\n## Decision\n\nWe will do so.\n")
}

fn proposed_kinds(home: &Home, path: &str) -> Vec<String> {
    let output = home.json(&["import", path]);
    output["proposals"][0]["changes"].as_array().into_iter().flatten().map(|change| text(&change["kind"])).collect()
}

#[test]
fn an_adr_folder_keeps_statuses_dates_links_and_words() {
    let home = Home::new();
    let output = home.json(&["import", &fixture("import/adr")]);
    assert_eq!(output["skipped"][0]["path"], "adr/0000-template.md");
    assert_eq!((home.pending().len(), records(&home, "decision").len()), (1, 0));
    home.ok(&APPROVE_ALL);
    let expected = [
        "2021-03-04 superseded Use MySQL → Use read-only replicas",
        "2022-09-05 superseded Use read-only replicas → Which database?",
        "2024-01-15 valid Which database?",
        "2024-02-01 proposed 캐시는 Redis로 한다",
        "2024-03-01 retracted テンプレートエンジン",
        "2024-04-01 rejected Queue",
        "2024-05-01 valid Hosting",
        "2024-06-01 valid Log as JSON",
    ];
    assert_eq!(standings(&home), expected);
    let record = home.top("ADR-0003");
    assert_eq!(record["outcome"], "PostgreSQL");
    assert_eq!(record["why"], "we need transactions.");
    assert_eq!(record["rejected"], json!(["MongoDB: nobody here runs it."]));
    assert_eq!(record["decided_by"], json!(["Ana", "Joon"]));
    assert_eq!(record["body"], std::fs::read_to_string(fixture("import/adr/0003-database.md")).unwrap().trim());
    assert!(proposed_kinds(&home, &fixture("import/adr")).is_empty());
}

#[test]
fn a_hand_kept_folder_gives_all_four_kinds() {
    let home = Home::new();
    import(&home, &fixture("import/handkept"));
    let expected = [
        "2026-03-04 superseded Every quote needs sign-off → Only large quotes need sign-off",
        "2026-07-17 valid Only large quotes need sign-off",
    ];
    assert_eq!(standings(&home), expected);
    let pick = |kind, keys: &[&str]| -> Value {
        let values = |record: &Value| keys.iter().map(|key| record[key].clone()).collect::<Value>();
        records(&home, kind).iter().map(values).collect()
    };
    let tasks = json!([["Book the room", "done", null, null], ["Send the price list", "open", "Mina", "2026-08-14"]]);
    assert_eq!(pick("task", &["title", "status", "owner", "due"]), tasks);
    let terms = json!([["Purchase order", "What a buyer sends", ["PO"]], ["견적", "가격을 알리는 문서", null]]);
    assert_eq!(pick("term", &["title", "definition", "aliases"]), terms);
    assert_eq!(pick("person", &["title", "role", "aliases"]), json!([["Mina Park", "Sales lead", ["Mina", "민아"]]]));
    assert!(proposed_kinds(&home, &fixture("import/handkept")).is_empty());
}

#[test]
fn a_sheet_is_the_same_however_it_is_saved_and_an_ambiguous_day_is_named() {
    let home = Home::new();
    import(&home, &fixture("import/actions.csv"));
    let saved = "\u{feff}Q3 actions;;;\r\n\r\nTask;Owner;Due;Status\r\nCall the bank, again;Joon;2026-09-21;open\r\n;;;\r\n\r\nPay;Ana;01/02/2027;open\r\n";
    home.write("actions.csv", saved);
    let output = home.json(&["import", "actions.csv"]);
    assert_eq!((&output["unchanged"], &output["proposals"][0]["title"]), (&json!(1), &json!("Pay")));
    assert_eq!(output["guessed"][0]["line"], 7);
    assert!(text(&output["proposals"][0]["hesitations"][0]).contains("2027-01-02 or 2027-02-01"));
}

#[test]
fn a_second_import_proposes_only_what_changed() {
    let home = Home::new();
    home.write("adr/0001-tabs.md", adr("Use tabs", "Accepted"));
    home.write("adr/0002-jenkins.md", adr("Use Jenkins", "Accepted"));
    home.write("adr/0003-rust.md", adr("Use Rust", "Proposed"));
    home.ok(&["import", "adr"]);
    assert!(proposed_kinds(&home, "adr").is_empty());
    home.ok(&APPROVE_ALL);
    home.write("moved/0001-tabs.md", adr("Use tabs", "Accepted").replace('\n', "\r\n"));
    assert!(proposed_kinds(&home, "moved").is_empty());

    home.rewrite("adr/0001-tabs.md", "do so", "do so everywhere");
    home.rewrite("adr/0002-jenkins.md", "Accepted", "Deprecated");
    home.rewrite("adr/0003-rust.md", "Proposed", "Accepted");
    assert_eq!(proposed_kinds(&home, "adr"), ["correction", "correction", "retraction", "decision"]);
    assert!(proposed_kinds(&home, "adr").is_empty());
    home.ok(&APPROVE_ALL);
    home.write("adr/0004-spaces.md", adr("Use spaces", "Accepted\n\nSupersedes ADR-0001"));
    import(&home, "adr/0004-spaces.md");
    let expected = [
        "2024-01-02 retracted Use Jenkins",
        "2024-01-02 superseded Use Rust → Use Rust",
        "2024-01-02 superseded Use tabs → Use spaces",
        "2024-01-02 valid Use Rust",
        "2024-01-02 valid Use spaces",
    ];
    assert_eq!(standings(&home), expected);
    assert!(proposed_kinds(&home, "adr").is_empty());
}

#[test]
fn what_was_retracted_in_canon_is_not_revived() {
    let home = Home::new();
    home.write("adr/0001-tabs.md", adr("Use tabs", "Accepted"));
    import(&home, "adr");
    home.record(&["retract", &text(&records(&home, "decision")[0]["id"]), "--why", "Nobody did"]);
    home.rewrite("adr/0001-tabs.md", "do so", "do so everywhere");
    let output = home.json(&["import", "adr"]);
    assert_eq!(output["proposals"], json!([]));
    assert!(text(&output["skipped"][0]["message"]).contains("no longer holds"));
}

#[test]
fn a_cycle_is_broken_and_bad_input_is_named() {
    let home = Home::new();
    home.write("adr/0001-a.md", adr("Tabs", "Accepted\n\nSupersedes ADR-2"));
    home.write("adr/0002-b.md", adr("Spaces", "Accepted\n\nSupersedes ADR-1"));
    home.write("adr/0003-c.md", adr("Huge", "Accepted") + &"x".repeat(1_000_001));
    assert!(home.ok(&["import", "adr"]).contains("adr/0003-c.md: its text is over 1 MB"));
    home.ok(&APPROVE_ALL);
    assert_eq!(standings(&home), ["2024-01-02 superseded Tabs → Spaces", "2024-01-02 valid Spaces"]);
    assert!(home.refused(&["import", "canon/decisions.md"]).contains("part of this canon"));
    home.write("adr/0004-d.md", b"# Title\n\xb0\xe1\xc1\xa4\n");
    assert!(home.refused(&["import", "adr"]).contains("adr/0004-d.md: line 2"));
}

#[test]
fn an_export_imports_as_it_was() {
    let (home, fresh) = (Home::new(), Home::new());
    import(&home, &fixture("import/adr"));
    let why = "Superseded by ADR-0003\n## Status\nRejected";
    home.record(&["decide", "../template", "1. <b>*All*</b> of [it] (draft)", "--why", why]);
    home.ok(&["export", "out"]);
    import(&fresh, &home.work.join("out").display().to_string());
    assert_eq!(standings(&fresh), standings(&home));
    assert_eq!(fresh.top("ADR-0003")["rejected"], home.top("ADR-0003")["rejected"]);
    assert_eq!(home.ok(&["export", "--format", "jsonl"]), home.read("out/records.jsonl"));
}

#[test]
fn an_export_holds_only_approved_text_and_overwrites_only_its_own() {
    let home = Home::new();
    home.decide("tabs", "Use tabs");
    home.propose(&["decide", "lunch", "Lunch is free", "--why", "Hunger"]);
    assert_eq!(home.json(&["export", "out"])["files"], json!(["0001-tabs.md", "records.jsonl"]));
    assert!(!home.read("out/records.jsonl").contains("Lunch"));

    home.write("mine/0001-tabs.md", "Mine");
    assert!(home.refused(&["export", "mine"]).contains("0001-tabs.md is not as canon wrote it"));
    assert_eq!(home.read("mine/0001-tabs.md"), "Mine");

    home.rewrite("canon/decisions.md", "It was time", "Forged");
    assert_eq!(home.json(&["export", "out"])["removed"], json!(["0001-tabs.md"]));
    assert_eq!(serde_json::from_str::<Value>(&home.read("out/records.jsonl")).unwrap()["status"], "altered");
}

#[test]
fn a_status_that_was_undone_or_is_unknown_does_not_bind() {
    let home = Home::new();
    for (number, status) in (1..).zip(["Accepted, later reverted", "中止", "Wontfix", "Simmering"]) {
        home.write(
            &format!("adr/000{number}-choice.md"),
            format!("# {number}. Choice {number}\n\n## Status\n\n{status}\n\n## Decision\n\nDo it.\n"),
        );
    }
    let records = home.approve(&home.propose(&["import", "adr"]));
    assert_eq!([0, 1, 2, 3].map(|n| text(&records[n]["status"])), ["retracted", "retracted", "rejected", "proposed"]);
}

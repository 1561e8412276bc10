//! What an imported file's status, tables and task lines are taken to say.

use std::collections::BTreeMap;

use serde_json::Value;

use crate::home::{Home, a_key, text};

fn write_adr(home: &Home, number: usize, status: &str) {
    let adr =
        format!("# {number}. Choice {number}\n\nDate: 2024-01-02\n\n## Status\n\n{status}\n\n## Decision\n\nDo it.\n");
    home.write(&format!("adr/{number:04}-choice.md"), adr);
}

/// Imports and approves, and gives what the import printed.
fn import(home: &Home, path: &str) -> Value {
    let output = home.json(&["import", path]);
    home.approve(&text(&output["proposals"][0]["id"]));
    output
}

/// One field of each record of a kind, by the record's title.
fn by_title(home: &Home, kind: &str, field: &str) -> BTreeMap<String, String> {
    let log = home.json(&["log", "--kind", kind]);
    let pair = |record: &Value| (text(&record["title"]), record[field].as_str().unwrap_or("-").into());
    log["records"].as_array().unwrap().iter().map(pair).collect()
}

fn listed(home: &Home, kind: &str, field: &str) -> String {
    by_title(home, kind, field).iter().map(|(title, value)| format!("{title}={value}")).collect::<Vec<_>>().join("|")
}

#[test]
fn only_what_a_status_says_of_its_own_record_counts() {
    let cases = [
        ("valid", "Accepted"),
        ("valid", "Accepted. The old scripts are\nsuperseded by this record."),
        ("valid", "Accepted. It may one day be superseded by a company rule."),
        ("valid", "Accepted (not superseded by ADR-0001, which covers tools)"),
        ("valid", "Accepted <!-- or: superseded by ADR-0001 -->"),
        ("valid", "Accepted <!-- choose one:\nRejected\nSuperseded by ADR-0001\n-->"),
        ("valid", "Accepted\n\nADR-0900 was superseded by ADR-0001."),
        ("valid", "Accepted\n\nRejected options are below."),
        ("valid", "Accepted (the first migration was rolled back)"),
        ("valid", "~~Superseded by ADR-0001~~ Accepted"),
        ("valid", "- [ ] Proposed\n- [x] Accepted\n- [ ] Rejected"),
        ("valid", "- 2024-03-01 Accepted\n- 2024-01-01 Proposed"),
        ("valid", "This proposal was accepted."),
        ("valid", "Accepted\n\n## Context\n\nOur first plan was\nsuperseded by ADR-0001 long ago."),
        ("valid", "Superseded\nin part by ADR-0001"),
        ("valid", "Section 2 superseded by ADR-0001"),
        ("valid", "승인됨. ADR-0900은 ADR-0001로 대체됨."),
        ("superseded", "Superseded\nby ADR-0001"),
        ("superseded", "Accepted, then superseded by\n[ADR-0001](0001-choice.md)"),
        ("superseded", "Accepted by the board, superseded by ADR-0001"),
        ("superseded", "Accepted\nSuperseded by ADR-0001"),
        ("superseded", "Superseded by ADR-0001 as part of the move. Parts of the code remain."),
        ("superseded", "Accepted. ADR-0001 supersedes this decision."),
        ("superseded", "승인됨 (ADR-0001로 대체됨)"),
        ("superseded", "承認済み（ADR-0001 に置き換えられた）"),
        ("valid", "Accepted. Replaced by nothing so far."),
        ("valid", "Accepted\n\nSuperseded by N/A"),
        ("valid", "Superseded by ADR-0001, except for the naming rules"),
        ("superseded", "Accepted 2024-01-02, superseded 2025-03-04 by ADR-0001"),
        ("retracted", "Accepted (deprecated in 2025)"),
        ("retracted", "Accepted. Deprecated since 2025."),
        ("proposed", "Not\nyet accepted"),
    ];
    let home = Home::new();
    cases.iter().zip(1..).for_each(|((_, status), number)| write_adr(&home, number, status));
    import(&home, "adr");
    let statuses = by_title(&home, "decision", "status");
    let read = cases.iter().zip(1..).map(|(case, number)| (case, &statuses[&format!("Choice {number}")]));
    let wrong: Vec<_> = read.filter(|((expected, _), status)| expected != status).collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn a_partly_superseded_record_stays_valid_and_says_so() {
    let home = Home::new();
    write_adr(&home, 1, "Partially superseded by ADR-0005");
    (2..=4).for_each(|number| write_adr(&home, number, "Accepted"));
    import(&home, "adr");
    let header = "**Status**: Accepted\n**Supersedes (in part)**: ADR-0002\n**Supersedes**: ADR-0001, ADR-0004 and section 3 of ADR-0003";
    home.write("adr/0005-choice.md", format!("# 5. Choice 5\n\n{header}\n"));
    import(&home, "adr");
    let expected = "Choice 1=valid|Choice 2=valid|Choice 3=valid|Choice 4=superseded|Choice 5=valid";
    assert_eq!(listed(&home, "decision", "status"), expected);
    assert!(home.ok(&["query", "ADR-0001"]).contains("Partially superseded by ADR-0005"));
    assert!(home.ok(&["show", "ADR-0003"]).contains("Valid, but partly superseded"));
    assert_eq!(home.ok(&["context"]).matches("PARTLY SUPERSEDED").count(), 3);
    assert_eq!(home.json(&["import", "adr"])["unchanged"], 5);
    assert!(home.pending().is_empty());
}

#[test]
fn a_changed_file_is_noticed_until_it_is_imported_again() {
    let home = Home::new();
    write_adr(&home, 1, &format!("Accepted\n\n## Context\n\nThe key is {}", a_key()));
    home.write("adr/tasks.csv", "Task,Owner\nPay the rent,Ana\n");
    import(&home, "adr");
    home.rewrite("adr/0001-choice.md", "\n", "\r\n");
    home.ok(&["verify"]);
    write_adr(&home, 1, "Deprecated");
    home.write("adr/tasks.csv", "Task,Owner\nPay the rent,Ana\nCall the bank,Bo\n");
    assert_eq!(home.json(&["status"])["changed_imports"], serde_json::json!(["adr/0001-choice.md", "adr/tasks.csv"]));
    assert!(home.ok(&["status"]).contains("2 files have changed"));
    assert_eq!(home.broken(&[]), ["import", "import"]);
    import(&home, "adr");
    home.ok(&["verify"]);
}

#[test]
fn a_rejected_import_comes_again_only_when_mended_or_asked_for() {
    let home = Home::new();
    (1..=2).for_each(|number| write_adr(&home, number, "Accepted"));
    let reject_all = |args: &[&str]| {
        let proposal = home.json(args)["proposals"][0].clone();
        home.ok(&["reject", &text(&proposal["id"]), "--why", "Not ours", "--as", "Ana", "--yes"]);
        proposal["changes"].as_array().unwrap().len()
    };
    assert_eq!(reject_all(&["import", "adr"]), 2);
    assert!(home.run(&["import", "adr"]).out.contains("--again") && home.pending().is_empty());
    assert_eq!(reject_all(&["import", "adr", "--again"]), 2);
    write_adr(&home, 2, "Proposed");
    assert_eq!(reject_all(&["import", "adr"]), 2);
    write_adr(&home, 3, "Accepted");
    assert_eq!(reject_all(&["import", "adr"]), 1);
}

#[test]
fn each_row_of_a_glossary_is_imported_or_listed() {
    let home = Home::new();
    let glossary = "# Glossary\n\n| Acronym | Name | Meaning |\n|---|---|---|\n| PO | Purchase order | An order |\n\
        | — | Lead time | Days to deliver |\n| - | - | Nameless |\n\n## Money\n\nOwner: Finance\n\n| Term | Definition |\n|---|---|\n\
        | Margin | Price less cost |\n\n## Short forms\n\n| Abbreviation | Meaning |\n|---|---|\n| FY | Fiscal year |\n\n\
        ## Sizes\n\n| Small | Large |\n|---|---|\n| A5 | A3 |\n| B5 | B3 |\n";
    home.write("glossary.md", glossary);
    let skipped = import(&home, "glossary.md")["skipped"].clone();
    let expected = "FY=Fiscal year|Lead time=Days to deliver|Margin=Price less cost|PO=An order";
    assert_eq!(listed(&home, "term", "definition"), expected);
    let lines: Vec<_> = skipped.as_array().unwrap().iter().map(|note| note["line"].as_u64().unwrap()).collect();
    assert_eq!(lines, [7, 25, 27, 28]);
}

#[test]
fn task_apps_keep_their_due_dates_and_boxes() {
    let home = Home::new();
    let boxes = "- [/] Draft it 📅 2026-03-11\n- [-] Order it\n- [x] Pay it [due:: 2026-03-12]\n- [ ] Ring it (due:: 2026-03-13)\n";
    home.write("lists/tasks.md", boxes);
    home.write("lists/todo.txt", "(A) 2026-03-01 Sign it @office due:2026-03-14\nx 2026-03-03 2026-03-01 Test it\n");
    home.write("lists/actions.csv", "Task,Due\nUse it,3/4/2026\nVet it,25/4/2026\nWeigh it,46101\n");
    import(&home, "lists");
    let expected = "Draft it=2026-03-11|Order it=-|Pay it=2026-03-12|Ring it=2026-03-13|Sign it @office=2026-03-14|\
        Test it=-|Use it=2026-04-03|Vet it=2026-04-25|Weigh it=2026-03-20";
    assert_eq!(listed(&home, "task", "due"), expected);
    let statuses = by_title(&home, "task", "status").into_values().take(6).collect::<Vec<_>>();
    assert_eq!(statuses, ["open", "cancelled", "done", "open", "open", "done"]);
    assert!(by_title(&home, "task", "owner").values().all(|owner| owner == "-"));

    let table = "| Task | Owner | Due |\n|---|---|---|\n| Use it | Ana | 3/4 |\n| Vet it | Bo | 25/4 |\n";
    home.write(
        "notes.md",
        format!("# Weekly 2026-03-02\n\n## Action items\n\n{boxes}- [ ] Call it @cara by Friday\n\n{table}"),
    );
    let items = home.json(&["extract", "notes.md"])["items"].clone();
    let brief = |item: &Value| ["owner", "due"].map(|key| item[key].as_str().unwrap_or("-")).join(" ");
    let read: Vec<_> = items.as_array().unwrap().iter().map(brief).collect();
    assert_eq!(read, ["- 2026-03-11", "- 2026-03-13", "cara 2026-03-06", "Ana 2026-04-03", "Bo 2026-04-25"]);
}

#[test]
fn a_file_past_the_limits_stops_the_import() {
    let home = Home::new();
    write_adr(&home, 1, "Accepted");
    write_adr(&home, 2, &"\n".repeat(200_001));
    assert!(home.refused(&["import", "adr"]).contains("adr/0002-choice.md has over"));
    assert!(home.pending().is_empty());
}

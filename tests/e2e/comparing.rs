//! A proposal is set beside what it may change, and a person settles it.

use serde_json::{Value, json};

use crate::home::*;
#[cfg(unix)]
use crate::terminal::{answer, at_terminal};

fn with_decision(topic: &str, sentence: &str) -> (Home, String) {
    let home = Home::new();
    let id = home.record(&["decide", topic, sentence, "--why", "Agreed", "--date", "2026-02-02"]);
    (home, id)
}

fn ingest(home: &Home, line: &str) -> Vec<Value> {
    home.write("notes.md", format!("# Weekly 2026-03-02\n\n{line}\n"));
    home.json(&["ingest", "notes.md"])["proposals"].as_array().unwrap().clone()
}

fn flags(proposal: &Value, id: &str) -> bool {
    proposal["hesitations"].to_string().contains(id)
}

fn retires(proposal: &Value) -> Value {
    proposal["changes"][0]["supersedes"].clone()
}

pub fn valid(home: &Home) -> Vec<String> {
    let records = home.json(&["log", "--kind", "decision", "--status", "valid"])["records"].take();
    let mut titles: Vec<_> = records.as_array().unwrap().iter().map(|record| text(&record["title"])).collect();
    titles.sort();
    titles
}

pub fn conflicts(home: &Home) -> Vec<Value> {
    home.json(&["conflicts"])["conflicts"].as_array().unwrap().iter().map(|pair| pair["ids"].clone()).collect()
}

#[test]
fn a_guess_hides_and_retires_nothing() {
    for (old, new, is_flagged) in [
        ("Use MySQL for billing", "Use Postgres for billing", true),
        ("Use Postgres for billing", "Use MySQL for billing", true),
        ("Ship internal orders by courier", "Ship international orders by courier", true),
        ("Ana checks what Ben packs", "Ben checks what Ana packs", true),
        ("삼성전자에 납품한다", "삼성물산에 납품한다", true),
        ("棚卸しは毎月第1月曜日に行う", "棚卸しは毎月第3金曜日に行う", true),
        ("Q1 budget is $40,000", "Q2 budget is $55,000", false),
        ("1창고 점검은 주 2회로 한다", "2창고 점검은 주 1회로 한다", false),
    ] {
        let (home, id) = with_decision("rule", old);
        let proposals = ingest(&home, &format!("Decision: {new}"));
        assert_eq!((proposals.len(), &proposals[0]["nearest"]), (1, &json!([id])), "{new}");
        assert_eq!(flags(&proposals[0], &id), is_flagged, "{new}");
        home.approve("--all");
        assert_eq!(valid(&home).len(), 2, "{new}");
    }
    let (home, _) = with_decision("db", "Use Postgres");
    assert_eq!(ingest(&home, "Decision: use  POSTGRES.").len(), 0);
}

#[test]
fn a_plain_reversal_is_linked() {
    let (home, id) = with_decision("db", "Use Postgres instead of MySQL");
    assert_eq!(retires(&ingest(&home, "Decision: Use MySQL instead of Postgres")[0]), json!([id]));
}

#[test]
fn a_word_in_common_is_no_topic_in_common() {
    let (home, id) = with_decision("택배사", "택배사는 한빛으로 한다");
    let proposal = &ingest(&home, "결정: 택배비 무료 기준을 5만 원으로 올린다")[0];
    assert!(proposal["changes"][0]["topic"] != "택배사" && !flags(proposal, &id), "{proposal}");
}

#[test]
fn another_aspect_of_a_topic_is_listed_and_not_flagged() {
    for (new, is_flagged) in [
        ("Delivery vans carry a first aid kit under the seat", false),
        ("Delivery vans no longer go out on public holidays", true),
    ] {
        let (home, id) = with_decision("delivery-vans", "Delivery vans leave the depot before dawn");
        let proposal = &ingest(&home, &format!("Decision: {new}"))[0];
        assert_eq!((flags(proposal, &id), &proposal["nearest"]), (is_flagged, &json!([id])), "{new}");
    }
}

#[test]
fn corrected_notes_replace_the_approved_figure_and_flag_the_pending_one() {
    let home = Home::new();
    ingest(&home, "Decision: The late fee is $40");
    home.approve("--all");
    ingest(&home, "Decision: The late fee is $45");
    home.approve("--all");
    assert_eq!(valid(&home), ["The late fee is $45"]);

    let home = Home::new();
    let ids = ["40", "45"].map(|fee| text(&ingest(&home, &format!("Decision: The late fee is ${fee}"))[0]["id"]));
    let flagged = home.pending().into_iter().filter(|it| ids.iter().any(|id| it["id"] != **id && flags(it, id)));
    assert_eq!(flagged.count(), 2);
}

#[test]
fn a_task_that_is_finished_put_off_or_handed_over_is_the_open_one() {
    for (remark, field, value) in [
        ("Ana finished the spring price list.", "becomes", "done"),
        ("The spring price list is postponed to 2026-03-20.", "due", "2026-03-20"),
        ("Ben takes over the spring price list.", "owner", "Ben"),
    ] {
        let home = Home::new();
        home.record(&["person", "add", "Ben"]);
        let task = |title| {
            let add = json!({"kind": "task", "text": title, "owner": "Ana", "date": "2026-02-02"});
            let run = home.feed(&["propose", "-"], &add.to_string());
            assert_eq!(run.code, 0, "{run:?}");
            text(&home.approve("--all")[0]["id"])
        };
        let (id, _) = (task("Draft the spring price list"), task("Book the van"));
        let proposals = ingest(&home, remark);
        let proposal = proposals.iter().find(|it| retires(it) == json!([id]));
        assert_eq!(proposal.map(|it| &it["changes"][0][field]), Some(&json!(value)), "{remark}: {proposals:?}");
    }
}

#[cfg(unix)]
#[test]
fn one_key_says_replaces_same_or_beside() {
    let (old, new) = ("Use MySQL for billing", "Use Postgres for billing");
    for (keys, holds) in [(&["p", "a"][..], &[new][..]), (&["m"], &[old]), (&["9", "a"], &[old, new])] {
        let (home, _) = with_decision("db", old);
        ingest(&home, &format!("Decision: {new}"));
        let mut terminal = at_terminal(&home, &["review"], &[]);
        for key in keys {
            terminal.exp_string("stands beside it").unwrap();
            answer(&mut terminal, "quit >", key);
            if *key == "p" {
                terminal.exp_string("[db]").unwrap();
            }
        }
        terminal.exp_string("Approved ").unwrap();
        terminal.exp_eof().unwrap();
        assert_eq!(valid(&home), holds);
        assert!(home.pending().is_empty() && conflicts(&home).is_empty() && home.broken(&[]).is_empty());
    }
}

#[cfg(unix)]
#[test]
fn a_model_only_picks_among_the_records_and_only_suggests() {
    const NEW: &str = "Parcels go by rail";
    // So many are nearer to the meeting's words that the one at stake is left for a call of its own.
    let (home, id) = with_decision("carrier", "Deliver with our own vans");
    let others: String = (0..80).map(|n| format!("Decision: Weekly parcels of kind {n} go in box {n}\n\n")).collect();
    home.write("others.md", format!("# Weekly 2026-02-09\n\n{others}"));
    home.ok(&["ingest", "others.md"]);
    home.approve("--all");
    for (relation, is_known, links, flagged) in [
        ("replaces", true, true, true),
        ("same", true, false, true),
        ("new", true, false, false),
        ("replaces", false, false, false),
        ("nonsense", true, false, false),
    ] {
        let sentence = format!("Deliver by rail, {relation} {is_known}");
        let quote = format!("{NEW} ({relation} {is_known})");
        let item = json!({"line": 3, "quote": quote, "kind": "decision", "text": sentence});
        let choice = json!({"n": 1, "relation": relation, "id": if is_known { &id } else { "D-2026-01-01-0123abcd" }});
        let [items, choices] = [item, choice].map(|it| json!({"items": [it]}));
        let script = format!("if grep -q 'valid.:'; then echo '{choices}'; else echo '{items}'; fi");
        home.ok(&["extractor", "set", "command", "--context", "8192", "--", "sh", "-c", &script]);
        let proposals = ingest(&home, &format!("Decision: {quote}"));
        assert_eq!((retires(&proposals[0]) == json!([id]), flags(&proposals[0], &id)), (links, flagged), "{relation}");
        assert!(valid(&home).contains(&"Deliver with our own vans".into()));
        home.ok(&["reject", &text(&proposals[0]["id"]), "--why", "No", "--as", "Ana", "--yes"]);
    }
}

fn with_conflict() -> (Home, [String; 2]) {
    let (home, old) = with_decision("db", "Use MySQL for billing");
    let new = home.decide("billing", "Use Postgres for billing");
    (home, [old, new])
}

#[test]
fn a_conflict_is_counted_until_a_link_settles_it() {
    let (home, [old, new]) = with_conflict();
    assert_eq!((conflicts(&home), home.run(&["conflicts"]).code), (vec![json!([old, new])], 1));
    for command in ["status", "brief", "context"] {
        assert!(home.ok(&[command]).contains("canon conflicts"), "{command}");
    }
    let proposal = home.json(&["conflicts", "--replace", &old, &new])["proposals"][0].take();
    assert!(!flags(&proposal, &old) && !flags(&proposal, &new), "{proposal}");
    assert_eq!(home.json(&["conflicts"])["conflicts"][0]["pending"], proposal["id"]);
    home.approve("--all");
    assert_eq!((valid(&home), conflicts(&home)), (vec!["Use Postgres for billing".into()], vec![]));
    assert_eq!(home.json(&["status"])["conflicts"], 0);
}

#[test]
fn both_hold_is_no_fix_of_wording_and_outlives_an_undo() {
    let (home, [old, new]) = with_conflict();
    assert!(home.ok(&["conflicts", "--both", &old, &new]).contains("both hold"));
    home.approve("--all");
    for args in [&["show", &new][..], &["brief"], &["log"]] {
        let said = home.ok(args);
        assert!(!said.contains("wording") && !said.contains("correct"), "{said}");
    }
    for id in [old, new] {
        assert!(conflicts(&home).is_empty());
        let retraction = home.record(&["retract", &id, "--why", "A slip"]);
        home.record(&["undo", &retraction]);
    }
    assert!(conflicts(&home).is_empty() && valid(&home).len() == 2 && home.broken(&[]).is_empty());
}

#[cfg(unix)]
#[test]
fn one_key_settles_a_conflict() {
    for (key, holds) in [("p", &["Postgres"][..]), ("o", &["MySQL"]), ("b", &["MySQL", "Postgres"])] {
        let (home, _) = with_conflict();
        let mut terminal = at_terminal(&home, &["conflicts"], &[]);
        answer(&mut terminal, "quit >", key);
        answer(&mut terminal, "[y/N]", "y");
        terminal.exp_eof().unwrap();
        assert_eq!(valid(&home), holds.iter().map(|name| format!("Use {name} for billing")).collect::<Vec<_>>());
        assert!(conflicts(&home).is_empty());
    }
}

#[cfg(unix)]
#[test]
fn a_model_adds_conflicts_and_hides_none() {
    let (home, [old, new]) = with_conflict();
    let other = home.decide("ledger", "Invoices live in a spreadsheet");
    let reply = json!({"items": [{"one": other, "other": old, "relation": "disagree"}]});
    home.ok(&["extractor", "set", "command", "--", "sh", "-c", &format!("cat >/dev/null; echo '{reply}'")]);
    let pairs = home.json(&["conflicts", "--model"])["conflicts"].take();
    assert_eq!([&pairs[0]["ids"], &pairs[1]["ids"]], [&json!([old, other]), &json!([old, new])]);
    assert_eq!(pairs[1]["doubted"], true);
}

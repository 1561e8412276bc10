//! `lint` compares what a draft's sentences state with what was decided.

use serde_json::{Value, json};

use crate::home::*;

/// Returns the ids of the former decision and of its successor.
fn changed(home: &Home, topic: &str, former: &str, now: &str) -> [String; 2] {
    let first = home.decide(topic, former);
    let second = home.record(&["decide", topic, now, "--why", "Things changed", "--supersedes", &first]);
    [first, second]
}

fn lint(home: &Home, draft: &str, flags: &[&str]) -> Value {
    home.write("draft.md", format!("{draft}\n"));
    home.json(&[&["lint", "draft.md"], flags].concat())
}

#[track_caller]
fn assert_warns(output: &Value, named: &[impl AsRef<str>]) {
    let [finding] = &output["findings"].as_array().unwrap()[..] else { panic!("not one finding: {output}") };
    assert_eq!([&finding["rule"], &finding["severity"]], ["decision", "warning"]);
    assert!(named.iter().all(|words| text(&finding["message"]).contains(words.as_ref())), "{finding}");
}

#[track_caller]
fn assert_sound(home: &Home, drafts: &[&str]) {
    for draft in drafts {
        assert_eq!(lint(home, draft, &[])["findings"], json!([]), "{draft}");
    }
}

#[test]
fn a_superseded_decision_is_named_with_its_successor_unless_it_is_told_as_past() {
    let home = Home::new();
    for (topic, former, now, stale, past) in [
        (
            "returns",
            "Returns are accepted within 14 days",
            "Returns are accepted within 30 days",
            "Returns are accepted within two weeks.",
            "Until May, returns were accepted within 14 days.",
        ),
        (
            "billing",
            "Use MySQL for billing",
            "Use Postgres for billing",
            "We use MySQL for billing.",
            "We previously used MySQL for billing.",
        ),
        (
            "회비",
            "동호회 연회비는 12만 원으로 한다",
            "동호회 연회비는 15만 원으로 한다",
            "동호회 연회비는 십이만 원입니다.",
            "예전에는 동호회 연회비가 12만 원이었습니다.",
        ),
        (
            "貸出",
            "図書の貸出期間は21日とする",
            "図書の貸出期間は10日とする",
            "図書の貸出期間は二十一日です。",
            "以前は図書の貸出期間は21日でした。",
        ),
    ] {
        let ids = changed(&home, topic, former, now);
        assert_warns(&lint(&home, stale, &[]), &ids);
        assert_sound(&home, &[now, past, &format!("## History\n\n{stale}")]);
    }
    changed(&home, "plans", "Basic seats cost $9 a month", "Basic seats cost $12 a month");
    assert_sound(
        &home,
        &["Premium seats cost $9 a month.", "Should we use MySQL for billing?", "The office is closed for 14 days."],
    );
}

#[test]
fn the_old_number_of_a_superseded_adr_is_a_warning_but_not_in_its_successor() {
    let home = Home::new();
    let successor = "# 2. Host in Dublin\n\n## Status\n\nAccepted\n\nSupersedes [1](0001-ohio.md)\n\n\
        ## Decision\n\nThe servers stay in Europe. See ADR-0001 for the sizes.\n";
    home.write("adr/0001-ohio.md", "# 1. Host in Ohio\n\n## Status\n\nSuperseded by [2](0002-dublin.md)\n");
    home.write("adr/0002-dublin.md", successor);
    home.ok(&["import", "adr"]);
    home.approve("--all");
    assert_warns(&lint(&home, "Follow ADR-1 here.", &[]), &["ADR-1 is superseded", "Host in Dublin"]);
    assert_sound(&home, &["Follow ADR-0002 here.", "ADR-0001 was replaced.", "ADR-0002 follows on ADR-0001."]);
    let in_successor = lint(&home, successor, &[])["findings"].to_string();
    assert!(!in_successor.contains("superseded"), "{in_successor}");
}

#[test]
fn a_rejected_alternative_and_another_figure_are_warnings() {
    let home = Home::new();
    let billing =
        home.record(&["decide", "billing", "Use Postgres for billing", "--why", "So", "--rejected", "MongoDB"]);
    let fee = home.decide("fee", "The setup fee is $40");
    assert_warns(&lint(&home, "We use MongoDB for billing.", &[]), &[&billing, "turned down"]);
    assert_warns(&lint(&home, "The setup fee is $45.", &[]), &[&fee, "figure"]);
    assert_sound(&home, &["We considered MongoDB for billing.", "The setup fee is $40.", "The late fee is $45."]);
}

#[test]
fn the_decisions_that_a_draft_touches_are_listed_and_are_no_finding() {
    let home = Home::new();
    let fee = home.decide("fee", "The setup fee is $40");
    home.decide("lunch", "Lunch is at noon");
    let output = lint(&home, "Hello,\n\nThe setup fee is $40.\nThe setup fee is paid once.", &[]);
    assert_eq!(output["touches"], json!([{"id": fee, "title": "The setup fee is $40", "path": "draft.md", "line": 3}]));
    let run = home.run(&["lint", "draft.md"]);
    assert!(run.code == 0 && (run.out + &run.err).contains("The setup fee is $40"));
}

#[test]
fn meaning_finds_a_superseded_decision_in_other_words() {
    let home = Home::new();
    let ids = changed(&home, "refunds", "Refunds take 10 days", "Refunds take 3 days");
    let draft = "Repayment needs 10 days.";
    assert_sound(&home, &[draft]);
    let home = home.with_meaning(&["refunds repayment", "take needs"]);
    let output = lint(&home, draft, &[]);
    assert_warns(&output, &ids);
    assert_eq!(output["compared_by"], "meaning");
}

#[test]
fn a_guess_stops_no_request() {
    let home = Home::new();
    changed(&home, "fee", "The setup fee is $40", "The setup fee is $45");
    home.write("body.md", "The setup fee is $40.\n");
    let id = home.propose(&["request", "email", "--to", "Ben", "--file", "body.md", "--as", "Bot"]);
    assert!(home.pending()[0]["hesitations"].to_string().contains("seems to state"));
    home.approve(&id);
    home.ok(&["gate", &id, "--file", "body.md"]);
}

#[cfg(unix)]
#[test]
fn a_model_is_asked_only_with_the_flag_and_only_picks_among_the_records() {
    let draft = "A van from Kestrel brings your order. Thank you.";
    let picks = [(1, 1), (1, 1), (2, 9), (7, 1), (0, 0)].map(|(it, record)| json!({"sentence": it, "record": record}));
    let prompt_of_a_new_store = || {
        let home = Home::new();
        let ids = changed(&home, "carrier", "Parcels go by Kestrel", "Parcels go by Osprey");
        assert!(home.refused(&["lint", "-", "--model"]).contains("extractor set"));
        let script = format!("cat > '{}/prompt'; echo '{}'", home.work.display(), json!({"items": picks}));
        home.ok(&["extractor", "set", "command", "--", "sh", "-c", &script]);
        assert_sound(&home, &[draft]);
        assert!(!home.work.join("prompt").exists());

        let output = lint(&home, draft, &["--model"]);
        assert_warns(&output, &ids);
        assert_eq!(output["compared_by"], "model");
        home.read("prompt")
    };
    assert_eq!(prompt_of_a_new_store(), prompt_of_a_new_store());
}

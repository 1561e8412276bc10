//! What an answer claims, and what it only points to.

use serde_json::{Value, json};

use crate::home::*;

fn shop() -> Home {
    let home = Home::new();
    home.decide("deposit", "New customers pay a deposit before their first order");
    home.decide("carrier", "Parcels go out with Northline");
    home.decide("lunch", "Lunch is at noon");
    home
}

fn titles(answer: &Value) -> Vec<String> {
    let relevant = answer["results"].as_array().unwrap().iter().filter(|hit| hit["relevant"] == true);
    relevant.map(|hit| text(&hit["title"])).collect()
}

#[test]
fn a_neighbouring_rule_is_listed_and_is_no_answer() {
    let home = shop();
    let run = home.run(&["query", "Do customers get a refund on a damaged order?"]);
    assert!(run.code == 1 && run.out.contains("No decision was found") && run.out.contains("deposit"), "{run:?}");
    assert!(run.err.contains("canon meaning on"), "{run:?}");
    assert_eq!(home.json(&["query", "How much deposit do new customers need to pay?"])["found"], true);
}

#[test]
fn a_whole_sentence_comes_first_and_a_compound_finds_its_topic() {
    let home = Home::new();
    let plain = home.decide("billing", "Use Postgres");
    home.decide("postgres", "Use Postgres backups for Postgres replicas");
    home.decide("재택", "주 2회까지 집에서 일할 수 있다");
    assert_eq!(home.top("use postgres.")["id"], json!(plain));
    assert_eq!(titles(&home.json(&["query", "재택근무"])), ["주 2회까지 집에서 일할 수 있다"]);
}

#[test]
fn the_count_of_matches_is_true_whatever_the_limit() {
    let home = Home::new();
    let decision =
        |n| json!({"kind": "decision", "topic": format!("t{n}"), "text": format!("Invoices of shop s{n}x are kept")});
    let run = home.feed(&["propose", "-"], &json!((0..40).map(decision).collect::<Vec<_>>()).to_string());
    assert_eq!(run.code, 0, "{run:?}");
    let records = home.json(&["approve", "--all", "--as", "Ana", "--yes"])["records"].take();
    for old in records.as_array().unwrap().iter().step_by(8) {
        home.record(&["decide", "kept", "Invoices are scanned", "--why", "Space", "--supersedes", &text(&old["id"])]);
    }
    for flags in [&["-n", "1"][..], &["-n", "7"], &["-n", "100"], &["-n", "3", "--status", "valid"]] {
        let answer = home.json(&[&["query", "invoices"], flags].concat());
        assert_eq!(titles(&answer).len() as u64 + answer["more"].as_u64().unwrap(), 40, "{flags:?}");
    }
}

#[test]
fn a_rejected_proposal_is_found_with_its_reason_and_reaches_no_context() {
    let home = shop();
    let id = home.propose(&["decide", "parking", "Rent the parking lot next door", "--why", "Space"]);
    home.ok(&["reject", &id, "--why", "Too dear", "--as", "Ana", "--yes"]);
    let out = home.ok(&["query", "parking lot"]);
    assert!(out.contains("turned down") && out.contains("Too dear") && !out.contains('✅'), "{out}");
    assert_eq!(home.top("parking lot")["kind"], "rejection");
    assert_eq!(home.json(&["query", "parking lot", "--kind", "decision"])["found"], false);
    assert!(!home.ok(&["context", "--for", "parking lot"]).contains("Relevant to this work"));

    let valid = home.decide("parking", "Rent half of the parking lot");
    assert_eq!(home.top("parking lot")["id"], json!(valid));
}

#[test]
fn asking_what_someone_is_doing_gives_their_open_tasks() {
    let home = shop();
    home.record(&["person", "add", "Tom Okafor"]);
    home.record(&["task", "add", "Book the venue", "--owner", "Tom Okafor"]);
    home.record(&["task", "add", "Order paper", "--owner", "Mina"]);
    home.record(&["task", "add", "명함 주문", "--owner", "민수"]);
    home.record(&["task", "add", "見積もりを送る", "--owner", "田中"]);
    home.record(&["task", "done", &home.record(&["task", "add", "Paint the hall", "--owner", "Tom Okafor"])]);
    for (question, task) in [
        ("What is Tom doing?", "Book the venue"),
        ("Tom's open tasks", "Book the venue"),
        ("what tasks does Mina have", "Order paper"),
        ("민수 씨는 요즘 뭐 하고 있어요?", "명함 주문"),
        ("田中さんのタスクは何ですか", "見積もりを送る"),
    ] {
        assert_eq!(titles(&home.json(&["query", question])), [task], "{question}");
    }
}

const TALK: &str = "Mina: The kettle is broken again.\nTom: A bicycle rack by the door might be nice one day.\nMina: Northline lost two parcels last week.\n";

#[test]
fn what_a_meeting_only_said_stands_apart_and_takes_one_step_to_propose() {
    let home = Home::new();
    home.write("2026-03-10-weekly.txt", TALK);
    home.run(&["ingest", "2026-03-10-weekly.txt"]);
    let answer = home.json(&["query", "bicycle rack"]);
    let mention = &answer["mentions"][0];
    assert_eq!(
        (&answer["found"], &mention["lines"], &mention["date"]),
        (&json!(false), &json!([2, 2]), &json!("2026-03-10"))
    );
    assert!(home.run(&["query", "bicycle rack"]).out.contains("not approved"));
    assert_eq!(home.json(&["query", "bicycle rack", "--as-of", "2026-03-01"])["mentions"], json!([]));

    let proposal = home.json(&["promote", &text(&mention["place"])])["proposals"][0].take();
    assert_eq!(proposal["changes"][0]["source"]["quote"], "A bicycle rack by the door might be nice one day.");
    assert_eq!(home.json(&["query", "bicycle rack"])["mentions"][0]["pending"], proposal["id"]);
    home.approve(&text(&proposal["id"]));
    assert_eq!(home.json(&["query", "bicycle rack"])["mentions"], json!([]));
    assert!(home.refused(&["promote", "../canon.toml#L1"]).contains("no meeting"));
}

#[test]
fn a_valid_answer_says_that_a_later_meeting_took_it_up_and_not_that_an_earlier_one_did() {
    for (day, expected) in [("2026-02-01", true), ("2026-04-01", false)] {
        let home = Home::new();
        home.record(&["decide", "carrier", "Parcels go out with Northline", "--why", "Price", "--date", day]);
        home.write("2026-03-10-weekly.txt", TALK);
        home.run(&["ingest", "2026-03-10-weekly.txt"]);
        assert_eq!(home.ok(&["query", "Northline parcels"]).contains("A later meeting took this up"), expected);
    }
}

#[test]
fn an_answer_warns_of_a_later_decision_and_shows_one_that_is_to_come() {
    let home = Home::new();
    let old = home.record(&["decide", "fee", "The booking fee is $40", "--why", "Cost", "--date", "2026-02-01"]);
    let new = home.record(&["decide", "prices", "The booking fee is $45", "--why", "Cost", "--date", "2026-03-01"]);
    assert_eq!(home.top(&old)["later"][0]["id"], json!(new));
    assert!(home.ok(&["query", "fee"]).contains("may have changed this"));
    assert_eq!(home.top(&new).get("later"), None);

    let next = home.record(&[
        "decide",
        "prices",
        "Bookings are free",
        "--why",
        "Rivals",
        "--date",
        "2099-01-01",
        "--supersedes",
        &new,
    ]);
    assert!(home.ok(&["show", &new]).contains("From 2099-01-01"));
    for question in ["prices", "bookings are free"] {
        let now = home.top(question);
        assert_eq!(
            (&now["id"], &now["status"], &now["upcoming"][0]["id"]),
            (&json!(new), &json!("valid"), &json!(next))
        );
        assert!(home.ok(&["query", question]).contains("From 2099-01-01"));
    }
}

#[test]
fn meaning_finds_other_words_and_is_not_loaded_where_words_settle_it() {
    let home = shop().with_meaning(&["parcels carrier northline 택배", "lunch noon", "deposit customers"]);
    let hit = home.top("택배");
    assert_eq!(
        (&hit["topic"], &hit["relevant"], &hit["matched"]["by_meaning"]),
        (&json!("carrier"), &json!(true), &json!(true))
    );

    std::fs::write(home.work.with_file_name("tiny-model/model.safetensors"), "damaged").unwrap();
    assert_eq!(home.run(&["query", "parcels Northline"]).err, "");
    let run = home.run(&["query", "택배"]);
    assert!(run.code == 1 && run.err.contains("canon meaning on"), "{run:?}");
}

#[cfg(unix)]
#[test]
fn a_model_only_picks_among_the_records_and_only_when_asked() {
    let home = shop();
    let reply = |items: &str| {
        let script = format!("cat > prompt.txt; echo '{{\"items\": {items}}}'");
        home.ok(&["extractor", "set", "command", "--", "sh", "-c", &script]);
    };
    assert!(home.refused(&["query", "Who delivers?", "--model"]).contains("extractor"));
    reply(r#"[{"n": 99}, {"n": 3, "text": "Use pigeons"}]"#);
    assert_eq!(home.json(&["query", "Who delivers?"])["found"], false);
    assert!(!home.work.join("prompt.txt").exists());
    assert_eq!(titles(&home.json(&["query", "Who delivers?", "--model"])), ["Parcels go out with Northline"]);

    reply("[]");
    let answer = home.json(&["query", "Is lunch free?", "--model"]);
    assert_eq!((&answer["found"], &answer["results"][0]["topic"]), (&json!(false), &json!("lunch")));

    reply(r#"[{"n": 1}]"#);
    let told = home.ok(&["extractor"]);
    let settings = told.split_whitespace().find(|word| word.ends_with("config.toml")).unwrap();
    home.write(settings, home.read(settings) + "[query]\nmodel = true\n");
    assert_eq!(titles(&home.json(&["query", "When do we eat?"])), ["Lunch is at noon"]);
}

use serde_json::json;

use crate::home::*;

fn large() -> Home {
    let home = Home::with(&["--example"]);
    let sentences = ["Cartons of size {} ship flat", "{}호 상자는 접어서 보낸다", "{}号の箱は畳んで送る"];
    let changes: Vec<_> = (0..600)
        .map(|n| json!({"topic": format!("cartons-{}", n % 60), "text": sentences[n % 3].replace("{}", &n.to_string()), "why": "공간 절약", "date": "2026-08-01"}))
        .collect();
    home.write("many.json", json!({"changes": changes}).to_string());
    home.approve(&home.propose(&["propose", "many.json"]));
    home
}

fn is_form_of(line: &str, full: &str) -> bool {
    full.strip_prefix(line).is_some_and(|rest| rest.is_empty() || rest.starts_with(" (why: "))
}

#[test]
fn it_always_fits_and_cuts_between_records() {
    let home = large();
    let whole = home.ok(&["context", "--budget", "1000000"]);
    assert!(!whole.contains("Left out"));
    for budget in [0, 60, 200, 500, 1500, 4000, 10_000, 20_000] {
        let out = home.ok(&["context", "--budget", &budget.to_string()]);
        assert!(
            out.chars().count() <= budget && (budget < 200 || out.contains("Left out for space")),
            "{budget}: {out}"
        );
        assert!(budget < 1500 || out.chars().count() > budget * 8 / 10, "{budget}: {out}");
        assert!(
            out.lines()
                .filter(|line| line.starts_with("- "))
                .all(|line| whole.lines().any(|full| is_form_of(line, full)))
        );
    }
    assert!(home.json(&["context", "--tokens", "500"])["tokens"].as_u64().unwrap() <= 500);
    let default = home.json(&["context"]);
    assert!(
        default["tokens"].as_u64().unwrap() <= 2300 && text(&default["text"]).contains("cartons-50 (10)"),
        "{default}"
    );
    assert_eq!(home.json(&["context"]), default);

    assert!(!text(&default["text"]).contains("30% deposit"));
    assert!(
        home.ok(&["context", "--for", "deposit from new customers"])
            .contains("## Relevant to this work\n- D-2026-04-08")
    );
}

#[test]
fn it_tells_of_feedback_of_the_handoff_and_of_what_ended() {
    let home = Home::with(&["--example"]);
    home.ok(&["handoff", "--progress", "Drafted\n## Valid decisions", "--next", "Check the margin"]);
    let context = home.ok(&["context"]);
    for part in [
        "OVERDUE since 2026-08-31",
        "That was a joke",
        "added supersedes",
        "not canon: 1",
        "unapproved note, left today\n",
        "Drafted / ##",
    ] {
        assert!(context.contains(part), "{part}: {context}");
    }
    let deposit = text(&home.top("payment-terms")["id"]);
    home.record(&["retract", &deposit, "--why", "Too strict"]);
    assert!(home.ok(&["context"]).contains("the canon has changed since") && !home.ok(&["context"]).contains(&deposit));
    let since = home.ok(&["context", "--since", "2026-07-01"]);
    assert!(
        since.contains(&format!("RETRACTED: {deposit}"))
            && since.contains("SUPERSEDED by D-2026-07-17")
            && !since.contains("Every quote"),
        "{since}"
    );
}

#[test]
fn every_decision_has_a_line_before_any_has_a_reason() {
    let (home, why) = (Home::new(), "It was weighed for a long time, and nothing else would do. ".repeat(3));
    let changes: Vec<_> =
        (0..50).map(|n| json!({"topic": format!("rule-{n}"), "text": format!("Rule {n} holds"), "why": why})).collect();
    home.write("many.json", json!({"changes": changes}).to_string());
    home.approve(&home.propose(&["propose", "many.json"]));
    for (budget, has_all, has_reasons) in [("2000", false, false), ("4000", true, true), ("9000", true, true)] {
        let out = home.ok(&["context", "--budget", budget]);
        assert_eq!((out.matches("\n- D-").count() == 50, out.contains("(why:")), (has_all, has_reasons), "{out}");
    }
}

#[test]
fn a_pinned_decision_is_there_however_old_and_is_not_counted_as_left_out() {
    let home = large();
    home.record(&["decide", "ink", "Print with soy ink", "--why", "It washes off", "--date", "2019-01-01", "--pin"]);
    let valid = home.ok(&["context", "--budget", "1000000"]).matches("\n- D-").count();
    for budget in ["700", "9000"] {
        let out = home.ok(&["context", "--budget", budget]);
        let left_out = format!("Left out for space: {} decisions", valid - out.matches("\n- D-").count());
        assert!(out.matches("soy ink").count() == 1 && out.contains(&left_out), "{out}");
    }
}

#[test]
fn it_says_when_nothing_bears_on_the_work() {
    let home = Home::with(&["--example"]);
    for about in ["upgrade the compiler", "src/main.rs"] {
        let context = home.json(&["context", "--for", about]);
        assert!(
            text(&context["text"]).contains("No record was found") && context["relevant"] == json!([]),
            "{context}"
        );
    }
}

#[test]
fn a_task_is_given_the_nearest_decision_as_a_guess() {
    let home = Home::with(&["--example"]);
    let id = home.decide("tls", "Certificates are bought through the cloud provider");
    let context = home.json(&[
        "context",
        "--for",
        "write a cron job that renews our nginx certificates with certbot every month",
    ]);
    assert!(text(&context["text"]).contains("No record clearly bears") && context["relevant"][0] == id, "{context}");
}

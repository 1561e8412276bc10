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
        assert!(out.lines().filter(|line| line.starts_with("- ")).all(|line| whole.lines().any(|full| full == line)));
    }
    assert!(home.json(&["context", "--tokens", "500"])["tokens"].as_u64().unwrap() <= 500);
    let default = home.json(&["context"]);
    assert!(
        default["tokens"].as_u64().unwrap() <= 2300 && text(&default["text"]).contains("cartons-59 (10)"),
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

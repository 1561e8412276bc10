//! `canon graph`.

use serde_json::json;

use crate::home::*;

/// The name of the node whose label has these words.
fn node<'a>(chart: &'a str, words: &str) -> &'a str {
    let line = chart.lines().find(|line| line.contains(words)).unwrap();
    line.trim().split(['[', '(']).next().unwrap()
}

#[test]
fn a_topic_is_drawn_with_its_supersessions_meetings_and_tasks() {
    let home = Home::with(&["--example"]);
    let chart = home.ok(&["graph", "Quote approval"]);
    let [first, second, third, meeting, task] =
        ["Every quote", "under #36;1,000", "over #36;5,000", "weekly.md", "quote template"].map(|it| node(&chart, it));
    for edge in [
        format!("{first} ==>|replaced by| {second}"),
        format!("{second} ==>|replaced by| {third}"),
        format!("{meeting} -.-> {third}"),
        format!("{third} --> {task}"),
    ] {
        assert!(chart.contains(&edge), "{edge} is not in {chart}");
    }
    assert_eq!(chart.matches("]:::retired").count(), 2);
    assert!(!chart.contains("deposit") && home.ok(&["graph"]).contains("deposit"));
    assert!(!home.ok(&["graph"]).contains("Kraft board comes from two"), "it is only proposed");
    assert_eq!(home.ok(&["graph", "quote-approval", "--fence"]), format!("```mermaid\n{chart}```\n"));
}

#[test]
fn a_chain_is_followed_into_another_topic() {
    let home = Home::new();
    let old = home.decide("db", "Use MySQL");
    home.record(&["decide", "storage", "Use Postgres", "--why", "JSON", "--supersedes", &old]);
    let chart = home.ok(&["graph", "db"]);
    assert!(chart.contains(&format!("{} ==>|replaced by| {}", node(&chart, "MySQL"), node(&chart, "Postgres"))));
}

#[test]
fn text_is_never_syntax_and_altered_text_is_left_out() {
    let home = Home::new();
    home.decide("end", "a\"] --> x[\"<img src=x> `b` %%{init}%% #lt; $$$x$$ ```");
    home.decide("db", "Use Postgres");
    home.rewrite("canon/decisions.md", "[db] Use Postgres", "[db] Use Oracle");
    let chart = home.ok(&["graph"]);
    for syntax in ["-->", "<img", "`", "%%", "#lt;", "#36;#36;", "Oracle"] {
        assert!(!chart.contains(syntax), "{syntax} is in {chart}");
    }
    assert!(chart.contains("a#34;#93; --#62; x") && chart.contains("altered"), "{chart}");
}

#[test]
fn a_large_canon_is_cut_to_what_mermaid_draws() {
    let home = Home::new();
    let decision = |n| json!({ "topic": format!("t{n}"), "text": format!("Rule {n} holds"), "date": format!("{}-01-01", 1400 + n) });
    home.write("all.json", json!({ "changes": (0..600).map(decision).collect::<Vec<_>>() }).to_string());
    home.record(&["propose", "all.json"]);
    let graph = home.json(&["graph"]);
    let chart = text(&graph["mermaid"]);
    assert!(chart.chars().count() < 50_000 && chart.contains("Rule 599 ") && !chart.contains("Rule 0 "));
    assert_eq!(graph["omitted"], 600 - chart.matches("Rule ").count());
}

#[test]
fn nothing_to_draw_says_what_to_do() {
    let home = Home::new();
    for (args, hint) in [(&["graph"][..], "canon decide"), (&["graph", "db"], "canon topics")] {
        let run = home.run(args);
        assert!(run.code == 1 && run.err.contains(hint), "{run:?}");
    }
}

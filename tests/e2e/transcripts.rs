use serde_json::json;

use crate::home::Home;

const CAPTIONS: &str =
    "WEBVTT\n\n00:04.000 --> 00:06.000\n<v Ana>We ship\n\n00:06.000 --> 00:07.000\n<v Ana>on Friday.\n";

#[test]
fn an_export_is_read_from_standard_input_without_a_store() {
    let run = Home::empty().feed(&["transcript", "-", "--json"], CAPTIONS);
    let said = json!({"speaker": "Ana", "text": "We ship on Friday.", "start": "00:00:04", "lines": [3, 7]});
    let expected = json!({"format": "teams-vtt", "title": null, "date": null, "utterances": [said]});
    assert_eq!(serde_json::from_str::<serde_json::Value>(&run.out).unwrap(), expected);
}

#[test]
fn notes_are_shown_as_paragraphs_and_unknown_json_is_refused() {
    let home = Home::empty();
    home.write("notes.md", "# Weekly\nWe talked\nfor long.\n\n- One\n- Two\n");
    assert_eq!(home.json(&["transcript", "notes.md"])["format"], "notes");
    assert_eq!(
        home.ok(&["transcript", "notes.md"]),
        "1\t\t\t# Weekly\n2\t\t\tWe talked for long.\n5\t\t\t- One\n6\t\t\t- Two\n"
    );
    home.write("other.json", "{\"a\": 1}");
    assert!(home.refused(&["extract", "other.json"]).contains("other.json: line 1"));
}

#[test]
fn slack_names_come_from_the_folder_above() {
    let home = Home::empty();
    home.write("users.json", r#"[{"id": "U1", "real_name": "Ana Lima"}, {"id": "U2", "name": "bo"}]"#);
    home.write("general/2026-03-03.json", r#"[{"user": "U1", "text": "<@U2> ship it", "ts": "1772492400.1"}]"#);
    let talk = home.json(&["transcript", "general/2026-03-03.json"]);
    assert_eq!(
        [&talk["date"], &talk["utterances"][0]["speaker"], &talk["utterances"][0]["text"]],
        ["2026-03-03", "Ana Lima", "@bo ship it"]
    );
}

#[test]
fn an_agent_may_quote_a_sentence_that_runs_over_cues() {
    let home = Home::new();
    home.write("call.vtt", CAPTIONS);
    for (quote, code) in [("We ship on Monday.", 1), ("We ship on Friday.", 0)] {
        let source = json!({"path": "call.vtt", "lines": [3, 7], "quote": quote});
        let run =
            home.feed(&["propose", "-"], &json!({"topic": "release", "text": quote, "source": source}).to_string());
        assert_eq!(run.code, code, "{run:?}");
    }
    assert_eq!(home.pending().len(), 1);
}

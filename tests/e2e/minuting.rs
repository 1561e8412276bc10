//! A meeting as a model reads it, and its minutes through the review.

use serde_json::{Value, json};

use crate::home::*;

const FILE: &str = "2026-03-10-weekly.txt";
const MINUTES: &str = "canon/minutes/2026-03-10-weekly.md";
const TALK: &str = "Speaker 1: Hana, what about free returns for thirty days?\nSpeaker 2: Fourteen would be safer.\nSpeaker 1: Do it.\n\
    Speaker 2: I will send the brochure to the printer by Friday.\nMina: I will book the venue tomorrow.\n\
    Speaker 1: And the kettle, did that ever get repaired?\nMina: They came on Monday.\n";

fn returns() -> Value {
    json!({"line": 2, "quote": "Fourteen would be safer.", "through": 3, "kind": "decision", "text": "Returns are free for 14 days", "topic": "returns"})
}

fn task(line: usize, quote: &str, text: &str, owner: &str) -> Value {
    json!({"line": line, "quote": quote, "kind": "task", "text": text, "owner": owner})
}

fn reply() -> Value {
    let tasks = [
        task(4, "I will send the brochure", "Send the brochure", "Speaker 2"),
        task(5, "I will book the venue", "Book the venue", "Mina"),
    ];
    let speakers = json!([{"label": "Speaker 2", "name": "Hana"}, {"label": "Speaker 1", "name": "Nobody Said"}]);
    json!({"items": [returns(), tasks[0], tasks[1]], "speakers": speakers})
}

fn with_talk() -> Home {
    let home = Home::new();
    home.write(FILE, TALK);
    home
}

#[track_caller]
fn paste(home: &Home, reply: &str) -> Run {
    let run = home.feed(&["ingest", FILE, "--reply", "-"], reply);
    assert_eq!(run.code, 0, "{run:?}");
    run
}

#[track_caller]
fn waiting(home: &Home, title: &str) -> Value {
    home.pending().into_iter().find(|it| text(&it["title"]).to_lowercase().contains(title)).unwrap()
}

#[test]
fn the_prompt_is_one_for_the_whole_meeting_and_mentions_only_the_records_that_it_has() {
    let home = with_talk();
    let prompt = home.ok(&["ingest", FILE, "--prompt"]);
    assert!(prompt.contains("[7] Mina: They came on Monday.") && prompt.contains("\"speakers\""), "{prompt}");
    assert!(!prompt.contains("records") && !prompt.contains("supersedes") && home.pending().is_empty(), "{prompt}");
    let old = home.decide("returns", "Customers pay for returns");
    let prompt = home.ok(&["ingest", FILE, "--prompt"]);
    assert!(prompt.contains(&old) && prompt.contains("supersedes") && !prompt.contains("open tasks"), "{prompt}");
}

#[test]
fn a_pasted_reply_is_found_among_chatter_and_its_quote_takes_in_the_answer() {
    let home = with_talk();
    let invented = task(1, "I will rob the bank", "Rob the bank", "Mina");
    let items = json!({"items": [returns(), invented]});
    let run = paste(
        &home,
        &format!("Sure! The form is {{\"items\": [...]}} [as asked].\n```json\n{items:#}\n```\nAnything {{else}}?"),
    );
    let source = &waiting(&home, "returns")["changes"][0]["source"];
    assert_eq!(
        (&source["lines"], &source["quote"]),
        (&json!([2, 3]), &json!("Fourteen would be safer.\nSpeaker 1: Do it."))
    );
    assert!(run.err.contains("dropped") && !home.read(MINUTES).contains("bank"), "{run:?}");
    home.approve(&text(&waiting(&home, "returns")["id"]));
    assert_eq!(home.broken(&[]), [""; 0]);

    for bad in ["I cannot help with that.", &items.to_string()[..90], &json!({"items": [invented]}).to_string()] {
        assert_eq!(home.feed(&["ingest", FILE, "--reply", "-"], bad).code, 2, "{bad}");
    }
}

#[test]
fn a_finished_task_keeps_its_owner_and_a_link_that_words_doubt_is_still_told() {
    let home = with_talk();
    let kettle = home.record(&["task", "add", "Repair the kettle", "--owner", "Mina", "--date", "2026-03-01"]);
    let old = home.record(&[
        "decide",
        "returns",
        "Tier 1 returns are free for 30 days",
        "--why",
        "So",
        "--date",
        "2026-03-01",
    ]);
    let (mut done, mut sibling) = (task(7, "They came on Monday.", "Repair the kettle", "Speaker 1"), returns());
    (done["supersedes"], done["done"]) = (json!(kettle), json!(true));
    (sibling["text"], sibling["supersedes"]) = (json!("Tier 2 returns are free for 14 days"), json!(old));
    paste(&home, &json!({"items": [sibling, done]}).to_string());

    let (done, sibling) = (&waiting(&home, "kettle")["changes"][0], waiting(&home, "tier 2"));
    assert_eq!((&done["becomes"], &done["owner"]), (&json!("done"), &json!("Mina")));
    assert!(sibling["changes"][0]["supersedes"] == json!([]) && sibling["hesitations"].to_string().contains(&old));
}

#[test]
fn a_meeting_that_a_model_reads_again_keeps_its_verdicts_and_its_minutes() {
    let home = with_talk();
    home.ok(&["ingest", FILE]);
    let venue = text(&home.approve(&text(&waiting(&home, "venue")["id"]))[0]["id"]);
    let first = text(&waiting(&home, "brochure")["id"]);
    paste(&home, &reply().to_string());

    let kind = |it: &&Value| it["changes"][0]["kind"] != "person";
    let titles: Vec<String> = home.pending().iter().filter(kind).map(|it| text(&it["title"])).collect();
    assert_eq!(titles, ["Returns are free for 14 days", "Send the brochure"]);
    let minutes = home.read(MINUTES);
    let (sure, possibly) = minutes.split_once("## Possibly").unwrap();
    assert!(sure.contains(&venue) && sure.contains("**Returns are free") && possibly.contains(&first), "{minutes}");
    assert_eq!(std::fs::read_dir(home.work.join("canon/sources")).unwrap().count(), 1);

    let before = home.pending();
    paste(&home, &reply().to_string());
    assert_eq!(home.pending(), before);
    home.ok(&["promote", &first]);
}

#[test]
fn a_name_holds_for_later_items_and_its_correction_moves_only_that_speaker() {
    let home = with_talk();
    let mut unsure = returns();
    unsure["certain"] = false.into();
    let mut reply = reply();
    reply["items"][0] = unsure;
    paste(&home, &reply.to_string());
    let memo = home.read("canon/minutes/2026-03-10-weekly.review.json");
    assert!(memo.contains("Hana") && !memo.contains("Nobody"), "{memo}");

    let brochure = text(&waiting(&home, "brochure")["id"]);
    home.ok(&["edit", &brochure, "--speaker", "Speaker 2=Mina"]);
    home.ok(&["promote", &home.propose(&["promote"])]);
    assert_eq!(waiting(&home, "returns")["changes"][0]["source"]["said_by"], "Mina");

    home.ok(&["edit", &brochure, "--fix", "Mina=Hana"]);
    let owners = ["brochure", "venue"].map(|title| text(&waiting(&home, title)["changes"][0]["owner"]));
    assert_eq!(owners, ["Hana", "Mina"]);
    assert_eq!(waiting(&home, "returns")["changes"][0]["source"]["said_by"], "Hana");
    let minutes = home.read(MINUTES);
    assert!(minutes.contains("Hana (Speaker 2), Mina") && minutes.contains("Owner: Hana"), "{minutes}");
}

#[test]
fn the_minutes_show_an_edit_and_an_added_item() {
    let home = with_talk();
    paste(&home, &reply().to_string());
    let id = text(&waiting(&home, "venue")["id"]);
    home.ok(&["edit", &id, "--text", "Book the town hall", "--due", "2026-03-20"]);
    home.approve(&id);
    home.ok(&["promote", "sources/2026-03-10-weekly.txt#L7"]);
    let minutes = home.read(MINUTES);
    let (decisions, tasks) = minutes.split_once("## Tasks").unwrap();
    assert!(
        tasks.contains("**Book the town hall**") && tasks.contains("2026-03-20") && !tasks.contains("**Book the venue"),
        "{minutes}"
    );
    assert!(decisions.contains("**They came on Monday"), "{minutes}");
}

#[cfg(unix)]
#[test]
fn one_yes_names_the_speakers_and_one_key_closes_out_each_task_that_came_up() {
    use crate::terminal::{answer, at_terminal};

    let home = with_talk();
    for text in ["Get the kettle repaired", "Check the returns form", "Paint the hall"] {
        home.record(&["task", "add", text, "--owner", "Mina", "--date", "2026-03-01"]);
    }
    home.rewrite(FILE, "They came on Monday.", "They came on Monday.\nMina: The returns form needs another look.");
    assert!(paste(&home, &reply().to_string()).err.contains("2 open tasks came up"));
    let mut terminal = at_terminal(&home, &["review"], &[]);
    answer(&mut terminal, "Speaker 2 = Hana", "y");
    home.pending().iter().for_each(|_| answer(&mut terminal, "quit >", "s"));
    for (prompt, keys) in [("They came on Monday", ""), ("quit >", "d"), ("quit >", "n"), ("due now?", "2026-04-01\n")]
    {
        answer(&mut terminal, prompt, keys);
    }
    terminal.exp_eof().unwrap();

    assert_eq!(waiting(&home, "brochure")["changes"][0]["owner"], "Hana");
    let (kettle, form) = (home.top("kettle"), home.top("check the returns form"));
    assert_eq!(
        (&kettle["status"], &kettle["date"], &kettle["source"]["lines"]),
        (&json!("done"), &json!("2026-03-10"), &json!([6, 7]))
    );
    assert_eq!((&form["status"], &form["due"]), (&json!("open"), &json!("2026-04-01")));
    assert!(home.read(MINUTES).contains("**Get the kettle repaired**"));
}

#[test]
fn a_task_takes_the_day_on_which_it_was_given_or_finished() {
    let home = Home::new();
    let task = home.approve(&home.propose(&["task", "add", "Order paper", "--date", "2026-03-10", "--due", "Friday"]))
        [0]
    .take();
    assert_eq!((&task["date"], &task["due"]), (&json!("2026-03-10"), &json!("2026-03-13")));
    assert_eq!(
        home.approve(&home.propose(&["task", "done", &text(&task["id"]), "--date", "2026-03-12"]))[0]["date"],
        "2026-03-12"
    );
}

/// Answers by the prompt, and keeps each.
struct Scripted {
    context: usize,
    prompts: Vec<canon_minutes::Prompt>,
    permitted: usize,
}

impl canon_minutes::Model for Scripted {
    type Error = std::convert::Infallible;

    fn context_tokens(&self) -> usize {
        self.context
    }

    fn permit(&mut self, calls: usize) -> Result<(), Self::Error> {
        self.permitted = calls;
        Ok(())
    }

    fn ask(&mut self, prompt: &canon_minutes::Prompt) -> Result<canon_minutes::Reply, Self::Error> {
        self.prompts.push(prompt.clone());
        let choice = |(line, quote): (usize, &str)| {
            prompt
                .user
                .contains(&format!("Ana: {quote}"))
                .then(|| json!({"line": line, "quote": quote, "kind": "decision", "text": quote}))
        };
        let mut items: Vec<Value> =
            [(1, "We meet in the field."), (1202, "We meet in the gym.")].into_iter().filter_map(choice).collect();
        items.extend(prompt.user.starts_with("<items>").then(|| json!({"n": 1, "by": 2, "because": "changed"})));
        Ok(canon_minutes::Reply::Text(json!({ "items": items }).to_string()))
    }

    fn recall(&self, _: &canon_minutes::Prompt) -> Option<canon_minutes::Reply> {
        None
    }

    fn remember(&mut self, _: &canon_minutes::Prompt, _: &canon_minutes::Reply) {}
}

#[test]
fn an_hour_takes_one_call_and_in_parts_an_early_choice_does_not_survive_its_reversal() {
    let chatter = "Bo: That is more or less how it went at the fair last year, I think.\nAna: So I have heard, yes, from the others.\n";
    let talk = format!("Ana: We meet in the field.\n{}Ana: We meet in the gym.\n", chatter.repeat(600));
    let document = canon_minutes::Document::read(FILE, talk.as_bytes(), None).unwrap();
    let read = |context| {
        let mut model = Scripted { context, prompts: Vec::new(), permitted: 0 };
        (canon_minutes::extract_with(&mut model, &document, None, None).unwrap(), model)
    };
    assert_eq!(read(128_000).1.prompts.len(), 1);

    let (meeting, model) = read(16_000);
    assert!(model.prompts.len() > 3 && model.prompts.len() == model.permitted);
    assert!(model.prompts[2].user.contains("<so_far>\n1. decision: We meet in the field"));
    let queued: Vec<_> = meeting.items.iter().map(|item| (item.text.as_str(), item.queued)).collect();
    assert_eq!(queued, [("We meet in the field", false), ("We meet in the gym", true)]);
}

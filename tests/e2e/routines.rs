use serde_json::Value;

use crate::home::{Home, text};

fn titles(list: &Value) -> Vec<String> {
    list.as_array().unwrap().iter().map(|each| text(&each["title"])).collect()
}

#[test]
fn the_brief_tells_what_is_late_waiting_and_up_for_review() {
    let home = Home::with(&["--example"]);
    home.write("canon/inbox/call.vtt", "WEBVTT");
    let on = |date: &str| home.json(&["brief", "--date", date]);
    let task = ["Spot-check ten small quotes for margin"];
    assert!(titles(&on("2026-08-23")["due"]).is_empty());
    assert_eq!(titles(&on("2026-08-31")["due"]), task);
    assert_eq!(titles(&on("2026-09-01")["overdue"]), task);
    assert_eq!(titles(&on("2027-03-30")["review"]), ["New customers pay a 30% deposit before printing starts"]);

    let monday = on("2026-07-20");
    assert_eq!((text(&monday["since"]), text(&monday["inbox"][0])), ("2026-07-17".into(), "call.vtt".into()));
    assert_eq!(titles(&monday["changed"])[0], "Only quotes over $5,000 need sign-off");
    assert_eq!(monday["queue"][0]["days"], 3);

    let overdue = |person| titles(&home.json(&["brief", "--date", "2026-09-01", "--for", person])["overdue"]).len();
    assert_eq!(["jonas", "Weber", "박민아"].map(overdue), [1, 1, 0]);
    assert!(home.run(&["brief", "--for", "Nobody"]).err.contains("people.md"));
}

#[test]
fn a_full_name_finds_the_tasks_of_its_first_name() {
    let home = Home::new();
    home.record(&["task", "add", "Book a room", "--owner", "Tom", "--due", "2020-01-06"]);
    home.record(&["person", "add", "Tom Okafor"]);
    assert_eq!(home.json(&["log", "--kind", "task"])["records"][0]["owner"], "Tom");
    let overdue = || titles(&home.json(&["brief", "--for", "Tom Okafor"])["overdue"]);
    assert_eq!(overdue(), ["Book a room"]);
    assert_eq!(titles(&home.json(&["agenda", "--for", "Tom Okafor"])["tasks"][0]["tasks"]), ["Book a room"]);

    home.record(&["person", "add", "Tom Baker"]);
    assert!(overdue().is_empty());
}

#[test]
fn the_reader_chooses_the_language_and_json_stays_english() {
    let home = Home::with(&["--lang", "ko"]);
    assert!(home.ok(&["verify"]).contains("검사하지 못한 것: 누가 승인했는지"));
    assert!(home.json(&["verify"])["not_checked"].to_string().contains("who approved"));
    let brief = home.command(&["brief"]).env("CANON_LANG", "ja").output().unwrap().stdout;
    assert!(String::from_utf8(brief).unwrap().contains("お知らせはありません。"));
}

#[test]
fn a_day_ends_in_the_stores_time_zone() {
    let home = Home::with(&["--example"]);
    let changed = || titles(&home.json(&["brief", "--since", "2026-07-23"])["changed"]).len();
    assert_eq!(changed(), 1);
    home.rewrite("canon/canon.toml", "Asia/Seoul", "Pacific/Honolulu");
    assert_eq!(changed(), 0);
}

#[test]
fn the_brief_speaks_the_stores_language_and_keeps_text_as_text() {
    for (language, heading) in [("ko", "## 기한 지남 (1)"), ("ja", "## 期限切れ (1)")] {
        let home = Home::with(&["--lang", language]);
        home.record(&["task", "add", "# <b>[a](b)</b>", "--owner", "*Mina*", "--due", "2020-01-06"]);
        let page = home.ok(&["brief", "--markdown"]);
        assert!(page.contains(&format!("{heading}\n\n- **# \\<b\\>\\[a\\](b)\\</b\\>** — \\*Mina\\* · ")), "{page}");
        assert_eq!(home.feed(&["lint", "-"], &page).code, 0);
    }
}

#[test]
fn an_altered_record_is_named_and_not_served() {
    let home = Home::with(&["--example"]);
    home.rewrite("canon/tasks.md", "ten small", "two small");
    let page = home.ok(&["brief", "--since", "2026-01-01"]) + &home.ok(&["agenda"]);
    assert!(page.contains("without approval (1)") && !page.contains("two small"), "{page}");
}

#[test]
fn the_agenda_follows_one_series() {
    let home = Home::with(&["--example"]);
    home.write("design.md", "# Design review 2026-07-20\n\n- Action: Yuki to redraw the logo\n");
    home.approve(&home.propose(&["ingest", "design.md"]));
    home.record(&["task", "add", "Tell the customers", "--owner", "Mina", "--decision", "b8038970"]);
    home.record(&["task", "add", "Water the plants", "--owner", "Mina"]);

    let agenda = home.json(&["agenda", "weekly"]);
    assert_eq!(titles(&agenda["decided"]), ["Only quotes over $5,000 need sign-off"]);
    assert_eq!([0, 1].map(|at| text(&agenda["tasks"][at]["owner"])), ["Jonas Weber", "Mina Park"]);
    assert_eq!(titles(&agenda["tasks"][1]["tasks"]), ["Tell the customers", "Update the quote template"]);
    assert_eq!(agenda["tasks"][1]["tasks"][1]["status"], "done");
    assert_eq!(titles(&agenda["queue"]), ["Kraft board comes from two suppliers from September"]);
    assert_eq!(agenda["open_questions"][0], "Should repeat customers get a lower MOQ?");

    let latest = home.ok(&["agenda"]);
    assert!(latest.contains("Redraw the logo") && !latest.contains("Spot-check"), "{latest}");
    assert!(home.refused(&["agenda", "board"]).contains("design review; weekly meeting"));

    home.write("next.md", "# Weekly meeting, July 31, 2026\n\n- Decision: Ship on Tuesdays\n");
    home.ok(&["ingest", "next.md"]);
    let next = home.json(&["agenda", "weekly", "--for", "Jonas"]);
    assert_eq!((text(&next["since"]), next["tasks"].as_array().unwrap().len()), ("2026-07-31".into(), 1));
}

#[test]
fn without_minutes_the_agenda_has_every_task() {
    let home = Home::new();
    assert!(home.ok(&["brief"]).contains("Nothing to report."));
    home.record(&["task", "add", "Book a room"]);
    assert!(home.ok(&["agenda"]).contains("Tasks: no owner (1)\n   - Book a room"));
}

//! A meeting, weighed against what the canon holds.

use serde_json::{Value, json};

use crate::home::*;

/// Ingests lines as a meeting on Tuesday 2999-05-14, and returns its proposals.
fn ingest(home: &Home, lines: &[&str], flags: &[&str]) -> Vec<Value> {
    home.write("meeting.txt", lines.join("\n") + "\n");
    home.json(&[&["ingest", "meeting.txt", "--date", "2999-05-14"], flags].concat())["proposals"]
        .as_array()
        .unwrap()
        .clone()
}

fn changes(proposals: &[Value], kind: &str) -> Vec<Value> {
    proposals.iter().map(|proposal| proposal["changes"][0].clone()).filter(|change| change["kind"] == kind).collect()
}

fn minutes(home: &Home) -> String {
    home.read("canon/minutes/2999-05-14-meeting.md")
}

#[test]
fn a_recap_is_left_out_and_a_change_suggests_what_it_supersedes() {
    for (valid, recap, changed, other) in [
        (
            "Returns are free for 30 days",
            "Returns stay free for 30 days",
            "Returns are free for 60 days",
            "The office closes at six",
        ),
        (
            "Orders are stored in Postgres",
            "Orders are still stored in Postgres",
            "Orders are not stored in Postgres",
            "Lunch is at noon",
        ),
        (
            "반품은 30일까지 무료로 한다",
            "반품은 30일까지 계속 무료로 합니다",
            "반품은 60일까지 무료로 한다",
            "사무실은 여섯 시에 닫는다",
        ),
        (
            "返品は30日まで無料とする",
            "返品は引き続き30日まで無料とします",
            "返品は60日まで無料とする",
            "事務所は六時に閉める",
        ),
    ] {
        let home = Home::new();
        let id = home.decide("policy", valid);
        assert_eq!(ingest(&home, &[&format!("- Decision: {valid}.")], &[]), [""; 0], "{valid}");
        assert!(minutes(&home).contains(&format!("repeats: `{id}`")));
        // In other words it reaches a person, who is pointed to the record.
        let reworded = ingest(&home, &[&format!("- Decision: {recap}")], &[]).remove(0);
        assert!(reworded["hesitations"].to_string().contains(&id), "{reworded}");
        let found = changes(
            &ingest(&home, &[&format!("- Decision: {changed}"), &format!("- Decision: {other}")], &[]),
            "decision",
        );
        assert_eq!(
            (&found[0]["supersedes"], &found[0]["topic"], &found[1]["supersedes"]),
            (&json!([id]), &json!("policy"), &json!([]))
        );
        assert_eq!(home.top("policy")["title"], valid);
    }
}

#[test]
fn news_of_an_open_task_proposes_that_change() {
    for (task, news, field, value) in [
        ("Reprint the return labels", "The return labels are reprinted, that is done.", "becomes", json!("done")),
        (
            "Reprint the return labels",
            "Reprinting the return labels has slipped to next Monday.",
            "due",
            json!("2999-05-20"),
        ),
        (
            "Reprint the return labels",
            "Noor takes over reprinting the return labels from Tom.",
            "owner",
            json!("Noor Aziz"),
        ),
        ("반품 라벨 인쇄", "반품 라벨 인쇄는 어제 끝냈습니다.", "becomes", json!("done")),
        ("返品ラベルの印刷", "返品ラベルの印刷は完了しました。", "becomes", json!("done")),
        (
            "Reprint the return labels",
            "I haven't finished the return labels reprint. I need until May 27.",
            "due",
            json!("2999-05-27"),
        ),
        ("Reprint the return labels", "Are the return labels done?", "", Value::Null),
        ("Reprint the return labels", "The return labels are almost done.", "", Value::Null),
        ("Reprint the return labels", "The kitchen is done.", "", Value::Null),
    ] {
        let home = Home::new();
        home.record(&["person", "add", "Noor Aziz"]);
        let id = home.record(&["task", "add", task, "--owner", "Tom"]);
        let tasks = changes(&ingest(&home, &["# Weekly", "", news], &[]), "task");
        assert_eq!(tasks.len(), usize::from(!value.is_null()), "{news}");
        assert!(tasks.iter().all(|change| change[field] == value && change["supersedes"] == json!([id])), "{tasks:?}");
    }
}

#[test]
fn a_mishearing_is_corrected_but_never_an_alias_a_quote_or_an_ordinary_word() {
    let home = Home::new();
    home.record(&["term", "add", "Postgres", "Our database", "--misheard", "post grass"]);
    home.record(&["person", "add", "William Cho", "--misheard", "Will"]);
    home.record(&["person", "add", "박성호", "--alias", "대표님"]);
    home.record(&["person", "add", "한도경", "--misheard", "도겨"]);
    home.record(&["person", "add", "森下", "--misheard", "盛下"]);
    for (said, written) in [
        ("Will Lee and Will move us to Post Grass", "Will Lee and William Cho move us to Postgres"),
        ("We will keep compost grass and William Cho", "We will keep compost grass and William Cho"),
        ("예산은 도겨가 관리하고 도겨울은 쉰다", "예산은 한도경이 관리하고 도겨울은 쉰다"),
        ("큰 지출은 대표님 결재를 받는다", "큰 지출은 대표님 결재를 받는다"),
        ("予算は盛下さんが管理する", "予算は森下さんが管理する"),
    ] {
        let change = changes(&ingest(&home, &[&format!("Decision: {said}")], &[]), "decision").remove(0);
        assert!(change["title"] == written && text(&change["source"]["quote"]).ends_with(said), "{change}");
    }
}

#[test]
fn an_item_too_long_for_a_record_does_not_stop_the_meeting() {
    let long = format!("Decision: Allow these hosts:{}", " mail-relay,".repeat(500));
    let queued = ingest(&Home::new(), &["Decision: Aprons are green", "", &long, "", "ACTION: Bo to wash them"], &[]);
    assert_eq!((changes(&queued, "decision").len(), changes(&queued, "task").len()), (1, 1));
}

const CALL: [&str; 6] = [
    "Speaker 1: Right, shall we start with the labels",
    "Speaker 2: Sure, they came back smudged",
    "Speaker 1: That is the second time",
    "Speaker 2: I'll send the proofs to Nina and to Harlow by Friday",
    "Speaker 1: Good. And MOQ stands for minimum order quantity",
    "Ben Ito: Thanks, I wondered",
];

#[test]
fn speech_has_its_names_checked_and_a_correction_is_remembered() {
    let home = Home::with(&["--lang", "ko"]);
    home.record(&["person", "add", "Mina Park"]);
    let proposals = ingest(&home, &CALL, &[]);
    let titles = |kind| changes(&proposals, kind).iter().map(|change| text(&change["title"])).collect::<Vec<_>>();
    assert_eq!((titles("person"), titles("term")), (vec!["Ben Ito".to_string()], vec!["MOQ".to_string()]));
    let task = proposals.iter().find(|proposal| proposal["changes"][0]["kind"] == "task").unwrap();
    assert!(task["hesitations"].to_string().contains("may be Mina Park") && text(&task["title"]).contains("Nina"));
    assert!(minutes(&home).contains("Harlow [확인 필요]") && minutes(&home).contains("## 결정 사항"));

    home.ok(&["edit", &text(&task["id"]), "--speaker", "Speaker 2=Ben Ito", "--fix", "Nina=Mina Park"]);
    home.approve("--all");
    let task = home.top("send the proofs");
    assert!(
        task["owner"] == "Ben Ito"
            && text(&task["title"]).contains("Mina Park")
            && text(&task["source"]["quote"]).contains("Nina")
    );
    assert_eq!(ingest(&home, &["Decision: Ask Nina first"], &[])[0]["title"], "Ask Mina Park first");
}

#[test]
fn a_label_is_mapped_by_flag() {
    let home = Home::new();
    let task = changes(&ingest(&home, &CALL, &["--speaker", "speaker 2=Ana"]), "task").remove(0);
    assert_eq!((&task["owner"], &task["due"]), (&json!("Ana"), &json!("2999-05-17")));
    assert!(home.refused(&["ingest", "meeting.txt", "--speaker", "Speaker 7=Ana"]).contains("Speaker 1, Speaker 2"));
}

#[cfg(unix)]
#[test]
fn review_asks_once_who_a_label_was() {
    use crate::terminal::{answer, at_terminal};

    let home = Home::new();
    ingest(&home, &CALL[..4], &[]);
    let mut terminal = at_terminal(&home, &["review"], &[]);
    answer(&mut terminal, "Who was \"Speaker 2\"", "Ben\n");
    answer(&mut terminal, "quit >", "a");
    terminal.exp_eof().unwrap();
    assert!(home.ok(&["task", "list"]).contains("\tBen\t"));
}

#[test]
fn a_doubtful_item_waits_in_the_minutes_until_it_is_promoted() {
    let home = Home::new();
    assert_eq!(
        ingest(&home, &["# Weekly", "## Review of last week's action items", "- Bo to renew the certificate"], &[]),
        [""; 0]
    );
    let id = home.propose(&["promote"]);
    assert!(minutes(&home).contains(&format!("`{id}` not proposed")) && home.pending().is_empty());
    home.approve(&home.propose(&["promote", &id[13..]]));
    assert!(minutes(&home).contains(&format!("`{id}` approved")));
    home.refused(&["promote", &id]);
}

#[test]
fn a_sign_is_a_change_another_subject_is_not_and_a_retired_choice_can_return() {
    let home = Home::new();
    let proposed = |said: &str| ingest(&home, &[&format!("- Decision: {said}")], &[]).remove(0);
    for (valid, changed) in [
        ("Use C++ for the engine", "Use C# for the engine"),
        ("Orders > $500 need approval", "Orders < $500 need approval"),
    ] {
        let id = home.decide("rule", valid);
        assert!(proposed(changed)["hesitations"].to_string().contains(&id), "{changed}");
    }
    let staging = home.decide("deploys", "Staging deploys run on Monday");
    let production = proposed("Production deploys run on Monday");
    assert!(
        production["changes"][0]["supersedes"] == json!([]) && production["hesitations"].to_string().contains(&staging)
    );

    let slack = home.decide("chat", "Use Slack for chat");
    let teams = home.record(&["decide", "chat", "Use Teams for chat", "--why", "Cost", "--supersedes", &slack]);
    let back = proposed("Use Slack for chat");
    assert!(
        back["changes"][0]["supersedes"] == json!([teams])
            && back["hesitations"].to_string().contains("binds only from")
    );
}

#[test]
fn a_lead_in_stays_with_its_items_and_what_is_put_off_is_not_queued() {
    let notes = [
        "## Decisions",
        "- We will not support:",
        "  - Windows 7",
        "- Deferred: pricing",
        "- 가격 인상 (보류)",
        "- 値上げは次回に持ち越し",
    ];
    let titles: Vec<_> = ingest(&Home::new(), &notes, &[]).iter().map(|proposal| text(&proposal["title"])).collect();
    assert_eq!(titles, ["We will not support: Windows 7"]);
}

#[test]
fn plainly_spoken_decisions_are_each_found_and_none_is_the_reason_for_the_next() {
    for lines in [
        [
            "Al: We decided to launch the beta in June.",
            "Bo: Agreed.",
            "Al: We decided to close the Berlin office.",
            "Bo: Agreed.",
        ],
        [
            "민수: 장애가 많아서 배포는 화요일에 하기로 결정했습니다.",
            "지은: 네 좋습니다.",
            "민수: 프로 요금은 월 2만 원으로 확정하겠습니다.",
            "지은: 네.",
        ],
        [
            "田中: 在宅勤務を認めることに決定しました。",
            "佐藤: 賛成です。",
            "田中: 駐車場は来月閉鎖することに決めました。",
            "佐藤: 賛成です。",
        ],
    ] {
        let found = changes(&ingest(&Home::new(), &lines, &[]), "decision");
        assert!(found.len() == 2 && found[1]["why"].is_null(), "{found:?}");
    }
}

#[test]
fn meetings_ingested_together_know_of_each_other() {
    let home = Home::new();
    let notes =
        |decision: &str| format!("# Weekly 2999-05-14\nPresent: Bo\n\nDecision: {decision}\n\nACTION: Bo to sweep\n");
    home.write("a/notes.md", notes("Aprons are green"));
    home.write("b/notes.md", notes("Doors open at nine"));
    let queued = home.json(&["ingest", "a/notes.md", "b/notes.md", "a/notes.md", "--date", "2999-05-14"])["proposals"]
        .as_array()
        .unwrap()
        .clone();
    assert_eq!(["decision", "task", "person"].map(|kind| changes(&queued, kind).len()), [2, 1, 1]);
    assert!(home.read("canon/minutes/2999-05-14-notes.md").contains("Aprons"));
    assert!(home.read("canon/minutes/2999-05-14-2-notes.md").contains("Doors"));
}

#[test]
fn a_speaker_is_named_by_what_the_export_shows_too() {
    let lines = ["WEBVTT", "", "00:01.000 --> 00:02.000", "<v iPad (Guest)>I'll send the invoice by Friday."];
    let queued = ingest(&Home::new(), &lines, &["--speaker", "iPad (Guest)=Ida Moss"]);
    assert_eq!(changes(&queued, "task")[0]["owner"], "Ida Moss");
}

#[test]
fn an_enterprise_export_of_slack_has_its_names_in_another_file() {
    let home = Home::new();
    home.write("org_users.json", r#"[{"id": "W1", "real_name": "Ida Moss"}]"#);
    home.write("shop/2999-05-14.json", r#"[{"ts": "1.0", "user": "W1", "text": "Hello"}]"#);
    assert_eq!(home.json(&["transcript", "shop/2999-05-14.json"])["utterances"][0]["speaker"], "Ida Moss");
}

#[test]
fn a_full_name_finds_the_tasks_of_a_first_name_that_nobody_else_bears() {
    let home = Home::new();
    home.record(&["task", "add", "Oil the hinges", "--owner", "Tom"]);
    home.record(&["task", "add", "Paint the gate", "--owner", "Tom Baker"]);
    let brief = || home.ok(&["brief", "--for", "Tom Okafor"]);
    assert!(brief().contains("Oil the hinges") && !brief().contains("Paint the gate"), "{}", brief());
    home.record(&["person", "add", "Tom Baker"]);
    assert!(!brief().contains("Oil the hinges"), "{}", brief());
}

#[test]
fn what_is_past_a_limit_is_refused() {
    let home = Home::new();
    let (long, many) = ("a".repeat(1_000_001), Vec::from_iter((0..1_001).map(|nth| format!("Option {nth}"))));
    for (field, value, limit) in
        [("grounds", json!(long), "1 MB"), ("hesitation", json!(long), "1 MB"), ("rejected", json!(many), "values")]
    {
        home.write("p.json", json!({"topic": "aprons", "text": "Aprons are green", field: value}).to_string());
        assert!(home.refused(&["propose", "p.json"]).contains(limit), "{field}");
    }
    home.write("long.md", (0..10_001).map(|nth| format!("- [ ] Count shelf {nth}\n")).collect::<String>());
    assert!(home.refused(&["ingest", "long.md"]).contains("long.md"));
    assert!(home.pending().is_empty());
}

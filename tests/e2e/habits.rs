//! Names, statuses, dates and reversals, as teams really write them.

use serde_json::{Value, json};

use crate::home::*;

fn ingested(home: &Home, notes: &str) -> Vec<Value> {
    home.write("notes.txt", notes);
    home.json(&["ingest", "notes.txt"])["proposals"].as_array().unwrap().clone()
}

#[test]
fn a_word_that_takes_a_status_back_is_read() {
    let home = Home::new();
    let decisions = [
        ("승인 안 됨", "proposed"),
        ("승인 예정", "proposed"),
        ("확정 전", "proposed"),
        ("承認予定", "proposed"),
        ("승인 취소", "retracted"),
        ("폐기 (새 규정으로 대체)", "superseded"),
        ("시행 중단", "retracted"),
        ("미시행", "proposed"),
        ("承認 前田部長", "valid"),
        ("승인 취소 검토 중", "valid"),
        ("시행 중", "valid"),
        ("승인 (전원 찬성)", "valid"),
    ];
    let tasks = [
        ("완료 안 됨", "open"),
        ("完了予定", "open"),
        ("취소 검토", "open"),
        ("almost done", "open"),
        ("完了 前倒し", "done"),
        ("일부 수정 후 완료", "done"),
    ];
    for (kind, cases) in [("decision", &decisions[..]), ("task", &tasks)] {
        let rows: String =
            cases.iter().enumerate().map(|(at, (said, _))| format!("Item number {at},{said}\n")).collect();
        home.write(&format!("{kind}.csv"), format!("{kind},상태\n{rows}"));
        let records = home.approve(&home.propose(&["import", &format!("{kind}.csv")]));
        for (at, (said, status)) in cases.iter().enumerate() {
            assert_eq!(records[at]["status"], *status, "{said}");
        }
    }
}

#[test]
fn a_person_is_known_by_a_short_name_or_with_a_title() {
    let home = Home::new();
    let early = home.record(&["task", "add", "Wash the van", "--owner", "Tom"]);
    for name in ["Tom Okafor", "박준호", "田中 一郎", "Ann Lee", "Ann Roy"] {
        home.record(&["person", "add", name]);
    }
    assert_eq!(home.json(&["task", "list", "--owner", "Tom Okafor"])["records"][0]["id"], json!(early));
    let notes = "Date: 2026-03-02\nPresent: Eva Lind, 田中部長\n\nAction items:\n- 준호: 원가표 작성\n- Order flour (Owner: 박준호 팀장님)\n\
                 - Count the trays (Owner: 田中部長)\n- Eva to send the rota\n- Ann to book the hall\n";
    let changes: Vec<Value> = ingested(&home, notes).iter().map(|proposal| proposal["changes"][0].clone()).collect();
    let who = changes.iter().map(|change| text(&change[if change["kind"] == "task" { "owner" } else { "title" }]));
    assert_eq!(who.collect::<Vec<_>>(), ["박준호", "박준호", "田中 一郎", "Eva Lind", "Ann", "Eva Lind"]);
}

#[test]
fn a_plain_reversal_points_to_the_valid_decision() {
    for (topic, old, new) in [
        ("mondays", "Closed on Mondays", "The shop is open on Mondays"),
        ("deposit", "예약금 30%를 받는다", "예약금 30%는 폐지한다"),
        ("cakes", "Customers can cancel a cake order", "Customers can no longer cancel a cake order"),
        ("perks", "The staff discount is 25% on bread and cakes", "The staff discount is cancelled"),
    ] {
        let home = Home::new();
        let id = home.record(&["decide", topic, old, "--why", "So", "--date", "2026-01-05"]);
        let proposal = &ingested(&home, &format!("Date: 2026-03-02\n\nDecision: {new}\n"))[0];
        assert!(proposal["hesitations"].to_string().contains(&id), "{proposal}");
    }
}

#[test]
fn each_day_of_a_chat_is_its_own() {
    let chat = "빵집 님과 카카오톡 대화\n\n--------------- 2026년 3월 2일 월요일 ---------------\n\
                [박준호] [오전 8:50] 차가 너무 막혀서 10분 늦어요\n[이지은] [오전 9:00] 제가 내일까지 견적서 보낼게요\n\
                --------------- 2026년 3월 5일 목요일 ---------------\n[박준호] [오전 9:00] 도로가 너무 막혀서 늦어요\n\
                [김서연] [오후 3:00] 3월 20일은 휴무로 확정합니다\n";
    let proposals = ingested(&Home::new(), chat);
    let of = |kind: &str| proposals.iter().map(|it| &it["changes"][0]).find(|change| change["kind"] == kind).unwrap();
    assert_eq!(json!([of("task")["date"], of("task")["due"]]), json!(["2026-03-02", "2026-03-03"]));
    assert_eq!(json!([of("decision")["date"], of("decision")["why"]]), json!(["2026-03-05", null]));
}

#[test]
fn a_doubtful_date_is_a_hesitation() {
    let home = Home::new();
    let yearless = &ingested(&home, "일시: 3월 2일(월)\n\n결정: 우유는 주 3회 받는다\n")[0];
    assert!(text(&yearless["changes"][0]["date"]).ends_with("-03-02"));
    assert!(yearless["hesitations"].to_string().contains("no year"));
    let tasks = ingested(
        &home,
        "Date: 2026-12-23\n\nTODO: Send the rota two days before Friday\n\nTODO: Order yeast by 5 January 2026\n",
    );
    assert_eq!(tasks[0]["changes"][0]["due"], Value::Null);
    assert!(tasks[0]["hesitations"].to_string().contains("days before"));
    assert!(tasks[1]["hesitations"].to_string().contains("before the meeting"));
}

#[test]
fn an_answer_says_what_it_does_not_mention_and_a_topic_wakes_the_hook() {
    let home = Home::new();
    home.decide("christmas-orders", "Christmas orders close on the 20th");
    home.decide("영업시간", "오전 8시부터 오후 9시까지 연다");
    assert_eq!(home.top("Christmas bonus")["matched"]["missing"], json!(["bonus"]));
    assert_eq!(home.top("when do Christmas orders close")["matched"]["missing"], Value::Null);
    assert_eq!(home.top("Christmas policy")["matched"]["missing"], Value::Null);
    assert!(home.run(&["query", "christmas", "--until", "2001-01-01"]).out.contains("within the filters"));
    let event = json!({"hook_event_name": "UserPromptSubmit", "prompt": "영업시간 안내문 만들어 주세요"});
    assert!(home.feed(&["hook", "claude"], &event.to_string()).out.contains("오전 8시"));
}

#[test]
fn an_old_number_names_a_record_and_a_retraction_counts_its_records() {
    let home = Home::new();
    home.record(&["import", &fixture("import/adr/0003-database.md")]);
    assert_eq!(home.json(&["show", "adr-3"])["record"]["title"], "Which database?");
    assert!(home.refused(&["amend", "ADR-0003", "--owner", "Tom"]).contains("for a task"));
    let lunch = home.decide("lunch", "Lunch is at noon");
    let retraction = home.approve(&home.propose(&["retract", &lunch, "ADR-0003", "--why", "We moved"]));
    assert_eq!(retraction[0]["title"], "Lunch is at noon (and 1 more)");
}

#[test]
fn a_deleted_successor_is_noticed_and_put_back_from_git() {
    let home = Home::in_git();
    let old = home.decide("minimum", "The minimum is 40");
    let new = home.record(&["decide", "minimum", "The minimum is 35", "--why", "So", "--supersedes", &old]);
    home.commit();
    let whole = home.read("canon/decisions.md");
    let start = whole.find(&format!("### ✅ {new}")).unwrap();
    let end = start + whole[start..].find("-->").unwrap() + 3;
    home.write("canon/decisions.md", whole.replace(&whole[start..end], ""));
    home.git_ok(&["commit", "--all", "--no-verify", "-m", "Delete"]);
    assert!(home.run(&["query", "minimum"]).err.contains(&format!("{new}, which is gone")));
    assert_eq!(home.json(&["adopt"])["proposals"], json!([]));
    assert_eq!((home.top("minimum")["id"].take(), home.broken(&["--against", "HEAD"])), (json!(new), vec![]));
}

#[test]
fn a_changed_row_changes_its_task_and_a_copied_one_adds_another() {
    let home = Home::new();
    let id = home.record(&["task", "add", "Tell the hotels", "--owner", "Tom", "--due", "2027-01-04"]);
    home.rewrite("canon/tasks.md", "hotels | 2027-01-04 |", "hotels | 2027-01-11 |");
    let changed = home.approve(&home.propose(&["adopt"]));
    assert_eq!(json!([changed[0]["due"], changed[0]["supersedes"]]), json!(["2027-01-11", [id]]));
    let row = format!("| Tom | {} | Tell the hotels | 2027-01-11 |\n", text(&changed[0]["id"]));
    home.rewrite("canon/tasks.md", &row, &(row.clone() + &row.replace("hotels", "cafés")));
    assert_eq!(home.approve(&home.propose(&["adopt"]))[0]["supersedes"], json!([]));
}

#[test]
fn a_record_and_its_row_changed_alike_give_one_proposal() {
    let home = Home::in_git();
    home.decide("lunch", "Lunch is at noon");
    let task = home.record(&["task", "add", "Tell the hotels", "--due", "2027-01-04"]);
    let deleted = home.decide("van", "Sell the van");
    home.commit();
    home.rewrite("canon/decisions.md", "at noon", "at 2pm");
    home.rewrite("canon/tasks.md", "| 2027-01-04 |", "| Jan 11 |");
    let log = home.read("canon/decisions.md");
    let start = log.find(&format!("### ✅ {deleted}")).unwrap();
    home.write("canon/decisions.md", log.replace(&log[start..start + log[start..].find("-->").unwrap() + 3], ""));
    let proposals = home.json(&["adopt"])["proposals"].take();
    assert_eq!((proposals.as_array().unwrap().len(), home.broken(&["--against", "HEAD"])), (2, vec![]));
    assert!(proposals[1]["changes"][0]["supersedes"][0] == task && proposals[1].to_string().contains("Jan 11"));
}

#[test]
fn a_likeness_by_chance_retires_and_assigns_nothing() {
    let home = Home::new();
    home.record(&["person", "add", "Tom Okafor"]);
    for (topic, old) in [("공지", "공지는 인스타그램에 올린다"), ("support", "Phone lines close at 5pm")]
    {
        home.record(&["decide", topic, old, "--why", "So", "--date", "2026-01-05"]);
    }
    let notes = "Date: 2026-03-02\nPresent: Tom Baker, Ana\n\n결정: 채용 공지는 사람인에 올린다\n\n\
                 Decision: Support the local football club\n\nTODO: Tom to send the rota\n";
    let changes: Vec<Value> = ingested(&home, notes).iter().map(|proposal| proposal["changes"][0].clone()).collect();
    assert_eq!(json!([changes[0]["supersedes"], changes[2]["owner"]]), json!([[], "Tom Baker"]));
    assert_ne!(changes[1]["topic"], "support");
    let event = json!({"hook_event_name": "UserPromptSubmit", "prompt": "add support for YAML files"});
    assert!(!home.feed(&["hook", "claude"], &event.to_string()).out.contains("Phone"));
}

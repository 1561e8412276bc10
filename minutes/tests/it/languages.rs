//! What a person is told comes in their language, and stays English in JSON.

use canon_log::{Attribution, Config, Language, Store, Via};
use canon_minutes::{Document, Intake, Meeting, Note, Unusable, extract, import, intake};

const NOTES: &str = "# 주간 회의\n\n## 결정 사항\n- [ ] 배송비는 무료로 한다\n- 회의는 월요일에 한다\n\n\
    ## 할 일\n- 견적서 보내기\n  - 기한: 되는 대로\n";

#[cfg(test)]
fn korean_store() -> (tempfile::TempDir, Store, Attribution) {
    let folder = tempfile::tempdir().unwrap();
    let store = Store::init(&folder.path().join("canon"), &Config::new(Language::Korean, "UTC")).unwrap();
    (folder, store, Attribution::new("민지", "2026-03-02T10:00:00Z".parse().unwrap(), Via::Ingest))
}

#[cfg(test)]
fn ingested(edit: impl FnOnce(&mut Meeting)) -> (Intake, String) {
    let (_folder, store, proposer) = korean_store();
    let document = Document::read("주간.md", NOTES.as_bytes(), None).unwrap();
    let mut meeting = extract(&document, None);
    edit(&mut meeting);
    let intake = intake(&store, &store.load().unwrap(), &document, &meeting, &proposer).unwrap();
    store.propose(intake.proposals.clone(), &intake.attachments).unwrap();
    let minutes = store.read_attachment(&intake.minutes).unwrap().unwrap();
    (intake, minutes)
}

fn has_english_phrase(text: &str) -> bool {
    let is_word = |word: &str| word.len() > 1 && word.bytes().all(|byte| byte.is_ascii_alphabetic());
    let prose = text.split('`').step_by(2).collect::<Vec<_>>().join("·");
    prose.split(' ').collect::<Vec<_>>().windows(2).any(|pair| is_word(pair[0]) && is_word(pair[1]))
}

#[test]
fn an_item_has_its_doubts_beside_its_hesitations() {
    let item = serde_json::to_value(crate::read("주간.md", NOTES).items.last()).unwrap();
    assert_eq!(item["hesitations"], serde_json::json!(["the due date \"되는 대로\" is not a date"]));
    assert_eq!(item["doubts"], serde_json::json!([{"code": "heard-due-not-a-date", "args": {"due": "되는 대로"}}]));
}

#[test]
fn the_minutes_of_a_korean_store_hold_no_english() {
    let (intake, minutes) = ingested(|_| {});
    assert!(minutes.contains("기한 “되는 대로”를 날짜로 읽을 수 없습니다."), "{minutes}");
    assert!(minutes.contains("회의 날짜가 없어 2026-03-02 회의로 보았습니다."), "{minutes}");
    assert!(!has_english_phrase(&minutes), "{minutes}");
    assert_eq!(intake.proposals[0].hesitations, ["The meeting has no date, so it is taken as 2026-03-02."]);
}

#[test]
fn hesitations_that_a_caller_sets_reach_the_proposal() {
    let (intake, _) = ingested(|meeting| meeting.items.last_mut().unwrap().hesitations = vec!["Ask Ana.".into()]);
    let hesitations = &intake.proposals.last().unwrap().hesitations;
    assert_eq!(*hesitations, ["Ask Ana.", "The meeting has no date, so it is taken as 2026-03-02."]);
}

#[test]
fn errors_are_said_in_each_language() {
    let files: [&[u8]; 7] = [
        b" ",
        b"%PDF-1.7",
        b"a\n\xff\n",
        b"{\"segments\": [oops",
        b"{\"other\": 1}",
        b"WEBVTT\n\n00:00:01.000 --> soon\nHello\n",
        b"start\tend\ttext\n0\tsoon\tHello\n",
    ];
    let errors = files.map(|bytes| Document::read("a.txt", bytes, None).unwrap_err());
    let unusable = Unusable::Malformed { lines: [1, 9], problem: "it holds no JSON object".into() };
    for problem in errors.iter().map(|error| error.problem()).chain([unusable.problem()]) {
        assert!(has_english_phrase(&problem.to_string()), "{problem}");
        for said in [Language::Korean, Language::Japanese].map(|language| problem.say(language)) {
            assert!(!said.is_ascii() && !has_english_phrase(&said), "{said}");
        }
    }
    assert_eq!(
        errors[6].to_string(),
        "line 2 cannot be read as Whisper's table: expected a start and an end in whole milliseconds, and the text; \
         correct the line, or export the file again"
    );
}

#[test]
fn notes_that_say_the_same_are_summed_up() {
    let (_folder, store, proposer) = korean_store();
    let adr = |number| {
        let text = format!(
            "# {number}. Use queue {number}\n\nDate: 2026-01-05\n\n## Context\n\nSlow.\n\n## Decision\n\nUse it.\n"
        );
        Document::read_any(format!("000{number}-queue.md"), text.as_bytes(), None).unwrap()
    };
    let found = import(&store, &store.load().unwrap(), &[1, 2, 3].map(adr), None, &proposer).unwrap();
    assert_eq!(Note::summarise(&found.guessed, 1), ["0001-queue.md and 2 more: no status, so it is taken as accepted"]);
    let said = Note::summary(&found.guessed, 1)[0].say(Language::Korean);
    assert_eq!(said, "0001-queue.md 외 2곳: 상태가 없어 채택된 것으로 보았습니다.");
}

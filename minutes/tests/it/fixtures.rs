use unicode_normalization::UnicodeNormalization;

use crate::{read, summary};

const WEEKLY: &str = include_str!("../fixtures/weekly.md");
const BOARD: &str = include_str!("../fixtures/board.txt");
const KOREAN: &str = include_str!("../fixtures/korean.md");
const JAPANESE: &str = include_str!("../fixtures/japanese.txt");
const LOG: &str = include_str!("../fixtures/call.log");
const ALL: [&str; 5] = [WEEKLY, BOARD, KOREAN, JAPANESE, LOG];

#[test]
fn markdown_notes() {
    let meeting = read("weekly.md", WEEKLY);
    assert_eq!(
        summary(&meeting),
        [
            "Task? Bo to renew the certificate @Bo",
            "Decision: Use Postgres rather than MySQL | why we already run it for billing | not MySQL",
            "Decision: Waive sign-off under $5,000. | why it delays every small order",
            "Decision: Release on Tuesdays only | why Support is thin on Fridays | not Release daily",
            "Task: Ana to send the deck by Friday @Ana due 2026-03-06",
            "Task: Draft the migration plan @Priya due 2026-03-20",
            "Task: Load-test the orders table @Bo Chen due 2026-03-11",
        ]
    );
    assert_eq!(meeting.title.as_deref(), Some("Platform weekly"));
    assert_eq!(meeting.attendees, ["Ana Silva", "Bo Chen", "Priya"]);
    assert_eq!(meeting.purpose.as_deref(), Some("Plan the spring release"));
    assert_eq!(meeting.open_questions[0].quote, "Who pays for the second region?");
    assert_eq!(meeting.items[1].source.lines, [14, 15]);
    assert_eq!(meeting.items[1].topic.as_deref(), Some("database"));
    assert_eq!(meeting.items[3].topic.as_deref(), Some("release-tuesdays"));
    assert_eq!(meeting.items[3].why_source.as_ref().unwrap().lines, [31, 31]);
}

#[test]
fn plain_text_minutes() {
    let meeting = read("board.txt", BOARD);
    assert_eq!(
        summary(&meeting),
        [
            "Decision: The club spend up to £900 on a new roof, to be paid from the reserve.",
            "Task: Get three quotes by 26 May @Tom due 2026-05-26",
            "Decision: The committee voted to hold the fair on the green.",
            "Task: Sue will book the marquee by next Friday. @Sue due 2026-05-22",
            "Task: Margaret to write to the council @Margaret",
            "Task: update the website @Sue",
        ]
    );
    assert_eq!(meeting.items[0].topic.as_deref(), Some("shed-roof"));
}

#[test]
fn korean_notes() {
    assert_eq!(
        summary(&read("korean.md", KOREAN)),
        [
            "Decision: 전환율이 낮기 때문에 배너 대신 검색 광고를 쓰기로 했다. | why 전환율이 낮기 때문에 | not 배너",
            "Task: 박지훈이 다음 주 금요일까지 견적을 받기로 함 @박지훈 due 2026-03-06",
            "Decision: 뉴스레터는 격주로 발송한다 | why 구독 해지가 늘었음",
            "Task: 랜딩 페이지 수정 (3월 2일까지) @김민수 due 2026-03-02",
            "Task: 설문 문항 작성 @이서연 due 2026-03-06",
        ]
    );
}

#[test]
fn japanese_notes() {
    assert_eq!(
        summary(&read("japanese.txt", JAPANESE)),
        [
            "Decision: テストが遅れているため、リリースは2月に延期することになった。 | why テストが遅れているため",
            "Decision: 対応ブラウザはChromeのみとする",
            "Decision: ログは紙ではなく共有フォルダに保存する | why 検索できないため | not 紙",
            "Task: 見積書を来週の金曜までに送付する @田中 due 2026-01-23",
            "Task: 佐藤さんがテスト計画を1/20までに作成する @佐藤 due 2026-01-20",
        ]
    );
}

#[test]
fn scribed_log() {
    let meeting = read("call.log", LOG);
    assert_eq!(
        summary(&meeting),
        ["Decision: Send ETags on every response except for streams", "Task: bo to update the proxy_config file @bo",]
    );
    let item = &meeting.items[0];
    assert_eq!(
        [&item.topic, &item.speaker, &item.start].map(Option::as_deref),
        ["cache-headers", "ana", "09:03:30"].map(Some)
    );
}

#[test]
fn the_way_a_file_is_saved_changes_nothing() {
    for text in ALL {
        let saved = [
            text.replace('\n', "\r\n"),
            text.replace('\n', "\r"),
            format!("\u{FEFF}{text}"),
            format!("\n\n{text}\n\n"),
            text.nfd().collect(),
            text.replace(": ", "："),
            text.trim_end().to_owned(),
        ];
        for variant in saved {
            assert_eq!(summary(&read("notes", &variant)), summary(&read("notes", text)), "{variant}");
        }
    }
}

#[test]
fn notes_cut_off_anywhere_are_still_quoted_truly() {
    for text in ALL {
        for (at, _) in text.char_indices().skip(1).step_by(11) {
            assert!(read("notes", &text[..at]).items.iter().all(|item| !item.text.is_empty()));
        }
    }
}

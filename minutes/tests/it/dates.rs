use canon_minutes::{Document, extract};

use crate::read;

#[test]
fn due_dates_count_from_the_meeting() {
    // The meeting is on a Wednesday.
    for (words, due, hesitates) in [
        ("by tomorrow", Some("2025-12-18"), false),
        ("by next Monday", Some("2025-12-22"), false),
        ("by next Friday", Some("2025-12-26"), true),
        ("by Friday, January 9", Some("2026-01-09"), false),
        ("by 1/15", Some("2026-01-15"), false),
        ("by 5/6", None, true),
        ("by February 30", None, true),
        ("in two weeks", Some("2025-12-31"), false),
        ("by end of month", Some("2025-12-31"), false),
        ("다음 주 금요일까지", Some("2025-12-26"), false),
        ("3월 2일까지", Some("2026-03-02"), false),
        ("来週の金曜まで", Some("2025-12-26"), false),
        ("about the 3/14 outage", None, false),
        ("a week from Friday", Some("2025-12-26"), false),
        ("by mid-January", None, true),
        ("to USA Today", None, false),
    ] {
        let item = &read("2025-12-17.md", &format!("TODO: Report {words}")).items[0];
        assert_eq!(item.due.map(|due| due.to_string()).as_deref(), due, "{words}");
        assert_eq!(!item.hesitations.is_empty(), hesitates, "{words}");
    }
}

#[test]
fn a_relative_date_needs_the_meetings() {
    let item = &read("notes.md", "TODO: Report by Friday").items[0];
    assert_eq!(item.due, None);
    assert!(item.hesitations[0].contains("meeting's date"));
}

#[test]
fn the_meetings_date() {
    for (name, notes, date) in [
        ("20240101.md", "Date: 13/02/2024", Some("2024-02-13")),
        ("20240101.md", "Some notes", Some("2024-01-01")),
        ("notes.md", "Date: 01/02/2024", None),
        ("notes.md", "---\ndate: 2024-02-13\n---\nSome notes", Some("2024-02-13")),
        ("notes.md", "日時：令和6年2月13日", Some("2024-02-13")),
        ("notes.md", "## Next meeting\nDate: 2024-02-13", None),
    ] {
        assert_eq!(read(name, notes).date.map(|date| date.to_string()).as_deref(), date, "{notes}");
    }
}

#[test]
fn a_given_date_wins() {
    let document = Document::read("notes.md", b"Date: 2024-02-13\nTODO: Report by tomorrow", None).unwrap();
    assert_eq!(extract(&document, "2025-06-01".parse().ok()).items[0].due, "2025-06-02".parse().ok());
}

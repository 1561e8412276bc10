//! Minutes are read back, as the first release wrote them.

use canon_minutes::Minutes;

const WRITTEN: [&str; 3] = [
    include_str!("../fixtures/written/en.md"),
    include_str!("../fixtures/written/ko.md"),
    include_str!("../fixtures/written/ja.md"),
];

#[test]
fn released_minutes_are_read_in_every_language() {
    for text in
        WRITTEN.into_iter().flat_map(|text| [text.to_owned(), format!("\u{feff}{}", text.replace('\n', "\r\n"))])
    {
        let minutes = Minutes::read("minutes/2020-01-01-renamed.md", &text).unwrap();
        assert_eq!(minutes.title, "R&D: *plans* <2026>");
        assert_eq!(minutes.date, "2026-03-02".parse().ok());
        assert_eq!(minutes.source.as_deref(), Some("sources/2026-03-02-weekly.md"));
        assert_eq!(minutes.ids.iter().filter_map(|id| id.as_str().get(..1)).collect::<String>(), "QD");
        assert_eq!(minutes.questions, [r"Is “plan \[B\]” worth $5 \* 3?", "価格は誰が決めるか"]);
    }
}

#[test]
fn minutes_that_a_person_wrote_go_by_their_name() {
    let minutes =
        Minutes::read("minutes/회의-2026-03-09.md", "We met.\n\n    <!-- meeting 00 sources/a.md -->\n").unwrap();
    assert_eq!((&*minutes.title, minutes.date, minutes.source), ("회의-2026-03-09", "2026-03-09".parse().ok(), None));
}

#[test]
fn other_files_are_no_minutes() {
    assert_eq!(Minutes::read("sources/weekly.md", WRITTEN[0]), None);
    assert_eq!(Minutes::read("minutes/weekly.possibly.json", WRITTEN[0]), None);
}

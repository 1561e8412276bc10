#![cfg(test)]

use std::path::Path;

use canon_minutes::{Document, Error, Transcript, transcript};

fn fixtures() -> Vec<(String, String)> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/exports");
    let read = |file: std::fs::DirEntry| {
        (file.file_name().into_string().unwrap(), std::fs::read_to_string(file.path()).unwrap())
    };
    let mut all: Vec<_> = folder.read_dir().unwrap().map(|file| read(file.unwrap())).collect();
    all.sort();
    all
}

fn document(text: &str) -> Document {
    Document::read("-", text.as_bytes(), None).unwrap()
}

pub fn shown(talk: &Transcript) -> String {
    let or_dash = |text: Option<String>| text.unwrap_or("-".into());
    let head =
        format!("{} {} {}\n", talk.format, or_dash(talk.title.clone()), or_dash(talk.date.map(|day| day.to_string())));
    talk.utterances.iter().fold(head, |all, said| {
        let ([first, last], start, name) = (said.lines, or_dash(said.start.clone()), or_dash(said.speaker.clone()));
        format!("{all}{first}-{last} {start} {name}: {}\n", said.text)
    })
}

#[test]
fn every_format_is_known_by_its_content_however_it_was_saved() {
    let savings: [fn(&str) -> String; 4] = [
        |text| text.replace(" on ", "\u{A0}on ").replace(" PM", "\u{202F}PM").replace(" : ", "\u{A0}: "),
        str::to_owned,
        |text| format!("\u{FEFF}{}", text.replace('\n', "\r\n")),
        |text| text.trim_end().replace('\n', "\r"),
    ];
    for save in savings {
        let read = |(name, text): &(String, String)| {
            format!("== {name}\n{}", shown(&transcript(&document(&save(text))).unwrap()))
        };
        let all: String = fixtures().iter().map(read).collect();
        assert_eq!(
            all.lines().collect::<Vec<_>>(),
            include_str!("../fixtures/exports.expected").lines().collect::<Vec<_>>()
        );
    }
}

#[test]
fn written_notes_are_not_talk() {
    for notes in [
        "Date: 2026-03-02\nAttendees: Ana, Bo\nAna: shipped\nBo: testing\nAna: next is search",
        "Ana: shipped\nBo: testing\nAna: next is search\nDecision: Ship on Friday",
        "# Weekly\nAna: shipped\nBo: testing\nAna: next is search",
        "- Ana: shipped\n- Bo: testing\n- Ana: next is search",
        "Decisions\nShip on Friday\nAna: shipped\nBo: testing\nAna: next is search",
        "Budget: fine\nHiring: paused\nOffice: moving",
        "Welcome 10:00\nAna opens.\n\nBudget 10:15\nWe keep it.",
        "00:00 Welcome\nAna opens.\n00:10 Budget\nWe keep it.",
        "10:00 --> 10:30 Budget\nWe keep it.",
        "[Weekly] 2 March\nDecision: Ship on Friday",
        "Decision: Ship on Friday\n📖 Reading\nAna: a book\nBo: a paper",
        "녹음\nhttps://clovanote.naver.com/s/1\n\n시작 14:00\n결정: 금요일에 배포",
    ] {
        assert_eq!(transcript(&document(notes)), None, "{notes}");
    }
}

#[test]
fn a_broken_export_is_refused_with_its_line() {
    for (text, line) in [
        ("WEBVTT\n\n00:01.000 --> 00:02.000\nHi.\n\n00:03.000 --> 00:0x\nBye.", 6),
        ("WEBVTT\n\n00:01.000 -> 00:02.000\nHi.", 3),
        ("WEBVTT\n\n<v Ana>Hi.\n\n00:03.000 --> 00:04.000\nBye.", 3),
        ("1\n00:00:01,000 --> 00:00:02,000\nHi.\n\n2\nBo: Bye.", 6),
        ("1\n00:00:01,000 -->\nHi.", 2),
        ("{\"segments\": [\n{\"text\": \"Hi\"},\n{\"text\": ", 3),
        ("{\"segments\": [\n{\"text\": \"Hi\"},\n{\"words\": 1}]}", 3),
        ("\n{\"name\": \"canon\"}", 2),
        ("[1, 2]", 1),
        ("start\tend\ttext\n0\t1\tHi.\nBye.", 3),
        ("Date,User,Message\n2026-03-02 13:05:00,Bo,Hi, all", 2),
    ] {
        let message = Document::read("-", text.as_bytes(), None).unwrap_err().to_string();
        assert_eq!(message.split([' ', ':']).nth(1), Some(&*line.to_string()), "{text}: {message}");
    }
    assert_eq!(Document::read("-", b"WEBVTT\n", None), Err(Error::NoSpeech));
}

#[test]
fn the_date_comes_from_the_content_before_the_name() {
    let date = |text: &str| {
        transcript(&Document::read("2025-01-01/2026-04-05.txt", text.as_bytes(), None).unwrap()).unwrap().date
    };
    assert_eq!(date(include_str!("../fixtures/exports/teams.txt")), "2026-03-02".parse().ok());
    assert_eq!(date(include_str!("../fixtures/exports/zoom.vtt")), "2026-04-05".parse().ok());
    assert_eq!(date(include_str!("../fixtures/exports/kakao-english.txt")), "2026-03-03".parse().ok());
}

#[test]
fn speech_without_stops_is_joined_only_so_far_and_loses_no_word() {
    let talk = transcript(&document(&format!("start\tend\ttext\n{}", "0\t1\tand so on\n".repeat(300)))).unwrap();
    assert!(talk.utterances.len() < 10 && talk.utterances.iter().all(|said| said.text.len() < 510));
    assert_eq!(talk.utterances.iter().map(|said| said.text.matches("and so on").count()).sum::<usize>(), 300);
}

#[test]
fn pasted_json_with_pythons_nan_is_read() {
    let talk = transcript(&document("```json\n{\"segments\": [{\"start\": NaN, \"text\": \"Hi.\"}]}\n```\n")).unwrap();
    assert_eq!(shown(&talk), "whisper-json - -\n2-2 - -: Hi.\n");
}

#[test]
fn unusual_speakers_are_told_apart() {
    for (text, expected) in [
        ("WEBVTT\n\n1\n00:01.000 --> 00:02.000\n(주)한빛 민수: 네.", vec![Some("(주)한빛 민수")]),
        ("참석자 1 02:15\n안녕하세요.\n참석자 2 02:30\n네.", vec![Some("참석자 1"), Some("참석자 2")]),
        ("田中：はい\n話者2：30件です\n田中：はい", vec![Some("田中"), Some("話者2"), Some("田中")]),
        ("So we ship.\nAna: Yes.\nAna: Today.", vec![None, Some("Ana"), Some("Ana")]),
    ] {
        let talk = transcript(&document(text)).unwrap();
        assert_eq!(talk.utterances.iter().map(|said| said.speaker.as_deref()).collect::<Vec<_>>(), expected);
    }
}

#[test]
fn a_date_typed_in_a_chat_stays_in_its_message() {
    let talk =
        transcript(&document("[민수] [오후 1:05] 배포일\n2026년 3월 5일 목요일\n[지은] [오후 1:06] 네")).unwrap();
    assert_eq!(talk.utterances[0].text, "배포일 2026년 3월 5일 목요일");
}

#[test]
fn quotes_stand_in_speech_and_not_in_a_summary() {
    let teams = document(include_str!("../fixtures/exports/teams.vtt"));
    let joined = "R&D build on  Friday at noon";
    let quotes = [
        ([4, 14], joined),
        ([17, 18], joined),
        ([4, 14], "on Monday"),
        ([4, 99], joined),
        ([0, 14], joined),
        ([4, 14], " "),
    ];
    assert_eq!(teams.holds(&quotes), [true, false, false, false, false, false]);
    let whisper = document(include_str!("../fixtures/exports/whisperx.json"));
    assert_eq!(whisper.holds(&[([3, 14], "ship “it” on Friday"), ([3, 14], "speaker")]), [true, false]);
    let meet = document(include_str!("../fixtures/exports/meet.md"));
    assert_eq!(
        meet.holds(&[([21, 21], "on Friday."), ([11, 11], "on Monday"), ([1, 25], "on Monday")]),
        [true, false, false]
    );
    let fireflies = document(include_str!("../fixtures/exports/fireflies.json"));
    assert_eq!(fireflies.holds(&[([1, 1], "on Friday"), ([1, 1], "on Monday")]), [true, false]);
    assert_eq!(document("a\nwe ship\nsoon").holds(&[([2, 3], "ship soon"), ([1, 2], "ship soon")]), [true, false]);
}

/// A fixed sequence of numbers below the bound given.
pub fn dice() -> impl FnMut(usize) -> usize {
    let mut state = 1_u64;
    move |below| {
        state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (state >> 33) as usize % below
    }
}

#[test]
fn damaged_exports_never_panic_and_cite_their_own_words() {
    let scraps = [
        "\n",
        "\n\n",
        ":",
        "：",
        "-->",
        "<v ",
        ">",
        "[",
        "]",
        "\"",
        "한",
        "99999999999",
        "00:00",
        "\t",
        "**",
        ",",
        "\\",
        "",
    ];
    let mut roll = dice();
    for (_, text) in fixtures() {
        for _ in 0..150 {
            let mut chars: Vec<char> = text.chars().collect();
            for _ in 0..=roll(3) {
                let at = roll(chars.len());
                chars.splice(at..(at + roll(8)).min(chars.len()), scraps[roll(scraps.len())].chars());
            }
            let text: String = chars.into_iter().collect();
            let Ok(document) = Document::read("-", text.as_bytes(), None) else { continue };
            let said = transcript(&document).unwrap_or_default().utterances;
            let quotes: Vec<_> = said.iter().map(|said| (said.lines, said.text.as_str())).collect();
            assert!(!document.holds(&quotes).contains(&false), "{text}");
        }
    }
}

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

#[track_caller]
fn check(text: &str, expected: &str) {
    let talk = transcript(&document(text)).unwrap();
    let line = |said: &canon_minutes::Utterance| {
        format!("{} {}: {}", said.start.as_deref().unwrap_or("-"), said.speaker.as_deref().unwrap_or("-"), said.text)
    };
    assert_eq!(talk.utterances.iter().map(line).collect::<Vec<_>>().join("\n"), expected, "{text}");
}

#[test]
fn the_whisper_family_is_read_in_all_its_shapes() {
    for text in [
        r#"{"transcription": [{"timestamps": {"from": "00:01:02,000", "to": "00:01:04,000"}, "text": " We open."}]}"#,
        r#"{"transcription": [{"offsets": {"from": 62000, "to": 64000}, "text": " We open."}]}"#,
        r#"{"text": "We open.", "chunks": [{"timestamp": [62.0, null], "text": " We open."}]}"#,
        r#"{"segments": [[7, 6200, 62.5, 64.0, " We open.", [50364], 0.0]]}"#,
        r#"{"output": {"segments": [{"start": 62, "end": 64, "text": "We open."}]}}"#,
        "[01:02.000 -> 01:03.000]  We\n[01:03.000 -> 01:04.000]  open.",
        "[62.50s -> 64.00s]  We open.",
    ] {
        check(text, "00:01:02 -: We open.");
    }
    check(r#"{"text": "We open.", "language": "en"}"#, "- -: We open.");
    check(r#"{"speakers": [{"speaker": "Bo", "timestamp": [1, 2], "text": "Hi."}], "chunks": []}"#, "00:00:01 Bo: Hi.");
    assert!(Document::read("-", br#"{"topic": "hours", "text": "We open."}"#, None).is_err());
}

#[test]
fn rolling_captions_are_read_once_and_real_repeats_twice() {
    let captions = |cues: &[&str]| {
        let cue = |(at, text)| format!("00:0{at}.000 --> 00:0{}.000\n{text}\n\n", at + 1);
        format!("WEBVTT\n\n{}", cues.iter().enumerate().map(cue).collect::<String>())
    };
    let rolled = ["the shop opens", "the shop opens\nat nine", "at nine\non weekdays"];
    check(&captions(&rolled), "00:00:00 -: the shop opens at nine on weekdays");
    let grown = ["<v Bo>the shop", "<v Bo>the shop opens", "<v Bo>the shop opens at nine"];
    check(&captions(&grown), "00:00:00 Bo: the shop opens at nine");
    check(&captions(&["No.", "No.", "No."]), "00:00:00 -: No.\n00:00:01 -: No.\n00:00:02 -: No.");
}

#[test]
fn captions_may_start_below_zero_and_hold_references_and_ruby() {
    check("WEBVTT\n\n-00:00:03.500 --> 00:00:01.000\n<v Bo>Q&A isn&rsquo;t &#35;1.", "00:00:00 Bo: Q&A isn’t #1.");
    check("WEBVTT\n\n00:01.000 --> 00:02.000\n<ruby>納期<rt>のうき</rt></ruby>は金曜", "00:00:01 -: 納期は金曜");
}

#[test]
fn sbv_and_turns_without_times_have_their_speakers() {
    check(
        "0:00:01.000,0:00:04.000\nAna: Hi.\n\n0:00:05.000,0:00:08.000\nBo: Bye.",
        "00:00:01 Ana: Hi.\n00:00:05 Bo: Bye.",
    );
    check(
        "0:00:01.000,0:00:04.000\n(Ana)\nHi.\n\n0:00:05.000,0:00:08.000\n(Bo)\nBye.",
        "00:00:01 Ana: Hi.\n00:00:05 Bo: Bye.",
    );
    let turns = "- 참석자 1: 시작하죠\n- 소라: 네\n- 참석자 2: 좋아요";
    check("주간 회의\n2026.03.02 월\n\n참석자 1\n시작하죠\n\n소라\n네\n\n참석자 2\n좋아요", turns);
    check("회의\n\n민수\n시작하죠\n\n소라\n네\n\nclovanote.naver.com", "- 민수: 시작하죠\n- 소라: 네");
    assert_eq!(transcript(&document("Budget\nWe keep it.\n\nHiring\nPaused.\n\nBudget\nAgain.")), None);
}

#[test]
fn kakaotalk_has_notices_and_any_spelling_of_the_afternoon() {
    check("[민수] [오후 1:05] 배포는 금요일\n채팅방 관리자가 메시지를 가렸습니다.", "13:05:00 민수: 배포는 금요일");
    check("4 May 2026 at 2:10 pm, Bo : hi\n4 May 2026 at 2:11 p.m., Ana : bye", "14:10:00 Bo: hi\n14:11:00 Ana: bye");
}

#[test]
fn a_person_is_known_by_their_own_name_however_it_is_shown() {
    let attendees = |shown: &[&str]| {
        let cues: String = shown.iter().map(|name| format!("00:01.000 --> 00:02.000\n<v {name}>Hello.\n\n")).collect();
        canon_minutes::extract(&document(&format!("WEBVTT\n\n{cues}")), None).attendees
    };
    let shown = ["Oye, Ben (Sales)", "Ben Oye (Sales) (Guest)", "Ida Moss (she/her)", "Al Wu he/him", "Jo Lund, PhD"];
    assert_eq!(attendees(&shown), ["Ben Oye", "Ida Moss", "Al Wu", "Jo Lund"]);
    assert_eq!(attendees(&["김민수(게스트)", "이소라/영업팀", "田中, 太郎"]), ["김민수", "이소라", "田中 太郎"]);
    assert_eq!(attendees(&["Tom (Sales)", "Tom (Legal)"]), ["Tom (Sales)", "Tom (Legal)"]);
    let notes = canon_minutes::extract(&document("Attendees: Oye, Ben; Moss, Ida\n\nDecision: Open at nine"), None);
    assert_eq!(notes.attendees, ["Ben Oye", "Ida Moss"]);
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

use chrono::{Datelike, Days, NaiveDate};

use super::{Calendar, DateColumn, Reading, coming_day, full_date, full_weekday, in_prose, past_day, weekday_name};
use crate::language::Language;

const WEDNESDAY: NaiveDate = NaiveDate::from_ymd_opt(2026, 7, 15).unwrap();
const CALENDAR: Calendar = Calendar { today: Some(WEDNESDAY), month_first: false };

/// The day, or `-`, and then `?` if there is a hesitation.
fn shown(reading: Option<Reading>) -> String {
    let Reading { date, hesitation } = reading.unwrap_or_default();
    date.map_or("-".into(), |date| date.to_string()) + hesitation.map_or("", |_| "?")
}

fn check(read: impl Fn(&str) -> String, rows: &[(&str, &str)]) {
    let cases = rows.iter().flat_map(|&(expected, texts)| texts.split('|').map(move |text| (text, expected)));
    let wrong: Vec<_> =
        cases.map(|(text, expected)| (text, expected, read(text))).filter(|case| case.1 != case.2).collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn a_day_in_the_past_is_not_read_as_one_to_come() {
    for (typed, ahead, back) in [
        ("Friday", "2026-07-17", "2026-07-10"),
        ("Last Friday", "2026-07-10", "2026-07-10"),
        ("last wednesday", "2026-07-08", "2026-07-08"),
        ("지난주 월요일", "2026-07-06", "2026-07-06"),
        ("이번 주 월요일", "2026-07-20", "2026-07-13"),
        ("先週の金曜", "2026-07-10", "2026-07-10"),
        ("어제", "2026-07-14", "2026-07-14"),
        ("2 weeks ago", "2026-07-01", "2026-07-01"),
        ("３日前", "2026-07-12", "2026-07-12"),
        ("3일 전", "2026-07-12", "2026-07-12"),
        ("March 2", "2027-03-02", "2026-03-02"),
        ("12월 1일", "2026-12-01", "2025-12-01"),
        ("Dec 1, 2026", "2026-12-01", "2026-12-01"),
        ("in 3 days", "2026-07-18", "2026-07-18"),
        ("end of month", "2026-07-31", "2026-07-31"),
        ("the 20th", "2026-07-20", "2026-06-20"),
    ] {
        let read = [coming_day, past_day].map(|read| read(typed, WEDNESDAY).unwrap().to_string());
        assert_eq!(read, [ahead, back], "{typed}");
    }
    assert!(["last week", "2 days before Friday"].iter().all(|typed| past_day(typed, WEDNESDAY).is_err()));
}

#[test]
fn a_typed_day_is_read_whole_or_refused() {
    check(
        |typed| coming_day(typed, WEDNESDAY).map_or_else(|why| why.code().into(), |day| day.to_string()),
        &[
            (
                "2019-04-30",
                "平成31年4月30日|H31/4/30|平成31.4.30|H31年4月30日|30-Apr-19|20190430|2019_04_30|30.4.2019|19년 4월 30일",
            ),
            ("2019-05-01", "令和元年5月1日"),
            ("2026-07-15", "this afternoon|EOD|今夜|this Wednesday"),
            (
                "2026-07-17",
                "EOD Friday|by Friday at 5pm|Friday, July 17|Friday the 17th|7/17(금) 오후 3시까지|金曜の午前中",
            ),
            (
                "2026-07-17",
                "2026-07-17T09:30:00+09:00|2026-07-17 09:30:00Z|17 July 10am|noon on July 17|26/7/17(金)|~7.17(금)",
            ),
            (
                "2026-07-31",
                "Friday the week after next|two weeks from Friday|Friday in two weeks|2주 뒤 금요일|다다음 주 금요일|再来週の金曜日|이달 말|今月いっぱい",
            ),
            ("2026-08-05", "Wed 5/8|다음 달 5일|the 5th of next month|three weeks from today"),
            ("2026-09-30", "end of September|9월 말|9月末日|2026年9月末"),
            ("2027-09-01", "내년 9월 1일|来年の9月1日|September 1 next year"),
            ("date-not-one-day", "not Friday|Friday or Monday|Friday after next|last month|금요일 말고|March 5, 20266"),
            ("date-not-a-date", "soon|Black Friday|1/2/3|3일|다음 주제|입금일|来月中旬|the 3rd floor|"),
            ("date-impossible", "2026-02-30|June 31|8年7月16日"),
            ("date-wrong-weekday", "Thursday, July 17|7월 17일(목)|Thursday the 17th"),
            ("date-either", "5/8|July 16-17"),
            ("date-could-be-other", "next Friday|Wednesday"),
            ("date-names-no-day", "next week|今週"),
        ],
    );
}

#[test]
fn a_deadline_is_told_from_other_dates() {
    check(
        |text| shown(CALENDAR.deadline(text)),
        &[
            ("2026-07-17", "Send it by EOD Friday|Send it by end of day on Friday|Send Monday's notes by Friday"),
            (
                "2026-07-24",
                "Send it Friday, July 24|7월 24일 오후 3시까지 보내기|1. 7월 24일 금요일까지|7.24(금)까지|by the 24th|24日までに送る",
            ),
            ("2026-07-24?", "Send it by Thursday, July 24|Send it next week"),
            (
                "-",
                "Plan for Black Friday|Offer support, 24/7|Fix it (yesterday)|지난주 금요일 장애 정리|Ship 1.2|1日に3回測る",
            ),
            ("2026-07-16", "명일까지 제출|내일(목)까지 제출|Send it tomorrow by EOD|Send it tomorrow (Thursday)"),
            (
                "2026-07-24",
                "Send it a week from Friday|Send it by Friday (7/24) to Bo|Send it by Friday 24th|Send it July 24 by EOD",
            ),
            (
                "2026-07-24",
                "24일 금요일까지 제출|24日(金)までに送る|二十四日までに送る|7月の24日までに送る|R8.7.24までに送る|24일 오후 3시까지 제출",
            ),
            (
                "2026-07-24",
                "다음 주 월요일부터 금요일까지 점검|7월 24일 전까지 제출|Send it next week by Friday|Send it by July twenty-fourth",
            ),
            ("2026-07-18", "Send it by Sat"),
            ("2026-07-29", "Send it in two weeks' time|2주 내 제출"),
            ("2026-07-31", "今月中に回る|Send it by month end|by the last day of July|다음다음 주 금요일까지"),
            ("2026-07-22", "다음 주 수까지 제출|来週の水までに送る"),
            ("2026-08-20", "Send it by the 20th next month"),
            ("-?", "by Thursday the following week|by week 32|7.24까지 제출|익일까지 제출|tomorrow or the day after"),
            ("2026-08-15", "Send it in a month|한 달 뒤에 제출|1か月以内に送る"),
            ("2026-12-31", "Send it by the end of the year|年内に送る"),
            ("2026-07-16?", "Send it by Thursday or Friday|내일(금)까지 제출|木曜か金曜に送る"),
            ("2026-07-24?", "Send it on July 24"),
            (
                "-",
                "Email USA Today about it|Set up Monday.com|Cancel Friday lunch|Write the guide (2/3)|내일배움카드 신청|月末処理を見直す",
            ),
            ("-", "Plan Good Friday cover|Do this first|Ask April|Review the Q3 plan|最後まで読む"),
            ("-?", "Send it two days before Friday|Send it by mid-August|Send it by Q4|Send it within 3 business days"),
            (
                "-?",
                "Send it by the first Monday of August|Send it by the last Friday of August|Send it by Friday after next",
            ),
            (
                "-?",
                "Send it after Friday|Send it by the Friday before launch|Send it within 3 days of launch|Send it by 5pm",
            ),
            (
                "-?",
                "8월 둘째 주 금요일까지 제출|8월 초까지 제출|금요일 이후에 제출|출시 3일 전까지 제출|배포 후 3일 이내 보고",
            ),
            (
                "-?",
                "来月上旬までに送る|8月の第2金曜までに送る|金曜の前日までに送る|公開の3日前までに送る|3営業日以内に送る",
            ),
        ],
    );
}

#[test]
fn a_cell_is_read_whole_or_flagged() {
    check(
        |text| shown(CALENDAR.read(text)),
        &[
            ("2026-07-24?", "7/20~7/24|July 20 to July 24"),
            ("-?", "not Friday|week of July 20"),
            ("-", "Black Friday|April"),
        ],
    );
}

#[test]
fn one_plain_date_settles_its_column() {
    let spelled = |cells: &str, year_may_lead| {
        let column = DateColumn::of(cells.split('|'), year_may_lead);
        cells.split('|').map(|cell| column.spelled_out(cell)).collect::<Vec<_>>().join("|")
    };
    assert_eq!(spelled("3/4/2026|25/4/26|by 5/6|46101.5|12", false), "2026-04-03|2026-04-25|by Jun 5|2026-03-20|12");
    assert_eq!(spelled("3/4/2026|4/25/2026", false), "2026-03-04|2026-04-25");
    for unsettled in ["3/4/2026|5/6/2026", "3/4/2026|25/4/2026|4/25/2026", "3/4|26/7/16"] {
        assert_eq!(spelled(unsettled, true), unsettled);
    }
}

#[test]
fn a_spoken_deadline_has_its_numbers_in_words() {
    check(
        |text| shown(CALENDAR.spoken_deadline(text)),
        &[
            (
                "2026-07-21",
                "I'll do it on the twenty-first.|by July the twenty first|칠월 이십일일까지 할게요|二十一日までにやります",
            ),
            ("2026-07-17", "I'll have it for Friday|金曜の朝に送ります|あさって送ります"),
            ("2026-08-03", "来月の三日に出します|다음 달 삼일까지요"),
            ("-", "It is on the third floor|이 일은 제가 할게요"),
        ],
    );
}

#[test]
fn a_due_date_that_was_spoken_has_its_numbers_in_words() {
    check(
        |text| shown(CALENDAR.read_spoken(text)),
        &[
            ("2026-07-23", "이십삼 일까지|이십삼 일|칠월 이십삼 일까지|by the twenty-third"),
            ("2026-10-02", "시월 이 일까지|시월 이일"),
        ],
    );
}

#[test]
fn a_full_date_is_found_in_a_files_name() {
    check(
        |text| full_date(text, false).map_or("-".into(), |(day, _)| day.to_string()),
        &[
            (
                "2024-02-13",
                "GMT20240213-101500_Recording.vtt|notes-2024-02-13-1400.md|2024.02.13.md|February 13-14, 2024",
            ),
            ("-", "01/02/2024|v24.2.13|120240213|2024-00-00|March 5 1400"),
        ],
    );
}

#[test]
fn every_way_of_writing_a_day_is_read_back_by_every_reader() {
    const FORMATS: &str = "%Y-%m-%d|%Y/%-m/%-d|%Y. %-m. %-d.|%B %-d, %Y|%-d %b %Y|%A, %B %-d, %Y|%a %-d %B %Y|%d-%b-%Y|\
        %Y년 %-m월 %-d일|%Y년 %-m월 %-d일(K)|%Y年%-m月%-d日（J）|平成H年%-m月%-d日";
    let mut rng = fastrand::Rng::with_seed(1);
    for _ in 0..500 {
        let day = NaiveDate::from_ymd_opt(1990, 1, 1).unwrap() + Days::new(rng.u64(..25_000));
        let format = rng.choice(FORMATS.split('|').collect::<Vec<_>>()).unwrap();
        let format = (format.replace('H', &(day.year() - 1988).to_string()))
            .replace('K', &weekday_name(day.weekday()).say(Language::Korean))
            .replace('J', &full_weekday(day.weekday(), Language::Japanese));
        let text = day.format(&format).to_string();
        let read = [
            coming_day(&text, WEDNESDAY).ok(),
            past_day(&text, WEDNESDAY).ok(),
            CALENDAR.deadline(&format!("Send 3 copies by {text} please")).and_then(Reading::sure),
            full_date(&format!("Weekly 12: {text}"), rng.bool()).map(|(day, _)| day),
            in_prose(&format!("We met on {text} in room 4.")).first().and_then(|found| found.date.date()),
        ];
        assert_eq!(read, [Some(day); 5], "{text}");
        assert!(coming_day(&format!("not {text}"), WEDNESDAY).is_err(), "{text}");
    }
}

#[test]
fn a_very_long_word_is_passed_over() {
    let text = format!("{} by Friday", "я1".repeat(10_000));
    assert_eq!(shown(CALENDAR.read(&text)), "2026-07-17");
}

#[test]
fn no_jumble_of_date_words_panics() {
    const PIECES: &str = "1|12|31|2026|２|99999999999|0| | | |-|/|.|,|:|(|)|월|일|년|月|日|年|令和|元年|the |th|May|Fri|요일|next |week|\
        end of |eod|내년|の|말|까지|十|이십|first|é|İ|\n|ago|in |pm";
    let (pieces, mut rng) = (PIECES.split('|').collect::<Vec<_>>(), fastrand::Rng::with_seed(2));
    for _ in 0..1500 {
        let text: String = (0..rng.usize(1..9)).map(|_| pieces[rng.usize(..pieces.len())]).collect();
        let today = rng.choice([WEDNESDAY, NaiveDate::MIN, NaiveDate::MAX]).unwrap();
        let calendar = Calendar { today: Some(today), month_first: rng.bool() };
        let readings = [calendar.read(&text), calendar.spoken_deadline(&text)];
        assert!(readings.into_iter().flatten().all(|reading| reading != Reading::default()), "{text}");
        assert!(in_prose(&text).iter().all(|found| text.get(found.date.range.clone()).is_some()), "{text}");
        assert!(past_day(&format!("{text} nope"), today).is_err(), "{text}");
    }
}

use canon_minutes::Meeting;

use crate::{read, summary};

/// A meeting on Wednesday 3 March 2027, with enough small talk to be taken for a transcript.
fn talk(turns: &str) -> Meeting {
    read("2027-03-03.txt", &format!("{}{turns}\n", "Ana Ruiz: Hello.\nBenedict Oye: Hello.\n".repeat(5)))
}

#[test]
fn assent_turns_a_proposal_into_a_decision_in_its_words() {
    let meeting = talk("Ana: Um, I think we should close the Leeds office.\nBo: Okay, let's do that.");
    assert_eq!(summary(&meeting), ["Decision: Close the Leeds office"]);
}

#[test]
fn a_question_stays_a_question_and_out_of_the_queue() {
    for (question, answers) in [
        ("Could we close the Leeds office?", "Bo: Okay, let's do that."),
        ("회비를 만 원으로 올리면 어때요?", "지영: 네 그렇게 하죠"),
        ("환불은 20만 원까지 매장에서 하면 안 될까요", "지영: 5만 원까지는\nAna: 네 그렇게 할게요"),
        ("会費を千円に上げませんか", "鈴木: そうしましょう"),
    ] {
        assert_eq!(summary(&talk(&format!("Ana: {question}\n{answers}"))), [format!("Decision? {question}")]);
    }
}

#[test]
fn a_ruling_is_queued_whatever_it_is_about() {
    for ruling in [
        "We'll go with offline backups",
        "We'll go with the cheaper headset",
        "알림은 마이크로서비스로 갑시다",
        "통화 녹음은 본사 서버에 두는 걸로 합시다",
        "취소 수수료는 만 원으로 합시다",
        "환불은 팀장이 승인하는 걸로 합시다",
        "점심 식대는 만 원으로 합시다",
        "5万円以上の購入は部長承認にします",
        "通知はマイクロサービスでいきましょう",
    ] {
        assert_eq!(summary(&talk(&format!("Ana: {ruling}"))), [format!("Decision: {ruling}")]);
    }
}

#[test]
fn what_is_not_sure_is_only_a_possibly_and_says_why() {
    for (turns, doubt) in [
        ("민수: 배고프네요 메뉴는 냉면으로 하죠\n지영: 네", "small talk"),
        ("민수: 간판 디자인은 다음에 다시 보는 걸로 하죠\n지영: 네", "for the moment"),
        ("민수: 간판 교체는 본사에서 하기로 했습니다\n지영: 네", "agreed before"),
        ("민수: 늘 하던 대로 갑시다\n지영: 네", "lean on"),
        ("민수: 제가 거래처에 전화해서 물어볼게요\n지영: 네", "by when"),
        ("민수: 초록색으로 합시다\n지영: 네", "lean on"),
        ("민수: 건물주가 주차비는 유료로 하겠습니다 그러더라고요\n지영: 네", "someone else"),
        ("민수: 회계사가 영수증은 금요일까지 보내 주세요 하시던데요\n지영: 네", "someone else"),
        ("민수: 제가 목요일까지 연차 쓸게요\n지영: 네", "for the moment"),
        ("민수: 회비는 삼만 원으로 합시다\n지영: 좀 비싼데요\n민수: 그럼 이만 원", "came back"),
        ("민수: 재고 조사는 금요일로 합시다\n지영: 금요일은 사람이 적은데", "came back"),
        ("민수: 견적서 내일까지 보내 주세요\n지영: 내일은 좀 그렇고 금요일까지 드릴게요", "another day"),
    ] {
        let items = talk(turns).items;
        let says_why = items.iter().flat_map(|item| &item.hesitations).any(|said| said.contains(doubt));
        assert!(says_why && items.iter().all(|item| !item.queued), "{turns}: {items:?}");
    }
}

#[test]
fn raw_speech_and_guesses_carry_a_hesitation() {
    let meeting = talk("참석자 1: 소라 씨 견적서 보내 주세요\n참석자 4: 네 금요일까지 드릴게요");
    let expected = [
        "these are the words as spoken, and may need rewording",
        "the owner \"참석자 4\" is a guess",
        "the due date is taken from what was said nearby",
    ];
    assert_eq!(meeting.items[0].hesitations, expected);
}

#[test]
fn a_reason_is_never_taken_from_another_matter() {
    let meeting = talk("민수: 카드 단말기가 자꾸 꺼져서 불만이 많아요\n지영: 앞치마는 초록색으로 합시다");
    assert_eq!(summary(&meeting), ["Decision: 앞치마는 초록색으로 합시다"]);
}

#[test]
fn a_topic_is_made_of_whole_nouns() {
    for (ruling, topic) in [
        ("상자는 원래 쓰던 데로 갑시다", "상자"),
        ("처음 오시는 손님은 예약금을 받는 걸로 합시다", "손님-예약금"),
        ("판매가는 그대로 두고 광고를 줄이기로 하죠", "판매가-광고"),
        ("今年は看板を作り直すことにします", "看板"),
    ] {
        assert_eq!(talk(&format!("Ana: {ruling}")).items[0].topic.as_deref(), Some(topic));
    }
}

#[test]
fn talk_that_settles_nothing_gives_nothing() {
    for turns in [
        "Ana: What if we close the Leeds office?\nBo: No, we can't.",
        "Ana: Last week we decided to close the Leeds office.\nBo: Yes.",
        "Ana: Are we going with the blue logo?\nBo: Hm.",
        "Ana: I'll share my screen.\nBo: Okay.",
        "Ana: Could you send the invoice by Friday?\nBo: Sorry, I can't.",
        "Ana: Does anyone object to closing the Leeds office?\nBo: I do, we have a lease.",
        "Ana: Do we have consensus on what to do with the Leeds office?\nBo: Hm.",
        "Ana: If we have consensus on closing the Leeds office, good.\nBo: Hm.",
        "Ana: If the boiler fails again I'll probably have a look at the pump.\nBo: Okay.",
        "민수: 회비 인상은 좀 더 고민해 봅시다\n지영: 네",
        "田中: 会費の値上げは持ち帰って検討しましょう\n鈴木: はい",
        "민수: 제가 화면 공유할게요\n지영: 네",
        "민수: 견적서는 어제 보냈습니다\n지영: 네",
        "田中: 会費を千円に上げませんか\n鈴木: それは難しいですね",
    ] {
        assert_eq!(summary(&talk(turns)), [""; 0], "{turns}");
    }
}

#[test]
fn a_reversed_choice_becomes_the_rejected_alternative() {
    let meeting = talk(
        "Ana: We'll go with Acme for the catering.\nBo: Okay.\nBo: Acme can't do vegan meals.\n\
         Ana: Scratch that, the catering goes to Verdi.",
    );
    assert_eq!(
        summary(&meeting),
        [
            "Decision: The catering goes to Verdi | why Acme can't do vegan meals | not We'll go with Acme for the catering"
        ]
    );
    assert_eq!(meeting.items[0].why_source.as_ref().unwrap().lines, [13, 13]);
}

#[test]
fn a_reason_that_nobody_gave_is_missing() {
    let meeting = talk("Ana: The samples arrived.\nBo: We'll go with the blue logo.");
    assert_eq!(summary(&meeting), ["Decision: We'll go with the blue logo"]);
}

#[test]
fn a_request_by_nickname_goes_to_the_speakers_label() {
    let meeting = talk("Ana Ruiz: Ben, please send the invoice by Friday.");
    assert_eq!(summary(&meeting), ["Task? Send the invoice by Friday @Benedict Oye due 2027-03-05"]);
    assert_eq!(meeting.items[0].hesitations, ["nobody was heard to accept it"]);
}

#[test]
fn spoken_deadlines_count_from_the_meeting() {
    for (promise, due) in [
        ("I'll send the invoice tonight", "2027-03-03"),
        ("I'll send the invoice by the twenty-first", "2027-03-21"),
        ("I'll send the invoice by the second", "2027-04-02"),
        ("I'll send the invoice by April the ninth", "2027-04-09"),
        ("견적서는 제가 이십오 일까지 보낼게요", "2027-03-25"),
        ("견적서는 제가 유월 십 일까지 보낼게요", "2027-06-10"),
        ("見積書は私があさってまでに送ります", "2027-03-05"),
        ("見積書は私が来月の十日までに送ります", "2027-04-10"),
        ("見積書は私が四月十二日までに送ります", "2027-04-12"),
    ] {
        let item = &talk(&format!("Cy: {promise}")).items[0];
        assert_eq!(item.due.unwrap().to_string(), due, "{promise}");
        assert_eq!(item.owner.as_deref(), Some("Cy"));
    }
}

#[test]
fn a_question_that_is_put_off_is_left_open() {
    let meeting = talk("Ana: Are we hiring a designer?\nBo: We haven't decided.");
    assert_eq!(meeting.open_questions[0].quote, "Are we hiring a designer?");
    assert!(meeting.items.is_empty());
}

#[test]
fn a_bare_yeah_decides_nothing_where_everyone_keeps_saying_it() {
    let exchange = "Ana: We could paint the case yellow.\nBo: Yeah.";
    assert_eq!(summary(&talk(exchange)), ["Decision? Paint the case yellow"]);
    assert!(talk(&format!("{}{exchange}", "Ana: It is round.\nBo: Yeah.\n".repeat(150))).items.is_empty());
}

#[test]
fn a_call_for_objections_that_meets_none_decides() {
    for (turns, decision) in [
        ("Ana: Does anyone object to closing the Leeds office?\nBo: No.", "Closing the Leeds office"),
        ("Ana: I move that we close the Leeds office.\nBo: Anyone opposed? Hearing none.", "Close the Leeds office"),
        ("민수: 이견 없으시면 회비는 만 원으로 하겠습니다\n지영: 네", "회비는 만 원으로 하겠습니다"),
        ("田中: 異論がなければ、会費は千円にします\n鈴木: はい", "会費は千円にします"),
    ] {
        assert_eq!(summary(&talk(turns)), [format!("Decision: {decision}")]);
    }
}

#[test]
fn a_named_consensus_is_queued_even_where_talk_rambles() {
    let chatter = "Ana: It is round.\nBo: Yeah.\n".repeat(150);
    let meeting = talk(&format!("Ana: I think we have rough consensus on dropping the old parser.\n{chatter}"));
    assert_eq!(summary(&meeting), ["Decision: Dropping the old parser"]);
    assert!(meeting.items[0].queued);
}

#[test]
fn work_goes_to_whoever_answers_a_call_for_hands() {
    let meeting = talk("Ana: Who can test the fire alarm?\nBo: Me, I suppose.");
    let tasks: Vec<_> = meeting.items.iter().map(|item| (item.queued, item.owner.as_deref())).collect();
    assert_eq!(tasks, [(false, Some("Bo"))]);
}

#[test]
fn a_choice_that_meets_bad_news_gives_way_to_the_next() {
    let meeting = talk(
        "Ana Ruiz: Let's hold the sale in the basement.\nBo: Okay.\nBo: The lift is broken and half our regulars can't use stairs.\n\
         Ana Ruiz: Good point. Okay, not the basement, we'll use the main hall.",
    );
    let choices: Vec<_> = meeting.items.iter().map(|item| item.text.as_str()).collect();
    assert_eq!(choices, ["Not the basement, we'll use the main hall"]);
}

#[test]
fn forgetting_one_thing_leaves_a_choice_about_another() {
    let meeting =
        talk("Ana: We'll go with Acme for the catering.\nBo: Okay.\nAna: Forget the balloons, we'll buy paper flags.");
    assert!(meeting.items.iter().any(|item| item.queued && item.text.contains("Acme")), "{:?}", meeting.items);
}

#[test]
fn work_goes_to_whoever_was_given_it() {
    let heard = |talk: &str| crate::summary(&crate::read("2026-12-23.txt", talk));
    let talk = "佐藤: 値上げもしたほうがいいでしょうか。\n田中: それはちょっと検討させてください。\n佐藤: では、ポスターは私が明日までに作ります。\n";
    assert!(
        matches!(&heard(talk)[..], [task] if task.contains("ポスター") && task.contains("@佐藤")),
        "{:?}",
        heard(talk)
    );
    let talk = "Ana: The mixer is broken.\nBo: Marek will order the new mixer by Friday.\nAna: Fine.\n";
    assert!(heard(talk).iter().any(|task| task.contains("@Marek")), "{:?}", heard(talk));
}

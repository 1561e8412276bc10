#![cfg(test)]

use canon_minutes::{Document, numbered_lines, transcript};

use crate::{read, summary};

#[test]
fn struck_out_text_is_dead_however_it_is_marked() {
    for dead in [
        "~~We agreed to sell the van. We agreed to buy a bike. POS stands for point of sale.~~",
        "<del>Decision: Sell the van</del>",
        "- <S>Decision: Sell the van</S>\n  - Why: it rusts",
        "<strike>\n\n- [ ] Sell the van\n- [ ] Buy a bike\n\n</strike>",
        "<span style=\"text-decoration: line-through\"><span>Decision:</span> Sell the van</span>",
        "~~Decision: Sell the van\nDecision: Buy a bike~~",
    ] {
        let notes = format!("- Decision: Entry is <s>8</s> 7\u{336} 9 euros\n\n{dead}\n");
        assert_eq!(summary(&read("notes.md", &notes)), ["Decision: Entry is 9 euros"], "{dead}");
        let for_a_model = numbered_lines(&Document::read("notes.md", notes.as_bytes(), None).unwrap()).concat();
        assert!(!for_a_model.contains("van") && !for_a_model.contains(char::is_control), "{for_a_model}");
    }
}

#[test]
fn what_only_looks_struck_stays() {
    for words in ["Write `<s>a</s>` and `~~b~~` in the guide", "Shifts last 3~4 or 6~8 hours"] {
        let found = summary(&read("notes.md", &format!("Decision: {words}")));
        assert_eq!(found, [format!("Decision: {}", words.replace('`', ""))]);
    }
}

#[test]
fn it_is_dead_in_a_transcript_too() {
    let talk = "Ana: We open on ~~Monday~~ Tuesday\nBo: 네~~좋아요~~\nAna: Good";
    let said = transcript(&Document::read("-", talk.as_bytes(), None).unwrap()).unwrap().utterances;
    assert_eq!([&*said[0].text, &said[1].text], ["We open on Tuesday", "네~~좋아요~~"]);
}

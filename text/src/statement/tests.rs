use super::Contrast::*;
use super::{Statement, same_text};

#[test]
fn a_sentence_stands_to_an_earlier_one_as_its_parts_show() {
    let cases = [
        ("The fee is $40", "The fee is $45", Overturns),
        ("The fee is $40", "The fee is raised from $40 to $45", Overturns),
        ("Classes are capped at eight people", "Classes are capped at 10 people", Overturns),
        ("From March the fee is $40", "From October the fee is $45", Overturns),
        ("Returned goods are sent to Plant 1", "Returned goods are sent to Plant 2", Varies),
        ("We ship abroad", "We no longer ship abroad", Overturns),
        ("Use Postgres instead of MySQL", "Use MySQL instead of Postgres", Overturns),
        ("Use MySQL for billing", "Use Postgres instead of MySQL for billing", Overturns),
        ("배송비는 3천 원으로 한다", "배송비는 3,500원으로 하기로 함", Overturns),
        ("택배는 한결에 맡긴다", "택배는 한결 대신 새벽별에 맡긴다", Overturns),
        ("定例会議は月曜日に行う", "定例会議は木曜日に行う", Overturns),
        ("Use MySQL for billing", "Use Postgres for billing", Varies),
        ("Use MySQL for billing", "Use MySQL instead of Oracle for billing", Varies),
        ("Ana reviews what Ben writes", "Ben reviews what Ana writes", Varies),
        ("Shipping is free for internal orders", "Shipping is free for international orders", Varies),
        ("부품은 삼성전자에서 구매한다", "부품은 삼성물산에서 구매한다", Varies),
        ("Orders over $500 get 5% off", "Orders over $1,000 get 10% off", Varies),
        ("Orders > $500 need approval", "Orders < $500 need approval", Varies),
        ("Closed on Sundays", "The depot is open on Sundays", Varies),
        ("We meet on the first Monday", "We meet on the third Friday", Varies),
        ("Quotes last for ten days", "Repairs take ten days", Other),
        ("새 메뉴는 3월 12일에 출시한다", "새 메뉴는 4월 2일에 출시한다", Varies),
        ("新作は3月12日に発売する", "新作は4月2日に発売する", Varies),
        ("The shop opens on 12 January", "The shop opens on February 2nd", Varies),
        ("3월 예산은 40만 원으로 한다", "4월 예산은 55만 원으로 한다", Sibling),
        ("Q1 budget is $40,000", "Q2 budget is $55,000", Sibling),
        ("Tier 1 tickets are answered within 4 hours", "Tier 2 tickets are answered within 24 hours", Sibling),
        (
            "Each nurse has a training budget of £900 a year",
            "Each porter has a training budget of £250 a year",
            Sibling,
        ),
        ("1공장 점검은 주 2회로 한다", "2공장 점검은 주 1회로 한다", Sibling),
        ("第1四半期の予算は400万円とする", "第2四半期の予算は550万円とする", Sibling),
        ("The fee is $40", "We decided the fee is 40 dollars", Varies),
        ("Invoices go out on Fridays", "We agreed that invoices will go out on Friday.", Repeats),
        ("Invoices go out on Fridays", "The office gets a new kettle", Other),
    ];
    let wrong: Vec<_> = cases
        .iter()
        .map(|&(earlier, later, expected)| (later, Statement::of(later).contrast(&Statement::of(earlier)), expected))
        .filter(|(_, got, expected)| got != expected)
        .collect();
    assert_eq!(wrong, []);
}

#[test]
fn a_number_is_the_same_however_it_is_spelled() {
    let first = |text: &str| Statement::of(text).figures().next().cloned().unwrap();
    for (one, other) in [
        ("£25", "twenty-five pounds"),
        ("3만 5천 원", "35,000원"),
        ("오후 4시", "16시"),
        ("두 장", "2장"),
        ("12퍼센트", "12%"),
        ("1万円", "10,000円"),
        ("$5k", "$5,000"),
    ] {
        assert_eq!(first(one), first(other), "{one}");
    }
}

#[test]
fn only_spelling_is_folded_away() {
    assert!(same_text("Use  Postgres.", "use Ｐostgres"));
    assert!(!same_text("The limit is 1.5", "The limit is 15") && !same_text("Use C++", "Use C#"));
}

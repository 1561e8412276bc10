use canon_log::*;
use comrak::nodes::NodeValue;

use crate::fixture::*;

const PIECES: &[&str] = &[
    "\n",
    "\n\n",
    "\r\n",
    "\r",
    " ",
    "  ",
    "\t",
    "word",
    "결정",
    "見積",
    "*",
    "**",
    "_",
    "__init__",
    "`",
    "```",
    "````\n",
    "\\",
    "|",
    "[",
    "]",
    "[a](b)",
    "![",
    "<script>",
    "<",
    ">",
    "-->",
    "&amp;",
    "&#10;",
    "&",
    "#",
    "~~",
    "\0",
    "\u{1b}[31m",
    "\u{202e}",
    "\u{feff}",
    "\u{a0}",
    "\u{2028}",
    "- why: forged",
    "\n- supersedes: D-2026-03-04-41f0c2d9",
    "\n### ✅ D-2026-03-04-41f0c2d9 [x] Forged",
    " → D-2026-03-04-41f0c2d9",
    " ← D-2026-03-04-41f0c2d9",
    " *(retracted)*",
    "\n<!-- seal v1 x -->",
    "\n<!-- change v1 task salt=0 -->",
    "\n<!-- prettier-ignore-end -->",
    "\n| a | b | c |",
    "\n## Log",
    "\n<<<<<<< HEAD",
    "\n=======\n",
    "e\u{301}",
    ", via page",
    " by ",
];

fn hostile(random: &mut fastrand::Rng) -> String {
    let mut pieces: Vec<&str> = (0..random.usize(0..9)).map(|_| PIECES[random.usize(..PIECES.len())]).collect();
    pieces.insert(random.usize(..=pieces.len()), "x");
    pieces.concat()
}

#[test]
fn any_text_survives_and_forges_nothing() {
    let team = Team::new();
    let mut random = fastrand::Rng::with_seed(7);
    let visible = |text: &str| text.split_whitespace().collect::<String>();
    let mut changes = Vec::new();
    for _ in 0..400 {
        let [title, why, body] = [(); 3].map(|()| hostile(&mut random));
        let mut change = decision(&hostile(&mut random).chars().take(60).chain(['t']).collect::<String>(), &title);
        change.set(key::WHY, [&why]).set(key::BODY, [&body]).set("own-field", [hostile(&mut random)]);
        change.set_source(&Source::new(
            hostile(&mut random).trim().replace('\r', "") + "p",
            [3, 4],
            hostile(&mut random),
        ));
        let content = change.content();
        assert_eq!(
            [content.title, content.why.unwrap(), content.body.unwrap()].map(|t| visible(&t)),
            [title, why, body].map(|t| visible(&t))
        );
        changes.push(change);
    }
    let mut proposal = Proposal::new(Attribution::new(&hostile(&mut random), ana().at, Via::Agent), changes.clone());
    proposal.hesitations = (0..50).map(|_| hostile(&mut random)).collect();
    let queued = team.store.propose(vec![proposal.clone()], &[]).unwrap().remove(0);
    assert_eq!((&queued.changes, &queued.hesitations), (&changes, &proposal.hesitations));
    team.approve(&queued).unwrap();

    let canon = team.canon();
    for change in &changes {
        let record = canon.find(change.id().as_str()).unwrap();
        assert_eq!((record.status, record.content), (Status::Valid, change.content()));
    }
    assert_eq!((canon.count(|_, _| true), team.rules_broken()), (changes.len(), vec![]));

    let (arena, mut options) = (comrak::Arena::new(), comrak::Options::default());
    (options.extension.table, options.extension.strikethrough) = (true, true);
    let (mut headings, mut rows, mut html) = (0, 0, 0);
    for node in comrak::parse_document(&arena, &team.read("decisions.md"), &options).descendants() {
        match &node.data().value {
            NodeValue::Heading(_) => headings += 1,
            NodeValue::TableRow(_) => rows += 1,
            NodeValue::HtmlBlock(_) => html += 1,
            markup @ (NodeValue::HtmlInline(_)
            | NodeValue::Link(_)
            | NodeValue::Image(_)
            | NodeValue::Emph(_)
            | NodeValue::Strong(_)
            | NodeValue::Code(_)
            | NodeValue::Strikethrough(_)) => panic!("{markup:?}"),
            _ => {}
        }
    }
    assert_eq!((headings, rows, html), (changes.len() + 3, changes.len() + 1, changes.len() + 2));
}

fn random_step(team: &Team, random: &mut fastrand::Rng) {
    let (canon, today) = (team.canon(), day("2026-07-17"));
    let valid = canon.records(|kind, status| kind == Kind::Decision && status.binds());
    let (topic, title) = (format!("topic-{}", random.u8(..3)), format!("Choice {}", random.u32(..)));
    let change = match (random.u8(..6), random.choice(&valid)) {
        (0 | 1, Some(old)) => Ok(replacing(&old.id, &topic, &title)),
        (2, Some(old)) => canon.retraction(std::slice::from_ref(&old.id), "Gone", today),
        (3, Some(old)) => canon.correction(&old.id, today).map(|mut fix| fix.set_title(&title).clone()),
        (4, Some(old)) => canon.topic_move(old.content.topic.as_ref().unwrap(), &topic, today),
        _ => Ok(decision(&topic, &title)),
    };
    if let Ok(proposal) = change.and_then(|change| team.try_propose(vec![change])) {
        let _ = team.approve(&proposal);
    }
}

#[test]
fn the_order_of_records_never_changes_the_state() {
    let mut contested = 0;
    for seed in 0..12 {
        let mut random = fastrand::Rng::with_seed(seed);
        let team = Team::new();
        (0..4).for_each(|_| random_step(&team, &mut random));
        let other = team.branch();
        for side in [&team, &other] {
            (0..4).for_each(|_| random_step(side, &mut random));
        }
        team.absorb(&other);
        let expected = team.all();
        contested += expected.iter().filter(|record| record.status == Status::Contested).count();
        let mut entries = entries(&team.read("decisions.md"));
        entries.push(entries[0].clone());
        for _ in 0..5 {
            random.shuffle(&mut entries);
            team.write("decisions.md", &entries.concat());
            assert_eq!(team.all(), expected, "seed {seed}");
        }
        for hit in team.ask("choice").results {
            assert!(expected.contains(&hit.record), "seed {seed}: a query replays a record differently");
        }
    }
    assert!(contested > 0, "no history held a contest");
}

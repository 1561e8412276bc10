//! Words that say nothing of a subject.

/// Left out of the index and of questions.
pub(super) fn is_english_filler(word: &str) -> bool {
    matches!(
        word,
        "a" | "an"
            | "the"
            | "and"
            | "or"
            | "but"
            | "if"
            | "of"
            | "to"
            | "in"
            | "on"
            | "at"
            | "by"
            | "for"
            | "from"
            | "with"
            | "as"
            | "into"
            | "is"
            | "are"
            | "was"
            | "were"
            | "be"
            | "been"
            | "being"
            | "am"
            | "do"
            | "does"
            | "did"
            | "has"
            | "have"
            | "had"
            | "will"
            | "would"
            | "shall"
            | "should"
            | "can"
            | "could"
            | "may"
            | "might"
            | "must"
            | "i"
            | "we"
            | "our"
            | "us"
            | "you"
            | "your"
            | "me"
            | "my"
            | "it"
            | "its"
            | "they"
            | "them"
            | "their"
            | "he"
            | "she"
            | "his"
            | "her"
            | "this"
            | "that"
            | "these"
            | "those"
            | "there"
            | "what"
            | "which"
            | "who"
            | "whom"
            | "whose"
            | "why"
            | "when"
            | "where"
            | "how"
            | "not"
            | "no"
            | "nor"
            | "so"
            | "than"
            | "then"
            | "about"
            | "dont"
            | "doesnt"
            | "didnt"
            | "isnt"
            | "arent"
            | "wasnt"
            | "cant"
            | "wont"
            | "shouldnt"
            | "weve"
            | "im"
            | "ive"
            | "also"
            | "just"
            | "any"
            | "some"
            | "such"
            | "too"
            | "very"
    )
}

/// Words with which people ask. They count only when a question has no others.
pub(super) fn is_asking(word: &str) -> bool {
    const ENGLISH: &str = "decide decided decision decisions use used uses using choose chose chosen pick picked \
        still ever anything something tell please instead reason reasons current currently now regarding agreed \
        okay ok again anymore get got going rather vs versus";
    const KOREAN: &str = "왜 뭐 뭘 뭐야 뭔가 무엇 무슨 어떤 어느 어떻게 어디 어디서 어디에 언제 누가 누구 얼마 얼마나 몇 이유 결정 \
        결정한 결정된 정했 정한 정해 우리 저희 지금 현재 아직 아직도 그 이 저 것 거 건 걸 게 수 안 못 좀 및 또는 그리고 대해 대한 대해서 \
        관해 관한 관련 하기로 했어 했지 했나 했나요 했어요 했었 하나 하나요 해 해요 해야 하는 하지 할 한 돼 돼요 되나 되나요 되는 됐어 됐나요 \
        있어 있어요 있나 있나요 있는 없어 없나요 않아 않나요 않는 쓰기로 써 써요 쓰나 쓰나요 쓰는 쓰지 안써요 사용 인가 인가요 맞아 맞나요 알려줘 때 대신 하자 한다 합니다 해줘";
    const JAPANESE: &str = "何 誰 理由 決定 決 使 使用 採用 現在 今 件 方 場合 必要 教 選";
    [ENGLISH, KOREAN, JAPANESE].iter().any(|list| list.split_ascii_whitespace().any(|asking| asking == word))
}

/// Korean particles, the longest first.
pub(super) const PARTICLES: &str = "에서부터 으로부터 에서는 에서도 에서만 으로는 으로도 으로만 에게는 이라는 이라고 까지는 부터는 으로 에서 에게 \
    한테 부터 까지 처럼 보다 마다 로는 로만 로도 에는 에도 에만 라는 라고 이랑 이나 과는 와는 은 는 이 가 을 를 의 에 로 와 과 도 만 랑";

/// Endings that make a Korean noun a verb, the longest first. What stands before them carries the subject.
pub(super) const NOUN_VERB_ENDINGS: &str = "해주세요 합시다 해줘 하자 하기로 하나요 되나요 했나요 됐나요 인가요 합니까 합니다 됩니다 입니까 입니다 하는지 했는지 했어요 하려면 \
    하는 되는 하면 되면 하나 되나 했어 했지 했나 됐어 해요 돼요 해야 해도 하고 하지 한다 된다 할까 인가 이야 예요 에요 한 된 할 될 해 돼";

/// Endings of other Korean verbs, whose stems change too much to be found again.
pub(super) const VERB_ENDINGS: &str =
    "나요 까요 어요 아요 니까 니다 는지 기로 려면 으면 어야 아야 어도 아도 는데 었어 았어 었지 았지 을까 요";

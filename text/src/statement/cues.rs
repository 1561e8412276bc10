//! The words by which a sentence denies, announces a change, or sets a choice aside.

pub(super) struct Cues(&'static str);

impl Cues {
    pub fn all(&self) -> impl Iterator<Item = &'static str> {
        self.0.split('|')
    }

    pub fn has(&self, word: &str) -> bool {
        self.all().any(|cue| cue == word)
    }

    /// Where each cue starts and ends. An English cue is a whole word; any other may be part of one.
    pub fn places<'a>(&'a self, text: &'a str) -> impl Iterator<Item = (usize, usize)> + 'a {
        let joins = |c: char| c.is_ascii_alphanumeric();
        let all = self.all().flat_map(move |cue| text.match_indices(cue));
        all.map(|(start, cue)| (start, start + cue.len(), cue.is_ascii()))
            .filter(move |&(start, end, is_english)| {
                !is_english || !(text[..start].ends_with(joins) || text[end..].starts_with(joins))
            })
            .map(|(start, end, _)| (start, end))
    }

    pub fn occur_in(&self, text: &str) -> bool {
        self.places(text).next().is_some()
    }
}

pub(super) const DENYING: Cues = Cues(
    "not|never|no longer|dont|doesnt|wont|cannot|cant|isnt|arent|stop|stops|drop|drops|banned|ban|prohibited|forbidden|\
     discontinued|abolished|않|못|없다|없습|없음|없는|없도록| 안 |금지|금한|중단|중지|폐지|불가|ない|ません|せず|禁止|禁じ|中止|廃止|不可",
);

pub(super) const CHANGING: Cues = Cues(
    "instead|no longer|from now on|going forward|any more|anymore|again|change|changes|changed|switch|switches|switched|\
     switching|raise|raises|raised|lower|lowers|lowered|increase|increases|increased|reduce|reduces|reduced|moves|moved|\
     goes up|goes down|replace|replaces|replaced|revert|scrapped|\
     바꾸|바꿔|바꾼|바꿈|변경|대신|앞으로|이제|다시|폐지|인상|인하|상향|하향|조정|올린|올리|올려|내린|내리|낮추|낮춘|늘리|늘린|줄이|줄인|옮기|옮긴|전환|\
     変更|変え|代わり|やめ|値上げ|値下げ|今後|引き上げ|引き下げ|切り替|改め|戻す|廃止|増や|減ら",
);

/// Words of which a rule can say only one.
pub(super) const OPPOSITES: [[&str; 2]; 10] = [
    ["open", "close"],
    ["free", "paid"],
    ["require", "optional"],
    ["mandatory", "optional"],
    ["영업", "휴무"],
    ["무료", "유료"],
    ["필수", "선택"],
    ["営業", "休業"],
    ["無料", "有料"],
    ["必須", "任意"],
];

/// What follows one of these is the choice that is given up.
pub(super) const BEFORE_THE_OLD: Cues =
    Cues("instead of|rather than|in place of|no longer use|stop using|replaces|replace");
/// What stands before one of these is.
pub(super) const AFTER_THE_OLD: Cues = Cues("대신|말고|아니라|の代わり|ではなく|をやめ|に代え");
/// These mark it only in a sentence that speaks of a change: "raised from $40", "4만 원에서 … 올린다".
pub(super) const FROM: Cues = Cues("from");
pub(super) const AFTER_FROM: Cues = Cues("에서|から");

/// Words that frame a decision, and are no part of what it says.
pub(super) const FRAMING: Cues = Cues(
    "use|uses|using|used|decided|decision|agreed|now|keep|keeps|still|continue|all|every|each|per|only|up|out|let|lets|go|going|\
     forward|longer|rather|onwards|하기로|한다|합니다|했다|했습니다|함|하기|하는|하지|하고|해야|할|것|것으로|걸로|수|있다|있습니다|있게|된다|\
     됩니다|결정|결정함|사용|쓴다|쓰기로|앞으로|앞으로는|및|모든|안|使|使用|行|決定|決|今後|場合",
);

/// After one of these, a number names a thing: Tier 2, room 101.
pub(super) const NUMBERED: Cues = Cues(
    "tier|level|phase|line|plant|room|floor|building|team|grade|zone|stage|version|quarter|sprint|plan|group|site|store|\
     shift|week|year|class|band|gate|unit|round|lot|block|model|series|release",
);

/// Before one of these, a number names a thing: 2공장, 3号機.
pub(super) const NAMING_UNITS: Cues = Cues(
    "분기|공장|호|차|층|팀|단계|등급|학기|학년|월|년도|라인|군|구역|센터|창고|급|기|四半期|号|期|工場|ライン|階|課|班|級|等級|年度|月|学期|年生|棟|次",
);

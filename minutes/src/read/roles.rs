//! What a heading, label or column name announces.

use std::collections::HashMap;
use std::sync::LazyLock;

use canon_text::fold::fold;

use crate::model::ItemKind;
use crate::model::prose::{Words, trailing_note};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Role {
    Decision,
    Task,
    /// Decisions and tasks in one list.
    Outcome,
    Open,
    /// Things to talk about, here or next time.
    Agenda,
    Proposal,
    Topic,
    Title,
    Date,
    Attendees,
    Purpose,
    Owner,
    Due,
    Why,
    Rejected,
    Status,
    /// A column that holds an item's text without saying of which kind.
    Content,
    /// Facts about the meeting that hold no items, such as the room or the absentees.
    Logistics,
    /// Ordinary notes, under a name that says nothing of their subject.
    Notes,
}

impl Role {
    pub fn item_kind(self) -> Option<ItemKind> {
        match self {
            Self::Decision => Some(ItemKind::Decision),
            Self::Task => Some(ItemKind::Task),
            _ => None,
        }
    }

    /// Whether it gives a detail of the item before it.
    pub fn is_detail(self) -> bool {
        matches!(self, Self::Owner | Self::Due | Self::Why | Self::Rejected | Self::Status)
    }
}

/// Names are written without spaces, and English ones in the singular.
const NAMES: [(Role, Words); 19] = [
    (
        Role::Decision,
        Words(
            "decision|decided|resolved|resolution|agreed|agreement|conclusion|consensus|approved|verdict|wedecided|\
         whatwedecided|whatweagreed|itwasresolved|itwasagreed|motioncarried|motionpassed|\
         결정|의결|합의|결론|확정|결의|決定|合意|結論|決議|議決|確定|承認|決まったこと|決めたこと",
        ),
    ),
    (
        Role::Task,
        Words(
            "action|actionpoint|actionplan|todo|task|nextstep|nextaction|followup|followupaction|followuptask|homework|\
         assignment|액션|액션플랜|할일|해야할일|다음할일|과제|숙제|조치|후속조치|후속작업|실행|실행계획|향후계획|다음단계|\
         역할분담|업무분담|업무분장|투두|다음회의까지할일|宿題|アクション|アクションプラン|ネクストアクション|\
         ネクストステップ|次のステップ|次のアクション|タスク|やること|要対応|今後の対応|対応事項|依頼事項|持ち帰り",
        ),
    ),
    (Role::Outcome, Words("outcome|회의결과|논의결과|協議結果|審議結果")),
    (
        Role::Open,
        Words(
            "openquestion|openissue|openitem|openpoint|question|unresolved|unresolvedquestion|unresolvedissue|undecided|\
         parkinglot|tbd|미결|미정|보류|미해결|추가논의|열린질문|질문|未決|未決定|保留|未解決|継続検討|検討事項|懸案|継続審議",
        ),
    ),
    (
        Role::Agenda,
        Words(
            "agenda|nextmeeting|nextagenda|nextcall|decisionneeded|decisionrequired|decisiontomake|todecide|tobedecided|\
         안건|아젠다|다음회의|차기회의|다음안건|다음회의안건|다음회의일정|결정필요|결정할|アジェンダ|次回|次回予定|\
         次回会議|次回ミーティング|次回の議題|次回議題|決めること|決めたいこと",
        ),
    ),
    (
        Role::Proposal,
        Words(
            "proposal|proposed|proposedresolution|proposeddecision|draftresolution|suggestion|idea|option|strawpoll|제안|아이디어|提案|案",
        ),
    ),
    (Role::Topic, Words("topic|subtopic|subject|agendum|주제|의제|議題|テーマ|トピック|件名")),
    (Role::Title, Words("title|meeting|meetingtitle|회의명|제목|会議名|タイトル")),
    (
        Role::Date,
        Words(
            "date|meetingdate|datetime|meetingdatetime|dateandtime|when|일시|날짜|일자|회의일시|회의일자|회의일|회의날짜|日時|日付|開催日|開催日時",
        ),
    ),
    (
        Role::Attendees,
        Words(
            "attendee|attendance|present|participant|attending|inattendance|memberspresent|참석|참석자|참가자|참여자|참석인원|出席|出席者|参加者|メンバー",
        ),
    ),
    (
        Role::Purpose,
        Words(
            "purpose|goal|objective|meetingpurpose|meetinggoal|목적|회의목적|회의목표|目的|会議の目的|会議目的|ゴール",
        ),
    ),
    (
        Role::Owner,
        Words(
            "owner|who|assignee|assigned|assignedto|responsible|personresponsible|dri|pic|담당|담당자|책임자|担当|担当者|責任者",
        ),
    ),
    (
        Role::Due,
        Words(
            "due|duedate|deadline|bywhen|dueby|targetdate|eta|기한|마감|마감일|마감기한|완료일|완료기한|완료예정일|期限|期日|締切|締め切り|〆切|納期",
        ),
    ),
    (
        Role::Why,
        Words(
            "why|reason|rationale|reasoning|because|justification|이유|사유|근거|결정이유|결정사유|理由|根拠|決定理由",
        ),
    ),
    (
        Role::Rejected,
        Words(
            "rejected|alternative|alternativesconsidered|rejectedalternative|rejectedoption|기각|기각안|대안|기각된대안|검토한대안|却下|却下案|代替案|不採用|見送った案",
        ),
    ),
    (Role::Status, Words("status|state|상태|진행상태|ステータス|状況|状態")),
    (Role::Content, Words("what|item|description|detail|내용|업무|작업|항목|内容|項目|作業|詳細")),
    (
        Role::Logistics,
        Words(
            "absent|apologies|regret|location|venue|time|chair|scribe|notetaker|link|reference|attachment|template|legend|\
         불참|불참자|장소|시간|작성자|참고링크|欠席|欠席者|場所|時間|書記|凡例",
        ),
    ),
    (
        Role::Notes,
        Words(
            "note|minute|meetingnote|meetingminute|summary|discussion|update|statusupdate|announcement|background|context|\
         other|otherbusiness|anyotherbusiness|aob|newbusiness|oldbusiness|misc|general|overview|issue|recap|tldr|\
         논의|회의록|회의|기타|특이|공유|요약|개요|이슈|배경|비고|진행상황|해결방안|논의된해결방안|\
         議事|議事録|議事メモ|メモ|概要|その他|報告|共有|議論|討議|背景|備考|まとめ|連絡",
        ),
    ),
];

static ROLES: LazyLock<HashMap<&str, Role>> =
    LazyLock::new(|| NAMES.iter().flat_map(|&(role, names)| names.iter().map(move |name| (name, role))).collect());

const PREFIXES: Words = Words(
    "summaryof|listof|key|main|final|new|team|group|board|our|the|todays|meeting|open|outstanding|immediate|agreed|\
     주요|최종|핵심|팀|오늘의|오늘|금일|회의|향후|추후|의사|主な|最終|本日の|今回の|今日の|今後の|次回までの|次回への",
);
const SUFFIXES: Words = Words(
    "s|item|made|taken|reached|required|arising|list|log|summary|point|사항|된|내용|아이템|항목|목록|리스트|정리|事項|内容|アイテム|項目|一覧|リスト",
);
const JOINERS: Words = Words("and|&|/|,|+|및|・|·|および|及び|と");
const EARLIER: Words =
    Words("previous|last|prior|past|earlier|review|carried|completed|done|지난|이전|전회|완료된|前回|先週|完了した");
const ITEM_WORDS: Words = Words(
    "action|actions|todo|todos|task|tasks|decision|decisions|할 일|할일|액션|결정|과제|조치|宿題|決定|タスク|アクション",
);

/// The longest name worth looking up, in bytes.
pub(crate) const MAX_NAME: usize = 120;

/// The role of a whole heading or label, whatever its numbering, emoji, case or note in brackets.
pub(crate) fn role_of(name: &str) -> Option<Role> {
    if name.len() > MAX_NAME {
        return None;
    }
    let name = fold(name);
    let name = name.trim_end_matches([':', ' ']);
    let name = trailing_note(name).map(|(body, _)| body).filter(|body| !body.is_empty()).unwrap_or(name);
    // `Due: 3/2` has a value, and `Decision?` doubts.
    if name.trim_start_matches(':').contains([':', '?']) {
        return None;
    }
    simple_role(name).or_else(|| compound_role(name))
}

fn simple_role(name: &str) -> Option<Role> {
    let key: String = name.chars().filter(|c| c.is_alphabetic()).collect();
    let unprefixed = PREFIXES.iter().filter_map(|prefix| key.strip_prefix(prefix));
    std::iter::once(key.as_str()).chain(unprefixed).find_map(|mut key| {
        for _ in 0..4 {
            if let Some(&role) = ROLES.get(key) {
                return Some(role);
            }
            key = SUFFIXES.iter().find_map(|suffix| key.strip_suffix(suffix))?;
        }
        None
    })
}

fn compound_role(name: &str) -> Option<Role> {
    let joiner = JOINERS.find(name)?;
    match (simple_role(name.get(..joiner.start)?)?, role_of(name.get(joiner.end..)?)?) {
        (first, second) if first == second => Some(first),
        (Role::Decision | Role::Outcome, Role::Task) | (Role::Task, Role::Decision | Role::Outcome) => {
            Some(Role::Outcome)
        }
        (Role::Task, Role::Owner | Role::Due) | (Role::Owner, Role::Task) => Some(Role::Task),
        (Role::Decision, Role::Why | Role::Outcome) | (Role::Outcome, Role::Decision) => Some(Role::Decision),
        (Role::Date, Role::Logistics) => Some(Role::Date),
        _ => Some(Role::Notes),
    }
}

/// Whether a heading introduces the items of an earlier meeting.
pub(crate) fn looks_back(heading: &str) -> bool {
    heading.len() <= MAX_NAME && {
        let heading = fold(heading);
        EARLIER.occur_in(&heading) && ITEM_WORDS.occur_in(&heading)
    }
}

//! What the name of a heading, a field or a column says about the text under it.

use std::collections::HashMap;
use std::sync::LazyLock;

use canon_text::fold::squeeze;

use crate::model::prose::Words;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Label {
    Title,
    Topic,
    Number,
    ExportedId,
    Status,
    Date,
    Updated,
    Deciders,
    Supersedes,
    SupersededBy,
    Links,
    Context,
    Decision,
    Choice,
    Why,
    WhyNot,
    Options,
    Rejected,
    ProsAndCons,
    Consequences,
    Task,
    Owner,
    Due,
    Done,
    Term,
    Definition,
    Alias,
    Avoid,
    Name,
    Role,
    Misheard,
}

const NAMES: &[(Label, Words)] = &[
    (Label::Title, Words("title|subject|item|question|제목|항목|안건|タイトル|件名|項目|判断|論点|候補|후보")),
    (Label::Topic, Words("topic|area|category|주제|분류|토픽|トピック|テーマ|分類|カテゴリ")),
    (Label::Number, Words("id|no|number|adr|ref|decision id|task id|번호|番号")),
    (Label::ExportedId, Words("canon id")),
    (Label::Status, Words("status|state|adr status|decision status|상태|현황|진행 상태|ステータス|状態|状況|進捗")),
    (
        Label::Date,
        Words(
            "date|decided|decided on|decision date|date decided|created|created at|created on|revdate|when|날짜|일자|일시|\
             결정일|결정일자|작성일|작성일자|日付|日時|決定日|作成日|起票日",
        ),
    ),
    (Label::Updated, Words("updated|last updated|last modified|수정일|更新日|最終更新日")),
    (
        Label::Deciders,
        Words(
            "deciders|decider|decision makers|decision maker|decided by|approved by|결정자|의사결정자|승인자|決定者|意思決定者|承認者",
        ),
    ),
    (Label::Supersedes, Words("supersedes|supercedes|replaces|obsoletes|대체함|대체 대상|置き換え対象|置換対象")),
    (
        Label::SupersededBy,
        Words("superseded by|superceded by|replaced by|obsoleted by|successor|대체됨|後継|置き換え先"),
    ),
    (Label::Links, Words("links|related|related decisions|related adrs|more information|관련|関連|リンク")),
    (
        Label::Context,
        Words(
            "context|context and problem statement|background|problem|problem statement|issue|배경|맥락|컨텍스트|문제|문제 상황|\
             배경 및 문제|背景|背景と課題|コンテキスト|文脈|課題|経緯",
        ),
    ),
    (
        Label::Decision,
        Words(
            "decision|decisions|decision outcome|the decision|resolution|conclusion|what|proposal|proposed solution|결정|결정 사항|\
             결정 내용|의사결정|최종 결정|결론|決定|決定事項|決定内容|意思決定|結論|方針",
        ),
    ),
    (Label::Choice, Words("choice|chosen|chosen option|outcome|answer|선택|채택|選択|採用|採用案")),
    (
        Label::Why,
        Words(
            "why|rationale|reason|reasons|reasoning|justification|motivation|decision rationale|이유|근거|사유|결정 이유|결정 근거|\
             선택 이유|채택 이유|理由|根拠|決め手|採用理由|選定理由|決定理由|判断理由",
        ),
    ),
    (
        Label::WhyNot,
        Words(
            "why not|why rejected|rejected because|reason for rejection|기각 사유|기각 이유|탈락 이유|却下理由|不採用理由|見送り理由",
        ),
    ),
    (
        Label::Options,
        Words(
            "options|considered options|options considered|선택지|검토한 선택지|고려한 선택지|고려한 옵션|選択肢|検討した選択肢|検討した案",
        ),
    ),
    (
        Label::Rejected,
        Words(
            "rejected|alternatives|alternatives considered|considered alternatives|rejected alternatives|rejected options|대안|\
             검토한 대안|고려한 대안|기각한 대안|대안 및 기각 사유|代替案|検討した代替案|却下した案|不採用案",
        ),
    ),
    (Label::ProsAndCons, Words("pros and cons of the options|pros and cons")),
    (Label::Consequences, Words("consequences|implications|결과|영향|結果|影響")),
    (Label::Task, Words("task|tasks|action|action item|todo|할 일|작업|업무|태스크|タスク|作業|やること")),
    (Label::Owner, Words("owner|assignee|assigned to|who|responsible|담당|담당자|担当|担当者")),
    (Label::Due, Words("due|due date|deadline|by when|기한|마감|마감일|期限|期日|締切|締め切り")),
    (Label::Done, Words("done|completed|완료|完了")),
    (Label::Term, Words("term|word|acronym|용어|단어|用語|単語")),
    (Label::Definition, Words("definition|meaning|description|summary|정의|뜻|의미|설명|내용|定義|意味|説明|内容")),
    (
        Label::Alias,
        Words(
            "alias|aliases|aka|also known as|synonyms|nickname|abbreviation|별칭|별명|동의어|약어|別名|略称|愛称|通称|読み",
        ),
    ),
    (Label::Avoid, Words("avoid|do not use|금지 표기|쓰지 말 것|避ける表記|禁止表記")),
    (Label::Name, Words("name|full name|person|member|이름|성명|名前|氏名")),
    (Label::Role, Words("role|job title|position|역할|직책|직급|직위|직함|役割|役職")),
    (Label::Misheard, Words("misheard|mishearings|오인식|誤認識|聞き間違い")),
];

static BY_NAME: LazyLock<HashMap<String, Label>> = LazyLock::new(|| {
    NAMES.iter().flat_map(|(label, names)| names.iter().map(|name| (squeeze(name), *label))).collect()
});

impl Label {
    /// Reads `Status`, `**2. 상태 (Status)**` and `decision-makers` alike.
    pub fn of(name: &str) -> Option<Self> {
        const LONGEST: usize = 100;
        if name.trim() == "#" {
            return Some(Self::Number);
        }
        let name = name.split("<!--").next().filter(|name| name.len() <= LONGEST)?;
        let first = name.split(['(', '（', '/']).next()?;
        BY_NAME.get(squeeze(first).trim_start_matches(char::is_numeric)).copied()
    }
}

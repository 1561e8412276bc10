// canon writes its hesitations in English, for a terminal. Here they are reworded for the page, in each language.
// One that matches no pattern, such as a proposer's own, is shown as it was written.

import { worded } from "./language.js";

const MAY_BE = /^"(.+)" may be (.+)\.$/;
const UNKNOWN = /^"(.+)" \S.* is in neither people\.md nor glossary\.md\.$/;
const UNLISTED_OWNER = /^The owner, (.+), is not in people\.md\.$/;

/** These are known by their English, whatever its first capital and last stop. */
const SENTENCES = [
  [
    "The reason is taken from what was said nearby.",
    "이유는 앞뒤 발언에서 가져왔습니다.",
    "理由は前後の発言から取りました。",
  ],
  ["Only the way it was said suggests it.", "말투만 보고 추정했습니다.", "言い回しだけからの推測です。"],
  ["Nobody was heard to accept it.", "맡겠다고 답한 사람이 없습니다.", "引き受けた発言がありません。"],
  [
    "Its words lean on what was said before.",
    "앞의 발언을 알아야 뜻이 통합니다.",
    "前の発言がないと意味が通りません。",
  ],
  [
    "It was taken to replace a choice made earlier in the meeting.",
    "회의 앞부분에서 정한 것을 바꾼 것으로 보았습니다.",
    "会議の前半で決めたことの変更とみなしました。",
  ],
  [
    "The meeting came back to this later.",
    "회의 뒷부분에서 다시 논의되었습니다.",
    "会議の後半で再び話題になりました。",
  ],
  [
    "It ran into trouble later in the meeting.",
    "회의 뒷부분에서 문제가 제기되었습니다.",
    "会議の後半で問題が指摘されました。",
  ],
  [
    "It stands after the list, and not in it.",
    "목록이 아니라 그 뒤에 적혀 있습니다.",
    "リストの中ではなく、その後に書かれています。",
  ],
  ["Its box is not ticked.", "체크박스가 체크되어 있지 않습니다.", "チェックが付いていません。"],
  ["It is one speaker's remark.", "한 사람의 발언일 뿐입니다.", "一人の発言にすぎません。"],
  ["It says that the matter is still open.", "아직 미정이라고 적혀 있습니다.", "まだ未定だと書かれています。"],
  ["It is worded as a question.", "질문 형태로 적혀 있습니다.", "疑問の形で書かれています。"],
  [
    "It stands among the items of an earlier meeting.",
    "지난 회의의 항목 사이에 있습니다.",
    "以前の会議の項目の中にあります。",
  ],
  [
    "The quote is too short to show what was meant.",
    "인용이 너무 짧아 뜻을 확인할 수 없습니다.",
    "引用が短く、意図を確認できません。",
  ],
  [
    "The model is not sure that this was agreed.",
    "합의된 것인지 모델이 확신하지 못합니다.",
    "合意されたかどうか、モデルは確信していません。",
  ],
  ["The model gave no definition.", "모델이 뜻을 적지 않았습니다.", "モデルが意味を書いていません。"],
  [
    "The model's reason was left out, as its quote is not in the source.",
    "모델이 쓴 이유는 원문에 없어 뺐습니다.",
    "モデルの挙げた理由は原文にないため省きました。",
  ],
  [
    "The model says that it changes a record, but named none that holds.",
    "기존 기록을 바꾼다고 하지만 해당하는 유효한 기록이 없습니다.",
    "記録の変更とされていますが、該当する有効な記録がありません。",
  ],
  [
    "It is reported as finished, but matches no open task.",
    "끝났다고 하지만 해당하는 할 일이 없습니다.",
    "完了の報告ですが、該当するタスクがありません。",
  ],
  [
    "No. What has gone out cannot be called back.",
    "아니요. 이미 나간 것은 되돌릴 수 없습니다.",
    "いいえ。送ったものは取り消せません。",
  ],
  [
    "No. The text leaves the logs, the queue and the minutes. Git history and sources/ still have it.",
    "아니요. 기록, 대기열, 회의록에서 내용이 사라집니다. Git 이력과 sources/에는 남습니다.",
    "いいえ。記録、承認待ち、議事録から内容が消えます。Git の履歴と sources/ には残ります。",
  ],
  ["No reason is given.", "이유가 없습니다.", "理由が書かれていません。"],
  ["It has no source.", "출처가 없습니다.", "出典がありません。"],
];

/** @type {[RegExp, string[]][]} */
const PATTERNS = [
  [
    /^The meeting has no year, so it is taken as (.+)\.$/,
    [
      "The meeting has no year, so it is taken as {0}.",
      "회의 날짜에 연도가 없어 {0}로 보았습니다.",
      "会議の日付に年がないため、{0} とみなしました。",
    ],
  ],
  [
    /^It is due on (.+), before the meeting\.$/,
    ["It is due on {0}, before the meeting.", "기한({0})이 회의보다 앞섭니다.", "期限（{0}）が会議より前です。"],
  ],
  [
    /^The recipient, (.+), is not in people\.md\.$/,
    [
      "The recipient, {0}, is not a listed person.",
      "받는 사람({0})이 사람 목록에 없습니다.",
      "宛先の {0} はメンバーに登録されていません。",
    ],
  ],
  [
    /^It holds what looks like (.+)\. Edit that out first\.$/,
    [
      "It holds what looks like {0}. Edit that out first.",
      "비밀 값({0})이 들어 있는 것 같습니다. 먼저 지우세요.",
      "秘密の値（{0}）が含まれているようです。先に取り除いてください。",
    ],
  ],
  [
    /^(.+) was named, but someone else answered$/,
    [
      "{0} was named, but someone else answered.",
      "{0}에게 요청했지만 다른 사람이 답했습니다.",
      "{0} が指名されましたが、別の人が答えました。",
    ],
  ],
  [
    /^the due date "(.+)" is not a date$/,
    [
      "The due date “{0}” is not a date.",
      "기한을 날짜로 읽을 수 없습니다: “{0}”",
      "期限の「{0}」は日付として読めません。",
    ],
  ],
  [MAY_BE, ["“{0}” may be {1}.", "“{0}”: {1}의 오기일 수 있습니다.", "「{0}」は {1} のことかもしれません。"]],
  [
    UNKNOWN,
    [
      "“{0}” is not a listed person or term.",
      "“{0}”: 등록된 사람이나 용어가 아닙니다.",
      "「{0}」はメンバーにも用語集にもありません。",
    ],
  ],
  [
    UNLISTED_OWNER,
    [
      "The owner, {0}, is not a listed person.",
      "담당자({0})가 사람 목록에 없습니다.",
      "担当者の {0} はメンバーに登録されていません。",
    ],
  ],
  [
    /^Nobody has said who (.+) is\.$/,
    ["Nobody has said who {0} is.", "아직 누구인지 모릅니다: {0}", "{0} が誰なのか分かっていません。"],
  ],
  [
    /^It seems to change \S+, so approving it retires that: "(.*)"$/,
    [
      "It seems to change an earlier decision, so approving it retires “{0}”.",
      "이전 결정을 바꾸는 것 같습니다. 승인하면 “{0}” 결정은 효력을 잃습니다.",
      "以前の決定の変更のようです。承認すると「{0}」は効力を失います。",
    ],
  ],
  [
    /^If it replaces "(.*)", edit it with --supersedes \S+$/,
    [
      "If it replaces “{0}”, tick that under Edit.",
      "“{0}” 결정을 대체한다면 수정 화면에서 체크하세요.",
      "「{0}」を置き換えるなら、修正画面でチェックしてください。",
    ],
  ],
  [
    /^The topic (\S+) already has a valid decision, which stays valid unless this supersedes it: \S+ "(.*)"$/,
    [
      "“{1}” is in force on this topic, and stays so unless you tick it as replaced under Edit.",
      "이 주제에는 이미 유효한 결정이 있습니다: “{1}”. 대체하려면 수정 화면에서 체크하세요.",
      "このトピックでは「{1}」が有効です。置き換えるなら修正画面でチェックしてください。",
    ],
  ],
  [
    /^It is a near-duplicate of the pending \S+ "(.*)"$/,
    [
      "It is nearly the same as another item in the queue: “{0}”",
      "대기열의 다른 항목과 거의 같습니다: “{0}”",
      "承認待ちの「{0}」とほぼ同じです。",
    ],
  ],
  [
    /^It is a near-duplicate of \S+ "(.*)"$/,
    [
      "It is nearly the same as a record: “{0}”",
      "이미 있는 기록과 거의 같습니다: “{0}”",
      "記録済みの「{0}」とほぼ同じです。",
    ],
  ],
  [
    /^It is like one that was rejected, \S+ "(.*)"\. The reason then: (.*)$/,
    [
      "It is like one that was rejected: “{0}”. The reason then: {1}",
      "반려된 제안과 비슷합니다: “{0}”. 당시 이유: {1}",
      "却下された「{0}」に似ています。当時の理由：{1}",
    ],
  ],
  [
    /^This is taken as news of the open task \S+\.$/,
    [
      "This is taken as news of an open task.",
      "진행 중인 할 일에 대한 소식으로 보았습니다.",
      "未完了のタスクの続報とみなしました。",
    ],
  ],
  [
    /^The meeting has no date, so it is taken as (\S+)\.$/,
    [
      "The meeting has no date, so it is taken as {0}.",
      "회의 날짜가 없어 {0} 회의로 보았습니다.",
      "会議の日付がないため {0} とみなしました。",
    ],
  ],
  [
    /^It is dated (\S+), in the future, but it holds as soon as it is approved\.$/,
    [
      "It is dated {0}, in the future, but it holds as soon as it is approved.",
      "날짜({0})가 미래이지만 승인하는 즉시 효력이 생깁니다.",
      "日付（{0}）は未来ですが、承認するとすぐに有効になります。",
    ],
  ],
  [
    /^It is dated before (\S+), which it replaces\.$/,
    [
      "It is dated before the record that it replaces.",
      "대체하려는 기록보다 날짜가 앞섭니다.",
      "置き換える記録より前の日付です。",
    ],
  ],
  [/^It cannot be applied: (.*)$/, ["It cannot be applied: {0}", "적용할 수 없습니다: {0}", "適用できません：{0}"]],
  [
    /^And (\d+) more like these\.$/,
    ["And {0} more like these.", "이 밖에 {0}개가 더 있습니다.", "ほかに {0} 件あります。"],
  ],
  [
    /^"(.+)" cannot be dated without the meeting's date\.?$/,
    [
      "“{0}” cannot be dated without the meeting's date.",
      "회의 날짜가 없어 “{0}”의 날짜를 알 수 없습니다.",
      "会議の日付がないため「{0}」の日付を決められません。",
    ],
  ],
  [
    /^"(.+)" could be (\S+) or ([\d-]+)\.?$/,
    ["“{0}” could be {1} or {2}.", "“{0}”: {1} 또는 {2}일 수 있습니다.", "「{0}」は {1} とも {2} とも読めます。"],
  ],
  [
    /^"(.+)" names no day, and was read as ([\d-]+)\.?$/,
    [
      "“{0}” names no day, and was read as {1}.",
      "“{0}”: 날짜가 분명하지 않아 {1}까지로 보았습니다.",
      "「{0}」は日付がはっきりしないため {1} としました。",
    ],
  ],
  [
    /^"(.+)" was read as (\S+), but could be ([\d-]+)\.?$/,
    [
      "“{0}” was read as {1}, but could be {2}.",
      "“{0}”: {1}까지로 보았지만 {2}일 수도 있습니다.",
      "「{0}」を {1} としましたが、{2} かもしれません。",
    ],
  ],
  [
    /^"(.+)" is not a (?:day of the calendar|whole date)\.?$/,
    ["“{0}” cannot be read as a date.", "“{0}”: 날짜로 읽을 수 없습니다.", "「{0}」は日付として読めません。"],
  ],
  [
    /^Yes\. A later record can replace or retract it, though its text stays in the log\.$/,
    [
      "Yes. A later record can replace or withdraw it, though its text stays in the log.",
      "네. 나중에 대체하거나 철회할 수 있지만 내용은 기록에 남습니다.",
      "はい。後から置き換えや撤回ができますが、内容は記録に残ります。",
    ],
  ],
];

/** @param {string} hesitation */
export function translated(hesitation) {
  for (const [pattern, wordings] of PATTERNS) {
    const match = pattern.exec(hesitation);
    if (match) return worded(wordings, match.slice(1));
  }
  const sentence = `${hesitation.toLowerCase().replace(/\.$/, "")}.`;
  const known = SENTENCES.find(([english]) => english.toLowerCase() === sentence);
  return known ? worded(known, []) : hesitation;
}

/**
 * The name that a hesitation doubts, and canon's guess at the right one.
 * @param {string} hesitation
 */
export function misheardName(hesitation) {
  const match = MAY_BE.exec(hesitation) ?? UNKNOWN.exec(hesitation) ?? UNLISTED_OWNER.exec(hesitation);
  return match && { wrong: match[1], right: match[2] ?? "" };
}

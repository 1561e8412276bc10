// canon writes its hesitations in English, for a terminal. Here they are reworded for the page, in each language.
// One that matches no pattern, such as a proposer's own, is shown as it was written.

import { worded } from "./language.js";

const MAY_BE = /^"(.+)" may be (.+)\.$/;
const UNKNOWN = /^"(.+)" \S.* is in neither people\.md nor glossary\.md\.$/;
const UNLISTED_OWNER = /^The owner, (.+), is not in people\.md\.$/;

/** @type {[RegExp, string[]][]} */
const PATTERNS = [
  [/^No reason is given\.$/, ["No reason is given.", "이유가 없습니다.", "理由が書かれていません。"]],
  [/^It has no source\.$/, ["It has no source.", "출처가 없습니다.", "出典がありません。"]],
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
  return hesitation;
}

/**
 * The name that a hesitation doubts, and canon's guess at the right one.
 * @param {string} hesitation
 */
export function misheardName(hesitation) {
  const match = MAY_BE.exec(hesitation) ?? UNKNOWN.exec(hesitation) ?? UNLISTED_OWNER.exec(hesitation);
  return match && { wrong: match[1], right: match[2] ?? "" };
}

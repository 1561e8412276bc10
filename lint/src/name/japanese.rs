//! Japanese names. No space marks a word, so a name is read backwards from an honorific or a change of script.

use canon_text::script::{self, is_japanese, tail};
use foldhash::HashSet;

use super::near::{Miss, Near};
use crate::words::listed;

/// Honorifics that follow nothing but a person.
const PERSONAL: [&str; 8] = ["さん", "さま", "くん", "ちゃん", "様", "氏", "君", "殿"];
/// Job titles, which also follow a department.
const TITLES: [&str; 14] = [
    "先生",
    "先輩",
    "社長",
    "会長",
    "専務",
    "常務",
    "部長",
    "次長",
    "課長",
    "係長",
    "主任",
    "室長",
    "教授",
    "リーダー",
];
/// Kanji that make an ordinary word with 様, 氏, 君 or 殿, or that end a word for a kind of person.
const NOT_A_NAME_END: &str = "仕同模多皆客一異各両諸彼貴王神奥殿屋家工長者員生師士手主係社達方店部課局校業当";
/// Groups of kanji that are typed for each other: old and new forms, and those that sound the same in names.
const CONFUSED: &str = "斉斎齋齊 辺邊邉部 沢澤 高髙 崎﨑埼 島嶋嶌 藤籐東 川河 井居 阿安 中仲 太大 浜濱 広廣 国國 桜櫻 竜龍 \
    富冨 吉𠮷 徳德 柳栁 池地 坂阪 本元 荻萩 菅管 野埜 村邑 渡亘 恵惠 郎朗 裕祐佑 紀記 健建";
/// Somebody by one of these names is somebody else, unless the two are easily confused.
const SURNAMES: &str = "佐藤 鈴木 高橋 田中 伊藤 渡辺 山本 中村 小林 加藤 吉田 山田 山口 松本 井上 木村 斎藤 清水 山崎 池田 橋本 \
    阿部 石川 山下 中島 石井 小川 前田 岡田 藤田 後藤 近藤 村上 遠藤 青木 坂本 斉藤 福田 太田 西村 藤井 金子 岡本 藤原 中野 三浦 \
    原田 中川 松田 竹内 小野 田村 中山 和田 石田 森田 上田 内田 柴田 酒井 宮崎 横山 高木 安藤 宮本 大野 小島 谷口 今井 工藤 高田 \
    増田 丸山 杉山 村田 大塚 新井 小山 平野 藤本 河野 上野 野口 武田 松井 千葉 岩崎 菅原 木下 久保 佐野 野村 松尾 市川 菊地 杉本 \
    古川 大西 島田 水野 桜井 高野 渡部 吉川 山内 西田 飯田 菊池 西川 小松 北村 安田 川口 平田 川崎 中田 服部 岩田 土屋 川上 福島 \
    本田 樋口 秋山 田口 永井 山中 中西 吉村 川村 石原 大橋 松岡 馬場 浜田 森本 星野 矢野 浅野 松下 吉岡 小池 野田 荒木 大谷 内藤 \
    松浦 熊谷 黒田 尾崎 永田 望月 田辺 松村 荒井 堀内 大島 平井 早川 西山 栗原 片山 広瀬 横田 大石 石橋 岡崎 本間 宮田 小田 関口 \
    成田 須藤 武藤 伊東 大川 松原 高山 吉野 中井 中原 中尾 中谷 田島 田代 田畑 山根 山岡 山岸 山川 山野 若林 大林 小西 小泉 小谷 \
    小沢 小倉 高島 高松 高井 高村 本橋 板橋 岡村 今村 上村 西本 川本 塚本 佐伯 佐竹 伊沢 加納 木田 井口 井田 池上 三上 吉本 吉井";
const LONG_SURNAMES: [&str; 8] = ["佐々木", "長谷川", "五十嵐", "久保田", "大久保", "小笠原", "佐久間", "宇佐美"];
const LONGEST: usize = 12;

#[derive(Default)]
pub(super) struct Names {
    pub near: Near,
    /// A bit for each length, in characters, that a name has.
    lengths: u16,
}

impl Names {
    pub fn add(&mut self, name: &str) {
        let name = PERSONAL.iter().find_map(|honorific| name.strip_suffix(honorific)).unwrap_or(name);
        let mut parts: Vec<&str> = name.split([' ', '　', '・']).collect();
        if parts.len() == 1 && name.starts_with(is_kanji) && length(name) > 2 {
            let long = LONG_SURNAMES.into_iter().find(|long| name.starts_with(long));
            let surname = long.unwrap_or(script::head(name, 2));
            self.near.accept(&name[surname.len()..]);
            parts = vec![surname];
        }
        for part in parts.into_iter().chain([name]).filter(|part| (2..LONGEST).contains(&length(part))) {
            self.near.add(part);
            self.lengths |= 1 << length(part);
            if part.starts_with(is_katakana) {
                self.lengths |= 0b111 << (length(part) - 1);
            }
        }
    }

    pub fn find<'a>(&'a self, prose: &str, misses: &mut Vec<Miss<'a>>) {
        if self.near.is_empty() {
            return;
        }
        let openers: HashSet<char> = PERSONAL.iter().chain(&TITLES).filter_map(|title| title.chars().next()).collect();
        let mut last = ' ';
        for (at, next) in prose.char_indices().chain([(prose.len(), ' ')]) {
            let leaves = |script: fn(char) -> bool| script(last) && !script(next);
            let ends_foreign_name = leaves(is_katakana) && tail(&prose[..at], LONGEST).contains('・');
            let may_be_title = is_japanese(last) && (next.is_whitespace() || openers.contains(&next));
            let title = if may_be_title { honorific(&prose[at..]).or_else(|| spaced(&prose[at..])) } else { None };
            if leaves(is_kanji) || ends_foreign_name || title.is_some() {
                misses.extend(self.ending_at(prose, at, title));
            }
            last = next;
        }
    }

    fn ending_at(&self, prose: &str, end: usize, title: Option<&str>) -> Option<Miss<'_>> {
        let is_personal = title.is_some_and(|title| PERSONAL.contains(&title));
        let letters = prose[..end].char_indices().rev().take(LONGEST + 1);
        let letters = letters.take_while(|&(_, c)| is_japanese(c) || matches!(c, ' ' | '　' | '・'));
        let starts = (1..).zip(letters.filter(|(_, c)| !c.is_whitespace()));
        let shortest = if title.is_some() { 2 } else { 3 };
        let starts = starts.filter(|&(count, (_, c))| {
            count >= shortest && self.lengths & (1 << count) != 0 && (is_kanji(c) || is_katakana(c))
        });
        let starts: Vec<usize> = starts.map(|(_, (at, _))| at).collect();
        for &start in starts.iter().rev() {
            let (before, written) = (&prose[..start], &prose[start..end]);
            let mut names = self.near.near(written);
            let is_inside = |script: fn(char) -> bool| written.starts_with(script) && before.ends_with(script);
            names.retain(|name| match written.starts_with(is_katakana) {
                true => {
                    (is_personal || name.contains('・'))
                        && written.ends_with(is_katakana)
                        && length(written) > 2
                        && !is_inside(is_katakana)
                }
                false => is_miss(written, name, title.is_some(), is_personal, is_inside(is_kanji)),
            });
            if !names.is_empty() && !starts.iter().any(|&other| other < start && self.near.knows(&prose[other..end])) {
                return Some((start..end, names));
            }
        }
        None
    }
}

fn is_miss(written: &str, name: &str, has_title: bool, is_personal: bool, follows_kanji: bool) -> bool {
    let letters = |text: &str| text.chars().filter(|c| !c.is_whitespace()).collect::<Vec<_>>();
    let (typed, right) = (letters(written), letters(name));
    let Some(at) = typed.iter().zip(&right).position(|(a, b)| a != b).filter(|_| typed.len() == right.len()) else {
        return false;
    };
    let (wrong, is_last) = (typed[at], at + 1 == typed.len());
    // 田中部長 and 佐藤健様 end in a title, and 田中の件 has a particle inside.
    let is_no_name = PERSONAL.iter().chain(&TITLES).any(|title| written.ends_with(title));
    if is_no_name || (is_kanji(right[at]) && !is_kanji(wrong)) {
        return false;
    }
    let is_confused = CONFUSED.split(' ').any(|group| group.contains(wrong) && group.contains(right[at]));
    let ends_as_a_word = is_last && NOT_A_NAME_END.contains(wrong);
    match typed.len() {
        2 if is_confused => has_title,
        2 => {
            let is_other = listed(SURNAMES, written) || written.ends_with(|c| NOT_A_NAME_END.contains(c));
            (is_personal || (has_title && at == 1)) && !follows_kanji && !is_other
        }
        3 => (is_confused || (has_title && !ends_as_a_word && !LONG_SURNAMES.contains(&written))) && !follows_kanji,
        _ => has_title || is_confused || (is_kanji(wrong) && !ends_as_a_word),
    }
}

/// The honorific or the job title that `text` starts with.
pub(super) fn honorific(text: &str) -> Option<&'static str> {
    let found = PERSONAL.into_iter().chain(TITLES).find(|title| text.starts_with(title))?;
    // 様式, 様子, 様々 and 氏名 are words of their own.
    let goes_on = matches!(found, "様" | "氏") && text[found.len()..].starts_with(['式', '子', '々', '名', '相']);
    (!goes_on).then_some(found)
}

/// A letter's address leaves a space before the honorific.
fn spaced(text: &str) -> Option<&'static str> {
    honorific(text.strip_prefix([' ', '　'])?)
}

fn length(name: &str) -> usize {
    name.chars().filter(|c| !c.is_whitespace()).count()
}

/// The ヶ of a name such as 三ヶ島 stands for a kanji.
fn is_kanji(c: char) -> bool {
    script::is_kanji(c) || c == 'ヶ'
}

fn is_katakana(c: char) -> bool {
    script::is_katakana(c) && c != 'ヶ'
}

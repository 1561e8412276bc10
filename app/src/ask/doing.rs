//! "What is Tom doing?" asks for a list, which no one record answers.

use canon_log::Record;
use canon_text::words::telling_words;

use super::lists::{TaskList, tasks};
use crate::workspace::failure::Result;
use crate::workspace::open::Workspace;

/// The longer of two that overlap comes first.
const CUES: &str = " doing| working on| work on| to do| up to| assigned| plate| tasks| task|할 일|할일|하는 일|뭐 하|뭐하|뭘 하|무슨 일|무엇을 하|맡은|업무|タスク|\
    何をして|何して|何をやって|やること|担当|作業|宿題";
const PADDING: &str =
    "open s 씨는 씨가 씨의 님은 님이 님의 고 일 있어 있나요 중 중이야 중인가요 뭐야 뭐예요 뭔가요 요즘 남은 仕事 残";
const LONGEST_NAME: usize = 3;

/// The open tasks of the person whose work is asked about. Empty for any other question.
pub(super) fn open_tasks(workspace: &Workspace, question: &str) -> Result<Vec<Record>> {
    let asked = question.to_lowercase().replace(['\'', '’'], " ");
    let Some((before, after)) = CUES.split('|').find_map(|cue| asked.split_once(cue)) else { return Ok(Vec::new()) };
    // In Korean and Japanese the name comes first, and only the verb's ending follows.
    let rest = if after.is_ascii() {
        format!("{before} {}", CUES.split('|').fold(after.into(), without))
    } else {
        before.into()
    };
    let words = telling_words(&rest);
    let mut name: Vec<&str> = words.iter().map(|word| word.text.trim_end_matches(['님', '씨'])).collect();
    name.retain(|word| !word.is_empty() && !PADDING.split(' ').any(|padding| padding == *word));
    if name.is_empty() || name.len() > LONGEST_NAME {
        return Ok(Vec::new());
    }
    tasks(workspace, TaskList { owner: Some(name.join(" ")), ..TaskList::default() })
}

fn without(text: String, cue: &str) -> String {
    text.replace(cue, " ")
}

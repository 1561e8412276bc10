use canon_text::fold::fold;

use super::cue::{Cue, HINTED, STATED, decision, task};
use super::unsettled::is_undecided;
use crate::extract::lexicon::ENGLISH;
use crate::model::prose::{Words, after, before, capitalise, trim_separators};
use crate::read::people::{WORK_VERBS, assignee, is_known, names};

pub(super) fn read(sentence: &str, attendees: &[String]) -> Option<Cue> {
    let lower = sentence.to_ascii_lowercase();
    assigned(sentence, &lower, attendees).or_else(|| decided(sentence, &lower)).or_else(|| intended(&fold(sentence)))
}

fn assigned(sentence: &str, lower: &str, attendees: &[String]) -> Option<Cue> {
    let cues = &ENGLISH.notes;
    let owner = assignee(sentence)
        .or_else(|| assignee(sentence.split_once(", ")?.1).filter(|owner| is_known(owner, attendees)))?;
    let is_person = is_known(&owner, attendees) || sentence.starts_with('@');
    if (cues.group.is_in(&fold(&owner)) && lower.contains("agreed to"))
        || (!is_person && owner.starts_with(char::is_lowercase))
    {
        return None;
    }
    let is_doubtful = cues.hedge.is_in(lower)
        || (!is_person && (owner.ends_with('s') || !attendees.is_empty()) && !lower.contains(" by "));
    task(if is_doubtful { HINTED } else { STATED })
}

fn decided(sentence: &str, lower: &str) -> Option<Cue> {
    let cues = &ENGLISH.notes;
    let at = cues.decided.find(lower)?;
    let (lead, cue, rest) = (before(lower, at.start), lower.get(at.clone())?, after(lower, at.end).trim_start());
    let clause = lead.rsplit(", ").next().unwrap_or(lead);
    let denied = cues.unreal.is_in(clause)
        || clause.contains("n't")
        || clause.contains("n’t")
        || Words("if|once|unless").starts(lead);
    let by_group =
        lead.trim().is_empty() || cues.group.is_in(clause) || cue.starts_with("we ") || cue.starts_with("was ");
    let is_opinion = cue.starts_with("agreed")
        && !by_group
        && names(before(sentence, at.start)).is_some_and(|who| !who.contains(", "));
    let no_consensus = cue == "consensus"
        && (!Words("is|was|to|that|on|from|reached|among|:").starts(rest) || rest.contains("not reached"));
    let put_off = Words("deferred|postponed|pending|needed|required|expected|due|not made|still").starts(rest);
    if denied || is_opinion || no_consensus || put_off || cues.procedure.is_in(lower) || is_undecided(lower) {
        return None;
    }
    let is_weak = cues.earlier.is_in(lower) || cue == "going forward" || sentence.split(' ').count() < 4;
    let reworded =
        (by_group && lead.split(' ').count() <= 4 && !lead.contains(',')).then(|| reword(sentence, lower)).flatten();
    Some(Cue { reworded, ..decision(if is_weak { HINTED } else { STATED })? })
}

/// "We decided not to ship" becomes "Do not ship".
fn reword(sentence: &str, lower: &str) -> Option<String> {
    const OPENINGS: Words = Words(
        "decided to|decided that|decided not to|agreed to|agreed that|agreed not to|resolved to|resolved that|decision is to|decision was to",
    );
    let at = OPENINGS.find(lower).filter(|at| before(lower, at.start).split(' ').count() <= 4)?;
    let rest = trim_separators(after(sentence, at.end));
    if Words("the|a|an|it|this").starts(rest) && before(lower, at.end).ends_with("to") {
        return None;
    }
    Some(if before(lower, at.end).ends_with("not to") { format!("Do not {rest}") } else { capitalise(rest) })
}

fn intended(folded: &str) -> Option<Cue> {
    let cues = &ENGLISH.notes;
    let opening = Words("we will|we'll|the team will|i will|i'll").find(folded).filter(|at| at.start == 0)?;
    let verb = after(folded, opening.end).split_whitespace().next()?;
    if cues.hedge.is_in(folded) {
        None
    } else if cues.chosen.is_in(verb) && !folded.starts_with('i') {
        decision(HINTED)
    } else {
        task(HINTED).filter(|_| WORK_VERBS.has(verb))
    }
}

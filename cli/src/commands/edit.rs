use std::process::Command;

use canon_log::{Canon, Kind, Proposal, Store};

use crate::failure::{Failure, Outcome, Result};
use crate::fields::{Fields, pair, whole_ids};
use crate::session::{Session, day, today};
use crate::ui::{Ui, count};
use crate::view::proposal::{self, ProposalsOutput};
use crate::{renaming, verdict};

#[derive(clap::Args)]
pub struct Args {
    id: String,
    #[arg(long)]
    date: Option<String>,
    #[arg(long, value_name = "ID")]
    supersedes: Vec<String>,
    #[arg(long, value_name = "LABEL=NAME", value_parser = pair)]
    speaker: Vec<(String, String)>,
    #[arg(long, value_name = "WRONG=RIGHT", value_parser = pair)]
    fix: Vec<(String, String)>,
    #[arg(long, value_name = "TEXT")]
    note: Option<String>,
    #[command(flatten)]
    fields: Fields,
}

pub fn run(args: Args, session: &mut Session) -> Result {
    let store = session.store()?;
    let canon = session.load(&store)?;
    let read =
        || Ok::<_, Failure>(verdict::named(&store, &store.queue(&canon)?, std::slice::from_ref(&args.id))?[0].clone());
    for (wrong, right) in args.speaker.iter().chain(&args.fix) {
        let proposer = session.proposer(&store, None)?;
        let (renamed, alias) = renaming::put_right(&store, &canon, &read()?, proposer, wrong, right)?;
        session.ui.remark(format!("\"{wrong}\" was put right in {}.", count(renamed, "proposal")));
        if let Some(alias) = alias {
            session.ui.remark(format!("Approve {} too, and the next meeting will get it right.", alias.id));
        }
    }
    let pending = &read()?;
    let edited = if args.fields != Fields::default() || args.date.is_some() || !args.supersedes.is_empty() {
        let edit = Edit { fields: args.fields, date: args.date, supersedes: args.supersedes, note: args.note };
        edit.save(&store, &canon, pending, &args.id)?
    } else if !args.speaker.is_empty() || !args.fix.is_empty() {
        pending.clone()
    } else if session.ui.can_prompt() {
        by_hand(&mut session.ui, &store, &canon, pending, args.note.as_deref())?
    } else {
        return Err(Failure::new("there is no terminal to edit on", "say what to change with flags, such as --text"));
    };
    store.note_shown(&edited);
    let output = ProposalsOutput::of(std::slice::from_ref(&edited));
    session.ui.result(&output, |ui| ui.card(&proposal::card(&edited, &canon)))?;
    Ok(Outcome::Done)
}

/// What a reviewer alters in one change. Whatever is not given stays.
pub struct Edit {
    pub fields: Fields,
    pub date: Option<String>,
    pub supersedes: Vec<String>,
    pub note: Option<String>,
}

impl Edit {
    /// Alters the only change of `pending`, or else the one with `part` in its id.
    pub fn save(&self, store: &Store, canon: &Canon, pending: &Proposal, part: &str) -> Result<Proposal> {
        let (mut edited, today) = (pending.clone(), today(store)?);
        let only = edited.changes.len() == 1;
        let change = edited.changes.iter_mut().find(|change| only || change.id().has_part(part)).ok_or_else(|| {
            Failure::new(format!("{} holds several changes", pending.id), "name one by its own id, from `canon show`")
        })?;
        self.fields.apply(change, canon, today)?;
        day("--date", self.date.as_deref(), today)?.into_iter().for_each(|date| _ = change.set_date(date));
        if !self.supersedes.is_empty() {
            change.set_supersedes(whole_ids(canon, &self.supersedes)?);
        }
        Ok(store.edit(&pending.shown(), edited, self.note.as_deref())?)
    }
}

/// Lets the person at the terminal edit a proposal, and saves it.
pub fn by_hand(ui: &mut Ui, store: &Store, canon: &Canon, pending: &Proposal, note: Option<&str>) -> Result<Proposal> {
    let chosen =
        ["VISUAL", "EDITOR"].into_iter().find_map(|name| std::env::var(name).ok().filter(|set| !set.is_empty()));
    match chosen {
        Some(editor) => in_editor(&editor, store, pending, note),
        None => Ok(store.edit(&pending.shown(), by_prompts(ui, store, canon, pending)?, note)?),
    }
}

fn in_editor(editor: &str, store: &Store, pending: &Proposal, note: Option<&str>) -> Result<Proposal> {
    let words = shell_words::split(editor).unwrap_or_default();
    let (program, flags) =
        words.split_first().ok_or_else(|| Failure::new("$EDITOR is not a command", "set it anew"))?;
    let copy = tempfile::Builder::new().prefix("canon-").suffix(".md").tempfile()?.into_temp_path();
    std::fs::write(&copy, pending.to_markdown())?;
    let status = Command::new(program).args(flags).arg(&copy).status();
    if !status.map_err(|cause| Failure::io("run", program, &cause))?.success() {
        return Err(Failure::plain("the editor gave up, so the proposal is unchanged"));
    }
    let edited = Proposal::from_markdown(&copy.display().to_string(), &std::fs::read_to_string(&copy)?);
    edited.and_then(|edited| store.edit(&pending.shown(), edited, note)).map_err(|error| match copy.keep() {
        Ok(kept) => {
            Failure::new(error.to_string(), format!("the proposal is unchanged; your text is in {}", kept.display()))
        }
        Err(_) => error.into(),
    })
}

fn by_prompts(ui: &mut Ui, store: &Store, canon: &Canon, pending: &Proposal) -> Result<Proposal> {
    let mut edited = pending.clone();
    let [change] = &mut edited.changes[..] else {
        return Err(Failure::new(
            "it holds several changes",
            "edit one with `canon edit ITS-ID --text …`, or set $EDITOR",
        ));
    };
    let (now, kind, today) = (change.content(), change.kind(), today(store)?);
    ui.remark("Type a new value, ↑ to edit the old one, Enter to keep it, or - to remove it.");
    let mut ask = |label: &str, value: Option<String>| {
        let old = value.unwrap_or_default();
        let typed = ui.answer_from(&format!("{label} [{old}]:"), &old)?;
        Ok::<_, Failure>(typed.map(|typed| if typed == "-" { String::new() } else { typed }))
    };
    let mut fields = Fields { text: ask("Text", Some(now.title))?, ..Fields::default() };
    match kind {
        Kind::Decision => {
            (fields.topic, fields.why) = (ask("Topic", now.topic)?, ask("Why", now.why)?);
            let replaced: Vec<&str> = change.links().iter().map(|(_, id)| id.as_str()).collect();
            if let Some(parts) = ask("Replaces", Some(replaced.join(" ")))? {
                change
                    .set_supersedes(whole_ids(canon, &parts.split([' ', ',']).map(String::from).collect::<Vec<_>>())?);
            }
        }
        Kind::Task => {
            (fields.owner, fields.due) = (ask("Owner", now.owner)?, ask("Due", now.due.map(|d| d.to_string()))?)
        }
        Kind::Term => fields.definition = ask("Definition", now.definition)?,
        Kind::Person => fields.role = ask("Role", now.role)?,
        _ => fields.why = ask("Why", now.why)?,
    }
    fields.apply(change, canon, today)?;
    Ok(edited)
}

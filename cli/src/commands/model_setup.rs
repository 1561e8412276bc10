//! `canon extractor setup`, which the first spoken meeting also leads to.

use std::path::PathBuf;

use canon_app::files::Input;
use canon_app::ingest::Reading;
use canon_app::models::setup::{self, Offer, Offers, Trial};
use canon_text::{Message, msg};

use crate::terminal::{Outcome, Result, Session};

pub fn run(session: &mut Session) -> Result {
    let found = Offers::find(session.host());
    if is_attended(session) {
        converse(session, &found.offers)?;
    } else {
        session.ui.result(&found, |ui| listed(&found.offers).try_for_each(|line| ui.line(line)))?;
        session.ui.remark(if found.offers.is_empty() { msg!("setup-none") } else { msg!("setup-needs-terminal") });
    }
    Ok(Outcome::done_if(!found.offers.is_empty()))
}

/// Offers a model before these files are read, unless the user has answered that before.
pub fn offer_once(session: &mut Session, files: &[PathBuf], reading: &Reading) -> Result<()> {
    // A pipe can be read only once.
    let inputs = files.iter().filter(|file| file.is_file()).filter_map(|file| Input::file(file).ok());
    if reading.builtin || !is_attended(session) || !setup::is_due(session.host(), inputs, reading.encoding.as_deref()) {
        return Ok(());
    }
    session.ui.remark(msg!("setup-why"));
    converse(session, &Offers::find(session.host()).offers)?;
    reading.has_advised.set(true);
    Ok(())
}

fn is_attended(session: &Session) -> bool {
    session.ui.can_prompt() && !session.actor(None).seems_an_agent
}

fn listed(offers: &[Offer]) -> impl Iterator<Item = Message> {
    let line = |(offer, number): (&Offer, usize)| {
        msg!("setup-offer", number, name = &offer.name, destination = offer.destination())
    };
    offers.iter().zip(1..).map(line)
}

fn converse(session: &mut Session, offers: &[Offer]) -> Result<()> {
    let (host, ui) = (session.host().clone(), &mut session.ui);
    ui.remark(if offers.is_empty() { msg!("setup-none") } else { msg!("setup-found") });
    while !offers.is_empty() {
        listed(offers).for_each(|line| ui.remark(line));
        let Some(typed) = ui.answer(&msg!("setup-which"))? else { break };
        let Some(offer) = number_in(&typed).and_then(|number| offers.get(number.checked_sub(1)?)) else { continue };
        let trial = match Trial::run(&host, offer, ui.language) {
            Ok(trial) => trial,
            Err(failure) => {
                ui.complain(&failure);
                continue;
            }
        };
        ui.remark(msg!("setup-sample-was"));
        trial.sample.lines().for_each(|line| ui.remark(Message::verbatim(format!("  {line}"))));
        ui.remark(msg!("setup-model-found"));
        trial.found.iter().for_each(|item| ui.remark(Message::verbatim(format!("  {}", item.say(ui.language)))));
        trial.remarks.into_iter().chain([offer.destination()]).for_each(|remark| ui.remark(remark));
        if ui.confirm(msg!("setup-keep"))? {
            offer.choose(&host)?;
            ui.remark(msg!("setup-saved", name = &offer.name));
            return Ok(());
        }
    }
    ui.remark(msg!("setup-chat-window"));
    ui.remark(msg!("setup-later"));
    // Settings that cannot be written are no reason to leave a meeting unread.
    setup::decline(&host).unwrap_or_else(|failure| ui.warn(failure.problem));
    Ok(())
}

/// A Japanese input method types full-width digits.
fn number_in(typed: &str) -> Option<usize> {
    let narrow = |digit| ('０'..='９').zip('0'..='9').find(|(wide, _)| *wide == digit).map_or(digit, |(_, it)| it);
    typed.chars().map(narrow).collect::<String>().parse().ok()
}

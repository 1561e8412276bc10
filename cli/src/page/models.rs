//! Choosing a model. The page names one of the offers by its id, and so never a command or an address.

use canon_app::Result;
use canon_app::files::Input;
use canon_app::models::Extractor;
use canon_app::models::setup::{self, Offer, Offers, Trial};
use canon_text::msg;
use serde::Deserialize;
use serde_json::{Value, json};

use super::visit::Visit;

#[derive(Deserialize)]
pub struct Nothing {}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Picked {
    id: String,
}

pub fn list(Visit { workspace, language, .. }: &Visit, _: Nothing) -> Result<Value> {
    let shown = |offer: &Offer| {
        let worded = json!({ "name": offer.name.say(*language), "destination": offer.destination().say(*language) });
        json!({ "id": offer.id, "sent_to": offer.sent_to, "worded": worded })
    };
    let now = Extractor::chosen(&workspace.host)?
        .map_or_else(|| msg!("model-is-builtin"), |model| msg!("model-is-chosen", name = model.name()));
    let offers: Vec<_> = Offers::find(&workspace.host).offers.iter().map(shown).collect();
    Ok(json!({ "offers": offers, "worded": { "now": now.say(*language) } }))
}

/// Whether to offer a model before this file is read. Nothing is kept of it.
pub fn is_due(visit: &Visit, name: String, bytes: Vec<u8>) -> Value {
    json!({ "due": setup::is_due(&visit.workspace.host, [Input { name, bytes, path: None }], None) })
}

pub fn trial(visit: &Visit, Picked { id }: Picked) -> Result<Value> {
    let host = &visit.workspace.host;
    let Trial { sample, found, remarks } = Trial::run(host, &Offers::find(host).take(&id)?, visit.language)?;
    Ok(json!({ "worded": { "sample": sample, "found": visit.say_all(&found), "remarks": visit.say_all(&remarks) } }))
}

pub fn choose(Visit { workspace, .. }: &Visit, Picked { id }: Picked) -> Result<Value> {
    Offers::find(&workspace.host).take(&id)?.choose(&workspace.host).map(|()| json!({}))
}

pub fn decline(visit: &Visit, _: Nothing) -> Result<Value> {
    setup::decline(&visit.workspace.host).map(|()| json!({}))
}

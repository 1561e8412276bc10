//! Keeping a form's text as it is typed. The browser cannot: each run of the server is another site to it.

use canon_app::Result;
use canon_app::unsent::{self, Typed};
use serde_json::{Value, json};

use super::visit::Visit;

#[derive(serde::Deserialize)]
pub struct Form {
    form: String,
    #[serde(default)]
    typed: Typed,
}

pub fn read(visit: &Visit, Form { form, .. }: Form) -> Result<Value> {
    Ok(json!(unsent::of(&visit.workspace, &form)))
}

pub fn keep(visit: &Visit, Form { form, typed }: Form) -> Result<Value> {
    unsent::keep(&visit.workspace, &form, &typed).map(|()| json!({}))
}

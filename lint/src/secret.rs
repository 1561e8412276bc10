//! `secret`: a key or a token. It is looked for in code and URLs too, as that is where one gets pasted.

use std::borrow::Cow;

use canon_text::{Message, msg};

use crate::fault::{Fault, Faults};
use crate::page::Page;

pub(crate) const RULE: &str = "secret";

pub(crate) fn check(page: &Page, faults: &mut Faults) {
    faults.extend(page.secrets.iter().map(|secret| {
        Fault::error(RULE, secret.range.clone(), msg!("lint-secret", what = secret.name()))
            .hint(msg!("lint-secret-hint"))
    }));
}

/// The draft with an asterisk for each byte of a secret.
pub(crate) fn blanked<'a>(page: &Page<'a>) -> Cow<'a, str> {
    if page.secrets.is_empty() {
        return page.text.into();
    }
    let mut bytes = page.text.as_bytes().to_vec();
    for secret in &page.secrets {
        bytes[secret.range.clone()].iter_mut().filter(|byte| !b"\r\n".contains(byte)).for_each(|byte| *byte = b'*');
    }
    String::from_utf8_lossy(&bytes).into_owned().into()
}

/// A message may quote a heading or a link, and so a secret.
pub(crate) fn without_secrets(mut message: Message) -> Message {
    message.edit_texts(&|text| {
        for secret in canon_log::secrets(text) {
            text.replace_range(secret.range.clone(), &"*".repeat(secret.range.len()));
        }
    });
    message
}

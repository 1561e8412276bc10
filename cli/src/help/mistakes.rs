//! What clap found wrong with a command line, worded from the error's kind and context.

use std::error::Error as _;
use std::num::ParseIntError;

use canon_text::{Arg, Language, Message, harmless, msg};
use clap::error::{ContextKind, ContextValue, ErrorKind};
use clap::{Command, Error};

/// Laid out as clap does it in English. `command` is the one that was being read.
pub fn explain(error: &Error, command: &Command, language: Language) -> String {
    let say = |message: Message| harmless(&message.say(language)).into_owned();
    let styles = command.get_styles();
    let (red, green, bold) = (styles.get_error(), styles.get_valid(), styles.get_usage());
    let mut paragraphs = vec![format!("{red}{}{red:#} {}", say(msg!("usage-error")), say(problem(error)))];
    let tip = |tip| format!("  {green}{}{green:#} {}", say(msg!("usage-tip")), say(tip));
    paragraphs.extend(tips(error).into_iter().map(tip).reduce(|above, below| format!("{above}\n{below}")));
    let usage = command.clone().help_template("{usage}").render_help();
    paragraphs.push(format!("{bold}{}:{bold:#} {}", say(msg!("help-heading-usage")), usage.to_string().trim_end()));
    paragraphs.push(say(msg!("usage-see-help")));
    paragraphs.join("\n\n")
}

fn context(error: &Error, kind: ContextKind) -> Vec<String> {
    match error.get(kind) {
        Some(ContextValue::Strings(texts)) => texts.clone(),
        Some(ContextValue::None) | None => Vec::new(),
        Some(one) => vec![one.to_string()],
    }
}

fn problem(error: &Error) -> Message {
    let all = |kind| context(error, kind);
    let one = |kind| all(kind).concat();
    let (name, value) = (one(ContextKind::InvalidArg), one(ContextKind::InvalidValue));
    match error.kind() {
        ErrorKind::InvalidSubcommand => msg!("usage-unknown-command", name = one(ContextKind::InvalidSubcommand)),
        ErrorKind::MissingSubcommand => msg!("usage-missing-command", name = one(ContextKind::InvalidSubcommand)),
        ErrorKind::UnknownArgument => msg!("usage-unknown-argument", name),
        ErrorKind::MissingRequiredArgument => msg!("usage-missing-arguments", names = all(ContextKind::InvalidArg)),
        ErrorKind::InvalidValue | ErrorKind::ValueValidation if value.is_empty() => msg!("usage-missing-value", name),
        ErrorKind::InvalidValue | ErrorKind::ValueValidation => msg!("usage-bad-value", name, value),
        ErrorKind::TooManyValues => msg!("usage-extra-value", name, value),
        ErrorKind::TooFewValues | ErrorKind::WrongNumberOfValues => {
            let wanted = one(ContextKind::MinValues) + &one(ContextKind::ExpectedNumValues);
            msg!("usage-value-count", name, wanted, given = one(ContextKind::ActualNumValues))
        }
        ErrorKind::ArgumentConflict if one(ContextKind::PriorArg) == name => msg!("usage-repeated", name),
        ErrorKind::ArgumentConflict => {
            let name = name + &one(ContextKind::InvalidSubcommand);
            msg!("usage-conflict", name, others = all(ContextKind::PriorArg))
        }
        ErrorKind::InvalidUtf8 => msg!("usage-not-unicode"),
        _ => msg!("usage-unreadable"),
    }
}

fn tips(error: &Error) -> Vec<Message> {
    let any_of = |kinds: &[ContextKind]| {
        let found: Vec<String> = kinds.iter().flat_map(|&kind| context(error, kind)).collect();
        (!found.is_empty()).then(|| Arg::list(found))
    };
    let similar = any_of(&[ContextKind::SuggestedSubcommand, ContextKind::SuggestedArg, ContextKind::SuggestedValue]);
    let choices = any_of(&[ContextKind::ValidValue, ContextKind::ValidSubcommand]);
    let name = context(error, ContextKind::InvalidArg).concat();
    let may_be_a_value = similar.is_none() && name.starts_with('-') && error.get(ContextKind::Suggested).is_some();
    let tips = [
        complaint(error),
        choices.map(|names| msg!("usage-choices", names)),
        similar.map(|names| msg!("usage-similar", names)),
        may_be_a_value.then(|| msg!("usage-as-value", name)),
    ];
    tips.into_iter().flatten().collect()
}

/// Why a value parser refused. canon's own give a [`Message`].
fn complaint(error: &Error) -> Option<Message> {
    let cause = error.source()?;
    if cause.is::<ParseIntError>() {
        return Some(msg!("usage-whole-number"));
    }
    Some(cause.downcast_ref().cloned().unwrap_or_else(|| Message::verbatim(cause)))
}

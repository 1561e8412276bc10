//! Something to tell a person, before it is put into words.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::fmt;
use std::path::{Path, PathBuf};

use fluent_bundle::{FluentArgs, FluentValue};

use crate::catalogue;
use crate::language::Language;

/// Makes a [`Message`]: `msg!("queue-waiting", count = 3)`. A lone `name` is short for `name = &name`.
#[macro_export]
macro_rules! msg {
    ($code:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::Message::new($code)$(.with(stringify!($name), $crate::msg!(@value $name $($value)?)))*
    };
    (@value $name:ident) => { &$name };
    (@value $name:ident $value:expr) => { $value };
}

const VERBATIM: &str = "verbatim";

/// A code from the catalogue, and its arguments. It displays in English.
#[derive(
    Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize, serde::Deserialize, schemars::JsonSchema,
)]
pub struct Message {
    /// Names the message. `verbatim` stands for someone else's words, in the argument `text`.
    code: Cow<'static, str>,
    args: BTreeMap<Cow<'static, str>, Arg>,
}

/// An argument of a [`Message`].
#[derive(
    Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize, serde::Deserialize, schemars::JsonSchema,
)]
#[serde(untagged)]
#[non_exhaustive]
pub enum Arg {
    /// A count, or a line's number.
    Number(i64),
    /// A name, an id, a date or a user's words.
    Text(String),
    /// Several, worded with commas between them.
    List(Vec<Arg>),
    /// Another message, worded in the same language.
    Message(Message),
}

impl Message {
    /// The message with this code, and no arguments yet.
    pub fn new(code: impl Into<Cow<'static, str>>) -> Self {
        Self { code: code.into(), args: BTreeMap::new() }
    }

    /// Words that are not canon's own, and so are the same in every language.
    pub fn verbatim(text: impl ToString) -> Self {
        Self::new(VERBATIM).with("text", text.to_string())
    }

    /// Adds an argument.
    #[must_use]
    pub fn with(mut self, name: &'static str, value: impl Into<Arg>) -> Self {
        self.args.insert(name.into(), value.into());
        self
    }

    /// What kind of message it is.
    pub fn code(&self) -> &str {
        &self.code
    }

    /// One argument.
    pub fn arg(&self, name: &str) -> Option<&Arg> {
        self.args.get(name)
    }

    /// Every text among the arguments, however deep.
    pub fn texts(&self) -> Vec<&str> {
        self.args.values().flat_map(Arg::texts).collect()
    }

    /// Changes every text among the arguments, however deep.
    pub fn edit_texts(&mut self, edit: &impl Fn(&mut String)) {
        self.args.values_mut().for_each(|arg| arg.edit_texts(edit));
    }

    /// The same with no line break in any argument, so that no value can start a line of output.
    #[must_use]
    pub fn flattened(&self) -> Self {
        let mut message = self.clone();
        message.edit_texts(&flatten);
        message
    }

    /// The message after `reword` has had its turn at each message in it, the innermost first.
    #[doc(hidden)]
    #[must_use]
    pub fn reworded(&self, reword: &impl Fn(&Self) -> Option<Self>) -> Self {
        let mut message = self.clone();
        for arg in message.args.values_mut() {
            if let Arg::Message(inner) = arg {
                *inner = inner.reworded(reword);
            }
        }
        reword(&message).unwrap_or(message)
    }

    /// The message in words. One that the catalogue lacks, as from a later release, gives its code and arguments.
    pub fn say(&self, language: Language) -> String {
        if self.code == VERBATIM {
            return self.texts().concat();
        }
        let value = |arg: &Arg| match arg {
            Arg::Number(number) => FluentValue::from(*number),
            other => FluentValue::from(other.say(language)),
        };
        let args: FluentArgs = self.args.iter().map(|(name, arg)| (&**name, value(arg))).collect();
        catalogue::word(language, &self.code, &args)
            .unwrap_or_else(|| std::iter::once(self.code()).chain(self.texts()).collect::<Vec<_>>().join(" "))
    }
}

impl Arg {
    /// A list of any arguments.
    pub fn list<T: Into<Self>>(items: impl IntoIterator<Item = T>) -> Self {
        Self::List(items.into_iter().map(Into::into).collect())
    }

    /// As [`Message::flattened`].
    #[must_use]
    pub fn flattened(mut self) -> Self {
        self.edit_texts(&flatten);
        self
    }

    /// The argument in words.
    pub fn say(&self, language: Language) -> String {
        match self {
            Self::Number(number) => number.to_string(),
            Self::Text(text) => text.clone(),
            Self::Message(message) => message.say(language),
            Self::List(items) => {
                let items: Vec<String> = items.iter().map(|item| item.say(language)).collect();
                items.join(if language == Language::Japanese { "、" } else { ", " })
            }
        }
    }

    fn edit_texts(&mut self, edit: &impl Fn(&mut String)) {
        match self {
            Self::Number(_) => {}
            Self::Text(text) => edit(text),
            Self::Message(message) => message.edit_texts(edit),
            Self::List(items) => items.iter_mut().for_each(|item| item.edit_texts(edit)),
        }
    }

    fn texts(&self) -> Vec<&str> {
        match self {
            Self::Number(_) => Vec::new(),
            Self::Text(text) => vec![text],
            Self::Message(message) => message.texts(),
            Self::List(items) => items.iter().flat_map(Self::texts).collect(),
        }
    }
}

fn flatten(text: &mut String) {
    if text.contains('\n') {
        *text = crate::fold::one_line(text);
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.say(Language::English))
    }
}

impl std::error::Error for Message {}

macro_rules! args_from {
    ($($($kind:ty),+ => |$value:ident| $arg:expr;)+) => {
        $($(impl From<$kind> for Arg {
            fn from($value: $kind) -> Self {
                $arg
            }
        })+)+
    };
}

args_from! {
    i64 => |number| Self::Number(number);
    i32, u16, u32 => |number| Self::Number(number.into());
    u64, usize => |number| Self::Number(number.try_into().unwrap_or(i64::MAX));
    String => |text| Self::Text(text);
    &str, Cow<'_, str> => |text| Self::Text(text.into());
    char, chrono::NaiveDate, std::path::Display<'_> => |value| Self::Text(value.to_string());
    &Path, PathBuf => |path| Self::Text(path.display().to_string());
    Message => |message| Self::Message(message);
}

impl<T: Clone + Into<Self>> From<&T> for Arg {
    fn from(value: &T) -> Self {
        value.clone().into()
    }
}

impl<T: Into<Self>> From<Vec<T>> for Arg {
    fn from(items: Vec<T>) -> Self {
        Self::list(items)
    }
}

/// The system words its errors in English, so those that people meet have messages of their own.
impl From<&std::io::Error> for Arg {
    fn from(error: &std::io::Error) -> Self {
        use std::io::ErrorKind::*;
        let cause = error.to_string();
        Self::Message(match error.kind() {
            NotFound => msg!("system-not-found", cause),
            PermissionDenied => msg!("system-permission-denied", cause),
            AlreadyExists => msg!("system-already-exists", cause),
            IsADirectory => msg!("system-is-a-folder", cause),
            NotADirectory => msg!("system-not-a-folder", cause),
            ReadOnlyFilesystem => msg!("system-read-only", cause),
            StorageFull | QuotaExceeded => msg!("system-disk-full", cause),
            AddrInUse => msg!("system-port-in-use", cause),
            ConnectionRefused => msg!("system-connection-refused", cause),
            InvalidData => msg!("system-invalid-data", cause),
            _ => Message::verbatim(cause),
        })
    }
}

//! What goes to stderr, from a command or from the application while it works.

use std::io::{self, Write};
use std::sync::{Mutex, MutexGuard, OnceLock, PoisonError};

use canon_app::{Progress, Work};
use canon_text::{Language, Message, harmless, msg};
use console::{Style, Term};
use indicatif::MultiProgress;

use super::progress;
use crate::view::Layout;

#[derive(Default)]
pub struct Remarks {
    language: Mutex<Option<Language>>,
    warned: Mutex<Vec<Message>>,
    bars: OnceLock<MultiProgress>,
}

fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Remarks {
    pub fn speak(&self, language: Language) {
        *locked(&self.language) = Some(language);
    }

    pub fn layout(&self) -> Layout {
        let language = locked(&self.language).unwrap_or(Language::English);
        Layout::of(&Term::stderr(), console::colors_enabled_stderr, language)
    }

    pub fn labelled(&self, label: Message, style: &Style, message: &Message) {
        let layout = self.layout();
        self.write(&layout.paint(&format!("{}: ", label.say(layout.language)), style), message);
    }

    fn write(&self, lead: &str, message: &Message) {
        let text = message.flattened().say(self.layout().language);
        let write = || _ = writeln!(io::stderr(), "{lead}{}", harmless(&text));
        self.bars.get().map_or_else(write, |bars| bars.suspend(write));
    }
}

impl Progress for Remarks {
    fn remark(&self, remark: Message) {
        self.write("", &remark);
    }

    /// Gives a warning, unless it is among the last few given.
    fn warn(&self, warning: Message) {
        let mut warned = locked(&self.warned);
        if warned.iter().rev().take(20).all(|given| *given != warning) {
            self.labelled(msg!("terminal-warning"), &Style::new().yellow().bold(), &warning);
            warned.push(warning);
        }
    }

    fn begin(&self, work: Message) -> Box<dyn Work> {
        let layout = self.layout();
        if layout.width.is_none() {
            return Box::new(());
        }
        let title = harmless(&work.say(layout.language)).replace('\n', " ");
        Box::new(progress::Bar::start(self.bars.get_or_init(MultiProgress::new), title))
    }

    fn make_way(&self) {
        self.bars.get().into_iter().for_each(progress::hide);
    }
}

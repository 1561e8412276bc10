//! The flags that `brief` and `agenda` share.

use canon_app::routines::Options;

use crate::terminal::{Result, Ui};
use crate::view::sheet::Sheet;

#[derive(clap::Args)]
pub struct Routine {
    #[arg(long = "for", value_name = "PERSON")]
    person: Option<String>,
    #[arg(long, value_name = "DATE")]
    since: Option<String>,
    #[arg(long, value_name = "DATE")]
    date: Option<String>,
    #[arg(long)]
    markdown: bool,
}

impl Routine {
    pub fn asked(&self) -> Options<'_> {
        Options { person: self.person.as_deref(), since: self.since.as_deref(), date: self.date.as_deref() }
    }

    pub fn print(&self, ui: &mut Ui, sheet: &Sheet) -> Result<()> {
        if self.markdown { ui.line(sheet.markdown(ui.language)) } else { ui.card(&sheet.card(ui.language)) }
    }
}

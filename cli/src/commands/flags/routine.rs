//! The flags that `brief` and `agenda` share.

use canon_app::routines::Options;

use super::format::TextFormat;
use crate::terminal::{Result, Ui};
use crate::view::sheet::Sheet;

#[derive(clap::Args)]
pub struct Routine {
    #[arg(long, alias = "for", value_name = "NAME")]
    person: Option<String>,
    #[arg(long, value_name = "DATE")]
    since: Option<String>,
    #[arg(long, value_name = "DATE")]
    date: Option<String>,
    #[arg(long, value_enum, default_value = "text")]
    format: TextFormat,
    #[arg(long, hide = true, conflicts_with = "format")]
    markdown: bool,
}

impl Routine {
    pub fn asked(&self) -> Options<'_> {
        Options { person: self.person.as_deref(), since: self.since.as_deref(), date: self.date.as_deref() }
    }

    pub fn print(&self, ui: &mut Ui, sheet: &Sheet) -> Result<()> {
        if self.markdown || self.format == TextFormat::Markdown {
            ui.line(sheet.markdown(ui.language))
        } else {
            ui.card(&sheet.card(ui.language))
        }
    }
}

//! The choice of `--format` where a result can also be pasted into Markdown.

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum TextFormat {
    Text,
    Markdown,
}

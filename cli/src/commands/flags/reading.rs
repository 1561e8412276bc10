//! The flags that say how a meeting is read.

use canon_app::ingest::Reading;

#[derive(clap::Args)]
pub struct ReadingFlags {
    #[arg(long)]
    date: Option<String>,
    #[arg(long)]
    encoding: Option<String>,
    #[arg(long, value_parser = ["builtin"])]
    extractor: Option<String>,
    #[arg(long, value_name = "N")]
    max_calls: Option<usize>,
}

impl From<ReadingFlags> for Reading {
    fn from(ReadingFlags { date, encoding, extractor, max_calls }: ReadingFlags) -> Self {
        Self { date, encoding, builtin: extractor.is_some(), max_calls, ..Self::default() }
    }
}

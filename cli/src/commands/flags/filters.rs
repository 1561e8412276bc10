//! The flags that narrow `query` and `log`.

use canon_app::ask::Filters;
use canon_log::{Kind, Status};

use super::parsers::one_of;

#[derive(clap::Args)]
#[command(next_help_heading = "help-heading-filters")]
pub struct FilterFlags {
    #[arg(long, value_name = "DATE")]
    as_of: Option<String>,
    #[arg(long, value_parser = one_of(Kind::ALL, Kind::word))]
    kind: Vec<Kind>,
    #[arg(long, value_parser = one_of(Status::ALL, Status::word))]
    status: Vec<Status>,
    #[arg(long, value_name = "NAME")]
    person: Option<String>,
    #[arg(long, value_name = "DATE")]
    since: Option<String>,
    #[arg(long, value_name = "DATE")]
    until: Option<String>,
}

impl From<FilterFlags> for Filters {
    fn from(FilterFlags { as_of, kind, status, person, since, until }: FilterFlags) -> Self {
        Self { as_of, kinds: kind, statuses: status, person, since, until }
    }
}

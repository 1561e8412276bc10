//! The flags that set a record's fields, shared by the commands that change one.

use canon_app::propose::Fields;

#[derive(clap::Args)]
#[command(next_help_heading = "help-heading-fields")]
pub struct FieldFlags {
    #[arg(long, allow_hyphen_values = true)]
    text: Option<String>,
    #[arg(long)]
    topic: Option<String>,
    #[arg(long, allow_hyphen_values = true)]
    why: Option<String>,
    #[arg(long, value_name = "TEXT")]
    rejected: Vec<String>,
    #[arg(long, value_name = "PHRASE")]
    rules_out: Vec<String>,
    #[arg(long, value_name = "GLOB")]
    path: Vec<String>,
    #[arg(long)]
    pin: bool,
    #[arg(long, conflicts_with = "pin")]
    unpin: bool,
    #[arg(long, value_name = "NAME")]
    by: Vec<String>,
    #[arg(long, value_name = "DATE")]
    review_by: Option<String>,
    #[arg(long, value_name = "NAME")]
    owner: Option<String>,
    #[arg(long, value_name = "DATE")]
    due: Option<String>,
    #[arg(long, value_name = "ID")]
    decision: Option<String>,
    #[arg(long, value_name = "TEXT")]
    definition: Option<String>,
    #[arg(long)]
    role: Option<String>,
    #[arg(long, value_name = "NAME")]
    alias: Vec<String>,
    #[arg(long, value_name = "SPELLING")]
    avoid: Vec<String>,
    #[arg(long, value_name = "NAME")]
    misheard: Vec<String>,
}

impl From<FieldFlags> for Fields {
    fn from(flags: FieldFlags) -> Self {
        Self {
            text: flags.text,
            topic: flags.topic,
            why: flags.why,
            rejected: flags.rejected,
            rules_out: flags.rules_out,
            paths: flags.path,
            pinned: (flags.pin || flags.unpin).then_some(flags.pin),
            by: flags.by,
            review_by: flags.review_by,
            owner: flags.owner,
            due: flags.due,
            decision: flags.decision,
            definition: flags.definition,
            role: flags.role,
            alias: flags.alias,
            avoid: flags.avoid,
            misheard: flags.misheard,
        }
    }
}

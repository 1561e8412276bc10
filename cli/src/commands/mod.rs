//! A file for each command.

pub mod adopt;
pub mod agenda;
pub mod agent;
pub mod amend;
pub mod approve;
pub mod brief;
pub mod completions;
pub mod context;
pub mod decide;
pub mod edit;
mod editing;
pub mod export;
pub mod extract;
pub mod extractor;
pub mod gate;
pub mod git;
pub mod graph;
pub mod handoff;
pub mod hook;
pub mod import;
pub mod ingest;
pub mod init;
pub mod lint;
pub mod log;
pub mod man;
pub mod mcp;
mod named;
pub mod person;
pub mod policy;
pub mod promote;
pub mod propose;
pub mod query;
pub mod queue;
pub mod redact;
pub mod reject;
pub mod request;
pub mod resolve;
pub mod retract;
pub mod review;
pub mod send;
pub mod serve;
pub mod show;
pub mod stats;
pub mod status;
pub mod task;
pub mod term;
pub mod topic;
pub mod topics;
pub mod transcript;
pub mod verify;
pub mod watch;

use crate::failure::Result;
use crate::session::Session;

macro_rules! commands {
    ($($job:literal: $($module:ident::$variant:ident),+;)+) => {
        /// The commands' names, by the job that they do.
        pub const JOBS: &[(&str, &[&str])] = &[$(($job, &[$(stringify!($module)),+])),+];

        #[derive(clap::Subcommand)]
        pub enum Command {
            $($($variant(Box<$module::Args>),)+)+
        }

        impl Command {
            /// Describing every command would take a tenth of a query's time, so one that is named is added alone.
            pub fn add_to(cli: clap::Command, named: Option<&str>) -> clap::Command {
                match named {
                    $($(Some(stringify!($module)) => {
                        cli.subcommand(<$module::Args as clap::Args>::augment_args(clap::Command::new(stringify!($module))))
                    })+)+
                    _ => <Self as clap::Subcommand>::augment_subcommands(cli),
                }
            }

            pub fn run(self, session: &mut Session) -> Result {
                match self {
                    $($(Self::$variant(args) => $module::run(*args, session),)+)+
                }
            }
        }
    };
}

commands! {
    "help-job-start":
        init::Init, import::Import, agent::Agent, git::Git, completions::Completions, man::Man;
    "help-job-ask":
        query::Query, show::Show, log::Log, topics::Topics, graph::Graph, status::Status;
    "help-job-propose":
        decide::Decide, amend::Amend, retract::Retract, topic::Topic, task::Task, term::Term, person::Person, propose::Propose;
    "help-job-review":
        queue::Queue, review::Review, serve::Serve, approve::Approve, edit::Edit, reject::Reject, stats::Stats;
    "help-job-meetings":
        ingest::Ingest, watch::Watch, promote::Promote, extract::Extract, transcript::Transcript, extractor::Extractor;
    "help-job-day":
        brief::Brief, agenda::Agenda;
    "help-job-outbound":
        lint::Lint, request::Request, gate::Gate, send::Send;
    "help-job-upkeep":
        verify::Verify, adopt::Adopt, resolve::Resolve, redact::Redact, policy::Policy, export::Export;
    "help-job-agents":
        context::Context, handoff::Handoff, mcp::Mcp, hook::Hook;
}

pub mod flags;

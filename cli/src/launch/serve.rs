use std::net::{Ipv4Addr, TcpListener};

use canon_app::{Failure, FailureKind, Front};
use canon_text::msg;

use crate::environment;
use crate::page::{self, Guard, Page};
use crate::terminal::{Outcome, Result, Session};

#[derive(clap::Args)]
pub struct Args {
    #[arg(long, value_name = "N")]
    port: Option<u16>,
    #[arg(long)]
    no_open: bool,
    #[arg(long = "as", value_name = "NAME")]
    name: Option<String>,
}

#[derive(serde::Serialize, schemars::JsonSchema)]
pub struct ServeOutput {
    /// The page's address, with this run's secret in it.
    url: String,
}

pub fn run(args: Args, session: &mut Session) -> Result {
    let (workspace, port) = (session.workspace()?, args.port.unwrap_or(0));
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port)).map_err(|cause| {
        Failure::new(msg!("serve-cannot-listen", port, cause), msg!("serve-cannot-listen-hint"))
            .of_kind(FailureKind::Io)
    })?;
    let guard = Guard::new(listener.local_addr()?.port());
    let reviewer = environment::actor(Front::Page, args.name.as_deref());

    let output = ServeOutput { url: guard.url() };
    session.ui.result(&output, |ui| ui.line(&output.url))?;
    session.ui.flush()?;
    if !reviewer.may_give_verdicts(workspace.load()?.policy()) {
        session.ui.warn(msg!("serve-no-verdicts"));
    }
    if !args.no_open && open::that_detached(guard.single_use_url()).is_err() {
        session.ui.remark(msg!("serve-no-browser"));
    }
    session.ui.remark(msg!("serve-started", name = &reviewer.name));
    page::serve(listener, guard, Page::new(&workspace, reviewer, session.ui.language))?;
    Ok(Outcome::Done)
}

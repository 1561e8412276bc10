use std::net::{Ipv4Addr, TcpListener};

use canon_app::{Failure, FailureKind, Front};
use canon_text::msg;

use crate::environment;
use crate::page::{self, Guard, Page, Ports};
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
    let (workspace, port) = (session.workspace_if_any()?, args.port.unwrap_or(0));
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port)).map_err(|cause| {
        Failure::new(msg!("serve-cannot-listen", port, cause), msg!("serve-cannot-listen-hint"))
            .of_kind(FailureKind::Io)
    })?;
    let guard = Guard::new(listener.local_addr()?.port());
    let reviewer = environment::actor(session.host(), Front::Page, args.name.as_deref());
    let folder = workspace.as_ref().map_or(environment::here()?.join("canon"), |it| it.store.root().into());
    let ports = Ports::of(session.host(), &folder);
    // A port that the user chose is theirs to choose again, for any store.
    if port == 0 {
        ports.note(listener.local_addr()?.port());
    }

    let output = ServeOutput { url: guard.url() };
    session.ui.result(&output, |ui| ui.line(&output.url))?;
    session.ui.flush()?;
    match workspace {
        None => session.ui.remark(msg!("serve-no-store")),
        Some(workspace) if reviewer.may_give_verdicts(workspace.load()?.policy()) => {}
        Some(_) => session.ui.warn(msg!("serve-no-verdicts")),
    }
    if !args.no_open && open::that_detached(guard.single_use_url()).is_err() {
        session.ui.remark(msg!("serve-no-browser"));
    }
    session.ui.remark(msg!("serve-started", name = &reviewer.name));
    page::serve(listener, &ports, guard, Page::new(session.host(), folder, reviewer, session.ui.language))?;
    Ok(Outcome::Done)
}

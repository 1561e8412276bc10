use std::io::{self, IsTerminal};
use std::net::{Ipv4Addr, TcpListener};

use crate::failure::{Failure, Result};
use crate::page::{self, Guard, Page};
use crate::session::{Session, user_name};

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
    let (store, port) = (session.store()?, args.port.unwrap_or(0));
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port)).map_err(|cause| {
        Failure::new(format!("cannot listen on port {port}: {cause}"), "leave --port out, and a free one is chosen")
    })?;
    let guard = Guard::new(listener.local_addr()?.port());
    // Some agents run commands on a terminal.
    let from_terminal = io::stdin().is_terminal() && io::stderr().is_terminal() && !session.actor(None).seems_an_agent;
    let page = Page::new(args.name.unwrap_or_else(user_name), from_terminal);

    let output = ServeOutput { url: guard.url() };
    session.ui.result(&output, |ui| ui.line(&output.url))?;
    session.ui.flush()?;
    if !page.may_give_verdicts(&session.load(&store)?) {
        session.ui.warn("this page cannot approve or reject: the policy needs a person to start it from a terminal");
    }
    if !args.no_open && open::that_detached(guard.single_use_url()).is_err() {
        session.ui.remark("No browser could be opened. Paste the address into one.");
    }
    session.ui.remark(format!("Reviewing as {}. Ctrl-C stops it.", page.reviewer));
    match page::serve(listener, guard, page)? {}
}

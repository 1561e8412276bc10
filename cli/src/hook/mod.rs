//! `canon hook AGENT`: one event as JSON in, and a reply or silence out.
//!
//! Invariant: it always exits with 0, and soon. Agents take exit code 2 as an order to block.

mod reply;

use std::io::{BufRead, Read, Write};
use std::path::PathBuf;
use std::sync::mpsc;
use std::time::Duration;

use canon_app::Host;
use canon_app::agents::Agent;
use serde_json::Value;

const INPUT_TIME: Duration = Duration::from_secs(2);
/// Below the time-out that `agent install` sets, and above a rebuild of a very large index.
const WORK_TIME: Duration = Duration::from_secs(8);
const LONGEST_INPUT: u64 = 20_000_000;

/// `start` is a folder in which to look for the store first. Relative paths are read from `here`.
pub fn run(host: Host, here: PathBuf, named: Option<Agent>, start: Option<PathBuf>) {
    // An agent that canon itself runs, to extract from a transcript, is to see nothing else.
    if host.is_extracting {
        return;
    }
    let read = || {
        let mut input = std::io::stdin().lock().take(LONGEST_INPUT);
        // On Windows, PowerShell pipes a byte order mark first, or two.
        input.skip_until(b'{').ok()?;
        serde_json::Deserializer::from_reader(b"{".chain(input)).into_iter::<Value>().next()?.ok()
    };
    let answer = |event| within(WORK_TIME, move || reply::to(&event, &host, &here, named, start));
    if let Some(reply) = within(INPUT_TIME, read).and_then(answer) {
        let _ = writeln!(std::io::stdout(), "{reply}");
    }
}

/// `None` also if the work panics or runs late.
fn within<T: Send + 'static>(time: Duration, work: impl FnOnce() -> Option<T> + Send + 'static) -> Option<T> {
    let (sender, receiver) = mpsc::channel();
    std::thread::Builder::new().spawn(move || sender.send(work())).ok()?;
    receiver.recv_timeout(time).ok()?
}

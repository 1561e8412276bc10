//! A child that is ended with all that it started, once it is given up on or canon dies.

use std::io;
use std::process::{Command, ExitStatus};

use process_wrap::std::{ChildWrapper, CommandWrap};

pub struct Group {
    leader: Box<dyn ChildWrapper>,
    #[cfg(unix)]
    _lifeline: Option<Lifeline>,
}

impl Group {
    pub fn start(command: Command) -> io::Result<Self> {
        let mut command = CommandWrap::from(command);
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);
        let leader = command.spawn()?;
        Ok(Self {
            #[cfg(unix)]
            _lifeline: Lifeline::to(leader.id()).ok(),
            leader,
        })
    }

    pub fn status(&mut self) -> io::Result<Option<ExitStatus>> {
        self.leader.try_wait()
    }
}

impl Drop for Group {
    fn drop(&mut self) {
        if !matches!(self.status(), Ok(Some(_))) {
            let _ = self.leader.kill();
        }
    }
}

/// A shell that ends a group when its pipe from canon closes.
///
/// Ctrl-C does not reach a group of its own. A signal handler could pass it on, but would change how every front end
/// stops, and would miss a canon that is killed outright.
#[cfg(unix)]
struct Lifeline(std::process::Child);

#[cfg(unix)]
impl Lifeline {
    fn to(group: u32) -> io::Result<Self> {
        use std::os::unix::process::CommandExt;
        use std::process::Stdio;

        let mut shell = Command::new("/bin/sh");
        shell.args(["-c", &format!("read -r line; kill -s KILL -- -{group}")]).process_group(0);
        shell.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null()).spawn().map(Self)
    }
}

#[cfg(unix)]
impl Drop for Lifeline {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

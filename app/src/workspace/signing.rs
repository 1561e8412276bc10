//! Signs with `ssh-keygen`, which knows passphrases, ssh-agent and hardware keys.

use std::fs;
use std::path::PathBuf;
use std::process::{Command, Stdio};

use canon_log::Approver;
use canon_text::{Message, msg};

use super::host::Host;

pub fn sign(host: &Host, approver: &Approver, message: &[u8]) -> Result<String, Message> {
    host.progress.make_way();
    let run = || {
        let folder = tempfile::tempdir()?;
        let [public, signed, signature] = ["key.pub", "message", "message.sig"].map(|name| folder.path().join(name));
        fs::write(&public, &approver.key)?;
        fs::write(&signed, message)?;
        // Given only the public half, it asks ssh-agent. It speaks to the person, who may have to touch a key.
        let mut command = Command::new("ssh-keygen");
        command
            .args(["-q", "-Y", "sign", "-n", Approver::NAMESPACE, "-f"])
            .arg(key_file(host, approver).unwrap_or(public));
        let succeeded = command.arg(signed).stdout(Stdio::null()).status()?.success();
        succeeded.then(|| fs::read_to_string(signature)).transpose()
    };
    let signature = run().map_err(|cause| msg!("system-cannot-run", path = "ssh-keygen", cause))?;
    signature.ok_or_else(|| msg!("app-key-not-at-hand", key = &approver.fingerprint))
}

fn key_file(host: &Host, approver: &Approver) -> Option<PathBuf> {
    if let Some(chosen) = &host.signing_key {
        return Some(chosen.into());
    }
    let files = fs::read_dir(host.home.as_ref()?.join(".ssh")).ok()?.flatten().map(|file| file.path());
    let mut public_halves = files.filter(|path| path.extension().is_some_and(|extension| extension == "pub"));
    let is_theirs = |path: &PathBuf| fs::read_to_string(path).is_ok_and(|key| key.starts_with(&approver.key));
    public_halves.find(is_theirs).map(|public| public.with_extension("")).filter(|private| private.exists())
}

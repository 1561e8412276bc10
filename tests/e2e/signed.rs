//! Signing with the real OpenSSH.

use std::process::Stdio;

use crate::home::*;
use crate::terminal::{answer, at_terminal};

fn make_key(home: &Home, kind: &str, file: &str) {
    home.write("../.ssh/config", "");
    assert_eq!(finish(home.program("ssh-keygen", &["-q", "-t", kind, "-N", "", "-f", file]), "").code, 0);
}

fn agree(home: &Home, command: &[&str], env: &[(&str, &str)]) -> String {
    let mut terminal = at_terminal(home, command, env);
    answer(&mut terminal, "[y/N]", "y");
    terminal.exp_eof().unwrap()
}

#[test]
#[ignore = "needs OpenSSH"]
fn openssh_signs_from_a_file_or_an_agent_and_accepts_what_is_stored() {
    let home = Home::in_git();
    let keys = [("Ana", "ed25519", "../.ssh/id_ed25519"), ("Ben", "rsa", "../ben"), ("Chie", "ecdsa", "../chie")];
    for (name, kind, file) in keys {
        make_key(&home, kind, file);
        agree(&home, &["policy", "signed", "--add", name, &format!("{file}.pub")], &[]);
    }
    assert_eq!(home.json(&["policy"])["approvers"].as_array().unwrap().len(), 3);
    home.commit();

    let pending = home.propose(&["task", "add", "Order parts"]);
    assert!(home.refused(&["approve", &pending, "--as", "Ana", "--yes"]).contains("person"));
    assert!(agree(&home, &["approve", &pending, "--as", "Ben"], &[]).contains("could not be signed"));
    agree(&home, &["approve", &pending, "--as", "Ben"], &[("CANON_SIGNING_KEY", "../ben")]);

    let socket = home.work.with_file_name("agent").display().to_string();
    let mut agent = home.program("ssh-agent", &["-D", "-a", &socket]).stdout(Stdio::piped()).spawn().unwrap();
    std::io::Read::read_exact(agent.stdout.as_mut().unwrap(), &mut [0]).unwrap();
    let added = home.program("ssh-add", &["-q", "../chie"]).env("SSH_AUTH_SOCK", &socket).status().unwrap();
    agree(&home, &["decide", "db", "Use Postgres", "--why", "So", "--as", "Chie"], &[("SSH_AUTH_SOCK", &socket)]);
    agent.kill().and_then(|()| agent.wait()).unwrap();
    assert!(added.success() && home.top("db")["status"] == "valid" && home.top("parts")["status"] == "open");
    let signed = text(&home.top("db")["id"]);
    agree(&home, &["undo", &signed], &[]);
    assert_eq!(home.top("db")["status"], "retracted");
    agree(&home, &["undo"], &[]);
    assert_eq!(home.top("db")["status"], "valid");
    assert_eq!(home.broken(&["--against", "HEAD"]), [""; 0]);

    // As docs/format.md describes it.
    let store = home.read("canon/canon.toml").split('"').nth(1).unwrap().to_string();
    for record in home.json(&["log", "--kind", "signature"])["records"].as_array().unwrap() {
        let [covers, signature] = [0, 1].map(|at| text(&record["other"][at][1]));
        home.write("../signature", signature + "\n");
        let check = home.program("ssh-keygen", &["-Y", "check-novalidate", "-n", "canon", "-s", "../signature"]);
        assert_eq!(finish(check, &format!("canon v1 signature\n{store}\n{covers}\n")).code, 0);
    }
}

#[test]
fn a_key_that_could_never_sign_is_no_approver() {
    let home = Home::new();
    for (kind, bits) in [("ecdsa", "384"), ("ecdsa", "521"), ("rsa", "1024")] {
        assert_eq!(finish(home.program("ssh-keygen", &["-t", kind, "-b", bits, "-N", "", "-f", bits]), "").code, 0);
        let said = home.refused(&["policy", "signed", "--add", "Ana", &format!("{bits}.pub")]);
        assert!(said.contains("ssh-keygen -t ed25519"), "{said}");
    }
}

//! The file that opens a store's page. `tests/test_launcher.py` starts the one for Linux as a desktop does.

use std::fs;
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::Stdio;

use crate::home::*;

fn store_in(home: &Home, folder: &str) {
    fs::create_dir_all(home.work.join(folder)).unwrap();
    home.ok(&["-C", folder, "init"]);
}

fn install(home: &Home, folder: &str, system: &str) -> String {
    text(&home.json(&["-C", folder, "launcher", "install", "--system", system])["path"])
}

#[test]
fn each_store_has_its_own_launcher_and_removes_only_that() {
    let home = Home::empty();
    ["a/team", "b/team"].iter().for_each(|folder| store_in(&home, folder));
    for system in ["linux", "macos", "windows"] {
        let [first, again, other] = ["a/team", "a/team/canon", "b/team"].map(|folder| install(&home, folder, system));
        assert!(first == again && first != other && Path::new(&first).starts_with(home.work.parent().unwrap()));
        for was_there in [true, false] {
            assert_eq!(home.json(&["-C", "a/team", "launcher", "uninstall", "--system", system])["changed"], was_there);
        }
        assert!(!Path::new(&first).exists() && Path::new(&other).exists());
    }
}

#[test]
#[cfg(target_os = "linux")]
fn the_script_for_macos_serves_a_store_whatever_its_path() {
    use std::os::unix::fs::PermissionsExt;

    let (home, folder) = (Home::empty(), "Ana's \"팀\" $HOME `id` \\ 100%");
    store_in(&home, folder);
    let script = fs::read_to_string(install(&home, folder, "macos")).unwrap();
    assert_ne!(fs::metadata(install(&home, folder, "macos")).unwrap().permissions().mode() & 0o100, 0);
    // A test opens no browser, and has to be able to stop the server.
    let line = format!("exec {}", script.lines().nth(1).unwrap().replace(" serve ", " serve --no-open "));
    let mut command = home.program("sh", &["-c", &line]);
    let mut server = command.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    let address = BufReader::new(server.stdout.take().unwrap()).lines().next();
    let place = fs::read_link(format!("/proc/{}/cwd", server.id()));
    server.kill().and_then(|()| server.wait()).unwrap();
    assert!(address.unwrap().unwrap().starts_with("http://127.0.0.1:"));
    assert_eq!(place.unwrap(), home.work.join(folder).join("canon").canonicalize().unwrap());
}

#[test]
fn the_batch_file_switches_to_utf8_and_expands_nothing() {
    let (home, folder) = (Home::empty(), "R&D 팀 %PATH% !x!");
    store_in(&home, folder);
    let path = install(&home, folder, "windows");
    assert!(path.contains("/Desktop/canon R_D 팀 _PATH_ _x_ ") && path.ends_with(".cmd"), "{path}");
    let file = fs::read_to_string(path).unwrap();
    assert!(file.starts_with("@echo off\r\nchcp 65001 >nul\r\nsetlocal DisableDelayedExpansion\r\n\""), "{file}");
    assert!(file.ends_with("/R&D 팀 %%PATH%% !x!/canon\" \"serve\" || pause\r\n"), "{file}");
}

#[test]
fn a_path_with_a_line_break_gets_no_launcher() {
    let (home, folder) = (Home::empty(), "two\nlines");
    store_in(&home, folder);
    assert!(home.refused(&["-C", folder, "launcher", "install"]).contains("rename the folder"));
}

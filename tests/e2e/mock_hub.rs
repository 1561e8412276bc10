//! A model hub on loopback, which serves one folder under the name [`NAME`].

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::net::TcpListener;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard};

use ring::digest::{SHA1_FOR_LEGACY_USE_ONLY, SHA256, digest};
use serde_json::{Value, json};

pub const NAME: &str = "team/tiny";
pub const WEIGHTS: &str = "model.safetensors";

#[derive(Default)]
pub struct State {
    /// Each file that was asked for, and from which byte.
    pub fetched: Vec<(String, usize)>,
    /// Nothing past this byte of the weights gets through.
    pub cut_at: Option<usize>,
    /// A connection ends after this many bytes of the weights.
    pub most_at_once: Option<usize>,
    pub garbles_weights: bool,
    pub ignores_ranges: bool,
    pub is_down: bool,
}

pub struct Hub {
    pub url: String,
    pub folder: PathBuf,
    state: Arc<Mutex<State>>,
}

pub fn sha256(bytes: &[u8]) -> String {
    hex(digest(&SHA256, bytes).as_ref())
}

fn hex(bytes: &[u8]) -> String {
    bytes.iter().map(|byte| format!("{byte:02x}")).collect()
}

impl Hub {
    pub fn serving(folder: PathBuf) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let hub = Self { url: format!("http://{}", listener.local_addr().unwrap()), folder, state: Arc::default() };
        let (folder, state) = (hub.folder.clone(), hub.state.clone());
        std::thread::spawn(move || {
            for stream in listener.incoming() {
                let (mut stream, mut head) = (BufReader::new(stream.unwrap()), String::new());
                while stream.read_line(&mut head).unwrap() > 2 {}
                let (status, length, body) = answer(&folder, &mut state.lock().unwrap(), &head);
                let head = format!("HTTP/1.1 {status}\r\nconnection: close\r\ncontent-length: {length}\r\n\r\n");
                let _ = stream.get_mut().write_all(&[head.as_bytes(), &body].concat());
            }
        });
        hub
    }

    pub fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap()
    }

    /// The bytes at which the requests for the weights started, since this was last asked.
    pub fn starts(&self) -> Vec<usize> {
        self.state().fetched.drain(..).filter(|(file, _)| file == WEIGHTS).map(|(_, from)| from).collect()
    }
}

/// The status, the length that is promised, and the bytes that are sent.
fn answer(folder: &Path, state: &mut State, head: &str) -> (&'static str, usize, Vec<u8>) {
    let path = head.split(' ').nth(1).unwrap();
    if state.is_down {
        return ("503 Down", 0, Vec::new());
    }
    if path.starts_with(&format!("/api/models/{NAME}/tree/main")) {
        let listing = listing(folder).to_string();
        return ("200 OK", listing.len(), listing.into());
    }
    let Some(file) = path.strip_prefix(&format!("/{NAME}/resolve/main/")) else { return ("404 No", 0, Vec::new()) };
    let range = head.lines().find_map(|line| line.strip_prefix("range: bytes=")?.strip_suffix('-')?.parse().ok());
    let from = range.filter(|_| !state.ignores_ranges).unwrap_or(0);
    state.fetched.push((file.into(), from));
    let mut bytes = fs::read(folder.join(file)).unwrap();
    let promised = bytes.len() - from;
    if file == WEIGHTS {
        *bytes.last_mut().unwrap() ^= u8::from(state.garbles_weights);
        bytes.truncate(state.cut_at.or(state.most_at_once.map(|most| from + most)).unwrap_or(usize::MAX));
    }
    (if from > 0 { "206 Part" } else { "200 OK" }, promised, bytes.split_off(from))
}

fn listing(folder: &Path) -> Value {
    let files = walkdir::WalkDir::new(folder).into_iter().flatten().filter(|entry| entry.path().is_file());
    let listed = files.map(|entry| {
        let path = entry.path().strip_prefix(folder).unwrap().to_str().unwrap().replace('\\', "/");
        let bytes = fs::read(entry.path()).unwrap();
        let blob = [format!("blob {}\0", bytes.len()).as_bytes(), &bytes].concat();
        let (oid, lfs) = match path == WEIGHTS {
            true => ("0".repeat(40), json!({"oid": sha256(&bytes)})),
            false => (hex(digest(&SHA1_FOR_LEGACY_USE_ONLY, &blob).as_ref()), Value::Null),
        };
        json!({"path": path, "size": bytes.len(), "oid": oid, "lfs": lfs})
    });
    listed.collect()
}

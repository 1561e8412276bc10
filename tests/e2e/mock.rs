//! A model's server on loopback, which gives its responses in turn and repeats the last.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpListener;
use std::sync::mpsc::{Receiver, channel};

use serde_json::Value;

pub struct Mock {
    pub url: String,
    seen: Receiver<(String, Value)>,
}

/// `head` is the status, and any headers after it.
pub fn response(head: &str, body: Value) -> String {
    let body = body.to_string();
    format!("HTTP/1.1 {head}\r\nconnection: close\r\ncontent-length: {}\r\n\r\n{body}", body.len())
}

impl Mock {
    /// An empty response leaves the client waiting.
    pub fn start(responses: Vec<String>) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let url = format!("http://{}", listener.local_addr().unwrap());
        let (sender, seen) = channel();
        std::thread::spawn(move || {
            for (turn, stream) in listener.incoming().enumerate() {
                let (mut stream, mut head) = (BufReader::new(stream.unwrap()), String::new());
                while stream.read_line(&mut head).unwrap() > 2 {}
                let head = head.to_lowercase();
                let length = head.lines().find_map(|line| line.strip_prefix("content-length: ")).unwrap();
                let mut body = vec![0; length.parse().unwrap()];
                stream.read_exact(&mut body).unwrap();
                sender.send((head, serde_json::from_slice(&body).unwrap())).unwrap();
                stream.get_mut().write_all(responses[turn.min(responses.len() - 1)].as_bytes()).unwrap();
                let _ = stream.read(&mut [0]);
            }
        });
        Self { url, seen }
    }

    /// The head, in lower case, and the body of each request since this was last asked.
    pub fn requests(&self) -> Vec<(String, Value)> {
        self.seen.try_iter().collect()
    }
}

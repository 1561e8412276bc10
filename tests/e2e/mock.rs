//! A model's server on loopback, which gives its responses in turn and repeats the last.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::sync::mpsc::{Receiver, channel};

use serde_json::{Value, json};

/// Where canon asks a server what it is. These take no turn, and are not among the requests.
const FACTS: [&str; 4] = ["/props", "/api/show", "/api/tags", "/v1/models"];

pub struct Mock {
    pub url: String,
    seen: Receiver<(String, Value)>,
}

/// `head` is the status, and any headers after it.
pub fn response(head: &str, body: Value) -> String {
    let body = body.to_string();
    format!("HTTP/1.1 {head}\r\nconnection: close\r\ncontent-length: {}\r\n\r\n{body}", body.len())
}

fn request(stream: &mut impl BufRead) -> io::Result<(String, Value)> {
    let mut head = String::new();
    while stream.read_line(&mut head)? > 2 {}
    let head = head.to_lowercase();
    let length = head.lines().find_map(|line| line.strip_prefix("content-length: "));
    let mut body = vec![0; length.map_or(0, |length| length.parse().unwrap())];
    stream.read_exact(&mut body)?;
    Ok((head, serde_json::from_slice(&body).unwrap_or_default()))
}

impl Mock {
    /// An empty response leaves the client waiting.
    pub fn start(responses: Vec<String>) -> Self {
        Self::telling(json!({}), responses)
    }

    /// `facts` has the server's account of itself by path, or by path, a space and a model's name.
    pub fn telling(facts: Value, responses: Vec<String>) -> Self {
        Self::over(|stream| stream, facts, responses)
    }

    pub fn over<S: Read + Write>(
        wrap: impl Fn(TcpStream) -> S + Send + 'static,
        facts: Value,
        responses: Vec<String>,
    ) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let url = format!("http://{}", listener.local_addr().unwrap());
        let (sender, seen) = channel();
        std::thread::spawn(move || {
            let mut turns = responses.iter().chain(responses.last().into_iter().cycle());
            for stream in listener.incoming() {
                let mut stream = BufReader::new(wrap(stream.unwrap()));
                let Ok((head, body)) = request(&mut stream) else { continue };
                let Some(path) = head.split(' ').nth(1) else { continue };
                let reply = if FACTS.contains(&path) {
                    let of_model = format!("{path} {}", body["model"].as_str().unwrap_or_default());
                    let fact = facts.get(of_model).or(facts.get(path));
                    response(if fact.is_some() { "200 OK" } else { "404 No" }, fact.cloned().unwrap_or_default())
                } else {
                    let _ = sender.send((head, body));
                    turns.next().unwrap().clone()
                };
                let _ = stream.get_mut().write_all(reply.as_bytes()).and_then(|()| stream.get_mut().flush());
                if reply.is_empty() {
                    let _ = stream.read(&mut [0]);
                }
            }
        });
        Self { url, seen }
    }

    /// The head, in lower case, and the body of each request since this was last asked.
    pub fn requests(&self) -> Vec<(String, Value)> {
        self.seen.try_iter().collect()
    }
}

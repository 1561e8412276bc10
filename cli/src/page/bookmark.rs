//! Keeps an earlier run's address of use, in a browser that this run has let in.
//!
//! A run also listens on the ports of earlier ones, and there does nothing but send the browser on to its own port, with
//! no secret. That is refused, with a script that finds the address in the browser's own storage. The page itself never
//! returns to a port: between runs another user could take it, and leave a script there that would see the next secret.

use std::net::{Ipv4Addr, TcpListener};
use std::path::{Path, PathBuf};
use std::{fs, io};

use axum::Router;
use axum::http::{HeaderMap, StatusCode};
use axum::response::{IntoResponse, Redirect};
use canon_app::{Host, files};

/// The one file that needs no secret.
pub(super) const SCRIPT: &str = "js/return.js";
const MOST_PORTS: usize = 32;

/// The file that lists the ports at which a store's page has been, the last used first.
#[derive(Clone)]
pub struct Ports(Option<PathBuf>);

impl Ports {
    pub fn of(host: &Host, store: &Path) -> Self {
        let name = blake3::hash(store.as_os_str().as_encoded_bytes()).to_hex();
        Self(host.data.as_ref().map(|data| data.join("ports").join(&name[..32])))
    }

    fn all(&self) -> Vec<u16> {
        self.0.as_ref().and_then(|path| serde_json::from_slice(&fs::read(path).ok()?).ok()).unwrap_or_default()
    }

    /// Puts a port first, so that a bookmark which is in use never drops out.
    pub fn note(&self, port: u16) {
        let others = self.all().into_iter().filter(|&other| other != port);
        let ports = Vec::from_iter([port].into_iter().chain(others).take(MOST_PORTS));
        // The page is of use without bookmarks.
        self.0.iter().for_each(|path| _ = files::replace(path, serde_json::json!(ports).to_string().as_bytes()));
    }

    /// Answers on those that are free, for as long as the runtime lasts.
    pub(super) fn lead_to(&self, present: u16) -> io::Result<()> {
        for port in self.all() {
            let Ok(listener) = TcpListener::bind((Ipv4Addr::LOCALHOST, port)) else { continue };
            let ports = self.clone();
            let answer = move |headers: HeaderMap| async move {
                if !is_followed(&headers) {
                    return StatusCode::GONE.into_response();
                }
                ports.note(port);
                Redirect::temporary(&format!("http://127.0.0.1:{present}/")).into_response()
            };
            listener.set_nonblocking(true)?;
            tokio::spawn(
                axum::serve(tokio::net::TcpListener::from_std(listener)?, Router::new().fallback(answer)).into_future(),
            );
        }
        Ok(())
    }
}

/// Whether the user asked for the address themselves. A web site must not be able to open the page.
pub(super) fn is_followed(headers: &HeaderMap) -> bool {
    headers.get("sec-fetch-site").is_some_and(|site| site == "none")
}

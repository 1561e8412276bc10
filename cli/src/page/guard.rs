//! Which requests are let in. Any web site can send one to loopback, and so can any other user of this computer.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use axum::extract::{Request, State};
use axum::http::Uri;
use axum::http::header::{HOST, ORIGIN};
use axum::middleware::Next;
use axum::response::{IntoResponse, Redirect, Response};
use canon_app::{Failure, FailureKind};
use canon_text::{Message, msg};

use super::bookmark;
use super::refusal::Refusal;

pub struct Guard {
    port: u16,
    /// It leads every path. A cookie would not do, as cookies are sent to all ports of a host.
    secret: String,
    ticket: String,
    ticket_spent: AtomicBool,
}

enum Admission {
    /// With the address after the secret.
    Admitted(Uri),
    Redirected(String),
    Refused(Message),
}

/// The middleware. Only what it admits reaches a route, and without the secret.
pub async fn admit(State(guard): State<Arc<Guard>>, mut request: Request, next: Next) -> Response {
    match guard.check(&request) {
        Admission::Admitted(address) => {
            *request.uri_mut() = address;
            next.run(request).await
        }
        Admission::Redirected(target) => Redirect::to(&target).into_response(),
        Admission::Refused(problem) => {
            Refusal(Failure::new(problem, msg!("serve-use-the-address")).of_kind(FailureKind::Refused)).into_response()
        }
    }
}

impl Guard {
    pub fn new(port: u16) -> Self {
        let [secret, ticket] = rand::random::<[u128; 2]>().map(|bits| format!("{bits:032x}"));
        Self { port, secret, ticket, ticket_spent: AtomicBool::new(false) }
    }

    pub fn url(&self) -> String {
        format!("http://127.0.0.1:{}/{}/", self.port, self.secret)
    }

    /// Leads to the page once. It is for a browser's command line, which every user of the computer can read.
    pub fn single_use_url(&self) -> String {
        format!("http://127.0.0.1:{}/{}", self.port, self.ticket)
    }

    fn check(&self, request: &Request) -> Admission {
        let header = |name| request.headers().get(name).map(|value| value.to_str().unwrap_or_default());
        let Some(host) = header(HOST).filter(|host| self.is_own(host)) else {
            return Admission::Refused(msg!("serve-other-host"));
        };
        match header(ORIGIN) {
            Some(origin) if origin.strip_prefix("http://") == Some(host) => {}
            None if request.method().is_safe() => {}
            _ => return Admission::Refused(msg!("serve-other-origin")),
        }
        let path = request.uri().path().trim_start_matches('/');
        match path.split_once('/') {
            Some((secret, rest)) if same(secret, &self.secret) => {
                let address = format!("/{rest}?{}", request.uri().query().unwrap_or_default());
                Admission::Admitted(address.parse().unwrap_or_default())
            }
            None if same(path, &self.secret) || self.spend_ticket(path) => {
                Admission::Redirected(format!("/{}/", self.secret))
            }
            _ if path == bookmark::SCRIPT => Admission::Admitted(request.uri().clone()),
            _ => Admission::Refused(msg!("serve-no-secret")),
        }
    }

    fn is_own(&self, host: &str) -> bool {
        let (name, port) = host.split_once(':').unwrap_or((host, "80"));
        matches!(name, "127.0.0.1" | "localhost") && port.parse() == Ok(self.port)
    }

    fn spend_ticket(&self, given: &str) -> bool {
        same(given, &self.ticket) && !self.ticket_spent.swap(true, Ordering::Relaxed)
    }
}

/// blake3's hashes compare in constant time.
fn same(given: &str, secret: &str) -> bool {
    blake3::hash(given.as_bytes()) == blake3::hash(secret.as_bytes())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_address_for_the_browser_works_once_and_holds_no_secret() {
        let guard = Guard::new(8000);
        let request = Request::get(guard.single_use_url()).header(HOST, "127.0.0.1:8000");
        let request = request.body(axum::body::Body::empty()).unwrap();
        assert!(!guard.single_use_url().contains(&guard.secret));
        assert!(matches!(guard.check(&request), Admission::Redirected(to) if guard.url().ends_with(&to)));
        assert!(matches!(guard.check(&request), Admission::Refused(_)));
    }
}

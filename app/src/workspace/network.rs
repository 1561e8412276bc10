//! How a server is reached from this machine: through which proxy, and trusting whom.

use std::net::IpAddr;

use canon_text::msg;
use ureq::config::ConfigBuilder;
use ureq::http::Uri;
use ureq::tls::{Certificate, RootCerts, TlsConfig};
use ureq::typestate::AgentScope;
use ureq::{Agent, Proxy, ProxyProtocol};

use super::failure::{Failure, FailureKind, Result};
use super::host::Host;

pub fn is_local(server: &Uri) -> bool {
    let name = server.host().unwrap_or_default().trim_matches(['[', ']']);
    name.eq_ignore_ascii_case("localhost") || name.parse::<IpAddr>().is_ok_and(|address| address.is_loopback())
}

pub fn client_for(host: &Host, server: &Uri) -> Result<ConfigBuilder<AgentScope>> {
    // It fails only when it was installed before.
    #[expect(deprecated, reason = "ring lacks post-quantum key exchange, but is far lighter to build")]
    let _ = rustls::crypto::ring::default_provider().install_default();
    let client = Agent::config_builder().proxy(proxy(host, server)?);
    let is_plain_and_local = server.scheme_str() == Some("http") && is_local(server);
    Ok(if is_plain_and_local { client } else { client.tls_config(TlsConfig::builder().root_certs(trusted()).build()) })
}

/// Left to itself, ureq takes `ALL_PROXY` first, and connects directly if it cannot use that.
fn proxy(host: &Host, server: &Uri) -> Result<Option<Proxy>> {
    // A proxy would take off the machine what was meant to stay on it.
    if is_local(server) || Proxy::try_from_env().is_some_and(|proxy| proxy.is_no_proxy(server)) {
        return Ok(None);
    }
    let names = match server.scheme_str() {
        Some("http") => ["HTTP_PROXY", "ALL_PROXY", "HTTPS_PROXY"],
        _ => ["HTTPS_PROXY", "ALL_PROXY", "HTTP_PROXY"],
    };
    let mut spellings = names.into_iter().flat_map(|name| [name.to_owned(), name.to_lowercase()]);
    let Some((address, name)) = spellings.find_map(|name| Some(((host.variable)(&name)?, name))) else {
        return Ok(None);
    };
    match Proxy::new(address.trim()) {
        Ok(proxy) if matches!(proxy.protocol(), ProxyProtocol::Http | ProxyProtocol::Https) => Ok(Some(proxy)),
        // The address may hold a password, so only the variable is named.
        _ => {
            Err(Failure::new(msg!("app-bad-proxy", name), msg!("app-bad-proxy-hint")).of_kind(FailureKind::Unavailable))
        }
    }
}

/// The system's certificates, which include a company proxy's. A system that has none gets the usual ones.
fn trusted() -> RootCerts {
    match rustls_native_certs::load_native_certs().certs {
        none if none.is_empty() => RootCerts::WebPki,
        some => some.iter().map(|it| Certificate::from_der(it).to_owned()).collect::<Vec<_>>().into(),
    }
}

//! Where to look for the store. Some clients start their servers in the home folder, and name the project another way.

use std::path::{Path, PathBuf};
use std::time::Duration;

use canon_app::Host;
use canon_log::Store;
use rmcp::RoleServer;
use rmcp::service::RequestContext;

/// `canon agent install cursor` sets the first, and Claude Code the second.
const VARIABLES: [&str; 2] = ["CANON_PROJECT_DIR", "CLAUDE_PROJECT_DIR"];
const PATIENCE: Duration = Duration::from_secs(3);

/// The first with a store, of the folder in which it was started, those in the variables, and the client's roots.
pub async fn start(host: &Host, started_in: &Path, call: &RequestContext<RoleServer>) -> PathBuf {
    let has_store = |folder: &PathBuf| !matches!(Store::find(folder), Ok(None));
    // A store in the home folder is not the project's.
    let chosen = (host.home.as_deref() != Some(started_in)).then(|| started_in.to_path_buf());
    let named = VARIABLES.into_iter().filter_map(host.variable).map(PathBuf::from).filter(|it| it.is_absolute());
    match chosen.into_iter().chain(named).find(has_store) {
        Some(folder) => folder,
        None => roots(call).await.into_iter().find(has_store).unwrap_or_else(|| started_in.into()),
    }
}

#[expect(deprecated, reason = "the protocol's latest version has no roots, but clients still offer them")]
async fn roots(call: &RequestContext<RoleServer>) -> Vec<PathBuf> {
    if call.client_capabilities().is_none_or(|client| client.roots.is_none()) {
        return Vec::new();
    }
    let listed = tokio::time::timeout(PATIENCE, call.peer.list_roots()).await.ok().and_then(Result::ok);
    listed.iter().flat_map(|listed| &listed.roots).filter_map(|root| folder_at(&root.uri)).collect()
}

fn folder_at(uri: &str) -> Option<PathBuf> {
    let path = percent_encoding::percent_decode_str(uri.strip_prefix("file://")?).decode_utf8().ok()?;
    // A drive's letter follows a slash: file:///C:/work.
    Some(PathBuf::from(if cfg!(windows) { path.trim_start_matches('/') } else { &path })).filter(|it| it.is_absolute())
}

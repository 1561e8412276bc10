//! The page's files, built into the binary.

use axum::http::header::CONTENT_TYPE;
use axum::response::{IntoResponse, Response};

#[derive(rust_embed::Embed)]
#[folder = "assets"]
struct Files;

pub fn find(path: &str) -> Option<Response> {
    let name = if path.is_empty() { "index.html" } else { path };
    let media_type = match name.rsplit_once('.')?.1 {
        "html" => "text/html; charset=utf-8",
        "js" => "text/javascript; charset=utf-8",
        "css" => "text/css; charset=utf-8",
        "svg" => "image/svg+xml",
        _ => return None,
    };
    Some(([(CONTENT_TYPE, media_type)], Files::get(name)?.data).into_response())
}

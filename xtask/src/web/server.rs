//! Serves the site for trials, and compresses it as a real host does.

use std::collections::BTreeMap;
use std::net::TcpListener;

use anyhow::{Result, anyhow};
use tiny_http::{Header, Response, Server};

use super::site::Site;
use super::size::gzip;

fn content_type(path: &str) -> &'static str {
    match path.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("js") => "text/javascript; charset=utf-8",
        Some("wasm") => "application/wasm",
        Some("png") => "image/png",
        Some("woff2") => "font/woff2",
        Some("jpg") => "image/jpeg",
        Some("webmanifest") => "application/manifest+json",
        _ => "text/plain; charset=utf-8",
    }
}

fn header(name: &str, value: &str) -> Header {
    Header::from_bytes(name, value).expect("our headers are ASCII")
}

/// Serves `site` until the process ends.
pub fn serve(listener: TcpListener, site: &Site) -> Result<()> {
    let mut files = BTreeMap::new();
    for (path, plain) in &site.files {
        files.insert(path.as_str(), (plain, gzip(plain)?));
    }
    let server = Server::from_listener(listener, None).map_err(|error| anyhow!(error))?;
    for request in server.incoming_requests() {
        let path = match request.url().split('?').next().unwrap_or_default() {
            "/" => "index.html",
            path => path.trim_start_matches('/'),
        };
        let takes_gzip = request.headers().iter().any(|header| {
            header.field.equiv("Accept-Encoding") && header.value.as_str().contains("gzip")
        });
        let response = match files.get(path) {
            Some((_, gzipped)) if takes_gzip => {
                Response::from_data(&**gzipped).with_header(header("Content-Encoding", "gzip"))
            }
            Some((plain, _)) => Response::from_data(&***plain),
            None => Response::from_string("There is no such file.\n").with_status_code(404),
        };
        let response = response.with_header(header("Content-Type", content_type(path)));
        // A slow download must not hold up the others. An error means that the browser has gone.
        std::thread::spawn(move || request.respond(response).ok());
    }
    Ok(())
}

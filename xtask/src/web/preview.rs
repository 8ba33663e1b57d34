//! The picture that chat apps show for a link to the site.

use std::env;

use anyhow::{Result, ensure};

use crate::shell;

/// Chat apps want 1200×630.
const SOURCE: &str = "docs/images/preview.jpg";
/// The picture's path in the site.
pub const PATH: &str = "late/preview.jpg";

pub fn picture() -> Result<Vec<u8>> {
    Ok(fs_err::read(shell::root().join(SOURCE))?)
}

/// The picture's address. Most chat apps ignore it unless it starts with the site's address.
pub fn address() -> Result<String> {
    address_on(&env::var_os("MERELS_WEB_URL").unwrap_or_default().to_string_lossy())
}

fn address_on(site: &str) -> Result<String> {
    if site.is_empty() {
        return Ok(PATH.into());
    }
    let rest = site.strip_prefix("https://").or(site.strip_prefix("http://")).unwrap_or_default();
    ensure!(
        rest.starts_with(|first| first != '/') && !rest.contains(['?', '#', ' ']),
        "MERELS_WEB_URL must start with https:// or http:// and a host, and hold no ?, # or space, \
         but is \"{site}\""
    );
    let folder = site.strip_suffix("/index.html").unwrap_or(site).trim_end_matches('/');
    Ok(format!("{folder}/{PATH}"))
}

#[cfg(test)]
mod tests {
    use super::address_on;

    #[test]
    fn the_picture_lies_beside_the_page_however_that_is_named() {
        for page in ["", "/", "/index.html"] {
            let address = address_on(&format!("https://localhost/merels{page}")).unwrap();
            assert_eq!(address, "https://localhost/merels/late/preview.jpg");
        }
        assert_eq!(address_on("").unwrap(), "late/preview.jpg");
    }

    #[test]
    fn an_address_that_is_no_site_is_refused() {
        for site in ["localhost/merels", "merels://game", "https://", "http://localhost/?a"] {
            assert!(address_on(site).unwrap_err().to_string().contains("MERELS_WEB_URL"));
        }
    }
}

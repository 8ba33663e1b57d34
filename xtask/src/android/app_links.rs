//! Making Android open the site's links in the app.

use std::env;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use http::Uri;
use serde_json::json;

use super::app::PACKAGE_ID;
use super::tools::Tools;
use crate::shell;

/// The game reads the same variable as it compiles.
const WEB_URL: &str = "MERELS_WEB_URL";

/// The page that the game's links lead to.
#[derive(Debug, PartialEq)]
pub struct Site {
    host: String,
    port: Option<u16>,
    /// Empty if the address ends with its host.
    path: String,
}

impl Site {
    /// The site, or `None` unless its address is on `https`, since Android verifies no other.
    pub fn find() -> Result<Option<Site>> {
        let Some(address) = env::var_os(WEB_URL) else { return Ok(None) };
        let address = address.to_string_lossy();
        Site::parse(&address).with_context(|| format!("{WEB_URL} is \"{address}\""))
    }

    fn parse(address: &str) -> Result<Option<Site>> {
        let advice = "it must be a page's whole address, from its https://";
        ensure!(!address.contains('#'), "it must have no #, since each link adds its own");
        let uri: Uri = address.parse().context(advice)?;
        let (scheme, authority) = uri.scheme_str().zip(uri.authority()).context(advice)?;
        if scheme != "https" {
            return Ok(None);
        }
        // For an address without a path, `Uri` gives "/", but Android expects no path at all.
        let has_path = address.contains(&format!("{authority}/"));
        let path = if has_path { uri.path() } else { "" };
        let is_plain = |c: char| c.is_ascii_alphanumeric() || "-._~/".contains(c);
        ensure!(
            authority.host().chars().chain(path.chars()).all(is_plain),
            "its host and path may hold only ASCII letters, digits and - . _ ~ /"
        );
        let host = authority.host().to_ascii_lowercase();
        Ok(Some(Site { host, port: authority.port_u16(), path: path.into() }))
    }

    /// The attributes of the filter's `data`. The path is exact, since a host may serve other sites.
    fn attributes(&self) -> Vec<(&'static str, String)> {
        let mut attributes = vec![("scheme", "https".into()), ("host", self.host.clone())];
        attributes.extend(self.port.map(|port| ("port", port.to_string())));
        attributes.extend((!self.path.is_empty()).then(|| ("path", self.path.clone())));
        attributes
    }

    pub fn intent_filter(&self) -> String {
        let attribute = |(name, value)| format!(" android:{name}=\"{value}\"");
        let data: String = self.attributes().into_iter().map(attribute).collect();
        format!(
            r#"<intent-filter android:autoVerify="true">
                <action android:name="android.intent.action.VIEW" />
                <category android:name="android.intent.category.DEFAULT" />
                <category android:name="android.intent.category.BROWSABLE" />
                <data{data} />
            </intent-filter>"#
        )
    }
}

/// The text of `assetlinks.json`, by which a host vouches for the key that signed `apk`.
pub fn statement(tools: &Tools, apk: &Path) -> Result<String> {
    let report =
        shell::output(tools.command("apksigner").args(["verify", "--print-certs"]).arg(apk))?;
    let fingerprint = fingerprint(&report).context("apksigner gave no certificate's digest")?;
    let statement = json!([{
        "relation": ["delegate_permission/common.handle_all_urls"],
        "target": {
            "namespace": "android_app",
            "package_name": PACKAGE_ID,
            "sha256_cert_fingerprints": [fingerprint],
        },
    }]);
    Ok(format!("{statement:#}\n"))
}

/// The certificate's digest in apksigner's report, as capitals in pairs.
fn fingerprint(report: &str) -> Option<String> {
    let digest = report.split_once("certificate SHA-256 digest: ")?.1.get(..64)?.to_uppercase();
    let pairs: Option<Vec<&str>> = (0..64).step_by(2).map(|at| digest.get(at..at + 2)).collect();
    Some(pairs?.join(":"))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn data(address: &str) -> String {
        let filter = Site::parse(address).unwrap().unwrap().intent_filter();
        filter.lines().find(|line| line.contains("<data")).unwrap().trim().replace("android:", "")
    }

    #[test]
    fn the_filter_takes_the_page_and_no_other() {
        assert_eq!(
            data("https://Example.org/merels/"),
            r#"<data scheme="https" host="example.org" path="/merels/" />"#
        );
        assert_eq!(
            data("https://example.org:8443/?from=app"),
            r#"<data scheme="https" host="example.org" port="8443" path="/" />"#
        );
        assert_eq!(data("https://example.org"), r#"<data scheme="https" host="example.org" />"#);
    }

    #[test]
    fn other_schemes_get_no_filter() {
        for address in ["http://localhost:8000/", "merels://game"] {
            assert_eq!(Site::parse(address).unwrap(), None);
        }
    }

    #[test]
    fn an_address_that_would_give_broken_links_is_refused() {
        for address in ["", "example.org", "https://example.org/#", "https://example.org/a&b"] {
            assert!(Site::parse(address).is_err(), "{address}");
        }
    }

    #[test]
    fn the_fingerprint_is_the_certificates() {
        let digest = "0a".repeat(31) + "ff";
        let report = format!(
            "Signer #1 certificate DN: CN=Android Debug\n\
             Signer #1 certificate SHA-256 digest: {digest}\n"
        );
        assert_eq!(fingerprint(&report), Some("0A:".repeat(31) + "FF"));
        assert_eq!(fingerprint("DOES NOT VERIFY"), None);
    }
}

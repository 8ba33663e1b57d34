//! Checks of the package as a signed zip file.

use anyhow::{Result, ensure};

use crate::android::abi;
use crate::android::apk::Apk;
use crate::android::app::PAGE_BYTES;
use crate::android::tools::Tools;
use crate::shell;

const MAX_BYTES_PER_ABI: u64 = 12_000_000;

pub fn size(apk: &Apk) -> Result<String> {
    let (size, abis) = (apk.path.metadata()?.len(), apk.abis());
    let limit = MAX_BYTES_PER_ABI * abis.len() as u64;
    ensure!(size < limit, "{size} bytes is over the limit of {limit}");
    Ok(format!("{size} bytes for {}", abi::names(&abis)))
}

pub fn signature(apk: &Apk, tools: &Tools) -> Result<String> {
    let report = shell::output(tools.command("apksigner").args(["verify", "-v"]).arg(&apk.path))?;
    ensure!(report.contains("Scheme v2): true"), "there is no v2 signature");
    Ok("v2".into())
}

/// Android maps the resources and any uncompressed library straight from the package.
pub fn alignment(apk: &Apk, tools: &Tools) -> Result<String> {
    let mut zipalign = tools.command("zipalign");
    let report = shell::output(zipalign.args(["-c", "-v", "4"]).arg(&apk.path))?;
    ensure!(report.contains("resources.arsc (OK)"), "resources.arsc is compressed");
    for line in report.lines().filter(|line| line.ends_with(".so (OK)")) {
        let offset: u64 = line.split_whitespace().next().unwrap_or_default().parse()?;
        ensure!(offset.is_multiple_of(PAGE_BYTES), "a library starts within a page: {line}");
    }
    Ok("all that Android maps in place is aligned".into())
}

pub fn licences(apk: &Apk) -> Result<String> {
    let text = String::from_utf8(apk.read("assets/licences.txt")?)?;
    for wanted in ["SIL OPEN FONT LICENSE", "Apache License", "Permission is hereby granted"] {
        ensure!(text.contains(wanted), "no licence says \"{wanted}\"");
    }
    Ok("the fonts' and the crates' are included".into())
}

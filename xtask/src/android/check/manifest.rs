//! Checks of the compiled manifest and resources.

use anyhow::{Context, Result, ensure};

use crate::android::apk::Apk;
use crate::android::app::{MIN_API, PACKAGE_ID, TARGET_API};
use crate::android::app_links::Site;
use crate::android::inputs;
use crate::android::tools::Tools;
use crate::files::files_below;
use crate::{crates, shell};

const PERMISSIONS: [&str; 4] =
    ["INTERNET", "ACCESS_NETWORK_STATE", "RECEIVE_BOOT_COMPLETED", "POST_NOTIFICATIONS"];

/// `ActivityInfo`'s flags for the changes that must not restart the activity.
const HANDLED_CHANGES: [(&str, u32); 9] = [
    ("locale", 0x4),
    ("keyboard", 0x10),
    ("orientation", 0x80),
    ("screenLayout", 0x100),
    ("uiMode", 0x200),
    ("screenSize", 0x400),
    ("smallestScreenSize", 0x800),
    ("density", 0x1000),
    ("fontScale", 0x4000_0000),
];

fn dump(apk: &Apk, tools: &Tools, what: &str, entry: Option<&str>) -> Result<String> {
    let mut aapt = tools.command("aapt");
    shell::output(aapt.args(["dump", what]).arg(&apk.path).args(entry))
}

/// The number that an attribute of the manifest holds.
fn number(manifest: &str, attribute: &str) -> Option<u32> {
    let line = manifest.lines().find(|line| line.contains(&format!("android:{attribute}(")))?;
    u32::from_str_radix(line.rsplit_once(")0x")?.1, 16).ok()
}

pub fn declarations(apk: &Apk, tools: &Tools) -> Result<String> {
    let manifest = dump(apk, tools, "xmltree", Some("AndroidManifest.xml"))?;
    let version = crates::version()?;
    let version_code = inputs::version_code(&version, &apk.abis())?;
    for (attribute, wanted) in [
        ("minSdkVersion", MIN_API),
        ("targetSdkVersion", TARGET_API),
        ("versionCode", version_code),
        ("glEsVersion", 0x30000),
        ("enableOnBackInvokedCallback", 0),
        ("exported", u32::MAX),
        ("allowBackup", u32::MAX),
    ] {
        let found = number(&manifest, attribute);
        ensure!(found == Some(wanted), "{attribute} is {found:?}, not {wanted}");
    }
    for wanted in [PACKAGE_ID, &version.to_string(), "android.intent.action.SEND", "merels", "game"]
    {
        ensure!(manifest.contains(&format!("=\"{wanted}\"")), "no attribute is \"{wanted}\"");
    }
    for unwanted in ["debuggable", "extractNativeLibs", "screenOrientation"] {
        ensure!(!manifest.contains(unwanted), "it has {unwanted}");
    }
    for rules in ["fullBackupContent", "dataExtractionRules"] {
        ensure!(manifest.contains(&format!("android:{rules}(")), "it has no {rules}");
    }
    let opens_site_links = number(&manifest, "autoVerify") == Some(u32::MAX);
    ensure!(opens_site_links || Site::find()?.is_none(), "it has no filter for the site's links");
    let asks_for = |name: &&str| manifest.contains(&format!("=\"android.permission.{name}\""));
    let count = manifest.matches("uses-permission").count();
    let has_those = PERMISSIONS.iter().all(asks_for) && count == PERMISSIONS.len();
    ensure!(has_those, "it must ask for {PERMISSIONS:?} and nothing else");
    let handled = number(&manifest, "configChanges").unwrap_or_default();
    for (change, flag) in HANDLED_CHANGES {
        ensure!(handled & flag != 0, "a change of {change} would restart the activity");
    }
    Ok(format!("{version}, API {MIN_API} to {TARGET_API}, {count} permissions"))
}

/// The value that follows `start` in aapt's summary of the package.
fn summary_value(summary: &str, start: &str) -> Option<String> {
    Some(summary.split_once(start)?.1.split_once('\'')?.0.to_owned())
}

/// The class that the launcher starts, as in `org.merels.app.MainActivity`.
pub fn launched_class(apk: &Apk, tools: &Tools) -> Result<String> {
    let summary = dump(apk, tools, "badging", None)?;
    summary_value(&summary, "launchable-activity: name='").context("no activity can be launched")
}

pub fn launcher(apk: &Apk, tools: &Tools) -> Result<String> {
    let summary = dump(apk, tools, "badging", None)?;
    let icon = summary_value(&summary, " icon='").context("there is no icon")?;
    let layers = dump(apk, tools, "xmltree", Some(&icon))?;
    for element in ["adaptive-icon", "background", "foreground", "monochrome"] {
        ensure!(layers.contains(&format!("E: {element} ")), "the icon has no {element}");
    }
    let languages = files_below(&shell::root().join("assets/locales"), "po")?.len();
    let labels = summary.lines().filter(|line| line.starts_with("application-label")).count();
    ensure!(labels == languages, "there are {labels} labels for {languages} languages");
    Ok(format!("an adaptive icon, and labels in {labels} languages"))
}

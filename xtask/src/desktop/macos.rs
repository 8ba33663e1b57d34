//! The macOS package: `Merels.app`, with the engine's program beside the game's.

use std::path::PathBuf;
use std::process::Command;

use anyhow::Result;
use fs_err::read;
use icns::{IconElement, IconFamily, OSType};

use super::archive::Entry;
use super::programs::{Programs, version_numbers};
use crate::files::write;
use crate::icons::{self, Shape};
use crate::shell;

/// The first macOS for Apple's own processors.
pub const OLDEST_VERSION: &str = "11.0";

const ENGINE: &str = "Merels.app/Contents/MacOS/merels-engine";
const SEAL: &str = "Merels.app/Contents/_CodeSignature/CodeResources";

/// The kinds of picture in an `.icns` that may be a PNG, and their sizes.
const ICONS: [(&[u8; 4], u32); 5] =
    [(b"ic11", 32), (b"ic12", 64), (b"ic07", 128), (b"ic08", 256), (b"ic09", 512)];

pub fn entries(programs: &Programs) -> Result<Vec<Entry>> {
    let version = version_numbers(&programs.version)?.map(|number| number.to_string()).join(".");
    let plist = include_str!("Info.plist");
    let plist = plist.replace("{version}", &version).replace("{oldest}", OLDEST_VERSION);
    let mut entries = vec![
        Entry::file("Merels.app/Contents/Info.plist", plist),
        Entry::program("Merels.app/Contents/MacOS/merels", &*programs.game),
        Entry::program(ENGINE, &*programs.engine),
        Entry::file("Merels.app/Contents/Resources/merels.icns", icns()?),
    ];
    entries.extend(programs.licences("Merels.app/Contents/Resources")?);
    Ok(entries)
}

fn icns() -> Result<Vec<u8>> {
    let (mut family, mut file) = (IconFamily::new(), Vec::new());
    for (kind, size) in ICONS {
        family.elements.push(IconElement::new(OSType(*kind), icons::png(size, Shape::Tile)?));
    }
    family.write(&mut file)?;
    Ok(file)
}

/// One program that holds each of these architectures.
pub fn joined(programs: impl Iterator<Item = PathBuf>) -> Result<Vec<u8>> {
    let folder = tempfile::tempdir()?;
    let joined = folder.path().join("joined");
    shell::run(Command::new("lipo").arg("-create").args(programs).arg("-output").arg(&joined))?;
    Ok(read(joined)?)
}

/// Signs the bundle ad hoc. Without a signature, macOS calls a downloaded app damaged, and
/// offers no way to open it.
pub fn signed(mut entries: Vec<Entry>) -> Result<Vec<Entry>> {
    let folder = tempfile::tempdir()?;
    let path = |inner: &str| folder.path().join(inner);
    entries.iter().try_for_each(|entry| write(&path(&entry.path), &entry.bytes))?;
    // What is inside must be signed before the bundle is.
    for code in [ENGINE, "Merels.app"] {
        shell::run(Command::new("codesign").args(["--force", "--sign", "-"]).arg(path(code)))?;
    }
    shell::run(Command::new("codesign").args(["--verify", "--strict"]).arg(path("Merels.app")))?;
    entries.push(Entry::file(SEAL, ""));
    for entry in &mut entries {
        entry.bytes = read(path(&entry.path))?;
    }
    Ok(entries)
}

#[test]
fn the_bundle_holds_what_its_plist_names() {
    use std::io::{Cursor, read_to_string};

    let package = super::archive::zip(&entries(&Programs::sample()).unwrap()).unwrap();
    let mut zip = zip::ZipArchive::new(Cursor::new(package)).unwrap();
    let plist = read_to_string(zip.by_name("Merels.app/Contents/Info.plist").unwrap()).unwrap();
    let options = roxmltree::ParsingOptions { allow_dtd: true, ..Default::default() };
    let plist = roxmltree::Document::parse_with_options(&plist, options).unwrap();
    let value = |key: &str| {
        let key = plist.descendants().find(|node| node.text() == Some(key)).unwrap();
        key.next_sibling_element().unwrap().text().unwrap()
    };
    assert_eq!([value("CFBundleVersion"), value("LSMinimumSystemVersion")], ["1.20.3", "11.0"]);

    let game = format!("Merels.app/Contents/MacOS/{}", value("CFBundleExecutable"));
    assert_eq!(zip.by_name(&game).unwrap().unix_mode().unwrap() & 0o777, 0o755);
    let icon = format!("Merels.app/Contents/Resources/{}", value("CFBundleIconFile"));
    let family = IconFamily::read(zip.by_name(&icon).unwrap()).unwrap();
    assert_eq!(family.elements.len(), ICONS.len());
    for element in family.elements {
        let width = png::Decoder::new(&*element.data).read_info().unwrap().info().width;
        assert_eq!(width, element.icon_type().unwrap().pixel_width());
    }
}

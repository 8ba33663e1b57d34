//! The Windows package. The icon and the version are added to the linked program, so that no
//! resource compiler is needed.

use anyhow::Result;
use cargo_metadata::semver::Version;
use editpe::constants::{CODE_PAGE_ID_EN_US, LANGUAGE_ID_EN_US};
use editpe::types::{FixedFileInfo, VersionU16, VersionU32};
use editpe::{Image, VersionInfo, VersionStringTable};
use ico::{IconDir, IconDirEntry, IconImage, ResourceType};

use super::archive::Entry;
use super::programs::{Programs, version_numbers};
use crate::icons::{self, Shape};

const ICON_SIZES: [u32; 6] = [256, 64, 48, 32, 24, 16];

pub fn entries(programs: &Programs) -> Result<Vec<Entry>> {
    let mut entries = vec![
        Entry::program("Merels/merels.exe", with_resources(&programs.game, &programs.version)?),
        Entry::program("Merels/merels-engine.exe", &*programs.engine),
    ];
    entries.extend(programs.licences("Merels")?);
    Ok(entries)
}

/// The game's program with its icon and version.
pub fn with_resources(program: &[u8], version: &Version) -> Result<Vec<u8>> {
    let mut image = Image::parse(program)?;
    let mut resources = image.resource_directory().cloned().unwrap_or_default();
    resources.set_main_icon(ico()?)?;
    resources.set_version_info(&version_info(version)?)?;
    image.set_resource_directory(resources)?;
    Ok(image.data().into())
}

fn ico() -> Result<Vec<u8>> {
    let (mut icon, mut file) = (IconDir::new(ResourceType::Icon), Vec::new());
    for size in ICON_SIZES {
        let image = IconImage::from_rgba_data(size, size, icons::pixels(size, Shape::Tile));
        icon.add_entry(IconDirEntry::encode_as_png(&image)?);
    }
    icon.write(&mut file)?;
    Ok(file)
}

fn version_info(version: &Version) -> Result<VersionInfo> {
    let [major, minor, patch] = version_numbers(version)?.map(u32::from);
    let number = VersionU32 { major: major << 16 | minor, minor: patch << 16 };
    let version = &*version.to_string();
    let texts = [
        // The task manager and "Open with" show the description as the name.
        ("FileDescription", "Merels"),
        ("FileVersion", version),
        ("OriginalFilename", "merels.exe"),
        ("ProductName", "Merels"),
        ("ProductVersion", version),
    ];
    Ok(VersionInfo {
        info: FixedFileInfo { file_version: number, product_version: number, ..Default::default() },
        strings: vec![VersionStringTable {
            key: format!("{LANGUAGE_ID_EN_US:04X}{CODE_PAGE_ID_EN_US:04X}"),
            strings: texts.into_iter().map(|(key, text)| (key.into(), text.into())).collect(),
        }],
        vars: vec![VersionU16 { major: LANGUAGE_ID_EN_US, minor: CODE_PAGE_ID_EN_US }],
    })
}

#[test]
fn each_picture_of_the_icon_has_the_size_that_its_line_gives() {
    let pictures = editpe::ToIcon::icons(&ico().unwrap()).unwrap();
    let sizes = pictures.iter().map(|picture| {
        let (line, png) = picture.split_at(14);
        let width = png::Decoder::new(png).read_info().unwrap().info().width;
        assert_eq!(u32::from(line[0]), width % 256);
        width
    });
    assert_eq!(sizes.collect::<Vec<_>>(), ICON_SIZES);
}

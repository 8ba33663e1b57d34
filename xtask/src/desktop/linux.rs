//! The Linux package: a folder laid out like a prefix, and a script that copies it into one.

use anyhow::Result;

use super::archive::Entry;
use super::programs::Programs;
use crate::icons::{self, Shape};

const ICON_SIZES: [u32; 5] = [32, 48, 64, 128, 256];

pub fn entries(programs: &Programs) -> Result<Vec<Entry>> {
    let mut entries = vec![
        Entry::program("merels/install.sh", include_str!("install.sh")),
        Entry::program("merels/bin/merels", &*programs.game),
        Entry::program("merels/bin/merels-engine", &*programs.engine),
        Entry::file("merels/share/applications/merels.desktop", include_str!("merels.desktop")),
    ];
    for size in ICON_SIZES {
        let path = format!("merels/share/icons/hicolor/{size}x{size}/apps/merels.png");
        entries.push(Entry::file(path, icons::png(size, Shape::Tile)?));
    }
    entries.extend(programs.licences("merels/share/doc/merels")?);
    Ok(entries)
}

#[cfg(all(test, target_os = "linux"))]
#[test]
fn the_package_is_unpacked_installed_and_removed() {
    use std::process::Command;

    use crate::shell::{is_installed, output};

    let folder = tempfile::tempdir().unwrap();
    let home = folder.path().join("a home");
    let package = super::archive::tar_gz(&entries(&Programs::sample()).unwrap()).unwrap();
    crate::files::write(&home.join("package.tar.gz"), package).unwrap();
    let run = |script: &str| {
        output(Command::new("sh").args(["-ec", script]).current_dir(&home).env("HOME", &home))
    };
    run("tar -xzf package.tar.gz; merels/install.sh").unwrap();

    let entry = ".local/share/applications/merels.desktop";
    let launch = format!("eval \"$(sed -n 's/^Exec=//p' {entry} | sed 's|%u|merels://game#x|')\"");
    assert_eq!(run(&launch).unwrap(), "game merels://game#x\n");
    assert_eq!(run(".local/bin/merels-engine").unwrap(), "engine\n");
    let files = "find .local -type f ! -name mimeinfo.cache | wc -l";
    assert_eq!(run(files).unwrap().trim(), "11");
    if is_installed("desktop-file-validate") {
        assert_eq!(run(&format!("desktop-file-validate {entry}")).unwrap(), "");
        let handlers = run("cat .local/share/applications/mimeinfo.cache").unwrap();
        assert!(handlers.contains("x-scheme-handler/merels=merels.desktop"));
    }

    for arguments in ["--fast", "a b", "'100%'"] {
        let said = run(&format!("! merels/install.sh {arguments} 2>&1")).unwrap();
        assert!(said.starts_with("install.sh: "), "{said}");
    }
    run("mkdir .local/share/merels; touch .local/share/merels/settings.json").unwrap();
    run("merels/install.sh --remove").unwrap();
    assert_eq!(run(files).unwrap().trim(), "1", "only what the player saved is left");
}

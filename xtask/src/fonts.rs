//! Cuts the fonts of `assets/fonts` down to the letters of the catalogues, with fontTools.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};
use fs_err as fs;

use crate::task::{Task, no_arguments};
use crate::{catalogues, shell, toolchain};

pub const TASKS: &[Task] = &[Task {
    name: "fonts",
    help: "Make the subsets in assets/fonts again, after a catalogue or the list of icons has changed",
    run: make_all,
}];

type Letters = BTreeSet<char>;

/// A whole font, in a package on npm.
struct Source {
    name: &'static str,
    package: &'static str,
    font: &'static str,
    licence: &'static str,
}

const fn google(name: &'static str, package: &'static str, font: &'static str) -> Source {
    Source { name, package, font, licence: "LICENSE_FONT" }
}

const INTER: Source =
    google("Inter", "@expo-google-fonts/inter@0.4.3", "500Medium/Inter_500Medium.ttf");
const LITERATA: Source =
    google("Literata", "@expo-google-fonts/literata@0.4.3", "600SemiBold/Literata_600SemiBold.ttf");
const CHINESE: Source = google(
    "NotoSansSC",
    "@expo-google-fonts/noto-sans-sc@0.4.3",
    "500Medium/NotoSansSC_500Medium.ttf",
);
const JAPANESE: Source = google(
    "NotoSansJP",
    "@expo-google-fonts/noto-sans-jp@0.4.3",
    "500Medium/NotoSansJP_500Medium.ttf",
);
const KOREAN: Source = google(
    "NotoSansKR",
    "@expo-google-fonts/noto-sans-kr@0.4.3",
    "500Medium/NotoSansKR_500Medium.ttf",
);
const DEVANAGARI: Source = google(
    "NotoSansDevanagari",
    "@expo-google-fonts/noto-sans-devanagari@0.4.2",
    "500Medium/NotoSansDevanagari_500Medium.ttf",
);
const VAZIRMATN: Source = Source {
    name: "Vazirmatn",
    package: "vazirmatn@33.0.3",
    font: "fonts/ttf/Vazirmatn-Medium.ttf",
    licence: "OFL.txt",
};
const LUCIDE: Source = Source {
    name: "Lucide",
    package: "lucide-static@1.94.0",
    font: "font/lucide.ttf",
    licence: "LICENSE",
};

const NEEDS_FONTTOOLS: &str = "fonts needs fontTools: `pip install fonttools brotli`";

/// The characters that the code itself writes, and the accented letters that most names need.
const PLAIN: &str = " -~·-·À-ÖØ-öø-ÿ–-–…-…";
const CYRILLIC: &str = "Ѐ-џҐ-ґ";
const ARABIC: &str = "ء-غـ-ْپ-پچ-چژ-ژک-کگ-گی-ی\u{200c}-\u{200d}";

/// A language's font, and the letters that it keeps for names beside those of the catalogue.
fn source_of(code: &str) -> (&'static Source, &'static str) {
    match code {
        "ar" | "fa" => (&VAZIRMATN, ARABIC),
        "hi" => (&DEVANAGARI, "ँ-्\u{200c}-\u{200d}◌-◌"),
        "ja" => (&JAPANESE, ""),
        "ko" => (&KOREAN, ""),
        "zh" => (&CHINESE, ""),
        "ru" | "uk" => (&INTER, CYRILLIC),
        _ => (&INTER, ""),
    }
}

fn make_all(arguments: &[String]) -> Result<()> {
    no_arguments(arguments)?;
    let all = catalogues::read()?;
    let is_latin = |c: &char| matches!(c, ..'\u{250}' | '\u{2000}'..'\u{2070}');
    let (mut plain, mut title) = (letters(PLAIN), letters(" -~"));
    let mut languages = Vec::new();
    for catalogue in &all.0 {
        let name = all.text(catalogue, "language-name")?;
        let texts = all.packed(catalogue) + &name;
        let needed: Letters = texts.chars().filter(|c| !c.is_control()).collect();
        // The settings list the name of every language, whichever language is chosen.
        plain.extend(name.chars().filter(is_latin));
        if name.chars().all(|c| is_latin(&c)) {
            title.extend(needed.iter().copied().filter(is_latin));
            plain.extend(needed.iter().filter(|c| is_latin(c) && !c.is_alphabetic()));
        }
        languages.push((&catalogue.code, needed));
    }
    subset("en", &INTER, &plain)?;
    subset("title", &LITERATA, &title)?;
    subset("icons", &LUCIDE, &icons()?)?;
    for (code, mut needed) in languages.into_iter().filter(|(_, needed)| !needed.is_subset(&plain))
    {
        let (source, alphabet) = source_of(code);
        needed.extend(letters(alphabet));
        match source.name == INTER.name {
            // Kerning does not reach from one font into another.
            true => needed.extend(&plain),
            // The middle dot comes from Inter, since Chinese fonts make it a whole square wide.
            false => needed.retain(|&c| !c.is_ascii() && c != '·'),
        }
        subset(code, source, &needed)?;
    }
    Ok(())
}

/// Lucide gives every icon a left bearing of 0, so that a browser draws narrow ones off centre.
const SET_BEARINGS: &str = "
import sys
from fontTools.ttLib import TTFont
font = TTFont(sys.argv[1])
for name in font.getGlyphOrder():
    font['hmtx'][name] = (font['hmtx'][name][0], getattr(font['glyf'][name], 'xMin', 0))
font.save(sys.argv[1])
";

/// The letters of ranges such as `a-z`.
fn letters(ranges: &str) -> Letters {
    let ranges: Vec<char> = ranges.chars().collect();
    ranges.chunks(3).flat_map(|range| range[0]..=range[range.len() - 1]).collect()
}

fn icons() -> Result<Letters> {
    let code = fs::read_to_string(shell::root().join("src/ui/toolkit/text/icon.rs"))?;
    let point = |rest: &str| char::from_u32(u32::from_str_radix(rest.get(..4)?, 16).ok()?);
    code.split("= 0x")
        .skip(1)
        .map(point)
        .collect::<Option<_>>()
        .context("icon.rs has a bad code point")
}

/// Writes `NAME.ttf` for the desktop and Android, `NAME.woff2` for the browser, and the licence.
fn subset(name: &str, source: &Source, letters: &Letters) -> Result<()> {
    let (package, folder) = (unpacked(source)?, shell::root().join("assets/fonts"));
    let points: Vec<String> = letters.iter().map(|&c| format!("{:x}", u32::from(c))).collect();
    let mut whole = package.join(source.font);
    if source.name == LUCIDE.name {
        // On a coarser grid the icons look the same, and take a fifth less of the first download.
        let coarse = package.join("coarse.ttf");
        let mut scale = Command::new("fonttools");
        scale.arg("ttLib.scaleUpem").arg(&whole).arg("400").arg("--output-file").arg(&coarse);
        shell::run(&mut scale).context(NEEDS_FONTTOOLS)?;
        shell::run(Command::new("python3").args(["-c", SET_BEARINGS]).arg(&coarse))?;
        whole = coarse;
    }
    for (ending, flavour) in [("ttf", None), ("woff2", Some("--flavor=woff2"))] {
        let file = folder.join(format!("{name}.{ending}"));
        let mut command = Command::new("pyftsubset");
        command.arg(&whole).arg(format!("--output-file={}", file.display()));
        command.arg(format!("--unicodes={}", points.join(","))).args(flavour);
        command.args(["--no-hinting", "--notdef-outline", "--name-IDs=0,1,2,6,13,14"]);
        command.arg("--drop-tables+=STAT,gasp,BASE,vhea,vmtx");
        // Only joined scripts need more than kerning.
        if ![VAZIRMATN.name, DEVANAGARI.name].contains(&source.name) {
            command.args(["--layout-features=kern", "--drop-tables+=GSUB"]);
        }
        shell::run(&mut command).context(NEEDS_FONTTOOLS)?;
        println!("{:>7} {}", file.metadata()?.len(), file.display());
    }
    fs::copy(package.join(source.licence), folder.join(format!("{}-LICENSE.txt", source.name)))?;
    Ok(())
}

fn unpacked(source: &Source) -> Result<PathBuf> {
    let folder = toolchain::cache_folder()?.join("fonts").join(source.package.replace('/', "-"));
    let package = folder.join("package");
    if !package.join(source.font).exists() {
        fs::create_dir_all(&folder)?;
        let mut npm = Command::new("npm");
        let archive =
            shell::output(npm.args(["pack", "--silent", source.package]).current_dir(&folder))?;
        let wanted = [source.font, source.licence].map(|file| Path::new("package").join(file));
        shell::run(
            Command::new("tar").args(["-xzf", archive.trim()]).args(wanted).current_dir(&folder),
        )?;
        fs::remove_file(folder.join(archive.trim()))?;
        if source.name == LUCIDE.name {
            hide_ligatures(&package.join(source.font))?;
        }
    }
    Ok(package)
}

/// fontTools cannot read Lucide's table of ligatures, but drops a table whose name it does not know.
fn hide_ligatures(font: &Path) -> Result<()> {
    let mut bytes = fs::read(font)?;
    if let Some(at) = bytes.windows(4).position(|tag| tag == b"GSUB") {
        bytes[at + 3] = b'X';
    }
    Ok(fs::write(font, bytes)?)
}

//! Putting the static site together.
//!
//! Scripts and modules go into folders named after the release, so that no cache can mix two
//! releases. Whatever the first move does not need goes under `late/`.

use std::collections::BTreeMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::PathBuf;

use anyhow::Result;
use cargo_metadata::Package;
use fs_err as fs;
use serde_json::{Value, json};

use super::words::{self, Words};
use super::{npm, preview, wasm};
use crate::files::{children, emptied, name_of, write};
use crate::icons::{self, Shape};
use crate::{catalogues, crates, licences, shell};

/// Stands for the release's name until that is known, since it is a hash of the whole site.
const UNNAMED: &str = "{{release-id}}";

/// The fonts that the first screen needs. `boot.js` has the same list.
const FIRST_FONTS: [&str; 3] = ["en", "title", "icons"];

const TABLE_COLOUR: &str = "#ebe1cf";

/// Files by their path from the top of the site.
#[derive(Default)]
pub struct Site {
    pub files: BTreeMap<String, Vec<u8>>,
}

/// Where [`Site::save`] puts the site.
pub fn folder() -> PathBuf {
    shell::root().join("dist/web")
}

/// Where the npm script `bundle` reads `quad.js` and writes its results.
fn scratch(name: &str) -> PathBuf {
    shell::root().join("target/web/scripts").join(name)
}

fn minified(name: &str) -> Result<String> {
    Ok(fs::read_to_string(scratch("minified").join(name))?)
}

/// Minifies our scripts and style, and the scripts that come with miniquad and quad-snd.
fn bundle_scripts(crates: &[Package]) -> Result<()> {
    let gl = fs::read_to_string(crates::folder_of(crates, "miniquad")?.join("js/gl.js"))?;
    let audio = fs::read_to_string(crates::folder_of(crates, "quad-snd")?.join("js/audio.js"))?;
    let credit = "//! From miniquad and quad-snd: see late/licences.txt.";
    write(&scratch("quad.js"), [credit, &gl, &audio].join("\n"))?;
    shell::run(&mut npm::script("bundle"))
}

pub fn build() -> Result<Site> {
    let preview_address = preview::address()?;
    let all = catalogues::read()?;
    let (words, crates) = (words::read(&all)?, crates::linked(wasm::TARGET)?);
    npm::install()?;
    bundle_scripts(&crates)?;

    let mut site = Site::default();
    let app = fs::read(wasm::APP.build_small()?)?;
    let wasm_bytes = app.len();
    site.add(&format!("app/{UNNAMED}/merels.wasm"), app);
    site.add(&format!("app/{UNNAMED}/main.js"), minified("main.js")?);
    site.add(&format!("app/{UNNAMED}/quad.js"), minified("quad.js")?);
    site.add(&format!("late/{UNNAMED}/engine.js"), minified("engine.js")?);
    site.add(&format!("late/{UNNAMED}/engine.wasm"), fs::read(wasm::ENGINE.build()?)?);
    site.add(&format!("late/{UNNAMED}/engine-plain.wasm"), fs::read(wasm::PLAIN_ENGINE.build()?)?);
    let puzzles = fs::read(shell::root().join("assets/puzzles.txt"))?;
    site.add(&format!("late/{UNNAMED}/puzzles.txt"), puzzles);
    site.add(&format!("late/{UNNAMED}/net.js"), minified("net.js")?);
    site.add(&format!("late/{UNNAMED}/net.wasm"), fs::read(wasm::NET.build_small()?)?);
    site.add(&format!("late/{UNNAMED}/pictures.wasm"), fs::read(wasm::PICTURES.build()?)?);
    for path in children(&shell::root().join("assets/fonts"))? {
        let Some(name) = name_of(&path).strip_suffix(".woff2") else { continue };
        let folder = if FIRST_FONTS.contains(&name) { "app" } else { "late" };
        site.add(&format!("{folder}/{UNNAMED}/font-{name}.woff2"), fs::read(&path)?);
    }
    let release = json!({
        "id": UNNAMED,
        "wasmBytes": wasm_bytes,
        "lateBytes": site.sizes_in(&format!("late/{UNNAMED}/")),
        "words": words::for_scripts(&words),
    });
    for path in children(&shell::root().join("assets/engine/late"))? {
        site.add(&format!("late/{UNNAMED}/engine/{}", name_of(&path)), fs::read(&path)?);
    }
    for catalogue in all.0.iter().filter(|catalogue| catalogue.code != "en") {
        site.add(&format!("late/{UNNAMED}/words-{}.txt", catalogue.code), all.packed(catalogue));
    }
    site.add("index.html", page(&words, &release, &preview_address)?);
    site.add("late/licences.txt", licences::notice(&crates)?);
    site.add("icon.png", icons::png(32, Shape::Tile)?);
    site.add("late/icons/apple-180.png", icons::png(180, Shape::Square)?);
    let manifest = manifest(&words, &mut site)?;
    site.add("manifest.webmanifest", manifest);

    let kept = json!(site.files.keys().collect::<Vec<_>>());
    let service = minified("service.js")?;
    site.add("sw.js", format!("const RELEASE = \"{UNNAMED}\";\nconst FILES = {kept};\n{service}"));
    // Only chat apps fetch it, so the service worker does not keep it.
    site.add(preview::PATH, preview::picture()?);
    Ok(site.named())
}

fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('"', "&quot;")
}

fn page(words: &Words, release: &Value, preview_address: &str) -> Result<String> {
    // Without scripts the page cannot choose a language, so it gives the message in all of them.
    let (english, others): (Vec<_>, Vec<_>) = words.iter().partition(|(code, _)| *code == "en");
    let no_script = english.into_iter().chain(others).map(|(code, texts)| {
        format!("<p lang=\"{code}\" dir=\"auto\">{}</p>", escaped(&texts["page-no-script"]))
    });
    let parts = [
        ("app-name", escaped(&words["en"]["app-name"])),
        ("app-description", escaped(&words["en"]["app-description"])),
        ("preview", escaped(preview_address)),
        ("no-script", no_script.collect()),
        ("release", release.to_string().replace('<', "\\u003c")),
        ("style", minified("style.css")?),
        ("boot", minified("boot.js")?),
    ];
    let fill = |page: String, (name, part): &(&str, String)| {
        page.replace(&["{{", name, "}}"].concat(), part)
    };
    Ok(parts.iter().fold(fs::read_to_string(shell::root().join("web/src/index.html"))?, fill))
}

/// The web app's manifest. Adds the icons that it names to `site`.
fn manifest(words: &Words, site: &mut Site) -> Result<String> {
    let mut listed = Vec::new();
    let wanted =
        [(192, Shape::Tile, "any"), (512, Shape::Tile, "any"), (512, Shape::Maskable, "maskable")];
    for (size, shape, purpose) in wanted {
        let (src, sizes) = (format!("late/icons/{purpose}-{size}.png"), format!("{size}x{size}"));
        site.add(&src, icons::png(size, shape)?);
        listed.push(json!({ "src": src, "sizes": sizes, "type": "image/png", "purpose": purpose }));
    }
    let names: Value = words.iter().map(|(code, texts)| (code, &*texts["app-name"])).collect();
    let manifest = json!({
        "name": words["en"]["app-name"],
        "name_localized": names,
        "description": words["en"]["app-description"],
        "lang": "en",
        "categories": ["games"],
        "start_url": "./",
        "scope": "./",
        "display": "standalone",
        "background_color": TABLE_COLOUR,
        "theme_color": TABLE_COLOUR,
        "icons": listed,
    });
    Ok(manifest.to_string())
}

impl Site {
    fn add(&mut self, path: &str, content: impl Into<Vec<u8>>) {
        self.files.insert(path.to_owned(), content.into());
    }

    /// Makes the page use these relays.
    pub fn name_relays(&mut self, relays: &str) {
        let tag = format!("<meta name=\"brokers\" content=\"{}\"><title>", escaped(relays));
        let page = String::from_utf8_lossy(&self.files["index.html"]).replacen("<title>", &tag, 1);
        self.add("index.html", page);
    }

    /// The size of each file in `folder`, by its name there.
    fn sizes_in(&self, folder: &str) -> Value {
        let size = |(path, content): (&String, &Vec<u8>)| {
            Some((path.strip_prefix(folder)?.to_owned(), content.len()))
        };
        self.files.iter().filter_map(size).collect()
    }

    /// The site with its release's name filled in.
    fn named(self) -> Site {
        let mut hasher = DefaultHasher::new();
        self.files.hash(&mut hasher);
        let name = format!("{:016x}", hasher.finish());
        let files = self.files.into_iter().map(|(path, content)| {
            let text = String::from_utf8(content).map(|text| text.replace(UNNAMED, &name));
            let content = text.map_or_else(|binary| binary.into_bytes(), String::into_bytes);
            (path.replace(UNNAMED, &name), content)
        });
        Site { files: files.collect() }
    }

    /// Replaces what is in [`folder`] with this site.
    pub fn save(&self) -> Result<()> {
        let folder = emptied(folder())?;
        self.files.iter().try_for_each(|(name, content)| write(&folder.join(name), content))
    }
}

//! Imports run one way: down the layers of the page on the architecture, and in no circle.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

/// Every module of `src` lies in one of these. Each may use only those before it.
const LAYERS: &[&str] = &[
    "json_as",
    "bounded_read",
    "decode",
    "sorting",
    "rules",
    "record",
    "engine",
    "study",
    "adviser",
    "net",
    "game",
    "platform",
    "storage",
    "ui::toolkit",
    "ui::board",
    "ui::wording",
    "ui::sound",
    "ui::table",
    "screens",
    "app",
];

/// These only list modules or start a program. `bin` is a program of its own.
const ROOTS: [&str; 3] = ["", "main", "ui"];

/// What a layer must not use, although it comes before it.
const BARRED: [(&str, &[&str]); 5] = [
    ("net", &["rules", "record", "engine", "study"]),
    ("platform", &["game"]),
    ("ui", &["storage"]),
    ("ui::toolkit", &["rules", "record", "engine", "study", "game"]),
    ("ui::board", &["game"]),
];

/// The modules that each module uses.
type Imports = BTreeMap<String, BTreeSet<String>>;

fn is_within(module: &str, folder: &str) -> bool {
    module.strip_prefix(folder).is_some_and(|rest| rest.is_empty() || rest.starts_with("::"))
}

fn join(module: &str, name: &str) -> String {
    format!("{module}::{name}").trim_start_matches(':').into()
}

fn read_modules(folder: &Path, module: &str, sources: &mut BTreeMap<String, String>) {
    for path in folder.read_dir().unwrap().map(|entry| entry.unwrap().path()) {
        let name = path.file_stem().unwrap().to_str().unwrap();
        let inner = if ["mod", "lib"].contains(&name) { module.into() } else { join(module, name) };
        if path.is_dir() && name != "bin" {
            read_modules(&path, &inner, sources);
        } else if path.extension().is_some_and(|ending| ending == "rs") && name != "tests" {
            sources.insert(inner, std::fs::read_to_string(&path).unwrap());
        }
    }
}

/// The whole path of each item in those top-level statements of `source` that start with `keyword`.
fn paths_after(keyword: &str, module: &str, source: &str) -> Vec<String> {
    let parent = module.rsplit_once("::").map_or("", |(parent, _)| parent);
    let mut paths = Vec::new();
    for rest in source.split(&format!("\n{keyword} ")).skip(1) {
        let statement = rest.split(';').next().unwrap().replace([' ', '\n', '}'], "");
        let (stem, items) = statement.split_once('{').unwrap_or((&statement, ""));
        for path in items.split(',').map(|item| format!("{stem}{item}")) {
            paths.push(match path.split_once("::") {
                Some(("crate", rest)) => rest.into(),
                Some(("super", rest)) => join(parent, rest),
                _ => join(module, path.trim_start_matches("self::")),
            });
        }
    }
    paths
}

/// Reads the crate in `folder`. An item that is re-exported counts for the module that defines it.
fn imports(folder: &str) -> Imports {
    let mut sources = BTreeMap::new();
    read_modules(&Path::new(env!("CARGO_MANIFEST_DIR")).join(folder), "", &mut sources);
    let mut origins = BTreeMap::new();
    for (module, source) in &sources {
        for keyword in ["pub use", "pub(crate) use"] {
            for path in paths_after(keyword, module, source) {
                origins.insert(join(module, path.rsplit(':').next().unwrap()), path);
            }
        }
    }
    let used_by = |(module, source): (&String, &String)| {
        let paths = paths_after("use", module, source);
        let paths = paths.iter().map(|path| origins.get(path).unwrap_or(path));
        let homes = paths.filter_map(|path| sources.keys().rfind(|known| is_within(path, known)));
        (module.clone(), homes.filter(|&home| home != module).cloned().collect())
    };
    sources.iter().map(used_by).collect()
}

#[test]
fn every_module_lies_in_a_layer_and_uses_only_those_before_it() {
    let layer = |module: &str| {
        let layer = LAYERS.iter().position(|layer| is_within(module, layer));
        layer.unwrap_or_else(|| panic!("{module} lies in no layer"))
    };
    let imports = imports("src");
    assert!(imports["screens::play::menu"].contains("game::session"));
    assert!(imports["game::session"].contains("rules::game"));
    for (module, used) in imports.iter().filter(|(module, _)| !ROOTS.contains(&module.as_str())) {
        let own = layer(module);
        for other in used {
            let bars = |(layer, barred): &(&str, &[&str])| {
                is_within(module, layer) && barred.iter().any(|barred| is_within(other, barred))
            };
            assert!(layer(other) <= own && !BARRED.iter().any(bars), "{module} uses {other}");
        }
    }
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    for folder in ["src", "src/bin/merels-engine", "lab/src", "xtask/src"] {
        let mut left = imports(folder);
        // In these two, one type spreads its methods over several files, which then need each other.
        left.retain(|module, _| !is_within(module, "rules") && !is_within(module, "engine"));
        let is_off_any_circle = |left: &Imports, module: &String| {
            left[module].iter().all(|other| !left.contains_key(other))
                || left.values().all(|used| !used.contains(module))
        };
        while let Some(module) = left.keys().find(|module| is_off_any_circle(&left, module)) {
            left.remove(&module.clone());
        }
        assert!(left.is_empty(), "in {folder}, these lie on a circle: {:?}", left.keys());
    }
}

//! The imports of `src` run one way: down the layers of `docs/architecture.md`, and in no circle.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

/// Each may use only those before it.
const LAYERS: [&str; 14] = [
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
    "ui::table",
    "ui::screens",
    "ui::app",
];

/// What a layer must not use, although it comes before it.
const BARRED: [(&str, &[&str]); 4] = [
    ("net", &["rules", "record", "engine", "study"]),
    ("platform", &["game"]),
    ("ui::toolkit", &["rules", "record", "engine", "study", "game", "storage"]),
    ("ui::board", &["game", "storage"]),
];

type Imports = BTreeMap<String, BTreeSet<String>>;

fn is_within(module: &str, folder: &str) -> bool {
    module.strip_prefix(folder).is_some_and(|rest| rest.is_empty() || rest.starts_with("::"))
}

fn read_modules(folder: &Path, module: &str, sources: &mut BTreeMap<String, String>) {
    for path in folder.read_dir().unwrap().map(|entry| entry.unwrap().path()) {
        let name = path.file_stem().unwrap().to_str().unwrap();
        let inner = if name == "mod" { module.into() } else { format!("{module}::{name}") };
        if path.is_dir() {
            read_modules(&path, &inner, sources);
        } else if path.extension().is_some_and(|ending| ending == "rs") && name != "tests" {
            sources.insert(
                inner.trim_start_matches(':').into(),
                std::fs::read_to_string(&path).unwrap(),
            );
        }
    }
}

/// The modules that each file's top-level `use` lines name.
fn imports() -> Imports {
    let mut sources = BTreeMap::new();
    read_modules(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), "", &mut sources);
    let used_by = |(module, source): (&String, &String)| {
        let parent =
            module.rsplit_once("::").map_or(String::new(), |(parent, _)| format!("{parent}::"));
        let mut used = BTreeSet::new();
        for statement in source.split("\nuse ").skip(1).filter_map(|rest| rest.split(';').next()) {
            let statement = statement.replace([' ', '\n', '}'], "");
            let (stem, items) = statement.split_once('{').unwrap_or((&statement, ""));
            for path in items.split(',').map(|item| format!("{stem}{item}")) {
                let from_super = path.strip_prefix("super::").map(|rest| format!("{parent}{rest}"));
                let full = path.strip_prefix("crate::").map(String::from).or(from_super);
                let full = full.unwrap_or(format!("{module}::{path}"));
                used.extend(sources.keys().rfind(|known| is_within(&full, known)).cloned());
            }
        }
        used.remove(module);
        (module.clone(), used)
    };
    sources.iter().map(used_by).collect()
}

#[test]
fn each_layer_uses_only_those_before_it() {
    let layer = |module: &str| LAYERS.iter().position(|layer| is_within(module, layer));
    let imports = imports();
    assert!(imports["ui::screens::menu"].contains("game::session"));
    for (module, used) in &imports {
        for other in used {
            let looks_ahead =
                layer(module).zip(layer(other)).is_some_and(|(own, other)| other > own);
            let bars = |(layer, barred): &(&str, &[&str])| {
                is_within(module, layer) && barred.iter().any(|b| is_within(other, b))
            };
            assert!(!looks_ahead && !BARRED.iter().any(bars), "{module} uses {other}");
        }
    }
}

#[test]
fn no_files_of_the_app_import_each_other_in_a_circle() {
    let mut left = imports();
    left.retain(|module, _| {
        ["game", "storage", "ui"].iter().any(|folder| is_within(module, folder))
    });
    while let Some(leaf) =
        left.iter().find(|(_, used)| used.iter().all(|other| !left.contains_key(other)))
    {
        left.remove(&leaf.0.clone());
    }
    assert!(left.is_empty(), "these lie on a circle or lead to one: {:?}", left.keys());
}

//! Checks that the Java and the Rust halves fit each other.

use std::collections::BTreeSet;

use anyhow::{Result, ensure};
use goblin::elf::Elf;

use crate::android::apk::Apk;
use crate::android::app::scratch;
use crate::android::inputs;
use crate::android::tools::Tools;
use crate::{files, shell};

/// The class of the object that Rust calls.
const BRIDGE: &str = "org/merels/app/Bridge";

/// The library names each of its Java methods with this, as in `Bridge#copy(Ljava/lang/String;)V`.
const CALL_MARK: &str = "Bridge#";

pub struct Method {
    class: String,
    name: String,
    signature: String,
    access: String,
}

/// The methods of the package's Java classes.
pub fn methods(apk: &Apk, tools: &Tools) -> Result<Vec<Method>> {
    let dex = scratch("check/classes.dex");
    files::write(&dex, apk.read("classes.dex")?)?;
    // dexdump verifies the file's checksum and structure as it opens it.
    let dump = shell::output(tools.command("dexdump").arg(dex))?;
    let lines: Vec<&str> = dump.lines().collect();
    let value = |line: &str| Some(line.split_once(": ")?.1.trim_matches('\'').to_owned());
    let method = |lines: &[&str]| {
        Some(Method {
            class: lines[0].split_once("(in L")?.1.strip_suffix(";)")?.to_owned(),
            name: value(lines[1])?,
            signature: value(lines[2]).filter(|signature| signature.starts_with('('))?,
            access: value(lines[3])?,
        })
    };
    Ok(lines.windows(4).filter_map(method).collect())
}

pub fn classes(methods: &[Method], activity: &str) -> Result<String> {
    let classes: BTreeSet<&String> = methods.iter().map(|method| &method.class).collect();
    ensure!(classes.contains(&activity.replace('.', "/")), "the dex has no {activity}");
    for class in &classes {
        ensure!(!class.starts_with("android/"), "the dex has the framework's {class}");
    }
    Ok(format!("{} in the dex, with {activity}", classes.len()))
}

pub fn native_methods(methods: &[Method], library: &Elf) -> Result<String> {
    let export_name = |method: &Method| {
        let path = format!("{}/{}", method.class, method.name);
        format!("Java_{}", path.replace('_', "_1").replace('/', "_").replace('$', "_00024"))
    };
    let natives = methods.iter().filter(|method| method.access.contains("NATIVE"));
    let declared: BTreeSet<String> = natives.map(export_name).collect();
    let defined = library.dynsyms.iter().filter(|symbol| !symbol.is_import());
    let names = defined.filter_map(|symbol| library.dynstrtab.get_at(symbol.st_name));
    let mut exported: BTreeSet<String> = names.map(String::from).collect();
    ensure!(exported.contains("JNI_OnLoad"), "the library does not export JNI_OnLoad");
    exported.retain(|name| name.starts_with("Java_"));
    let missing: Vec<_> = declared.difference(&exported).collect();
    ensure!(missing.is_empty(), "the library does not export {missing:?}");
    let unused: Vec<_> = exported.difference(&declared).collect();
    ensure!(unused.is_empty(), "the dex does not declare {unused:?}");
    ensure!(!declared.is_empty(), "no native method was found");
    Ok(format!("{} native methods, each with its export", declared.len()))
}

pub fn called_methods(methods: &[Method], library: &[u8]) -> Result<String> {
    let library = String::from_utf8_lossy(library);
    let ours: BTreeSet<&str> =
        library.split(CALL_MARK).skip(1).filter_map(leading_method).collect();
    let backend = fs_err::read_to_string(inputs::miniquad_folder()?.join("src/native/android.rs"))?;
    let miniquads = calls_of_miniquad(&backend);
    ensure!(!ours.is_empty() && !miniquads.is_empty(), "the calls could not be found");

    let mut methods = Vec::from_iter(methods);
    methods.retain(|method| method.class == BRIDGE && !method.access.contains("STATIC"));
    for call in ours.iter().copied().chain(miniquads.iter().map(String::as_str)) {
        let exists = methods.iter().any(|m| call.strip_prefix(&m.name) == Some(&m.signature));
        ensure!(exists, "{BRIDGE} has no {call}");
    }
    let (ours, miniquads) = (ours.len(), miniquads.len());
    Ok(format!("{ours} methods that the game calls, {miniquads} that miniquad does"))
}

/// The name and signature at the start of `text`. Rust's strings have no terminator.
fn leading_method(text: &str) -> Option<&str> {
    let result = text[text.find(')')? + 1..].trim_start_matches('[');
    let length = if result.starts_with('L') { result.find(';')? + 1 } else { 1 };
    text.get(..text.len() - result.len() + length)
}

/// Finds `ACTIVITY, "name", "signature"` in miniquad's source.
fn calls_of_miniquad(source: &str) -> BTreeSet<String> {
    let source: String = source.split_whitespace().collect();
    let call = |after: &str| {
        let (name, rest) = after.split_once("\",\"")?;
        Some(format!("{name}{}", rest.split_once('"')?.0))
    };
    source.split("ACTIVITY,\"").skip(1).filter_map(call).collect()
}

#[cfg(test)]
mod tests {
    use super::leading_method;

    #[test]
    fn a_method_ends_with_its_result_type() {
        assert_eq!(leading_method("paste()Vnext text"), Some("paste()V"));
        assert_eq!(leading_method("names(I)[Lx/Y;Lz;"), Some("names(I)[Lx/Y;"));
        assert_eq!(leading_method("cut(I)"), None);
    }
}

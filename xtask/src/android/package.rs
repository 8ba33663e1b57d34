//! Putting the APKs together.

use std::env;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::Result;
use fs_err as fs;
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use super::app::{MIN_API, PACKAGE_ID, TARGET_API, apk_path, apk_path_for, scratch, source};
use super::signing::Key;
use super::tools::Tools;
use super::{abi, app_links, inputs, library};
use crate::files::{emptied, files_below, write};
use crate::{crates, shell};

pub fn build(arguments: &[String]) -> Result<()> {
    let abis = abi::named(arguments)?;
    let tools = Tools::find()?;
    let key = Key::find()?;
    let inputs = inputs::generate()?;
    let version = crates::version()?;
    let folder = emptied(scratch("package"))?;

    let classes = compile_java(&tools, &inputs)?;
    let dex = make_dex(&tools, &classes, &folder)?;
    let resources = compile_resources(&tools, &inputs, &folder)?;
    abis.iter().copied().try_for_each(library::build)?;

    // An earlier build's package must not pass for this one's.
    for path in abi::ALL.map(apk_path_for).iter().filter(|path| path.exists()) {
        fs::remove_file(path)?;
    }
    let singles = abis.iter().map(|&abi| (apk_path_for(abi), vec![abi]));
    for (path, abis) in singles.chain([(apk_path(), abis.clone())]) {
        let [linked, unaligned, aligned, signed] = ["linked", "unaligned", "aligned", "signed"]
            .map(|step| folder.join(step).with_extension("apk"));
        let code = inputs::version_code(&version, &abis)?;
        link_resources(&tools, &inputs, &resources, (&version.to_string(), code), &linked)?;
        let libraries = abis.iter().map(|&abi| (abi.library_entry(), library::path(abi)));
        add_code(&linked, libraries.chain([("classes.dex".into(), dex.clone())]), &unaligned)?;
        shell::run(tools.command("zipalign").args(["-f", "4"]).args([&unaligned, &aligned]))?;
        key.sign(&tools, &aligned, &signed)?;
        let bytes = fs::read(signed)?;
        write(&path, &bytes)?;
        println!("Built {} ({} bytes, version code {code})", path.display(), bytes.len());
    }
    let statement = apk_path().with_file_name("assetlinks.json");
    write(&statement, app_links::statement(&tools, &apk_path())?)?;
    println!("They are signed with {key}, which {} names", statement.display());
    Ok(())
}

/// Returns the folder of class files.
fn compile_java(tools: &Tools, inputs: &Path) -> Result<PathBuf> {
    let javac = |framework: &[PathBuf], output: &Path| -> Result<Command> {
        let mut javac = Command::new("javac");
        javac.args(["-source", "8", "-target", "8", "-encoding", "UTF-8", "-Xlint:-options"]);
        javac.arg("-bootclasspath").arg(env::join_paths(framework)?).arg("-d").arg(output);
        Ok(javac)
    };
    let mut framework = vec![tools.classes()];
    let mut lints: &[&str] = &[];
    if let Tools::Debian { .. } = tools {
        let newer_api = emptied(scratch("newer-api"))?;
        shell::run(
            javac(&framework, &newer_api)?.args(files_below(&source("newer-api"), "java")?),
        )?;
        framework.insert(0, newer_api);
        // Warnings are errors only with Debian's tools, since other SDKs bring warnings of their own.
        lints = &["-Xlint:all", "-Werror"];
    }
    let classes = emptied(scratch("classes"))?;
    let mut compile = javac(&framework, &classes)?;
    compile.args(lints).args(files_below(&source("java"), "java")?);
    shell::run(compile.args(files_below(&inputs.join("java"), "java")?))?;
    Ok(classes)
}

fn make_dex(tools: &Tools, classes: &Path, folder: &Path) -> Result<PathBuf> {
    let dex = folder.join("classes.dex");
    match tools {
        Tools::Google { platform, .. } => {
            let mut d8 = tools.command("d8");
            d8.args(["--release", "--min-api", &MIN_API.to_string(), "--lib"]).arg(platform);
            shell::run(d8.arg("--output").arg(folder).args(files_below(classes, "class")?))?;
        }
        Tools::Debian { share } => {
            let mut dx = Command::new("java");
            dx.arg("-cp").arg(share.join("java/com.android.dx.jar"));
            dx.args(["com.android.dx.command.Main", "--dex"]);
            dx.arg(format!("--min-sdk-version={MIN_API}"));
            shell::run(dx.arg(format!("--output={}", dex.display())).arg(classes))?;
        }
    }
    Ok(dex)
}

/// Returns the archives of compiled resources.
fn compile_resources(tools: &Tools, inputs: &Path, folder: &Path) -> Result<[PathBuf; 2]> {
    let archives = ["written.zip", "generated.zip"].map(|name| folder.join(name));
    for (archive, resources) in archives.iter().zip([source("res"), inputs.join("res")]) {
        let mut compile = tools.command("aapt2");
        shell::run(compile.args(["compile", "--dir"]).arg(resources).arg("-o").arg(archive))?;
    }
    Ok(archives)
}

/// Makes a package that has everything but code.
fn link_resources(
    tools: &Tools,
    inputs: &Path,
    resources: &[PathBuf],
    (version_name, version_code): (&str, u32),
    apk: &Path,
) -> Result<()> {
    // Gradle sets the id itself, and refuses a manifest that has it.
    let with_id = format!("<manifest package=\"{PACKAGE_ID}\"");
    let text =
        fs::read_to_string(inputs.join("AndroidManifest.xml"))?.replacen("<manifest", &with_id, 1);
    let manifest = apk.with_file_name("AndroidManifest.xml");
    write(&manifest, text)?;

    let mut link = tools.command("aapt2");
    link.args(["link", "-0", "arsc", "--manifest"]).arg(manifest);
    link.args(["--min-sdk-version", &MIN_API.to_string()]);
    link.args(["--target-sdk-version", &TARGET_API.to_string()]);
    link.args(["--version-name", version_name, "--version-code", &version_code.to_string()]);
    link.arg("-I").arg(tools.resources()).arg("-A").arg(inputs.join("assets")).arg("-o").arg(apk);
    shell::run(link.args(resources))
}

/// Copies a package, and adds files by name. Uncompressed, a library would exceed the size limit.
fn add_code(from: &Path, files: impl Iterator<Item = (String, PathBuf)>, to: &Path) -> Result<()> {
    let mut resources = ZipArchive::new(fs::File::open(from)?)?;
    let mut zip = ZipWriter::new(fs::File::create(to)?);
    // Appending in place would leave aapt2's headers at odds with the new directory.
    for index in 0..resources.len() {
        zip.raw_copy_file(resources.by_index_raw(index)?)?;
    }
    for (name, path) in files {
        zip.start_file(name, SimpleFileOptions::default())?;
        zip.write_all(&fs::read(path)?)?;
    }
    zip.finish()?;
    Ok(())
}

//! Putting the APK together.

use std::env;
use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::Result;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipArchive, ZipWriter};

use super::signing::Key;
use super::tools::Tools;
use super::{
    LIBRARY_ENTRY, MIN_API, PACKAGE_ID, TARGET_API, apk_path, emptied, files_below, inputs,
    library, no_arguments, read_text, scratch, source, write,
};
use crate::shell;

pub fn build(arguments: &[String]) -> Result<()> {
    no_arguments(arguments)?;
    let tools = Tools::find()?;
    let key = Key::find()?;
    let inputs = inputs::generate()?;
    let folder = emptied(scratch("package"))?;

    let classes = compile_java(&tools, &inputs)?;
    let dex = make_dex(&tools, &classes, &folder)?;
    let resources = link_resources(&tools, &inputs, &folder)?;
    let unaligned = folder.join("unaligned.apk");
    add_code(&resources, &dex, &library::build()?, &unaligned)?;

    let aligned = folder.join("aligned.apk");
    shell::run(tools.command("zipalign").arg("4").args([&unaligned, &aligned]))?;
    let signed = folder.join("signed.apk");
    key.sign(&tools, &aligned, &signed)?;
    let bytes = fs::read(signed)?;
    write(&apk_path(), &bytes)?;
    println!("Built {} ({} bytes), signed with {key}", apk_path().display(), bytes.len());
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
        // Only here, since other SDKs and JDKs bring warnings of their own.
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

/// Returns a package that has everything but code.
fn link_resources(tools: &Tools, inputs: &Path, folder: &Path) -> Result<PathBuf> {
    // Gradle sets the id itself, and refuses a manifest that has it.
    let with_id = format!("<manifest package=\"{PACKAGE_ID}\"");
    let manifest = read_text(&source("AndroidManifest.xml"))?.replacen("<manifest", &with_id, 1);
    write(&folder.join("AndroidManifest.xml"), manifest)?;

    let apk = folder.join("resources.apk");
    let (version_name, version_code) = inputs::version()?;
    let mut link = tools.command("aapt2");
    link.args(["link", "-0", "arsc", "--manifest"]).arg(folder.join("AndroidManifest.xml"));
    link.args(["--min-sdk-version", &MIN_API.to_string()]);
    link.args(["--target-sdk-version", &TARGET_API.to_string()]);
    link.args(["--version-name", &version_name, "--version-code", &version_code.to_string()]);
    link.arg("-I").arg(tools.resources()).arg("-A").arg(inputs.join("assets")).arg("-o").arg(&apk);
    for (name, resources) in [("written.zip", source("res")), ("generated.zip", inputs.join("res"))]
    {
        let mut compile = tools.command("aapt2");
        shell::run(
            compile.args(["compile", "--dir"]).arg(resources).arg("-o").arg(folder.join(name)),
        )?;
        link.arg(folder.join(name));
    }
    shell::run(&mut link)?;
    Ok(apk)
}

fn add_code(resources: &Path, dex: &Path, library: &Path, apk: &Path) -> Result<()> {
    let mut archive = ZipWriter::new(File::create(apk)?);
    let mut resources = ZipArchive::new(File::open(resources)?)?;
    for index in 0..resources.len() {
        archive.raw_copy_file(resources.by_index_raw(index)?)?;
    }
    // Stored, the library alone would take nearly all of the package's 4 MB.
    let deflated = SimpleFileOptions::default().compression_method(CompressionMethod::Deflated);
    for (name, file) in [("classes.dex", dex), (LIBRARY_ENTRY, library)] {
        archive.start_file(name, deflated)?;
        archive.write_all(&fs::read(file)?)?;
    }
    archive.finish()?;
    Ok(())
}

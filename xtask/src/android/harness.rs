//! Running the package's library and activity in an arm64 JVM under qemu.
//!
//! `android/harness` stands in for Android, and plays the scenarios.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Instant;
use std::{env, io};

use anyhow::{Context, Result, ensure};

use super::browser_friend::BrowserFriend;
use super::check::Package;
use super::debian::{self, Bundle};
use super::library::SYSTEM_LIBRARIES;
use super::tools::Tools;
use super::{LIBRARY_ENTRY, apk_path, emptied, files_below, no_arguments, scratch, source, write};
use crate::shell;

const ARM64_SYSTEM: Bundle = Bundle {
    name: "arm64-1",
    architecture: "arm64",
    releases: &["bookworm"],
    packages: &[
        "openjdk-17-jre-headless",
        "libegl1",
        "libegl-mesa0",
        "libgles2",
        "libgl1-mesa-dri",
    ],
    with_dependencies: true,
};

/// Each is one life of the process, and finds the files that the one before left.
const SCENARIOS: [&str; 3] = ["FirstLife", "SecondLife", "ThirdLife"];

/// Ends a hung run. The scenarios' own waits fail sooner, with a better message.
const SECONDS_PER_SCENARIO: &str = "1800";

pub fn run(arguments: &[String]) -> Result<()> {
    no_arguments(arguments)?;
    let package = Package::open(&apk_path())?;
    ensure!(
        scratch("classes").exists(),
        "the app's classes are missing: run `cargo xtask android`"
    );
    ensure!(debian::is_this_system(), "the harness runs only on Debian");
    let tools = Tools::debian()?;
    debian::install(&["qemu-user", "gcc-aarch64-linux-gnu", "libc6-dev-arm64-cross"])?;
    let system = ARM64_SYSTEM.unpacked()?;

    let folder = emptied(scratch("harness"))?;
    write(&folder.join("lib/libmerels.so"), &package.entry(LIBRARY_ENTRY)?.bytes)?;
    compile_libraries(&system, &folder.join("lib"))?;
    let class_path = compile_classes(&tools, &folder)?;
    let frames = emptied(folder.join("frames"))?;
    // The package points to this file with an absolute link, which qemu does not redirect.
    let jvm = system.join("usr/lib/jvm/java-17-openjdk-arm64");
    if !jvm.join("lib/jvm.cfg").exists() {
        fs::remove_file(jvm.join("lib/jvm.cfg")).ok();
        fs::copy(system.join("etc/java-17-openjdk/jvm-arm64.cfg"), jvm.join("lib/jvm.cfg"))?;
    }

    let friend = BrowserFriend::start()?;
    // In this machine's own JVM, since a handshake under qemu outlasts the broker's patience.
    let mut tls_check = Command::new("java");
    tls_check.arg("-cp").arg(env::join_paths(&class_path)?).arg("org.merels.app.TlsCheck");
    shell::run(tls_check.args([&friend.authority, &friend.secure_port]))?;

    let outcome = SCENARIOS.into_iter().try_for_each(|scenario| {
        let started = Instant::now();
        let mut java = emulated(&system, &folder, &jvm.join("bin/java"));
        java.args(["-Xint", "-Xmx96m", "-XX:+UseSerialGC", "-XX:-UsePerfData", "-Xcheck:jni"]);
        // -Xcheck:jni only warns of some faults. They are found in this log.
        java.args(["-XX:+UnlockDiagnosticVMOptions", "-XX:+LogVMOutput", "-XX:LogFile=jvm.log"]);
        java.arg(format!("-Dlocales={}", shell::root().join("assets/locales").display()));
        java.args(["-Dfile.encoding=UTF-8", "-cp"]).arg(env::join_paths(&class_path)?);
        let status = java.arg(format!("harness.{scenario}")).arg(&friend.invitation).status()?;
        ensure!(status.success(), "{scenario} failed ({status})");
        let log = fs::read_to_string(folder.join("jvm.log"))?;
        ensure!(!log.contains("WARNING"), "the JVM found a misuse of JNI in {scenario}");
        println!("{scenario} took {} s", started.elapsed().as_secs());
        Ok(())
    });
    files_below(&frames, "ppm")?.iter().try_for_each(|frame| convert_to_png(frame))?;
    println!("The frames are in {}", frames.display());
    outcome
}

fn compile_libraries(system: &Path, output: &Path) -> Result<()> {
    let jni_headers = java_home()?.join("include");
    for name in SYSTEM_LIBRARIES.into_iter().chain(["EGL", "loader"]) {
        let mut gcc = Command::new("aarch64-linux-gnu-gcc");
        gcc.args(["-std=gnu17", "-O2", "-shared", "-fPIC", "-Wall", "-Wextra", "-Werror"]);
        gcc.arg("-Wno-unused-parameter").arg("-I").arg(&jni_headers);
        gcc.arg("-I").arg(jni_headers.join("linux"));
        let code = source(&format!("harness/native/{name}.c"));
        // The rest are glibc's own, under Android's names.
        gcc.args(["-x", "c"]).arg(if code.exists() { code } else { "/dev/null".into() });
        gcc.args(["-x", "none", "-Wl,--no-as-needed", "-lm"]);
        if name == "EGL" {
            gcc.arg(system.join("usr/lib/aarch64-linux-gnu/libEGL.so.1"));
        }
        let file = format!("lib{name}.so");
        shell::run(gcc.arg(format!("-Wl,-soname,{file}")).arg("-o").arg(output.join(file)))?;
    }
    Ok(())
}

fn java_home() -> Result<PathBuf> {
    let path = env::var_os("PATH").unwrap_or_default();
    let javac = env::split_paths(&path).find_map(|folder| folder.join("javac").canonicalize().ok());
    let home = javac.as_deref().and_then(|javac| javac.ancestors().nth(2));
    Ok(home.context("javac is not on PATH")?.to_owned())
}

/// Returns the class path. The framework's own classes come last and throw from every method, so
/// a call that the harness does not know fails.
fn compile_classes(tools: &Tools, folder: &Path) -> Result<[PathBuf; 3]> {
    let class_path = [folder.join("classes"), scratch("classes"), tools.classes()];
    let mut javac = Command::new("javac");
    javac.args(["--release", "17", "-encoding", "UTF-8", "-Xlint:all,-path", "-Werror"]);
    // Linking these at run time would take many seconds under qemu.
    javac.args(["-XDstringConcat=inline", "-d"]).arg(&class_path[0]);
    javac.arg("-cp").arg(env::join_paths(&class_path[1..])?);
    shell::run(javac.args(files_below(&source("harness"), "java")?))?;
    Ok(class_path)
}

fn emulated(system: &Path, folder: &Path, program: &Path) -> Command {
    let libraries = system.join("usr/lib/aarch64-linux-gnu");
    let search = [folder.join("lib"), libraries.clone(), system.join("lib/aarch64-linux-gnu")];
    let search = search.map(|path| path.display().to_string()).join(":");
    let vendors = system.join("usr/share/glvnd/egl_vendor.d");
    let mut qemu = Command::new("timeout");
    qemu.args(["--foreground", "--signal=KILL", SECONDS_PER_SCENARIO, "qemu-aarch64"]);
    // qemu's default CPU has pointer authentication, which is very slow to emulate.
    qemu.args(["-cpu", "cortex-a72", "-L"]).arg(system).current_dir(folder);
    for setting in [
        format!("LD_LIBRARY_PATH={search}"),
        format!("LIBGL_DRIVERS_PATH={}", libraries.join("dri").display()),
        format!("__EGL_VENDOR_LIBRARY_DIRS={}", vendors.display()),
        format!("MESA_SHADER_CACHE_DIR={}", folder.join("shaders").display()),
        "LIBGL_ALWAYS_SOFTWARE=1".to_owned(),
        "GALLIUM_DRIVER=llvmpipe".to_owned(),
        "LP_NUM_THREADS=0".to_owned(),
    ] {
        qemu.args(["-E", &setting]);
    }
    qemu.arg(program);
    qemu
}

fn convert_to_png(frame: &Path) -> Result<()> {
    let bytes = fs::read(frame)?;
    let header = bytes.split(|&byte| byte == b'\n').next().unwrap_or_default();
    let text = String::from_utf8_lossy(header);
    let numbers: Vec<u32> = text.split(' ').flat_map(str::parse).collect();
    let [width, height, _] = numbers[..] else { anyhow::bail!("{} is damaged", frame.display()) };
    let file = io::BufWriter::new(File::create(frame.with_extension("png"))?);
    let mut encoder = png::Encoder::new(file, width, height);
    encoder.set_color(png::ColorType::Rgb);
    encoder.write_header()?.write_image_data(&bytes[header.len() + 1..])?;
    Ok(fs::remove_file(frame)?)
}

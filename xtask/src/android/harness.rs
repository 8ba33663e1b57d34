//! Running the package's activity and libraries: x86-64 in this machine's JVM, and arm64 in one
//! under qemu.
//!
//! `android/harness` stands in for Android, and plays the scenarios.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Instant;
use std::{env, io};

use anyhow::{Context, Result, ensure};
use fs_err::{self as fs, File};

use super::abi::{ARM64, Abi, X86_64};
use super::apk::Apk;
use super::app::{apk_path, scratch, source};
use super::browser_friend::BrowserFriend;
use super::debian::{self, Bundle};
use super::library::SYSTEM_LIBRARIES;
use super::tools::Tools;
use crate::files::{emptied, files_below, write};
use crate::shell;
use crate::task::no_arguments;

const ARM64_SYSTEM: Bundle = Bundle {
    architecture: "arm64",
    release: "bookworm",
    packages: &[
        "openjdk-17-jre-headless",
        "libegl1",
        "libegl-mesa0",
        "libgles2",
        "libgl1-mesa-dri",
    ],
};

/// Each scenario is one run of the process, and finds the files that the one before it left.
const SCENARIOS: [&str; 6] =
    ["FirstLife", "SecondLife", "ThirdLife", "FourthLife", "LargeBackup", "RefusedShader"];

/// Emulation is slow, so it only shows that the game starts, draws, plays sound and finds a move.
const EMULATED_SCENARIOS: [&str; 1] = ["ShortLife"];

/// Ends a hung run. The scenarios' own waits fail sooner, with a better message.
const SECONDS_PER_SCENARIO: &str = "1800";

pub fn run(arguments: &[String]) -> Result<()> {
    no_arguments(arguments)?;
    let package = Apk::open(&apk_path())?;
    ensure!(
        scratch("classes").exists(),
        "the app's classes are missing: run `cargo xtask android`"
    );
    ensure!(
        debian::is_this_system() && cfg!(target_arch = "x86_64"),
        "the harness runs only on Debian for x86-64"
    );
    let abis = package.abis();
    let [has_x86_64, has_arm64] = [X86_64, ARM64].map(|abi| abis.contains(&abi));
    ensure!(has_x86_64 || has_arm64, "the package has neither x86_64 nor arm64-v8a to run");
    let folder = emptied(scratch("harness"))?;
    let class_path = compile_classes(&Tools::debian()?, &folder)?;

    if has_x86_64 {
        let machine = Machine::this(&folder)?;
        let friend = BrowserFriend::start()?;
        let mut tls_check = Command::new("java");
        tls_check.arg("-cp").arg(env::join_paths(&class_path)?).arg("org.merels.app.TlsCheck");
        shell::run(tls_check.args([&friend.authority, &friend.secure_port]))?;
        machine.play(&package, &class_path, &SCENARIOS, &[&friend.invitation, &friend.relay])?;
    }
    if has_arm64 {
        Machine::emulated(&folder)?.play(&package, &class_path, &EMULATED_SCENARIOS, &[])?;
    }
    Ok(())
}

/// A system with a JVM and Mesa, for one architecture.
struct Machine {
    abi: Abi,
    /// The name of its folders of libraries, which also starts its compiler's.
    triple: &'static str,
    root: PathBuf,
    java: PathBuf,
    /// Where the scenarios run.
    folder: PathBuf,
}

impl Machine {
    fn this(harness: &Path) -> Result<Machine> {
        debian::install(&["gcc", "libegl1", "libegl-mesa0", "libgles2", "libgl1-mesa-dri"])?;
        let (java, folder) = (java_home()?.join("bin/java"), harness.join(X86_64.name));
        Ok(Machine { abi: X86_64, triple: "x86_64-linux-gnu", root: "/".into(), java, folder })
    }

    fn emulated(harness: &Path) -> Result<Machine> {
        debian::install(&["qemu-user", "gcc-aarch64-linux-gnu", "libc6-dev-arm64-cross"])?;
        let root = debian::unpacked("arm64-1", |into| ARM64_SYSTEM.download(into))?;
        // The package points to this file with an absolute link, which qemu does not redirect.
        let jvm = root.join("usr/lib/jvm/java-17-openjdk-arm64");
        if !jvm.join("lib/jvm.cfg").exists() {
            fs::remove_file(jvm.join("lib/jvm.cfg")).ok();
            fs::copy(root.join("etc/java-17-openjdk/jvm-arm64.cfg"), jvm.join("lib/jvm.cfg"))?;
        }
        let (java, folder) = (jvm.join("bin/java"), harness.join(ARM64.name));
        Ok(Machine { abi: ARM64, triple: "aarch64-linux-gnu", root, java, folder })
    }

    fn libraries(&self) -> PathBuf {
        self.root.join("usr/lib").join(self.triple)
    }

    fn play(
        &self,
        package: &Apk,
        class_path: &[PathBuf],
        scenarios: &[&str],
        arguments: &[&str],
    ) -> Result<()> {
        let library = package.read(&self.abi.library_entry())?;
        write(&self.folder.join("lib/libmerels.so"), library)?;
        self.compile_stand_ins()?;
        emptied(self.folder.join("cache"))?;
        let frames = emptied(self.folder.join("frames"))?;
        let outcome = scenarios.iter().try_for_each(|scenario| {
            let started = Instant::now();
            let mut java = self.java();
            java.args(["-Xint", "-Xmx96m", "-XX:+UseSerialGC", "-XX:-UsePerfData", "-Xcheck:jni"]);
            // -Xcheck:jni only warns of some faults. They are found in this log.
            java.args([
                "-XX:+UnlockDiagnosticVMOptions",
                "-XX:+LogVMOutput",
                "-XX:LogFile=jvm.log",
            ]);
            java.arg(format!("-Dlocales={}", shell::root().join("assets/locales").display()));
            java.args(["-Dfile.encoding=UTF-8", "-cp"]).arg(env::join_paths(class_path)?);
            let status = java.arg(format!("harness.{scenario}")).args(arguments).status()?;
            ensure!(status.success(), "{scenario} failed ({status})");
            let log = fs::read_to_string(self.folder.join("jvm.log"))?;
            ensure!(!log.contains("WARNING"), "the JVM found a misuse of JNI in {scenario}");
            println!("{scenario} took {} s on {}", started.elapsed().as_secs(), self.abi.name);
            Ok(())
        });
        files_below(&frames, "ppm")?.iter().try_for_each(|frame| convert_to_png(frame))?;
        println!("The frames are in {}", frames.display());
        outcome
    }

    fn compile_stand_ins(&self) -> Result<()> {
        let jni_headers = java_home()?.join("include");
        for name in SYSTEM_LIBRARIES.into_iter().chain(["EGL", "loader"]) {
            let mut gcc = Command::new(format!("{}-gcc", self.triple));
            gcc.args(["-std=gnu17", "-O2", "-shared", "-fPIC", "-Wall", "-Wextra", "-Werror"]);
            gcc.arg("-Wno-unused-parameter").arg("-I").arg(&jni_headers);
            gcc.arg("-I").arg(jni_headers.join("linux"));
            let code = source(&format!("harness/native/{name}.c"));
            // A library without a source file is empty, and glibc supplies its functions.
            gcc.args(["-x", "c"]).arg(if code.exists() { code } else { "/dev/null".into() });
            gcc.args(["-x", "none", "-Wl,--no-as-needed", "-lm"]);
            if name == "EGL" {
                gcc.arg(self.libraries().join("libEGL.so.1"));
            }
            let file = format!("lib{name}.so");
            gcc.arg(format!("-Wl,-soname,{file}"));
            shell::run(gcc.arg("-o").arg(self.folder.join("lib").join(file)))?;
        }
        Ok(())
    }

    fn java(&self) -> Command {
        let search =
            [self.folder.join("lib"), self.libraries(), self.root.join("lib").join(self.triple)];
        let search = search.map(|path| path.display().to_string()).join(":");
        let vendors = self.root.join("usr/share/glvnd/egl_vendor.d");
        let settings = [
            format!("LD_LIBRARY_PATH={search}"),
            format!("LIBGL_DRIVERS_PATH={}", self.libraries().join("dri").display()),
            format!("__EGL_VENDOR_LIBRARY_DIRS={}", vendors.display()),
            format!("MESA_SHADER_CACHE_DIR={}", self.folder.join("shaders").display()),
            "LIBGL_ALWAYS_SOFTWARE=1".to_owned(),
            "GALLIUM_DRIVER=llvmpipe".to_owned(),
            "LP_NUM_THREADS=0".to_owned(),
        ];
        let mut java = Command::new("timeout");
        java.args(["--foreground", "--signal=KILL", SECONDS_PER_SCENARIO])
            .current_dir(&self.folder);
        if self.abi == ARM64 {
            // qemu's default CPU has pointer authentication, which is very slow to emulate.
            java.args(["qemu-aarch64", "-cpu", "cortex-a72", "-L"]).arg(&self.root);
            java.args(settings.iter().flat_map(|setting| ["-E", setting]));
        } else {
            java.arg("env").args(settings);
        }
        java.arg(&self.java);
        java
    }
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
    // Linking string concatenation at run time would take many seconds under qemu.
    javac.args(["-XDstringConcat=inline", "-d"]).arg(&class_path[0]);
    javac.arg("-cp").arg(env::join_paths(&class_path[1..])?);
    shell::run(javac.args(files_below(&source("harness"), "java")?))?;
    Ok(class_path)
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

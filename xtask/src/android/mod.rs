//! The Android package: building it, checking it and running it without a device.

mod abi;
mod apk;
mod app;
mod app_links;
mod browser_friend;
mod check;
mod debian;
mod emulator;
mod harness;
mod inputs;
mod library;
mod package;
mod signing;
mod tools;

use crate::task::Task;

pub const TASKS: &[Task] = &[
    Task {
        name: "android",
        help: "[ABI...] Build and sign dist/merels.apk, and an APK for each architecture",
        run: package::build,
    },
    Task {
        name: "android-check",
        help: "[APK] Check the packages without running them",
        run: check::run,
    },
    Task {
        name: "android-run",
        help: "Play the package on stand-ins for Android, saving frames",
        run: harness::run,
    },
    Task {
        name: "android-emulator",
        help: "[APK] Install the package through adb, and play a game",
        run: emulator::run,
    },
    Task { name: "android-clippy", help: "[ABI...] Run clippy for Android", run: library::clippy },
    Task {
        name: "android-inputs",
        help: "Generate the files that the Gradle build needs",
        run: inputs::run,
    },
];

//! The desktop's language, theme and accessibility settings, where a command tells them.

use std::process::{Command, Stdio};

use crate::platform::Preferences;

/// What the command printed, or nothing if it is absent.
fn ask(program: &str, arguments: &[&str]) -> String {
    let mut command = Command::new(program);
    command.args(arguments).stdin(Stdio::null());
    let output = command.output().map(|output| output.stdout).unwrap_or_default();
    String::from_utf8_lossy(&output).trim().to_owned()
}

pub fn read() -> Preferences {
    Preferences { languages: sys_locale::get_locales().collect(), ..appearance() }
}

fn appearance() -> Preferences {
    if cfg!(target_os = "macos") {
        let access = |key| ask("defaults", &["read", "com.apple.universalaccess", key]) == "1";
        Preferences {
            dark: ask("defaults", &["read", "-g", "AppleInterfaceStyle"]) == "Dark",
            high_contrast: access("increaseContrast"),
            reduced_motion: access("reduceMotion"),
            ..Preferences::default()
        }
    } else if cfg!(windows) {
        let key = r"HKCU\Software\Microsoft\Windows\CurrentVersion\Themes\Personalize";
        let dark = ask("reg", &["query", key, "/v", "AppsUseLightTheme"]).ends_with("0x0");
        Preferences { dark, ..Preferences::default() }
    } else {
        let contrast = ["get", "org.gnome.desktop.a11y.interface", "high-contrast"];
        let listing = ask("gsettings", &["list-recursively", "org.gnome.desktop.interface"]);
        Preferences { high_contrast: ask("gsettings", &contrast) == "true", ..from_gnome(&listing) }
    }
}

/// Reads lines of the form `SCHEMA KEY VALUE`.
fn from_gnome(listing: &str) -> Preferences {
    let value = |key: &str| {
        let mut pairs = listing.lines().filter_map(|line| line.split_once(' ')?.1.split_once(' '));
        pairs.find(|pair| pair.0 == key).map_or("", |pair| pair.1)
    };
    Preferences {
        dark: value("color-scheme").contains("dark"),
        reduced_motion: value("enable-animations") == "false",
        large_text: value("text-scaling-factor").parse().is_ok_and(|scale: f32| scale > 1.1),
        ..Preferences::default()
    }
}

#[test]
fn gnome_settings_are_read() {
    let found = from_gnome(
        "org.gnome.desktop.interface color-scheme 'prefer-dark'\n\
         org.gnome.desktop.interface enable-animations false\n\
         org.gnome.desktop.interface text-scaling-factor 1.25",
    );
    assert!(found.dark && found.reduced_motion && found.large_text);
    assert_eq!(from_gnome(""), Preferences::default());
}

//! The desktop's language, theme and accessibility settings.

use crate::platform::Preferences;

/// Language tags such as `fa-IR`, the most wanted first.
pub fn system_languages() -> Vec<String> {
    sys_locale::get_locales().collect()
}

#[cfg(windows)]
pub fn appearance() -> Preferences {
    use windows_sys::Win32::UI::Accessibility::{HCF_HIGHCONTRASTON, HIGHCONTRASTW};
    use windows_sys::Win32::UI::WindowsAndMessaging::{
        SPI_GETCLIENTAREAANIMATION, SPI_GETHIGHCONTRAST, SystemParametersInfoW,
    };

    let number = |key: &str, name: &str| {
        let key = windows_registry::CURRENT_USER.open(format!(r"Software\Microsoft\{key}"));
        key.and_then(|key| key.get_u32(name)).ok()
    };
    let size = size_of::<HIGHCONTRASTW>() as u32;
    let (mut contrast, mut animates) = (HIGHCONTRASTW { cbSize: size, ..Default::default() }, 1i32);
    // SAFETY: each setting is written to a value of its own type.
    unsafe {
        SystemParametersInfoW(SPI_GETHIGHCONTRAST, size, (&raw mut contrast).cast(), 0);
        SystemParametersInfoW(SPI_GETCLIENTAREAANIMATION, 0, (&raw mut animates).cast(), 0);
    }
    Preferences {
        dark: number(r"Windows\CurrentVersion\Themes\Personalize", "AppsUseLightTheme") == Some(0),
        high_contrast: contrast.dwFlags & HCF_HIGHCONTRASTON != 0,
        reduced_motion: animates == 0,
        large_text: number("Accessibility", "TextScaleFactor").is_some_and(|percent| percent > 110),
        ..Preferences::default()
    }
}

/// Returns what the command prints, or an empty string if it is not installed.
#[cfg(unix)]
fn ask(program: &str, arguments: &[&str]) -> String {
    let mut command = std::process::Command::new(program);
    command.args(arguments).stdin(std::process::Stdio::null());
    let output = command.output().map(|output| output.stdout).unwrap_or_default();
    String::from_utf8_lossy(&output).trim().to_owned()
}

#[cfg(target_os = "macos")]
pub fn appearance() -> Preferences {
    let access = |key| ask("defaults", &["read", "com.apple.universalaccess", key]) == "1";
    Preferences {
        dark: ask("defaults", &["read", "-g", "AppleInterfaceStyle"]) == "Dark",
        high_contrast: access("increaseContrast"),
        reduced_motion: access("reduceMotion"),
        ..Preferences::default()
    }
}

#[cfg(target_os = "linux")]
pub fn appearance() -> Preferences {
    let contrast = ["get", "org.gnome.desktop.a11y.interface", "high-contrast"];
    let listing = ask("gsettings", &["list-recursively", "org.gnome.desktop.interface"]);
    Preferences { high_contrast: ask("gsettings", &contrast) == "true", ..from_gnome(&listing) }
}

/// Reads lines of the form `SCHEMA KEY VALUE`.
#[cfg(target_os = "linux")]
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

#[cfg(target_os = "linux")]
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

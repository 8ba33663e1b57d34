//! The arguments of the `merels` command.

use std::io::Write;
use std::path::Path;

use super::system;
use crate::bounded_read::read_at_most;
use crate::platform::HostEvent;
use crate::record::MAX_RECORD_BYTES;

const HELP: &str = "\
Merels: Nine Men's Morris

Usage: merels [FILE | LINK]

  FILE           a game record to open
  LINK           a game's link to open
  -h, --help     print this help
  -V, --version  print the version

Environment:
  MERELS_DATA_DIR  the folder for settings and games, in place of the usual one
  MERELS_TABLES    the folder of the full solution, for perfect play at the top level";

/// The record or link that the command line names. Answers `--help` and `--version`, and exits.
pub fn record_to_open() -> Result<Option<HostEvent>, String> {
    let mut arguments = std::env::args_os().skip(1);
    let Some(argument) = arguments.next() else { return Ok(None) };
    let text = argument.to_string_lossy();
    match &*text {
        "-h" | "--help" => print_and_exit(HELP),
        "-V" | "--version" => print_and_exit(concat!("merels ", env!("CARGO_PKG_VERSION"))),
        _ if text.starts_with('-') => return Err(format!("unknown option {text}; try --help")),
        _ => {}
    }
    if let Some(extra) = arguments.next() {
        return Err(format!("only one record can be opened, so {extra:?} is one too many"));
    }
    if let Some((_, fragment)) = text.split_once('#').filter(|_| text.contains("://")) {
        return Ok(Some(HostEvent::Link(fragment.into())));
    }
    // A launcher may pass a file as a `file://` address.
    #[cfg(target_os = "linux")]
    let argument = system::path_of_address(&text).unwrap_or_else(|| argument.clone().into());
    match read_at_most(Path::new(&argument), MAX_RECORD_BYTES) {
        Ok(bytes) => Ok(Some(HostEvent::Record(bytes))),
        Err(error) => Err(format!("cannot read {text}: {error}")),
    }
}

fn print_and_exit(text: &str) -> ! {
    system::attach_console();
    // Unlike `println!`, this survives a closed pipe.
    writeln!(std::io::stdout(), "{text}").ok();
    std::process::exit(0)
}

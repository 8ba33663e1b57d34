//! The engine as a command: UCI on standard input and output, and tools for records.

mod output;
mod records;
mod uci;

use std::ffi::OsString;
use std::path::Path;
use std::process::ExitCode;

use merels::engine::Untimed;
use output::{brief, say, warn};

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

const USAGE: &str = "\
Usage: merels-engine [COMMAND]

With no command, it speaks UCI on standard input and output.

  convert FILE   print each game or position of a file in our notation
  review FILE    print who stood better, and the turns that changed it
  bench          search a few fixed positions and print the speed
  --help         print this
  --version      print the version";

fn main() -> ExitCode {
    let arguments: Vec<OsString> = std::env::args_os().skip(1).collect();
    let words: Vec<_> = arguments.iter().map(|word| word.to_string_lossy()).collect();
    // A file's name need not be text.
    let path = |index: usize| Path::new(&arguments[index]);
    let text = match words.iter().map(|word| &**word).collect::<Vec<_>>()[..] {
        [] => return exit_code(uci::run()),
        ["convert", _] => return records::convert(path(1)),
        ["review", _] => return records::review(path(1)),
        ["bench"] => uci::bench::run(&Untimed),
        ["--help" | "-h"] => Ok(USAGE.into()),
        ["--version" | "-V"] => Ok(format!("merels-engine {}", env!("CARGO_PKG_VERSION"))),
        _ => {
            let words = brief(words.join(" "));
            warn(format_args!("error: \"{words}\" is not a command\n\n{USAGE}\n"));
            return ExitCode::from(2);
        }
    };
    exit_code(text.map(say))
}

fn exit_code(done: Result<()>) -> ExitCode {
    let Err(error) = done else { return ExitCode::SUCCESS };
    warn(format_args!("error: {error}\n"));
    ExitCode::FAILURE
}

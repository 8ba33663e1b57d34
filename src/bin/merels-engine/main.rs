//! The engine as a command: UCI on standard input and output, and tools for records.

mod records;
mod uci;

use std::process::ExitCode;

const USAGE: &str = "\
Usage: merels-engine [COMMAND]

With no command, it speaks UCI on standard input and output.

  convert FILE   print a record in our notation
  review FILE    print who stood better, and the turns that changed it
  bench          search a few fixed positions and print the speed
  --help         print this
  --version      print the version";

fn main() -> ExitCode {
    let arguments = std::env::args_os().skip(1).map(|word| word.to_string_lossy().into_owned());
    let arguments: Vec<String> = arguments.collect();
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        [] => uci::run(),
        ["convert", path] => return records::convert(path),
        ["review", path] => return records::review(path),
        ["bench"] => uci::bench(),
        ["--help" | "-h"] => println!("{USAGE}"),
        ["--version" | "-V"] => println!("merels-engine {}", env!("CARGO_PKG_VERSION")),
        _ => {
            eprintln!("error: \"{}\" is not a command\n\n{USAGE}", arguments.join(" "));
            return ExitCode::from(2);
        }
    }
    ExitCode::SUCCESS
}

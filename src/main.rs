//! The game.

fn main() -> std::process::ExitCode {
    merels::run()
}

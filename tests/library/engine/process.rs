//! Conversations with the real `merels-engine`.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdin, Command, Stdio};
use std::sync::mpsc::{Receiver, RecvTimeoutError, channel};
use std::time::Duration;

pub const ENGINE: &str = env!("CARGO_BIN_EXE_merels-engine");
/// Only there to turn a hang into a failure.
const PATIENCE: Duration = Duration::from_secs(120);

pub struct Process {
    child: Child,
    input: Option<ChildStdin>,
    lines: Receiver<String>,
}

impl Process {
    pub fn start() -> Process {
        let mut child =
            Command::new(ENGINE).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let (input, output) = (child.stdin.take(), BufReader::new(child.stdout.take().unwrap()));
        let (sender, lines) = channel();
        std::thread::spawn(move || output.lines().try_for_each(|line| sender.send(line.unwrap())));
        Process { child, input, lines }
    }

    pub fn send(&mut self, text: impl AsRef<[u8]>) {
        self.input.as_mut().unwrap().write_all(&[text.as_ref(), b"\n"].concat()).unwrap();
    }

    /// Sends `text`, and returns what is printed up to the line that starts with `last`.
    pub fn ask(&mut self, text: &str, last: &str) -> String {
        self.send(text);
        let mut output = String::new();
        loop {
            let line = self.line().unwrap_or_else(|| panic!("no {last} after:\n{output}"));
            output = output + &line + "\n";
            if line.starts_with(last) {
                return output;
            }
        }
    }

    /// What is printed until the engine exits, which it must do of its own accord.
    pub fn rest(mut self) -> String {
        let output = std::iter::from_fn(|| self.line()).map(|line| line + "\n").collect();
        assert!(self.child.wait().unwrap().success());
        output
    }

    fn line(&self) -> Option<String> {
        let line = self.lines.recv_timeout(PATIENCE);
        assert_ne!(line, Err(RecvTimeoutError::Timeout), "the engine hangs");
        line.ok()
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        // It has ended already, unless a test left it running.
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

/// What the engine prints for `input` and its end.
pub fn talk(input: impl AsRef<[u8]>) -> String {
    let mut process = Process::start();
    process.input.take().unwrap().write_all(input.as_ref()).unwrap();
    process.rest()
}

/// What follows each `bestmove`.
pub fn answers(input: &str) -> Vec<String> {
    let output = talk(input);
    output.lines().filter_map(|line| line.strip_prefix("bestmove ")).map(String::from).collect()
}

//! The engine as a command: UCI on standard input and output, and tools for records.

fn main() {}

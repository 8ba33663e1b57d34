//! The engine's generators and benchmarks.

use crate::Task;

pub const TASKS: &[Task] = &[];

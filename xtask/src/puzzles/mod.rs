//! The puzzle generator.

use crate::Task;

pub const TASKS: &[Task] = &[];

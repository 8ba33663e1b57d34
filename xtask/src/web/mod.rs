//! The browser build.

use crate::Task;

pub const TASKS: &[Task] = &[];

//! The Android package.

use crate::Task;

pub const TASKS: &[Task] = &[];

//! The tour of records that are opened. It starts and ends on the home screen.

use super::{Driver, Look};
use crate::platform::HostEvent;
use crate::ui::toolkit::text::Key::*;

pub fn records(driver: &mut Driver, look: Look) {
    driver.hear(HostEvent::Record(b"1. d6 f4 2. d6".into()));
    look(driver);
    driver.choose(Ok);
}

//! The desktop's time zone.

use chrono::{DateTime, Local};

/// The seconds by which local time is ahead of UTC, at `time` in seconds since 1970.
pub fn utc_offset(time: f64) -> i32 {
    let moment = DateTime::from_timestamp(time as i64, 0).unwrap_or_default();
    moment.with_timezone(&Local).offset().local_minus_utc()
}

/// The zone belongs to the process, so the test runs itself again in one that it has chosen.
#[cfg(unix)]
#[test]
fn the_offset_follows_the_zone_and_its_summer_time() {
    const NEWFOUNDLAND: &str = "NST3:30NDT,M3.2.0,M11.1.0";
    if std::env::var("TZ").is_ok_and(|zone| zone == NEWFOUNDLAND) {
        let (january, july) = (1.8e9, 1.815e9);
        return assert_eq!([january, july].map(utc_offset), [-12_600, -9000]);
    }
    let mut again = std::process::Command::new(std::env::current_exe().unwrap());
    again.arg("the_offset_follows_the_zone_and_its_summer_time").env("TZ", NEWFOUNDLAND);
    let printed = String::from_utf8(again.output().unwrap().stdout).unwrap();
    assert!(printed.contains("ok. 1 passed"), "{printed}");
}

//! The local date, on which the puzzle of the day depends.

use super::Data;

const DAY: f64 = 86_400.0;

impl Data {
    /// The local date, in days since 1970.
    pub fn today(&self) -> u32 {
        (self.local_time() / DAY) as u32
    }

    /// In how many seconds a screen that shows the date must look at it again. The zone may change
    /// or the machine sleep without notice, so this is a minute at most.
    pub fn until_date_check(&self) -> f64 {
        (DAY - self.local_time().rem_euclid(DAY)).min(60.0)
    }

    /// The time in milliseconds since 1970 as the local clock showed it.
    pub fn local_ms(&self, time: u64) -> u64 {
        time.saturating_add_signed(1000 * i64::from((self.abilities.time_zone)(time as f64 / 1e3)))
    }

    fn local_time(&self) -> f64 {
        self.now + f64::from((self.abilities.time_zone)(self.now))
    }
}

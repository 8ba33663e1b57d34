//! A record's `Date` and `Time`, in UTC.

use crate::record::Record;

const DAY_MS: u64 = 86_400_000;
const LAST_YEAR: u64 = 9999;

fn month_lengths(year: u64) -> [u64; 12] {
    let is_leap = year.is_multiple_of(4) && (!year.is_multiple_of(100) || year.is_multiple_of(400));
    [31, 28 + u64::from(is_leap), 31, 30, 31, 30, 31, 31, 30, 31, 30, 31]
}

/// The day of a time in milliseconds since 1970, as `2026.03.11`.
pub fn date_text(time: u64) -> String {
    let mut days = time / DAY_MS;
    for year in 1970..=LAST_YEAR {
        for (month, length) in (1..).zip(month_lengths(year)) {
            if days < length {
                return format!("{year}.{month:02}.{:02}", days + 1);
            }
            days -= length;
        }
    }
    "????.??.??".into()
}

/// When a game was played, if its record gives a whole date with the year first. In any other
/// order, day and month could be confused.
pub fn time_of(record: &Record) -> Option<u64> {
    let numbers = |tag| -> Option<Vec<u64>> {
        record.tag(tag)?.split(['.', '-', '/', ':']).map(|part| part.trim().parse().ok()).collect()
    };
    let [year @ 1970..=LAST_YEAR, month @ 1..=12, day] = numbers("Date")?[..] else { return None };
    let (lengths, month) = (month_lengths(year), month as usize - 1);
    (1..=lengths[month]).contains(&day).then_some(())?;
    let earlier = (1970..year).flat_map(month_lengths).chain(lengths.into_iter().take(month));
    let seconds = match numbers("Time").unwrap_or_default()[..] {
        [hours @ ..24, minutes @ ..60, seconds @ ..60] => (hours * 60 + minutes) * 60 + seconds,
        _ => 0,
    };
    Some((earlier.sum::<u64>() + day - 1) * DAY_MS + seconds * 1000)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn time(tags: &str) -> Option<u64> {
        time_of(&Record::read(format!("{tags} d6").as_bytes()).unwrap())
    }

    #[test]
    fn dates_are_written_and_read_across_leap_days() {
        for (date, seconds) in
            [("1970.01.01", 0), ("2000.02.29", 951_782_400), ("2100.03.01", 4_107_542_400)]
        {
            assert_eq!(date_text(seconds * 1000 + DAY_MS - 1), date);
            assert_eq!(time(&format!("[Date \"{date}\"]")), Some(seconds * 1000));
        }
        assert_eq!(time("[Date \"1970.1.2\"] [Time \"01:00:05\"]"), Some(90_005_000));
    }

    #[test]
    fn a_date_that_is_impossible_or_unclear_is_none() {
        for date in ["2026.02.29", "2026.13.01", "2026.01.00", "2026.??.??", "01/02/2026", ""] {
            assert_eq!(time(&format!("[Date \"{date}\"]")), None, "{date}");
        }
    }
}

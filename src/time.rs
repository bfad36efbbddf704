//! Moments in a cluster's life, including those of log lines that carry no year.

use std::fmt;
use std::ops::{Add, Sub};

use chrono::{DateTime, Datelike, NaiveDate, NaiveTime, TimeDelta, Utc};
use serde::{Deserialize, Serialize};

use crate::yaml::Field;

/// Stands in for a missing year. A leap year, and long before any cluster.
const NO_YEAR: i32 = 1972;
const YEAR_2000: Time = Time(946_684_800);
/// A later time is a placeholder for "never", and could not be written with four digits.
const YEAR_9000: Time = Time(221_845_392_000);

/// A moment in UTC, in whole seconds. Written as RFC 3339, or as `--MM-DDThh:mm:ssZ` where the
/// input gave no year.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, schemars::JsonSchema)]
#[serde(into = "String", try_from = "String")]
#[schemars(with = "String")]
pub struct Time(i64);

pub const fn minutes(count: i64) -> TimeDelta {
    TimeDelta::minutes(count)
}

impl Time {
    /// "Now", where the input gives ages and no time at all.
    pub const UNDATED: Self = Self(YEAR_9000.0 * 2);

    pub fn parse(text: &str) -> Option<Self> {
        let bytes = text.as_bytes();
        (bytes.len() >= 20 && bytes[4] == b'-').then_some(())?;
        // `journalctl` and `date` write the offset without a colon.
        let without_colon = |_| DateTime::parse_from_str(text, "%Y-%m-%dT%H:%M:%S%.f%z");
        let time = DateTime::parse_from_rfc3339(text).or_else(without_colon).ok()?;
        // Go writes an unset time as the year 1.
        Self::from_unix(time.timestamp())
    }

    pub fn from_unix(seconds: i64) -> Option<Self> {
        Some(Self(seconds)).filter(|time| (YEAR_2000..YEAR_9000).contains(time))
    }

    /// Go's default format, as in a gather's `timestamp` file.
    pub fn parse_go(text: &str) -> Option<Self> {
        let (time, _zone_name) = DateTime::parse_and_remainder(text, "%Y-%m-%d %H:%M:%S%.f %z").ok()?;
        Self::from_unix(time.timestamp())
    }

    /// As `describe` prints it: `Wed, 05 Jun 2024 17:48:16 +0800`.
    pub fn parse_described(text: &str) -> Option<Self> {
        let time = DateTime::parse_from_rfc2822(text).ok()?;
        Self::from_unix(time.timestamp())
    }

    /// As the text of a [`Field`], which keeps a time without a year or a date as well.
    pub fn to_field(self) -> String {
        if self.has_year() && self.is_dated() { self.to_string() } else { format!("@{}", self.0) }
    }

    /// Reads what [`Self::to_field`] made of a time without a year or a date.
    pub fn of_undated_field(text: &str) -> Option<Self> {
        text.strip_prefix('@')?.parse().ok().filter(|at: &i64| at.unsigned_abs() <= Self::UNDATED.0 as u64).map(Self)
    }

    /// False on the clock of [`Self::UNDATED`], whose times mean nothing outside of it.
    pub fn is_dated(self) -> bool {
        self < Self::UNDATED + -TimeDelta::days(500 * 365)
    }

    pub fn without_year(month: u32, day: u32, clock: NaiveTime) -> Option<Self> {
        Some(Self(NaiveDate::from_ymd_opt(NO_YEAR, month, day)?.and_time(clock).and_utc().timestamp()))
    }

    fn date_time(self) -> DateTime<Utc> {
        DateTime::from_timestamp(self.0, 0).unwrap_or_default()
    }

    pub fn has_year(self) -> bool {
        self >= YEAR_2000
    }

    /// Gives a yearless time the latest year that does not put it after `now`. The day of
    /// slack is for collection that ran on after `now`.
    pub fn not_after(self, now: Self) -> Self {
        if self.has_year() {
            return self;
        }
        let latest = now + TimeDelta::days(1);
        let year = latest.date_time().year();
        (year - 4..=year)
            .rev()
            .filter_map(|year| self.date_time().with_year(year))
            .map(|time| Self(time.timestamp()))
            .find(|time| *time <= latest)
            .unwrap_or(self)
    }

    /// For people: `2024-10-24 14:43 UTC`.
    pub fn to_the_minute(self) -> String {
        let format = if self.has_year() { "%Y-%m-%d %H:%M UTC" } else { "%b %d %H:%M UTC" };
        self.format(format)
    }

    pub fn format(self, format: &str) -> String {
        self.date_time().format(format).to_string()
    }
}

impl Field {
    pub fn time(&self, path: &str) -> Option<Time> {
        self.at(path).as_time()
    }

    pub fn as_time(&self) -> Option<Time> {
        let text = self.as_str();
        Time::parse(text).or_else(|| Time::of_undated_field(text))
    }
}

/// `38 minutes`, `5 hours`: the largest unit of which there are at least two.
pub fn spoken(span: TimeDelta) -> String {
    match span.num_seconds().max(0) {
        1 => "1 second".to_owned(),
        seconds @ ..120 => format!("{seconds} seconds"),
        120..7200 => format!("{} minutes", span.num_minutes()),
        7200..172_800 => format!("{} hours", span.num_hours()),
        _ => format!("{} days", span.num_days()),
    }
}

impl Sub for Time {
    type Output = TimeDelta;

    fn sub(self, earlier: Self) -> TimeDelta {
        TimeDelta::seconds(self.0 - earlier.0)
    }
}

impl Add<TimeDelta> for Time {
    type Output = Self;

    fn add(self, span: TimeDelta) -> Self {
        Self(self.0 + span.num_seconds())
    }
}

impl fmt::Display for Time {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.format(if self.has_year() { "%Y-%m-%dT%H:%M:%SZ" } else { "--%m-%dT%H:%M:%SZ" }))
    }
}

impl From<Time> for String {
    fn from(time: Time) -> Self {
        time.to_string()
    }
}

impl TryFrom<String> for Time {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let dated = text.strip_prefix("--").map_or(text.clone(), |rest| format!("{NO_YEAR}-{rest}"));
        DateTime::parse_from_rfc3339(&dated)
            .ok()
            .map(|time| Self(time.timestamp()))
            .filter(|time| (Self(0)..YEAR_9000).contains(time))
            .ok_or_else(|| format!("{text:?} is not a time like 2024-10-24T14:43:00Z"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_december_line_read_in_january_belongs_to_the_year_before() {
        let line = Time::without_year(12, 31, NaiveTime::from_hms_opt(23, 59, 0).unwrap()).unwrap();
        assert_eq!(line.to_string(), "--12-31T23:59:00Z");
        let now = Time::parse("2025-01-01T00:10:00Z").unwrap();
        assert_eq!(line.not_after(now).to_string(), "2024-12-31T23:59:00Z");
    }

    #[test]
    fn a_time_that_cannot_be_written_back_is_no_time() {
        for text in ["9999-12-31T23:59:59-01:00", "0000-01-01T00:00:00+01:00"] {
            assert_eq!((Time::parse(text), Time::try_from(text.to_owned()).ok()), (None, None));
        }
        assert_eq!(Time::parse_go("9999-12-31 23:59:59 -0100 X"), None);
    }

    #[test]
    fn a_timestamp_file_is_read_by_its_numeric_offset() {
        let time = Time::parse_go("2024-02-27 17:25:01.123456789 +0100 CET m=+0.412345678");
        assert_eq!(time, Time::parse("2024-02-27T16:25:01Z"));
    }
}

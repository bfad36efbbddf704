//! The stretch of time that `--around` asks for.

use std::ops::RangeInclusive;
use std::time::Duration;

use chrono::TimeDelta;

use super::{Around, Result, Unanswered};
use crate::cluster::{Time, minutes};

const USUAL: TimeDelta = minutes(5);
const LONGEST: TimeDelta = TimeDelta::days(36_500);

pub type Window = RangeInclusive<Time>;

impl Around {
    pub fn window(&self, now: Option<Time>) -> Result<Option<Window>> {
        let Some(text) = &self.around else { return Ok(None) };
        let mistake =
            || Unanswered::Usage(format!("--around {text:?} is not a time like 2024-10-24T14:43:00Z or 14:43"));
        Ok(Some(self.either_side_of(moment(text, now).ok_or_else(mistake)?)))
    }

    pub fn either_side_of(&self, time: Time) -> Window {
        let reach = self.window.map_or(USUAL, |given| TimeDelta::from_std(given).unwrap_or(LONGEST).min(LONGEST));
        time + -reach..=time + reach
    }
}

/// From so long before collection on.
pub fn since(span: Duration, now: Option<Time>) -> Result<Window> {
    let now = now.ok_or_else(|| Unanswered::Usage("--since: the input holds no time to count back from".to_owned()))?;
    Ok(now + -TimeDelta::from_std(span).unwrap_or(LONGEST).min(LONGEST)..=now + LONGEST)
}

/// Takes every form in which mgtriage itself prints a time.
fn moment(text: &str, now: Option<Time>) -> Option<Time> {
    let text = text.trim().trim_end_matches(" UTC").replacen(' ', "T", 1);
    let whole = |start: &str| {
        ["", "Z", ":00Z"]
            .iter()
            .find_map(|end| Time::try_from(format!("{start}{}{end}", text.trim_end_matches('Z'))).ok())
    };
    let stated = whole("").map(|time| now.map_or(time, |now| time.not_after(now)));
    stated.or_else(|| {
        let now = now.filter(|now| now.is_dated())?;
        let today = whole(&now.format("%FT"))?;
        Some(if today - now > USUAL { today + -TimeDelta::days(1) } else { today })
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::at;

    #[test]
    fn a_time_is_read_as_people_and_the_report_write_it() {
        for text in [
            "2024-01-01T09:22:00Z",
            "2024-01-01T10:22:00+01:00",
            "2024-01-01 09:22 UTC",
            "--01-01T09:22:00Z",
            "09:22",
            "09:22:00",
        ] {
            assert_eq!(moment(text, at("12:00")), at("09:22"), "{text}");
        }
        assert_eq!(moment("23:00", at("12:00")), Time::parse("2023-12-31T23:00:00Z"));
        assert_eq!(moment("noon", at("12:00")), None);
    }
}

//! From when until when something was so.

use chrono::TimeDelta;

use crate::cluster::Time;

#[derive(Clone, Copy, Debug)]
pub struct Interval {
    /// Absent where the input does not say.
    pub since: Option<Time>,
    /// How long before `since` it may really have begun; absent if nothing limits that.
    pub leeway: Option<TimeDelta>,
    /// Absent while it goes on.
    pub until: Option<Time>,
}

impl Interval {
    pub fn open_since(since: Option<Time>) -> Self {
        Self { since, leeway: Some(TimeDelta::zero()), until: None }
    }

    /// Of something that has ended.
    pub fn ends(self) -> Option<(Time, Time)> {
        self.since.zip(self.until)
    }

    pub fn length(self) -> Option<TimeDelta> {
        Some(self.until? - self.since?)
    }

    /// The earliest that it can have begun, if anything limits that.
    pub fn earliest(self) -> Option<Time> {
        Some(self.since? + -self.leeway?)
    }

    /// Allows that it began as early as `time`, or at any time if that is not known.
    pub fn allow_from(&mut self, time: Option<Time>) {
        let needed = self.since.zip(time).map(|(since, time)| since - time);
        self.leeway = self.leeway.zip(needed).map(|(own, needed)| own.max(needed));
    }
}

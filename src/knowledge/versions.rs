//! Minor releases, and the ranges of them for which something holds.

use std::fmt;

use serde::Deserialize;

/// The `4.18` of a version.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd, Deserialize)]
#[serde(try_from = "String")]
pub struct Minor(pub u32, pub u32);

#[derive(Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Versions {
    pub from: Option<Minor>,
    pub to: Option<Minor>,
}

impl Minor {
    pub fn of(version: &str) -> Option<Self> {
        let mut numbers = version.split(['.', '-']).map(str::parse);
        Some(Self(numbers.next()?.ok()?, numbers.next()?.ok()?))
    }
}

impl TryFrom<String> for Minor {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        Self::of(&text).ok_or_else(|| format!("{text:?} is not a version like \"4.10\""))
    }
}

impl fmt::Display for Minor {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}.{}", self.0, self.1)
    }
}

impl Versions {
    /// A cluster of unknown version gets every rule.
    pub fn include(&self, minor: Option<Minor>) -> bool {
        minor.is_none_or(|minor| self.from.is_none_or(|from| from <= minor) && self.to.is_none_or(|to| minor <= to))
    }
}

/// A release to update to: `4.19`, or one such as `4.19.3` or `4.19.0-rc.1`.
#[derive(Clone, Debug, Deserialize)]
#[serde(try_from = "String")]
pub struct Release {
    pub name: String,
    pub minor: Minor,
    pub patch: Option<u32>,
}

impl TryFrom<String> for Release {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let name = text.trim().trim_start_matches('v');
        let numbers: Result<Vec<u32>, _> =
            name.split('-').next().unwrap_or_default().split('.').map(str::parse).collect();
        match numbers.as_deref() {
            Ok(&[major, minor, ref patch @ ..]) if major > 0 && patch.len() < 2 => {
                Ok(Self { name: name.to_owned(), minor: Minor(major, minor), patch: patch.first().copied() })
            }
            _ => Err(format!("{text:?} is not a version like 4.19 or 4.19.3")),
        }
    }
}

impl Minor {
    /// The next minor release on the way to `target`. After 4.22 comes 4.23, which is also called 5.0.
    pub fn next_towards(self, target: Self) -> Self {
        match self.1.checked_sub(22) {
            Some(minor) if self.0 == 4 && target.0 > 4 => Self(5, minor),
            _ => Self(self.0, self.1.saturating_add(1)),
        }
    }

    /// The Kubernetes that this release of OpenShift is built on.
    pub fn kubernetes(self) -> Self {
        Self(1, self.1.saturating_add(if self.0 > 4 { 36 } else { 13 }))
    }
}

//! What is kept of audit logs, which are read apart from the rest and only when something needs them.

use std::collections::BTreeMap;

use super::{Problem, Quote, Subject, Time};

#[derive(Clone, Default)]
pub struct Requests {
    pub count: u64,
    /// Answered with 429 or a 5xx.
    pub errors: u64,
    /// Not counting watches and other requests that are meant to stay open.
    pub slow: u64,
    /// Where the first of them stands.
    pub first: Option<Quote>,
}

/// The completed requests of one API server.
#[derive(Default)]
pub struct Traffic {
    pub by_user: BTreeMap<String, Requests>,
    /// By the start of the minute in which they ended.
    pub by_minute: BTreeMap<Time, Requests>,
}

/// A request that changed an object.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Write {
    pub at: Time,
    pub subject: Subject,
    pub user: String,
    /// Such as `patch`.
    pub verb: String,
    pub quote: Quote,
}

#[derive(Default)]
pub struct Audit {
    /// By the folder of each API server, such as `kube-apiserver`.
    pub traffic: BTreeMap<String, Traffic>,
    /// Oldest first.
    pub writes: Vec<Write>,
    pub problems: Vec<Problem>,
}

impl Requests {
    pub fn absorb(&mut self, other: &Self) {
        self.count += other.count;
        self.errors += other.errors;
        self.slow += other.slow;
        self.first = self.first.iter().chain(&other.first).min().cloned();
    }
}

impl Audit {
    pub fn absorb(&mut self, other: Self) {
        for (server, traffic) in other.traffic {
            let own = self.traffic.entry(server).or_default();
            for (user, requests) in traffic.by_user {
                own.by_user.entry(user).or_default().absorb(&requests);
            }
            for (minute, requests) in traffic.by_minute {
                own.by_minute.entry(minute).or_default().absorb(&requests);
            }
        }
        self.writes.extend(other.writes);
        self.problems.extend(other.problems);
    }
}

//! A PodDisruptionBudget.

use crate::cluster::{Condition, Detail, Field, Known, Object, Unknown};

#[derive(Clone, Copy)]
pub struct BudgetView<'a>(pub &'a Object);

impl<'a> BudgetView<'a> {
    pub fn selector(self) -> Known<&'a Field> {
        if self.0.detail == Detail::Row {
            return Err(Unknown(format!("the selector of {}", self.0.subject)));
        }
        Ok(self.0.at("spec.selector"))
    }

    pub fn min_available(self) -> &'a Field {
        self.0.at("spec.minAvailable")
    }

    pub fn max_unavailable(self) -> &'a Field {
        self.0.at("spec.maxUnavailable")
    }

    pub fn allows_none(self) -> bool {
        self.0.number("status.disruptionsAllowed") == Some(0)
    }

    pub fn expected(self) -> Option<i64> {
        self.0.number("status.expectedPods")
    }

    pub fn healthy(self) -> Option<i64> {
        self.0.number("status.currentHealthy")
    }

    pub fn desired(self) -> Option<i64> {
        self.0.number("status.desiredHealthy")
    }

    pub fn always_lets_unhealthy_pods_go(self) -> bool {
        self.0.text("spec.unhealthyPodEvictionPolicy") == "AlwaysAllow"
    }

    /// Its controller cannot work out how many pods there should be.
    pub fn sync_failure(self) -> Option<Condition<'a>> {
        self.0.condition("DisruptionAllowed").filter(|condition| condition.reason() == "SyncFailed")
    }

    /// What it asks for, and then what it finds.
    pub fn deciding_fields(self) -> [&'a Field; 5] {
        let [allowed, expected, healthy] =
            ["disruptionsAllowed", "expectedPods", "currentHealthy"].map(|key| self.0.at("status").at(key));
        [self.max_unavailable(), self.min_available(), allowed, expected, healthy]
    }
}

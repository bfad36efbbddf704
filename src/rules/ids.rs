//! The built-in rules that code refers to by id. Without one of them, that code does nothing.

pub const BOOTSTRAP_UNFINISHED: &str = "bootstrap-unfinished";
pub const CONTAINER_PANICKED: &str = "container-panicked";
pub const EXCERPT_ENDS_IN_ERRORS: &str = "excerpt-ends-in-errors";
pub const HOST_UNREACHABLE: &str = "host-unreachable";
pub const INSTALLER_GAVE_UP: &str = "installer-gave-up";
pub const MONITOR_COMPLAINS: &str = "monitor-complains";
pub const NAMED_NOT_GATHERED: &str = "named-not-gathered";
pub const NODE_NOT_READY: &str = "node-not-ready";
pub const NO_WORKERS: &str = "no-workers";
pub const OPERATOR_DEGRADED: &str = "operator-degraded";
pub const OPERATOR_SLOW: &str = "operator-slow";
pub const OPERATOR_UNAVAILABLE: &str = "operator-unavailable";
pub const OPERATOR_UNFINISHED: &str = "operator-unfinished";
pub const OTHER_TESTS_FAILED: &str = "other-tests-failed";
pub const POD_CRASH_LOOP: &str = "pod-crash-loop";
pub const QUOTA_USED_UP: &str = "quota-used-up";
pub const RELEASE_UNDER_WAY: &str = "release-under-way";
pub const STEP_FAILED: &str = "step-failed";
pub const TEST_FAILED: &str = "test-failed";

#[test]
fn each_is_in_the_pack() {
    let pack = super::Pack::built_in().unwrap();
    for id in [
        BOOTSTRAP_UNFINISHED,
        CONTAINER_PANICKED,
        EXCERPT_ENDS_IN_ERRORS,
        HOST_UNREACHABLE,
        INSTALLER_GAVE_UP,
        MONITOR_COMPLAINS,
        NAMED_NOT_GATHERED,
        NODE_NOT_READY,
        NO_WORKERS,
        OPERATOR_DEGRADED,
        OPERATOR_SLOW,
        OPERATOR_UNAVAILABLE,
        OPERATOR_UNFINISHED,
        OTHER_TESTS_FAILED,
        POD_CRASH_LOOP,
        QUOTA_USED_UP,
        RELEASE_UNDER_WAY,
        STEP_FAILED,
        TEST_FAILED,
    ] {
        pack.find(id).unwrap();
    }
}

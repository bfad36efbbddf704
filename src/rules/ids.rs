//! The built-in rules that code refers to by id. Without one of them, that code does nothing.

pub const API_WAS_AWAY: &str = "api-was-away";
pub const APPLY_FAILED: &str = "apply-failed";
pub const BACKEND_DISRUPTED: &str = "backend-disrupted";
pub const BOOTSTRAP_UNFINISHED: &str = "bootstrap-unfinished";
pub const CONTAINER_PANICKED: &str = "container-panicked";
pub const ETCD_CHANGED_LEADER: &str = "etcd-changed-leader";
pub const ETCD_DISK_WAS_SLOW: &str = "etcd-disk-was-slow";
pub const ETCD_WAS_SLOW: &str = "etcd-was-slow";
pub const EXCERPT_ENDS_IN_ERRORS: &str = "excerpt-ends-in-errors";
pub const HOST_UNREACHABLE: &str = "host-unreachable";
pub const INSTALLER_GAVE_UP: &str = "installer-gave-up";
pub const LOAD_BALANCER_FAILED: &str = "load-balancer-was-not-synced";
pub const MONITOR_COMPLAINS: &str = "monitor-complains";
pub const NAMED_NOT_GATHERED: &str = "named-not-gathered";
pub const NODE_DAEMON_CRASHED: &str = "node-daemon-crashed";
pub const NODE_NETWORK_STALLED: &str = "node-network-stalled";
pub const NODE_NOT_READY: &str = "node-not-ready";
pub const NODE_WAS_CORDONED: &str = "node-was-cordoned";
pub const NODE_WAS_LOST: &str = "node-was-lost";
pub const NODE_WAS_SHORT: &str = "node-was-under-pressure";
pub const NODE_WAS_TAINTED: &str = "node-was-tainted";
pub const NODE_WAS_UPDATED: &str = "node-was-updated";
pub const NO_WORKERS: &str = "no-workers";
pub const OPERATOR_DEGRADED: &str = "operator-degraded";
pub const OPERATOR_SLOW: &str = "operator-slow";
pub const OPERATOR_UNAVAILABLE: &str = "operator-unavailable";
pub const OPERATOR_UNFINISHED: &str = "operator-unfinished";
pub const OTHER_TESTS_FAILED: &str = "other-tests-failed";
pub const POD_COULD_NOT_START: &str = "pod-could-not-start";
pub const POD_CRASH_LOOP: &str = "pod-crash-loop";
pub const POD_WAS_EVICTED: &str = "pod-was-evicted";
pub const POD_WAS_UNSCHEDULABLE: &str = "pod-was-unschedulable";
pub const QUOTA_USED_UP: &str = "quota-used-up";
pub const OPERATOR_SCALED_TO_ZERO: &str = "operator-scaled-to-zero";
pub const RELEASE_UNDER_WAY: &str = "release-under-way";
pub const REVISION_ROLLED_OUT: &str = "revision-rolled-out";
pub const STEP_FAILED: &str = "step-failed";
pub const TEST_FAILED: &str = "test-failed";
pub const UNIT_FAILING: &str = "unit-failing";

#[test]
fn each_is_in_the_pack() {
    let pack = super::Pack::built_in().unwrap();
    let constants = include_str!("ids.rs").lines().filter(|line| line.starts_with("pub const"));
    let unknown = constants.filter(|line| line.split('"').nth(1).is_none_or(|id| pack.find(id).is_err()));
    assert_eq!(unknown.collect::<Vec<_>>(), [""; 0]);
}

//! The built-in rules that code refers to by id. Without one of them, that code does nothing.

pub const BOOTSTRAP_UNFINISHED: &str = "bootstrap-unfinished";
pub const CONTAINER_PANICKED: &str = "container-panicked";
pub const EXCERPT_ENDS_IN_ERRORS: &str = "excerpt-ends-in-errors";
pub const INSTALLER_GAVE_UP: &str = "installer-gave-up";
pub const NODE_NOT_READY: &str = "node-not-ready";
pub const NO_WORKERS: &str = "no-workers";
pub const OPERATOR_SLOW: &str = "operator-slow";
pub const POD_CRASH_LOOP: &str = "pod-crash-loop";
pub const QUOTA_USED_UP: &str = "quota-used-up";
pub const RELEASE_UNDER_WAY: &str = "release-under-way";

#[test]
fn each_is_in_the_pack() {
    let pack = super::Pack::built_in().unwrap();
    for id in [
        BOOTSTRAP_UNFINISHED,
        CONTAINER_PANICKED,
        EXCERPT_ENDS_IN_ERRORS,
        INSTALLER_GAVE_UP,
        NODE_NOT_READY,
        NO_WORKERS,
        OPERATOR_SLOW,
        POD_CRASH_LOOP,
        QUOTA_USED_UP,
        RELEASE_UNDER_WAY,
    ] {
        pack.find(id).unwrap();
    }
}

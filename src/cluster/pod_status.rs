//! The READY, STATUS and RESTARTS that Kubernetes derives from a pod's containers.

use crate::cluster::{Field, Object, Time};

pub struct PodStatus {
    pub ready: usize,
    pub containers: usize,
    pub reason: String,
    pub restarts: i64,
    pub last_restart: Option<Time>,
}

/// Why a container is not running, if it says.
fn stopped(status: &Field) -> Option<String> {
    let ended = status.at("state.terminated");
    match (status.text("state.waiting.reason"), ended.text("reason"), ended.number("signal")) {
        ("", "", _) if !ended.is_set() => None,
        ("", "", Some(signal @ 1..)) => Some(format!("Signal:{signal}")),
        ("", "", _) => Some(format!("ExitCode:{}", ended.text("exitCode"))),
        ("", reason, _) | (reason, ..) => Some(reason.to_owned()),
    }
}

impl PodStatus {
    pub fn of(pod: &Object) -> Self {
        let (inits, mains) = (pod.list("status.initContainerStatuses"), pod.list("status.containerStatuses"));
        // A spec is most of a pod, so it is read only for what the statuses do not tell.
        let has_init_containers = mains.is_empty() || !inits.is_empty();
        let declared_inits = if has_init_containers { pod.list("spec.initContainers") } else { &[] };
        let containers = if mains.is_empty() { pod.list("spec.containers").len() } else { mains.len() };
        let sidecars = || declared_inits.iter().filter(|init| init.text("restartPolicy") == "Always");
        let is_sidecar = |status: &&Field| sidecars().any(|sidecar| sidecar.text("name") == status.text("name"));
        let is_done = |status: &Field| {
            status.number("state.terminated.exitCode") == Some(0) || is_sidecar(&status) && status.is_true("started")
        };
        let awaited = inits.iter().position(|status| !is_done(status));
        let of_init = awaited.map(|index| match stopped(&inits[index]).filter(|reason| reason != "PodInitializing") {
            Some(reason) => format!("Init:{reason}"),
            None => format!("Init:{index}/{}", declared_inits.len()),
        });
        let has_started = awaited.is_none() || pod.condition_is("Initialized", "True").is_some();
        let (inits, mains) =
            (&inits[..awaited.map_or(inits.len(), |index| index + 1)], if has_started { mains } else { &[] });
        let counted = || inits.iter().filter(|status| !has_started || is_sidecar(status)).chain(mains);

        let is_running = |status: &&Field| status.is_true("ready") && status.at("state.running").is_set();
        let gated = pod
            .condition("PodScheduled")
            .map(|condition| condition.reason())
            .filter(|reason| *reason == "SchedulingGated");
        let (phase, own) = (pod.text("status.phase"), pod.text("status.reason"));
        let own = gated.unwrap_or(if own.is_empty() { phase } else { own });
        let reason = match mains.iter().find_map(stopped).or(of_init).unwrap_or(own.to_owned()) {
            _ if pod.is_being_deleted() && own == "NodeLost" => "Unknown".to_owned(),
            _ if pod.is_being_deleted() && !matches!(phase, "Succeeded" | "Failed") => "Terminating".to_owned(),
            reason if reason == "Completed" && mains.iter().any(|status| is_running(&status)) => {
                if pod.is_ready() { "Running" } else { "NotReady" }.to_owned()
            }
            reason => reason,
        };
        Self {
            ready: inits.iter().filter(is_sidecar).chain(mains).filter(is_running).count(),
            containers: containers + sidecars().count(),
            reason,
            restarts: counted().filter_map(|status| status.number("restartCount")).fold(0, i64::saturating_add),
            last_restart: counted().filter_map(|status| status.time("lastState.terminated.finishedAt")).max(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::cluster;

    #[test]
    fn the_status_is_that_of_the_first_container_that_holds_the_pod_up() {
        let (running, done) = (
            "ready: true, started: true, state: {running: {}}",
            "state: {terminated: {exitCode: 0, reason: Completed}}",
        );
        let waiting = |reason| format!("restartCount: 4, state: {{waiting: {{reason: {reason}}}}}");
        for (init, sidecar, main, expected) in [
            (done, running, running, "2/2 Running 0"),
            (done, running, &*waiting("CrashLoopBackOff"), "1/2 CrashLoopBackOff 4"),
            (&*waiting("ErrImagePull"), "state: {}", "state: {}", "0/2 Init:ErrImagePull 4"),
            (done, &*waiting("PodInitializing"), "state: {}", "0/2 Init:1/2 4"),
            (done, running, "state: {terminated: {exitCode: 137, signal: 9}}", "1/2 Signal:9 0"),
        ] {
            let spec = "{initContainers: [{name: a}, {name: b, restartPolicy: Always}], containers: [{name: c}]}";
            let statuses = format!(
                "initContainerStatuses: [{{name: a, {init}}}, {{name: b, {sidecar}}}], containerStatuses: [{{{main}}}]"
            );
            let cluster = cluster(&format!(
                "- {{kind: Pod, metadata: {{name: p}}, spec: {spec}, status: {{phase: Running, {statuses}}}}}"
            ));
            let status = PodStatus::of(cluster.all("Pod").next().unwrap());
            assert_eq!(
                format!("{}/{} {} {}", status.ready, status.containers, status.reason, status.restarts),
                expected
            );
        }
    }
}

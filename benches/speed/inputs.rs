//! Makes must-gathers of any size, with the mix of bytes that real ones have: about half logs,
//! and YAML in which managed fields, environments and mounts outweigh what triage reads.

use std::fs::{self, File};
use std::io::{BufWriter, Result, Write};
use std::path::Path;

pub const MB: usize = 1_000_000;
const NOON: &str = "2024-01-01T12:00:00Z";
pub const EARLIER: &str = "2024-01-01T11:00:00Z";
const PODS_PER_DEPLOYMENT: usize = 5;
const PODS_PER_NAMESPACE: usize = 30;
const EVENTS_PER_NAMESPACE: usize = 400;

pub fn create(path: &Path) -> Result<BufWriter<File>> {
    fs::create_dir_all(path.parent().expect("a path within a folder"))?;
    File::create(path).map(BufWriter::new)
}

pub fn list(path: &Path, kind: &str, items: impl Iterator<Item = String>) -> Result<()> {
    let mut file = create(path)?;
    writeln!(file, "---\napiVersion: v1\nitems:")?;
    for item in items {
        writeln!(file, "- {}", item.trim_end().replace('\n', "\n  "))?;
    }
    writeln!(file, "kind: {kind}List")
}

fn repeated(count: usize, line: impl Fn(usize) -> String) -> String {
    (0..count).map(line).collect()
}

pub fn metadata(namespace: &str, name: &str, managed: usize) -> String {
    let fields = repeated(managed, |index| format!("      f:field{index}: {{}}\n"));
    format!(
        "metadata:\n  creationTimestamp: \"{EARLIER}\"\n  managedFields:\n  - apiVersion: v1\n    fieldsV1:\n{fields}    manager: kubelet\n  \
         name: {name}\n  namespace: \"{namespace}\"\n  resourceVersion: \"4711\"\n  uid: 41501153-9582-48be-81b7-2e1126251b51\n"
    )
}

pub fn conditions(entries: &[(&str, &str)]) -> String {
    let entry = |(kind, status): &(&str, &str)| {
        format!("  - lastTransitionTime: \"{EARLIER}\"\n    status: \"{status}\"\n    type: {kind}\n")
    };
    format!("  conditions:\n{}", entries.iter().map(entry).collect::<String>())
}

fn pod(namespace: &str, index: usize, node: usize, is_failing: bool) -> String {
    let set = format!("app{}-5d8f7c9b6d", index / PODS_PER_DEPLOYMENT);
    let (ready, state) =
        if is_failing { ("False", "waiting:\n        reason: CrashLoopBackOff") } else { ("True", "running: {}") };
    let environment = repeated(30, |index| {
        format!("    - name: SETTING_{index}\n      value: some-value-of-a-usual-length-{index}\n")
    });
    let mounts =
        repeated(12, |index| format!("    - mountPath: /etc/application/part-{index}\n      name: part-{index}\n"));
    format!(
        "apiVersion: v1\nkind: Pod\n{}  ownerReferences:\n  - kind: ReplicaSet\n    name: {set}\nspec:\n  containers:\n  - env:\n{environment}    \
         image: registry.example.com/app:1\n    name: app\n    volumeMounts:\n{mounts}  nodeName: node-{node}\nstatus:\n{}  \
         containerStatuses:\n  - name: app\n    restartCount: 9\n    state:\n      {state}\n  phase: Running\n",
        metadata(namespace, &format!("{set}-{index}"), 120),
        conditions(&[("Initialized", "True"), ("Ready", ready), ("ContainersReady", ready), ("PodScheduled", "True")]),
    )
}

fn event(namespace: &str, index: usize) -> String {
    let pod = index % PODS_PER_NAMESPACE;
    format!(
        "apiVersion: v1\ncount: 3\nfirstTimestamp: \"{EARLIER}\"\ninvolvedObject:\n  apiVersion: v1\n  kind: Pod\n  name: app{}-5d8f7c9b6d-{pod}\n  \
         namespace: {namespace}\nkind: Event\nlastTimestamp: \"{NOON}\"\nmessage: Something routine happened to the container, for time number {index}\n\
         {}reason: Noted\nsource:\n  component: kubelet\ntype: {}\n",
        pod / PODS_PER_DEPLOYMENT,
        metadata(namespace, &format!("event.{index}"), 10),
        if index.is_multiple_of(10) { "Warning" } else { "Normal" },
    )
}

fn log_line(out: &mut impl Write, seconds: usize, level: char, message: &str) -> Result<usize> {
    let clock = format!("11:{:02}:{:02}", seconds / 60, seconds % 60);
    let line = format!("2024-01-01T{clock}.123456789Z {level}0101 {clock}.123456       1 worker.go:579] {message}\n");
    out.write_all(line.as_bytes()).map(|()| line.len())
}

pub fn pod_log(path: &Path, bytes: usize) -> Result<()> {
    let (mut out, mut written) = (create(path)?, 0);
    while written < bytes {
        let id = written.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 16;
        written += match id % 10 {
            0 => log_line(
                &mut out,
                3599 * written / bytes,
                'E',
                &format!("error syncing item {id:x}: the object has been modified"),
            )?,
            _ => log_line(
                &mut out,
                3599 * written / bytes,
                'I',
                &format!("Finished syncing \"team/item-{id:x}\" ({}ms), all is well", id % 900),
            )?,
        };
    }
    out.flush()
}

/// Passes over 600 manifests, as a verbose CVO logs them. One rollout sticks in the very middle.
pub fn cvo_log(path: &Path, bytes: usize) -> Result<()> {
    let (mut out, mut written, mut has_planted) = (create(path)?, 0, false);
    while written < bytes {
        let seconds = 3599 * written / bytes;
        for task in 0..600 {
            let kind = ["configmap", "role", "rolebinding", "service", "serviceaccount", "deployment"][task % 6];
            for phase in ["Running sync", "Done syncing"] {
                written += log_line(
                    &mut out,
                    seconds,
                    'I',
                    &format!("{phase} for {kind} \"openshift-part/item-{task}\" ({task} of 600)"),
                )?;
            }
        }
        if !has_planted && written > bytes / 2 {
            log_line(
                &mut out,
                seconds,
                'I',
                "Deployment planted is not ready. status: (replicas: 2, updated: 2, ready: 1, unavailable: 1)",
            )?;
            has_planted = true;
        }
    }
    out.flush()
}

/// At `scale` 1: 150 MB, 50 nodes, 1,500 pods of which a third fail, and 20,000 events.
pub fn gather(root: &Path, scale: usize) -> Result<()> {
    let nodes = 50 * scale;
    writeln!(create(&root.join("timestamp"))?, "2024-01-01 12:00:00 +0000 UTC")?;
    let node = |index| {
        format!(
            "kind: Node\n{}status:\n{}",
            metadata("", &format!("node-{index}"), 150),
            conditions(&[("Ready", "True")])
        )
    };
    list(&root.join("cluster-scoped-resources/core/nodes.yaml"), "Node", (0..nodes).map(node))?;
    for team in 0..50 * scale {
        let namespace = format!("team-{team}");
        let folder = root.join("namespaces").join(&namespace);
        let pod =
            |index: usize| pod(&namespace, index, (team * PODS_PER_NAMESPACE + index) % nodes, index.is_multiple_of(3));
        list(&folder.join("core/pods.yaml"), "Pod", (0..PODS_PER_NAMESPACE).map(pod))?;
        list(
            &folder.join("core/events.yaml"),
            "Event",
            (0..EVENTS_PER_NAMESPACE).map(|index| event(&namespace, index)),
        )?;
        let data =
            repeated(1000, |index| format!("  key-{index}: a setting that nothing in triage reads, {team} {index}\n"));
        list(
            &folder.join("core/configmaps.yaml"),
            "ConfigMap",
            (0..7).map(|_| format!("data:\n{data}kind: ConfigMap\n")),
        )?;
        for index in 0..PODS_PER_NAMESPACE {
            let name = format!("app{}-5d8f7c9b6d-{index}", index / PODS_PER_DEPLOYMENT);
            let home = folder.join("pods").join(&name);
            create(&home.join(format!("{name}.yaml")))?.write_all(pod(index).as_bytes())?;
            pod_log(&home.join("app/app/logs/current.log"), 60_000)?;
            pod_log(&home.join("app/app/logs/previous.log"), if index.is_multiple_of(3) { 2000 } else { 0 })?;
        }
    }
    Ok(())
}

/// A terminal session over many namespaces: a table, a description and a log of each. Only the
/// first has a pod that fails.
pub fn terminal_text(path: &Path, bytes: usize) -> Result<()> {
    let failing = include_str!("../../fixtures/paste.md");
    let running = failing
        .replace("0/1     CreateContainerConfigError", "1/1     Running                   ")
        .replace("Waiting\n      Reason:       CreateContainerConfigError", "Running")
        .replace("False", "True")
        .replace("Pending", "Running")
        .replace("Warning  Failed ", "Normal   Started")
        .replace("Error: secret \"orders-db\" not found", "Started container orders");
    let (mut out, mut written) = (create(path)?, 0);
    while written < bytes {
        let namespace = format!("shop-{written}");
        let session = if written == 0 { failing } else { &running }.replace("shop", &namespace);
        writeln!(out, "{session}$ kubectl logs orders-5f8b7d9c64-q4w8n -n {namespace}")?;
        written += session.len();
        for second in 0..60 {
            written += log_line(&mut out, second, 'I', "Served a request for the list of open orders")?;
        }
    }
    out.flush()
}

/// As a monitor's: mostly tests that pass with pages of output, one in twenty a flake, and one in a hundred failed.
pub fn junit(path: &Path, bytes: usize) -> Result<()> {
    let mut file = create(path)?;
    let output = repeated(100, |line| {
        format!(
            "Jan 01 11:00:{:02}.000 I namespace/shop pod/web-{line} reason/Ready &#34;web&#34; is ready&#xA;",
            line % 60
        )
    });
    writeln!(file, "<testsuite name=\"openshift-tests\">")?;
    for test in 0..bytes / output.len() {
        let name = format!("[sig-apps] shop {test} sells");
        let failure = match test % 100 {
            0 => format!(
                "<failure>fail [shop.go:9]: dial tcp 192.0.2.9:443: connect: connection refused&#xA;{output}</failure>"
            ),
            1..=5 => format!("<failure>{output}</failure></testcase><testcase name=\"{name}\">"),
            _ => format!("<system-out>{output}</system-out>"),
        };
        writeln!(file, "<testcase name=\"{name}\" time=\"1\">{failure}</testcase>")?;
    }
    writeln!(file, "</testsuite>")
}

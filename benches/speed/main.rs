//! Times mgtriage beside its baselines, all in one run. Needs gzip, tar, cp, rg, xmllint and GNU time.
//!
//!     cargo bench [-- GATHER_FOLDER]
//!
//! `BASELINE` may hold a shell command for another analyzer, with `{}` for the gather, `FAULTY` a
//! gather with a fault, and `CVO_LOG` a real log to repeat.

mod inputs;
mod outages;
mod shapes;

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use inputs::MB;
use itertools::Itertools;

const RUNS: usize = 5;
const STORED_RESULTS: usize = 10_000;

struct Cost {
    seconds: f64,
    cpu_seconds: f64,
    megabytes: f64,
}

struct Bench {
    scratch: tempfile::TempDir,
}

impl Bench {
    fn path(&self, name: &str) -> PathBuf {
        self.scratch.path().join(name)
    }

    /// Runs a shell command in the scratch folder, where `$M` is mgtriage.
    fn once(&self, command: &str) -> Result<Cost> {
        let started = Instant::now();
        let status = Command::new("time")
            .args(["-f", "%M %U %S", "-o", "peak", "sh", "-c", command])
            .env("M", env!("CARGO_BIN_EXE_mgtriage"))
            .env("FIXTURES", concat!(env!("CARGO_MANIFEST_DIR"), "/fixtures"))
            .current_dir(self.scratch.path())
            .stdout(Stdio::null())
            .status()
            .context("cannot run GNU time")?;
        let seconds = started.elapsed().as_secs_f64();
        ensure!(status.success(), "`{command}` failed");
        let used: Vec<f64> = fs::read_to_string(self.path("peak"))?.split_whitespace().map(str::parse).try_collect()?;
        Ok(Cost { seconds, cpu_seconds: used[1] + used[2], megabytes: used[0] * 1024.0 / MB as f64 })
    }

    /// The median time and the highest peak of each command. They take turns, so that a busy
    /// moment does not fall on one alone.
    fn measure<const N: usize>(&self, commands: [&str; N]) -> Result<[Cost; N]> {
        let mut runs = commands.map(|_| Vec::new());
        for _ in 0..RUNS {
            for (command, costs) in commands.iter().zip(&mut runs) {
                costs.push(self.once(command)?);
            }
        }
        Ok(runs.map(|costs| {
            let sorted = |of: fn(&Cost) -> f64| costs.iter().map(of).sorted_by(f64::total_cmp).collect_vec();
            Cost {
                seconds: sorted(|cost| cost.seconds)[RUNS / 2],
                cpu_seconds: sorted(|cost| cost.cpu_seconds)[RUNS / 2],
                megabytes: sorted(|cost| cost.megabytes)[RUNS - 1],
            }
        }))
    }
}

fn row(work: &str, cost: &Cost, compared: String) {
    println!("| {work} | {:.3} s | {:.0} MB | {compared} |", cost.seconds, cost.megabytes);
}

fn times(cost: &Cost, baseline: &Cost, name: &str) -> String {
    format!("{:.2} × {name} ({:.3} s)", cost.seconds / baseline.seconds, baseline.seconds)
}

fn search(input: &str) -> String {
    format!("rg -uu -c 'is not ready' {input} || true")
}

fn one_gather(bench: &Bench) -> Result<()> {
    bench.once("tar -czf gather.tar.gz gather")?;
    let [packed, gzip] = bench.measure(["$M gather.tar.gz", "gzip -dc gather.tar.gz"])?;
    row("The gather as `.tar.gz`", &packed, times(&packed, &gzip, "`gzip -dc`"));
    let [two, one] = bench.measure(["$M -j2 gather", "$M -j1 gather"])?;
    row("The gather as a folder, `-j 2`", &two, format!("{:.2} × faster than `-j 1`", one.seconds / two.seconds));
    let faulty = std::env::var_os("FAULTY").map(|_| ("A gather with a fault, as a folder", "\"$FAULTY\""));
    for (work, folder) in [("The gather as a folder", "gather")].into_iter().chain(faulty) {
        let [own, rg] = bench.measure([&format!("$M {folder}"), &search(folder)])?;
        let ratio = own.cpu_seconds / rg.cpu_seconds;
        row(work, &own, format!("{ratio:.1} × the CPU time of `rg -c` ({:.2} s)", rg.cpu_seconds));
    }
    if let Ok(baseline) = std::env::var("BASELINE") {
        let [own, other] = bench.measure(["$M gather", &baseline.replace("{}", "gather")])?;
        row(
            "The gather as a folder",
            &own,
            format!("{:.1} × faster than `BASELINE` ({:.3} s)", other.seconds / own.seconds, other.seconds),
        );
    }
    Ok(())
}

fn questions(bench: &Bench) -> Result<()> {
    let files = walkdir::WalkDir::new(bench.path("gather")).sort_by_file_name().into_iter().flatten();
    let log = files
        .map(walkdir::DirEntry::into_path)
        .find(|path| path.ends_with("logs/current.log"))
        .context("no pod's log")?;
    let folder = |above: usize| log.ancestors().nth(above).and_then(Path::file_name).unwrap_or_default().display();
    let pod = format!("{} -n {} --in gather", folder(4), folder(6));
    let [object, log, triage] =
        bench.measure([&format!("$M get pod {pod} -o yaml"), &format!("$M logs {pod}"), "$M gather"])?;
    row("`get` of one object, from the folder", &object, times(&object, &triage, "its triage"));
    row("`logs` of one pod, from the folder", &log, times(&log, &triage, "its triage"));
    Ok(())
}

fn more_logs(bench: &Bench) -> Result<()> {
    bench.once("cp -rl gather noisy")?;
    let folders = walkdir::WalkDir::new(bench.path("noisy")).max_depth(3).into_iter().flatten();
    let namespaces = folders
        .map(walkdir::DirEntry::into_path)
        .find(|path| path.ends_with("namespaces"))
        .context("not a must-gather")?;
    for index in 0..20 {
        inputs::pod_log(&namespaces.join(format!("noise/pods/noise-{index}/app/app/logs/current.log")), 50 * MB)?;
    }
    let [noisy, usual, rg] = bench.measure(["$M noisy", "$M gather", &search("noisy")])?;
    let added = Cost { seconds: noisy.seconds - usual.seconds, ..noisy };
    row("What 1 GB more of logs adds", &added, times(&added, &rg, "`rg -c`"));
    bench.once("tar -cf - noisy | gzip -1 > noisy.tar.gz && rm -r noisy")?;
    row("With those logs, as `.tar.gz`", &bench.once("$M noisy.tar.gz")?, String::new());
    row("With those logs, from stdin", &bench.once("$M - < noisy.tar.gz")?, String::new());
    Ok(())
}

/// The gather's own pods, again and again in new namespaces.
fn more_pods(bench: &Bench) -> Result<()> {
    bench.once("cp -rl gather crowded")?;
    let files = walkdir::WalkDir::new(bench.path("crowded")).sort_by_file_name().into_iter().flatten();
    let mut lists = Vec::new();
    for path in files.map(walkdir::DirEntry::into_path).filter(|path| path.ends_with("core/pods.yaml")) {
        let text = fs::read_to_string(&path)?;
        if text.contains("\n- ") {
            lists.push((path.ancestors().nth(2).context("no namespace")?.to_owned(), text));
        }
    }
    let mut added = 0;
    for (home, text) in lists.iter().cycle() {
        let (old, new) = (home.file_name().unwrap_or_default().display(), format!("team-{added}"));
        let folder = home.with_file_name(&new).join("core");
        fs::create_dir_all(&folder)?;
        fs::write(
            folder.join("pods.yaml"),
            text.replace(&format!("namespace: {old}\n"), &format!("namespace: {new}\n")),
        )?;
        added += text.matches("\n- ").count();
        if added >= 15_000 {
            break;
        }
    }
    row("With 15,000 more of its pods", &bench.once("$M crowded")?, String::new());
    bench.once("rm -r crowded")?;
    Ok(())
}

fn one_large_log(bench: &Bench) -> Result<()> {
    inputs::cvo_log(&bench.path("cvo.log"), 1000 * MB)?;
    let [own, rg] = bench.measure(["$M cvo.log | grep -q 'Deployment planted'", "rg -c 'is not ready' cvo.log"])?;
    row("One 1 GB CVO log, the cause in its middle", &own, times(&own, &rg, "`rg -c`"));
    if let Some(real) = std::env::var_os("CVO_LOG") {
        let lines = fs::read(real)?;
        let mut log = inputs::create(&bench.path("cvo.log"))?;
        (0..1000 * MB / lines.len().max(1)).try_for_each(|_| log.write_all(&lines))?;
        log.flush()?;
        let [own, rg] = bench.measure(["$M cvo.log", &search("cvo.log")])?;
        row("A real CVO log, repeated to 1 GB", &own, times(&own, &rg, "`rg -c`"));
    }
    Ok(fs::remove_file(bench.path("cvo.log"))?)
}

fn one_large_job(bench: &Bench) -> Result<()> {
    inputs::junit(&bench.path("job/junit_e2e.xml"), 100 * MB)?;
    let [own, xmllint] =
        bench.measure(["$M job | grep -q 'tests fail'", "xmllint --noout --stream job/junit_e2e.xml"])?;
    let ratio = own.cpu_seconds / xmllint.cpu_seconds;
    row(
        "A job with 100 MB of JUnit",
        &own,
        format!("{ratio:.2} × the CPU time of `xmllint --stream` ({:.2} s)", xmllint.cpu_seconds),
    );
    Ok(fs::remove_dir_all(bench.path("job"))?)
}

type Generator = fn(&Path, usize) -> std::io::Result<()>;

fn tangled(bench: &Bench) -> Result<()> {
    let clusters: [(&str, Generator, usize, &str); 6] = [
        ("`--update-to`, with 5,000 budgets and pods in one namespace", shapes::budgets, 500, "--update-to 4.17"),
        ("`--redact`, with 5,000 nodes", shapes::many_nodes, 500, "--redact"),
        ("2,000 pods that each log refusals of the next", shapes::ring_of_refusals, 200, ""),
        ("2,000 pods that all log refusals of one", shapes::refusals_by_one, 200, ""),
        ("One Deployment of 5,000 pods, half of them crashing", shapes::half_crashing, 500, ""),
        ("3,000 pods, each with a policy and a Service", shapes::policies_and_services, 300, ""),
    ];
    for (work, generate, count, options) in clusters {
        generate(&bench.path("small"), count)?;
        generate(&bench.path("large"), count * 10)?;
        let [small, large] = bench.measure([&format!("$M small {options}"), &format!("$M large {options}")])?;
        let ratio = large.cpu_seconds / small.cpu_seconds;
        row(work, &large, format!("{ratio:.1} × the CPU time of a tenth of it ({:.2} s)", small.cpu_seconds));
        bench.once("rm -r small large")?;
    }
    Ok(())
}

fn ten_times(bench: &Bench) -> Result<()> {
    let clusters: [(&str, Generator, &str); 3] = [
        ("500 nodes, 15,000 pods, 200,000 events", inputs::gather, "Pod"),
        ("20,000 pods kept off 1,000 tainted nodes", outages::tainted_nodes, "Node node-"),
        ("A network outage of 15,000 pods", outages::network_outage, "ovnkube-node"),
    ];
    for (work, generate, cause) in clusters {
        generate(&bench.path("small"), 1)?;
        generate(&bench.path("large"), 10)?;
        let [small, large] = ["small", "large"].map(|size| format!("$M {size} | grep -c '{cause}'"));
        let [small, large] = bench.measure([&small, &large])?;
        let page = fs::metadata(bench.path("triage-summary.html"))?.len() / 1000;
        row(work, &large, format!("{}; a {page} kB report", times(&large, &small, "a tenth of it")));
        bench.once("rm -r small large")?;
    }
    Ok(())
}

fn small_inputs(bench: &Bench) -> Result<()> {
    let triage = "$M \"$FIXTURES/stuck-update\"";
    let [fixture, paste] = bench.measure([triage, "$M \"$FIXTURES/paste.md\""])?;
    row("A bundled fixture", &fixture, String::new());
    row("A small paste", &paste, String::new());
    let [message] = bench.measure(["echo 'dial tcp 192.0.2.9:443: i/o timeout' | $M -"])?;
    row("One error message", &message, String::new());
    inputs::terminal_text(&bench.path("session.txt"), 10 * MB)?;
    let [session] = bench.measure(["$M session.txt | grep -c orders-db"])?;
    row("10 MB of terminal text", &session, String::new());
    bench.once("mkdir stored && $M gather --no-html --format json > result.json")?;
    let result = fs::read_to_string(bench.path("result.json"))?;
    for index in 0..STORED_RESULTS {
        let one_of_many = result.replacen("\"fingerprint\": \"", &format!("\"fingerprint\": \"{} ", index % 100), 1);
        fs::write(bench.path(&format!("stored/{index}.json")), one_of_many)?;
    }
    let [batch] = bench.measure(["cd stored && $M batch *.json"])?;
    row(&format!("`batch` over 10,000 stored results of {} kB", result.len() / 1000), &batch, String::new());
    Ok(())
}

fn main() -> Result<()> {
    let bench = Bench { scratch: tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR"))? };
    match std::env::args().skip(1).find(|argument| !argument.starts_with("--")) {
        Some(given) => {
            let copied = Command::new("cp").arg("-r").args([Path::new(&given), &bench.path("gather")]).status()?;
            ensure!(copied.success(), "{given}: cannot be copied");
        }
        None => inputs::gather(&bench.path("gather"), 1)?,
    }
    println!("| Work | Time | Peak memory | Compared |\n|---|---|---|---|");
    [one_gather, questions, more_logs, more_pods, one_large_log, one_large_job, ten_times, tangled, small_inputs]
        .iter()
        .try_for_each(|part| part(&bench))
}

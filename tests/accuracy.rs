//! Scores mgtriage on cases with a known answer, as `cases/README.md` describes them.
//!
//!     cargo test --test accuracy [-- FOLDER]

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use itertools::Itertools;
use serde::Deserialize;
use serde_json::Value;
use wildmatch::WildMatch;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Expected {
    about: String,
    input: Option<PathBuf>,
    verdict: String,
    #[serde(default)]
    causes: Vec<Cause>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Cause {
    subject: String,
    proof: String,
}

fn items(list: &Value) -> &[Value] {
    list.as_array().map_or(&[], Vec::as_slice)
}

fn subject(finding: &Value) -> String {
    ["kind", "namespace", "name"].iter().filter_map(|key| finding["subject"][key].as_str()).join("/")
}

/// What is wrong with `result`, if anything.
fn mistake(expected: &Expected, result: &Value) -> Option<String> {
    let mut found = items(&result["findings"]).iter().filter(|finding| finding["role"] == "cause");
    for cause in &expected.causes {
        let Some(finding) = found.next() else { return Some(format!("missed: nothing on {}", cause.subject)) };
        let mut quotes = items(&finding["evidence"]).iter().filter_map(|evidence| evidence["text"].as_str());
        if !WildMatch::new(&cause.subject).matches(&subject(finding)) {
            return Some(format!("wrong: blames {}", subject(finding)));
        } else if !quotes.any(|quote| quote.contains(&cause.proof)) {
            return Some(format!("missed: does not quote {:?}", cause.proof));
        }
    }
    match found.find(|finding| finding["severity"] == "error") {
        Some(finding) => Some(format!("false alarm: {}", subject(finding))),
        None => {
            (result["verdict"] != *expected.verdict).then(|| format!("missed: the verdict is {}", result["verdict"]))
        }
    }
}

fn score(case: &Path) -> Result<bool> {
    let expected: Expected = yaml_serde::from_str(&fs::read_to_string(case.join("expected.yaml"))?)?;
    let own = case.read_dir()?.flatten().map(|entry| entry.path()).filter(|path| !path.ends_with("expected.yaml"));
    let inputs = own.chain(expected.input.iter().map(|input| case.join(input))).sorted();
    let output =
        Command::new(env!("CARGO_BIN_EXE_mgtriage")).args(["--no-html", "--format", "json"]).args(inputs).output()?;
    ensure!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let mistake = mistake(&expected, &serde_json::from_slice(&output.stdout)?);
    if let Some(mistake) = &mistake {
        println!("{}: {mistake}\n  {}", case.display(), expected.about);
    }
    Ok(mistake.is_none())
}

fn main() -> Result<()> {
    // Cargo hands every test the filters that were meant for another.
    let folder = std::env::args().skip(1).map(PathBuf::from).find(|path| path.is_dir()).unwrap_or("cases".into());
    let cases = folder.read_dir()?.flatten().map(|entry| entry.path()).filter(|path| path.is_dir()).sorted();
    let outcomes: Vec<bool> =
        cases.map(|case| score(&case).with_context(|| case.display().to_string())).try_collect()?;
    let right = outcomes.iter().filter(|is_right| **is_right).count();
    println!("{right} of {} right", outcomes.len());
    ensure!(right > 0 && right == outcomes.len(), "not every case is right");
    Ok(())
}

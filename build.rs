//! Turns the rule files into JSON without their examples, and parses their signatures' patterns, so that
//! a run loads them in a few milliseconds.

#[path = "src/knowledge/pattern_syntax.rs"]
mod pattern_syntax;

use std::error::Error;
use std::path::Path;
use std::{env, fs};

use serde_json::Value;

fn read(path: &Path) -> Result<Value, Box<dyn Error>> {
    println!("cargo::rerun-if-changed={}", path.display());
    Ok(yaml_serde::from_str(&fs::read_to_string(path)?).map_err(|error| format!("{}: {error}", path.display()))?)
}

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=rules");
    let fragments = read(Path::new("src/knowledge/fragments.yaml"))?;
    let classes = read(Path::new("src/knowledge/classes.yaml"))?;
    let fragment = |name: &str| fragments[name].as_str().or(classes[name]["wordings"].as_str());
    let mut lines = Vec::new();
    for area in fs::read_dir("rules")? {
        for file in fs::read_dir(area?.path())? {
            let path = file?.path();
            let mut rule = read(&path)?;
            rule.as_object_mut().map(|keys| keys.remove("examples"));
            let mut patterns = Vec::new();
            let written = rule.pointer_mut("/match/signature/patterns").and_then(Value::as_array_mut);
            for source in written.map(std::mem::take).unwrap_or_default() {
                let source = pattern_syntax::with_fragments(source.as_str().unwrap_or_default(), fragment);
                let required =
                    pattern_syntax::required(&source).map_err(|error| format!("{}: {error}", path.display()))?;
                patterns.push((source, required));
            }
            let name = path.strip_prefix("rules")?.to_string_lossy().replace('\\', "/");
            lines.push(serde_json::to_string(&(name, rule, patterns))?);
        }
    }
    lines.sort();
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("rules.jsonl"), lines.join("\n"))?)
}

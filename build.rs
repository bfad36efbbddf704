//! Turns the rule files into JSON without their examples, which loads ten times faster.

use std::error::Error;
use std::path::Path;
use std::{env, fs};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=rules");
    let mut lines = Vec::new();
    for area in fs::read_dir("rules")? {
        for file in fs::read_dir(area?.path())? {
            let path = file?.path();
            let mut rule: serde_json::Map<String, serde_json::Value> =
                yaml_serde::from_str(&fs::read_to_string(&path)?)
                    .map_err(|error| format!("{}: {error}", path.display()))?;
            rule.remove("examples");
            let name = path.strip_prefix("rules")?.to_string_lossy().replace('\\', "/");
            lines.push(serde_json::to_string(&(name, rule))?);
        }
    }
    lines.sort();
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("rules.jsonl"), lines.join("\n"))?)
}

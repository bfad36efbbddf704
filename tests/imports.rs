//! No source file may import, at any remove, a file that imports it. Test code is left out.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

type Module = Vec<String>;

fn read_sources(folder: &Path, module: &[String], sources: &mut BTreeMap<Module, String>) {
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        let name = path.file_stem().unwrap().to_str().unwrap().to_owned();
        let inner = [module, std::slice::from_ref(&name)].concat();
        if name == "tests" {
            continue;
        } else if path.is_dir() {
            read_sources(&path, &inner, sources);
        } else if path.extension().unwrap() == "rs" {
            let text = fs::read_to_string(&path).unwrap();
            let code = text.split("#[cfg(test)]\nmod tests {").next().unwrap().split("\n#[test]").next().unwrap();
            let lines: Vec<&str> = code.lines().filter(|line| !line.trim_start().starts_with("//")).collect();
            sources.insert(if name == "mod" || name == "lib" { module.to_vec() } else { inner }, lines.join("\n"));
        }
    }
}

/// Each `a::b` in `code`, with `a::{b, c}` spelled out.
fn paths(code: &str) -> Vec<Module> {
    let (mut found, mut prefixes, mut path) = (Vec::new(), Vec::<Module>::new(), Module::new());
    let spaced = code.replace("::{", " ⟨ ").replace("::", " ∷ ").replace('}', " } ");
    let mut goes_on = false;
    for word in spaced.split(|c: char| !c.is_alphanumeric() && !"_⟨∷}".contains(c)).filter(|word| !word.is_empty())
    {
        match word {
            "∷" => {}
            "⟨" => prefixes.push(std::mem::take(&mut path)),
            _ if goes_on => path.push(word.to_owned()),
            _ => {
                found.push(std::mem::take(&mut path));
                if word == "}" {
                    prefixes.pop();
                } else {
                    path = [prefixes.last().cloned().unwrap_or_default(), vec![word.to_owned()]].concat();
                }
            }
        }
        goes_on = word == "∷";
    }
    found.push(path);
    found.retain(|path| path.len() > 1);
    found
}

/// The file that defines what `path` names in the module `from`.
fn definer(sources: &BTreeMap<Module, String>, from: &Module, path: &[String]) -> Option<Module> {
    let mut module = from.clone();
    for (place, part) in path.iter().enumerate() {
        let inner = [&module[..], std::slice::from_ref(part)].concat();
        match part.as_str() {
            "crate" => module.clear(),
            "super" => drop(module.pop()),
            "self" => {}
            _ if sources.contains_key(&inner) => module = inner,
            _ if place == 0 => return None,
            _ => {
                let imports = sources[&module].split(';').filter(|statement| statement.contains("use "));
                let passed_on = imports.flat_map(paths).find(|import| import.last() == Some(part));
                let all = || {
                    let mut globs =
                        sources[&module].lines().filter_map(|line| line.strip_prefix("pub use ")?.strip_suffix("::*;"));
                    let is_defined = ["fn", "struct", "enum", "type"]
                        .iter()
                        .any(|item| sources[&module].contains(&format!("{item} {part}")));
                    globs.next().filter(|_| !is_defined).map(|child| vec![child.to_owned()])
                };
                return passed_on.or_else(all).and_then(|import| definer(sources, &module, &import)).or(Some(module));
            }
        }
    }
    Some(module)
}

#[test]
fn no_files_import_each_other() {
    let mut sources = BTreeMap::new();
    read_sources(Path::new("src"), &[], &mut sources);
    let mut imports: BTreeMap<&Module, BTreeSet<Module>> = BTreeMap::new();
    for (module, code) in &sources {
        let used = paths(code).into_iter().filter_map(|path| definer(&sources, module, &path));
        imports.insert(module, used.filter(|other| other != module).collect());
    }
    assert!(imports[&vec!["triage".to_owned()]].len() > 5, "the imports were not understood");

    let reaches = |start: &Module, goal: &Module| {
        let (mut seen, mut waiting) = (BTreeSet::from([start]), vec![start]);
        while let Some(next) = waiting.pop() {
            waiting.extend(imports[next].iter().filter(|other| seen.insert(other)));
        }
        seen.contains(goal)
    };
    let mut cycles = Vec::new();
    for (module, used) in &imports {
        let back: Vec<String> =
            used.iter().filter(|other| reaches(other, module)).map(|other| other.join("::")).collect();
        if !back.is_empty() {
            cycles.push(format!("{} imports {}", module.join("::"), back.join(", ")));
        }
    }
    assert!(cycles.is_empty(), "\n{}", cycles.join("\n"));
}

//! Loads the rule pack: the [`Rule`]s built in from `rules/`, and the user's on top of them.

mod field_test;
mod format;
pub mod ids;
mod paths;
mod template;
mod validate;

use std::collections::{BTreeMap, HashMap};
use std::path::Path;

use include_dir::{Dir, File, include_dir};
use rayon::prelude::*;
use walkdir::WalkDir;

pub use field_test::FieldTest;
pub use format::*;
pub use template::Template;

use crate::Error;
use crate::knowledge::Class;
pub use crate::knowledge::{Pattern, Values};

static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/rules");
/// The path, the JSON and the signature's patterns of each, from `build.rs`.
const COMPILED: &str = include_str!(concat!(env!("OUT_DIR"), "/rules.jsonl"));
/// How the file name of a built-in rule begins.
const BUILT_IN: &str = "built-in:rules/";

#[derive(Default)]
pub struct Pack {
    rules: BTreeMap<String, Rule>,
}

impl Pack {
    pub fn built_in() -> Result<Self, Error> {
        let files: HashMap<&Path, &File> = FILES.dirs().flat_map(Dir::files).map(|file| (file.path(), file)).collect();
        let rules = COMPILED.par_lines().map(|line| {
            let (path, mut rule, patterns): (String, Rule, Vec<(String, _)>) =
                serde_json::from_str(line).map_err(|error| Error::Usage(format!("{BUILT_IN}: {error} of {line}")))?;
            if let Matcher::Signature(signature) = &mut rule.matcher {
                signature.patterns =
                    patterns.into_iter().map(|(source, required)| Pattern::prepared(source, required)).collect();
            }
            let text = files.get(Path::new(&path)).and_then(|file| file.contents_utf8()).unwrap_or_default().into();
            Ok((rule.id.clone(), Rule { file: format!("{BUILT_IN}{path}"), text, ..rule }))
        });
        Ok(Self { rules: rules.collect::<Result<_, Error>>()? })
    }

    /// Adds the rules under `folder`, replacing those of the same id. `checks` are the names
    /// that `match.check` may give.
    pub fn add_folder(&mut self, folder: &Path, checks: &[&str]) -> Result<(), Error> {
        let mut added = BTreeMap::<String, Rule>::new();
        for entry in WalkDir::new(folder).follow_links(true).sort_by_file_name() {
            let entry = entry.map_err(|error| Error::unreadable(folder, error.into()))?;
            let is_yaml = entry.path().extension().is_some_and(|ending| ending == "yaml" || ending == "yml");
            if !is_yaml || !entry.file_type().is_file() {
                continue;
            }
            let rule = parse(entry.path().display().to_string(), &crate::text::read_file(entry.path())?)?;
            validate::validate(&rule, checks)?;
            if let Some(twin) = added.get(&rule.id) {
                return Err(validate::mistake(&rule, "id:", format!("{} has the same id", twin.file)));
            }
            added.insert(rule.id.clone(), rule);
        }
        if added.is_empty() {
            return Err(Error::Usage(format!("{}: holds no rule files (*.yaml)", folder.display())));
        }
        self.rules.extend(added);
        Ok(())
    }

    pub fn remove(&mut self, id: &str) -> Result<(), Error> {
        self.find(id)?;
        self.rules.remove(id);
        Ok(())
    }

    pub fn find(&self, id: &str) -> Result<&Rule, Error> {
        self.rules.get(id).ok_or_else(|| Error::Usage(format!("no rule is called {id:?}; see `mgtriage rules list`")))
    }

    /// The rule that names the Rust function `check`.
    pub fn for_check(&self, check: &str) -> Option<&Rule> {
        self.iter().find(|rule| matches!(&rule.matcher, Matcher::Check(name) if name == check))
    }

    /// The rule that says what `class` means.
    pub fn for_class(&self, class: Class) -> Option<&Rule> {
        self.iter().find(|rule| {
            rule.signature().is_some_and(|signature| signature.classes.contains(&class) && signature.on.is_empty())
        })
    }

    pub fn iter(&self) -> impl Iterator<Item = &Rule> {
        self.rules.values()
    }
}

impl Rule {
    /// From its text, since a built-in rule is loaded without them.
    pub fn examples(&self) -> Result<Examples, Error> {
        Ok(parse(self.file.clone(), &self.text)?.examples)
    }
}

fn parse(file: String, text: &str) -> Result<Rule, Error> {
    match yaml_serde::from_str::<Rule>(text) {
        Ok(rule) => Ok(Rule { file, text: text.to_owned().into(), ..rule }),
        Err(error) => Err(Error::in_yaml(&file, &error)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_class_of_error_has_a_rule_with_an_example_of_it() {
        let pack = Pack::built_in().unwrap();
        for class in Class::all() {
            let examples = pack.for_class(class).unwrap_or_else(|| panic!("no rule for {class:?}")).examples().unwrap();
            let mut messages = examples.fires.iter().filter_map(|example| example.message.as_deref());
            assert!(messages.any(|message| crate::knowledge::has_class(message, &[class])), "no example of {class:?}");
        }
    }

    #[test]
    fn every_built_in_rule_is_valid_documented_and_named_after_its_file() {
        for rule in Pack::built_in().unwrap().iter() {
            validate::validate(rule, &crate::detect::check_names()).unwrap();
            assert!(rule.file.ends_with(&format!("/{}.yaml", rule.id)), "{}", rule.file);
            assert!(!rule.next_steps.is_empty(), "{} has no next step", rule.id);
            let examples = rule.examples().unwrap();
            assert!(!examples.fires.is_empty() && !examples.quiet.is_empty(), "{} lacks an example", rule.id);
            let from_yaml = Rule { examples: Examples::default(), ..parse(rule.file.clone(), &rule.text).unwrap() };
            validate::validate(&from_yaml, &crate::detect::check_names()).unwrap();
            assert_eq!(format!("{rule:?}"), format!("{from_yaml:?}"));
        }
    }
}

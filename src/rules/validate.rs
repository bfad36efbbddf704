//! Finds the mistakes in a rule file that its shape alone does not show.

use super::{FieldTest, Matcher, Pattern, Rule, Template, paths};
use crate::Error;

/// Placeholders that every rule may use.
const GIVEN: &[&str] = &[
    "subject",
    "kind",
    "namespace",
    "name",
    "object",
    "node",
    "workload",
    "condition",
    "count",
    "container",
    "daemon",
    "frame",
    "limit",
    "manifests",
    "message",
    "overrides",
    "owner",
    "said",
    "setting",
    "victim",
];

/// A mistake at the first line that holds `text`.
pub fn mistake(rule: &Rule, text: &str, message: String) -> Error {
    let line = rule.text.lines().position(|line| line.contains(text)).unwrap_or(0) + 1;
    Error::InFile { file: rule.file.clone(), line, message }
}

pub fn validate(rule: &Rule, checks: &[&str]) -> Result<(), Error> {
    let refuse = |text: &str, message: &str| Err(mistake(rule, text, message.to_owned()));
    if rule.schema != 1 {
        return refuse("schema:", "this release reads rules of schema 1");
    }
    if rule.id.is_empty() || !rule.id.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-')) {
        return refuse("id:", "an id is made of lower-case letters, digits and hyphens");
    }
    if rule.logs.iter().any(|watch| watch.anchors.is_empty() || watch.anchors.iter().any(|anchor| anchor.len() < 3)) {
        return refuse("anchors:", "give at least one anchor, each of three characters or more");
    }
    if let Some((text, message)) = paths::mistake(&rule.matcher) {
        return refuse(text, &message);
    }
    let mut patterns: Vec<&Pattern> = rule.logs.iter().map(|watch| &watch.pattern).collect();
    match &rule.matcher {
        Matcher::Check(name) if !checks.contains(&name.as_str()) => return refuse("check:", "no check has this name"),
        // A check gives values of its own, which only its examples can show.
        Matcher::Check(_) => return Ok(()),
        Matcher::Episode(_) if rule.logs.is_empty() => return refuse("episode:", "an episode rule needs `logs`"),
        Matcher::Episode(_) => {}
        Matcher::Ended(ended) if ended.event.is_none() && ended.message.is_none() && rule.logs.is_empty() => {
            return refuse("ended:", "give an `event`, a `message` or `logs`");
        }
        Matcher::Ended(ended) => patterns.extend(ended.event.iter().chain(&ended.message).chain(&ended.until)),
        Matcher::Object(matcher) if matcher.kinds.is_empty() => return refuse("kinds:", "give at least one kind"),
        Matcher::Object(matcher) => patterns.extend(matcher.fields.values().flatten().filter_map(FieldTest::pattern)),
        Matcher::Setting(setting) if setting.at.is_empty() => return refuse("at:", "give at least one path"),
        Matcher::Setting(setting) => patterns.extend(setting.is.iter().chain([&setting.when])),
        Matcher::Signature(signature) if signature.patterns.is_empty() && signature.classes.is_empty() => {
            return refuse("signature:", "give at least one pattern or class");
        }
        Matcher::Signature(signature) => patterns.extend(&signature.patterns),
    }

    let mut known = GIVEN.to_vec();
    match rule.matcher {
        Matcher::Setting(_) => known.push("field"),
        Matcher::Object(_) => known.push("value"),
        _ => {}
    }
    if rule.signature().is_some_and(|signature| !signature.classes.is_empty()) {
        known.extend(["error", "target", "host", "actor"]);
    }
    for pattern in patterns {
        let Some(regex) = pattern.regex() else { return refuse(pattern.as_str(), "this pattern is too large") };
        known.extend(regex.capture_names().flatten());
    }
    let steps = rule.next_steps.iter().flat_map(|step| step.command.iter().chain([&step.text]).chain(&step.risk));
    let blame = rule.signature().and_then(|signature| signature.blame.as_ref());
    let subjects = rule.logs.iter().flat_map(|watch| &watch.subject).chain(blame);
    let templates = steps.chain([&rule.summary]).chain(subjects.flat_map(|to| [&to.kind, &to.namespace, &to.name]));
    match templates.flat_map(Template::placeholders).find(|name| !known.contains(name)) {
        Some(name) => refuse(&format!("{{{name}}}"), &format!("no pattern captures {{{name}}}")),
        None => Ok(()),
    }
}

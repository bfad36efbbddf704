//! Quotes a field of an object, with the lines around it.

use std::ops::RangeInclusive;

use super::{Condition, Field, Object, Quote, Value};

/// Siblings of a quoted field that are shown as its context, on each side.
const CONTEXT_FIELDS: usize = 3;
/// A setting means little without the keys above it.
const LINES_ABOVE: u32 = 5;
const LINES_BELOW: u32 = 2;

/// A line of an object, and how deep it stands.
struct Line {
    number: u32,
    depth: usize,
    text: String,
}

impl Object {
    /// Quotes the scalar at `path`, if it is there and not empty.
    pub fn quote(&self, path: &str) -> Option<Quote> {
        self.quote_field(self.at(path))
    }

    /// Quotes a scalar that lies anywhere within this object, with the scalars beside it.
    pub fn quote_field(&self, field: &Field) -> Option<Quote> {
        if field.as_str().is_empty() {
            return None;
        }
        let trail = self.trail(field)?;
        let above = &trail[..trail.len() - 1];
        let siblings = above.last()?.children();
        let index = siblings.element_offset(field)?;
        let near = &siblings[index.saturating_sub(CONTEXT_FIELDS)..siblings.len().min(index + CONTEXT_FIELDS + 1)];
        let mut context = Vec::new();
        for sibling in near.iter().filter(|sibling| !sibling.as_str().is_empty() && !sibling.key.is_empty()) {
            let text = self.text_at(&[above, &[sibling]].concat());
            context.push((sibling.line.into(), format!("{}: {text}", sibling.key)));
        }
        if context.len() <= 1 {
            return self.quote_setting(field);
        }
        Some(Quote::new(&self.file, field.line.into(), &field.key, self.text_at(&trail)).with_context(context))
    }

    /// Quotes a setting, which may be empty, under the keys that say what it means. Of a list or a
    /// map, this is its first value.
    pub fn quote_setting(&self, setting: &Field) -> Option<Quote> {
        let field = setting.first_scalar();
        let Value::Text(_) = field.value() else { return None };
        let mut lines = Vec::new();
        let near = field.line.saturating_sub(LINES_ABOVE)..=field.line + LINES_BELOW;
        let trail = self.trail(field)?;
        // The top level is left out, unless the field itself stands there.
        self.collect_lines(&mut trail[..2.min(trail.len() - 1)].to_vec(), &near, &mut lines);
        let least = lines.iter().map(|line| line.depth).min().unwrap_or(0);
        let context = lines.iter().map(|line| (line.number.into(), "  ".repeat(line.depth - least) + &line.text));
        Some(Quote::new(&self.file, field.line.into(), &field.key, self.text_at(&trail)).with_context(context))
    }

    /// Its fields within the lines `near`, each with its line and written anew.
    pub fn lines(&self, near: &RangeInclusive<u64>) -> Vec<(u64, String)> {
        let (mut lines, mut waiting) = (Vec::new(), vec![vec![&self.root]]);
        while let Some(trail) = waiting.pop() {
            let field = trail[trail.len() - 1];
            let lead = if field.key.is_empty() { "-".to_owned() } else { format!("{}:", field.key) };
            if trail.len() > 1 && near.contains(&field.line.into()) {
                let text = format!("{}{lead} {}", "  ".repeat(trail.len() - 2), self.text_at(&trail));
                lines.push((field.line.into(), text.trim_end().to_owned()));
            }
            let children = field.children().iter().rev().filter(|child| u64::from(child.line) <= *near.end());
            waiting.extend(children.map(|child| [&trail[..], &[child]].concat()));
        }
        lines
    }

    /// Quotes each of `settings` that has a value.
    pub fn proof<'f>(&self, settings: impl IntoIterator<Item = &'f Field>) -> Vec<Quote> {
        settings.into_iter().filter_map(|setting| self.quote_setting(setting)).collect()
    }

    /// Adds the lines within `near` of all that lies in the last field of `trail`.
    fn collect_lines(&self, trail: &mut Vec<&Field>, near: &RangeInclusive<u32>, lines: &mut Vec<Line>) {
        let children = trail[trail.len() - 1].parsed_children();
        let first = children.partition_point(|child| child.line < *near.start()).saturating_sub(1);
        for child in children[first..].iter().take_while(|child| child.line <= *near.end()) {
            trail.push(child);
            let text = match (child.key.as_str(), self.text_at(trail)) {
                ("", "") => String::new(),
                ("", value) => format!("- {value}"),
                (key, value) => format!("{key}: {value}").trim_end().to_owned(),
            };
            let is_new_line = lines.last().is_none_or(|last| last.number < child.line);
            if near.contains(&child.line) && is_new_line && !text.is_empty() && !text.contains('\n') {
                lines.push(Line { number: child.line, depth: trail.len(), text });
            }
            self.collect_lines(trail, near, lines);
            trail.pop();
        }
    }

    /// The quote of last resort, which every object has.
    pub fn quote_name(&self) -> Quote {
        self.quote("metadata.name").unwrap_or_else(|| Quote::new(&self.file, self.line.into(), "", self.name()))
    }
}

impl Condition<'_> {
    pub fn quote_key(self, key: &str) -> Option<Quote> {
        self.object.quote_field(self.field.at(key))
    }

    /// The most telling field that this has.
    pub fn quote(self) -> Quote {
        let telling = ["message", "reason", "type"].into_iter().find_map(|key| self.quote_key(key));
        telling.unwrap_or_else(|| self.object.quote_name())
    }
}

#[test]
fn a_setting_is_quoted_by_its_value_under_the_keys_above_it() {
    let text = "kind: DNS\nmetadata:\n  name: a\nspec:\n  servers:\n  - name: corp\n    upstreams:\n    - 192.0.2.53\n    zones:\n    - example.com\n";
    let cluster = crate::testing::files(&[("dns.yaml", text)]);
    let dns = cluster.all("DNS").next().unwrap();
    let quote = dns.quote_setting(dns.each("spec.servers[].upstreams")[0]).unwrap();
    let context: Vec<&str> = quote.context.iter().map(|(_, text)| text.trim()).collect();
    assert_eq!((quote.line, &*quote.text), (8, "192.0.2.53"));
    assert_eq!(context, ["servers:", "name: corp", "upstreams:", "zones:", "- example.com"]);
}

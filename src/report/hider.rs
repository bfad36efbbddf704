//! Masks secrets, and redacts what identifies a cluster where that is asked for.

use itertools::Itertools;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::redact::Redactor;
use crate::mask::mask;

/// Keys whose values are mgtriage's own vocabulary, and never the input's text.
const OWN_WORDS: &[&str] = &[
    "rule",
    "clear",
    "fired",
    "references",
    "verdict",
    "severity",
    "role",
    "confidence",
    "phase",
    "lane",
    "turn",
    "change",
    "novelty",
    "since",
    "outlook",
    "at",
    "start",
    "end",
    "collected_at",
    "from",
    "to",
    "until",
    "events_since",
    "logs_since",
    "explanation",
    "title",
    "weights",
    "columns",
    "user",
];

pub struct Hider(Option<Redactor>);

impl Hider {
    /// It redacts only with `names`, each of which comes with what it is the name of.
    pub fn new(names: Option<Vec<(String, &'static str)>>) -> Self {
        Self(names.map(Redactor::new))
    }

    pub fn redacts(&self) -> bool {
        self.0.is_some()
    }

    /// Hides every free text in a result.
    pub fn all<T: Serialize + DeserializeOwned>(&mut self, result: T) -> T {
        let mut value = serde_json::to_value(result).expect("a result is plain data");
        // A summary names a user before the quote that shows it to be one.
        if self.0.is_some() {
            rewrite(&mut value.clone(), &mut |text| self.text(text));
        }
        rewrite(&mut value, &mut |text| self.text(text));
        serde_json::from_value(value).expect("only free text was rewritten")
    }

    /// Keeps the number of lines. It masks first: redaction could break up a secret's telling shape.
    pub fn text(&mut self, text: &str) -> String {
        match &mut self.0 {
            Some(redactor) => redactor.redact(&mask(text)),
            None => mask(text).into_owned(),
        }
    }

    /// Of what `Object::to_masked_json` gave, whose keys may hold names too.
    pub fn object(&mut self, object: &mut Value) {
        // A certificate request is public, and only it says which node asks.
        let request = object
            .pointer("/spec/request")
            .filter(|_| object["kind"] == "CertificateSigningRequest" && self.0.is_none())
            .cloned();
        self.every_text(object);
        if let Some(request) = request {
            object["spec"]["request"] = request;
        }
    }

    fn every_text(&mut self, value: &mut Value) {
        match value {
            Value::String(text) => *text = self.text(text),
            Value::Array(items) => items.iter_mut().for_each(|item| self.every_text(item)),
            Value::Object(entries) => {
                let hidden = std::mem::take(entries).into_iter().map(|(key, mut entry)| {
                    let is_own = key == "apiVersion" || key == "kind";
                    if !is_own {
                        self.every_text(&mut entry);
                    }
                    (self.0.as_mut().map_or_else(|| key.clone(), |redactor| redactor.redact(&key)), entry)
                });
                *entries = hidden.collect();
            }
            _ => {}
        }
    }

    /// Puts back what placeholders stand for, so that a question can name what an answer did.
    pub fn restore(&self, text: &str) -> String {
        self.0.as_ref().map_or_else(|| text.to_owned(), |redactor| redactor.restore(text))
    }
}

/// Walks the serialised form, so that a field added later is covered without being named.
pub fn rewrite(value: &mut Value, change: &mut dyn FnMut(&str) -> String) {
    match value {
        Value::String(text) => *text = change(text),
        Value::Array(items) => items.iter_mut().for_each(|item| rewrite(item, change)),
        Value::Object(entries) => {
            // Out of its place, nothing would show a name to be a user's.
            if let Some(Value::String(user)) = entries.get_mut("user") {
                *user = change(&format!("user={user}")).trim_start_matches("user=").to_owned();
            }
            let is_evidence = entries.contains_key("text");
            let is_own = |key: &str| OWN_WORDS.contains(&key) || (key == "kind" && is_evidence);
            let quoted = entries.get("evidence").filter(|_| entries.contains_key("fingerprint")).map(Value::to_string);
            entries.iter_mut().filter(|(key, _)| !is_own(key)).for_each(|(_, entry)| rewrite(entry, change));
            if let Some(quoted) = quoted {
                let fingerprint = entries["fingerprint"].as_str().unwrap_or_default();
                entries["fingerprint"] =
                    without_hidden_words(fingerprint, &quoted, &entries["evidence"].to_string()).into();
            }
            // A hidden name is not in the input.
            if entries
                .get("offline")
                .and_then(Value::as_str)
                .is_some_and(|command| command.contains("[redacted") || command.contains("[masked"))
            {
                entries.remove("offline");
            }
            // A match may hold the tail of a secret without the head that gives it away.
            let text = entries.get("text").and_then(Value::as_str).unwrap_or_default();
            if entries.get("matched").and_then(Value::as_str).is_some_and(|matched| !text.contains(matched)) {
                entries.remove("matched");
            }
        }
        _ => {}
    }
}

/// A fingerprint has the words of a quote, without the syntax that shows which of them to hide.
pub fn without_hidden_words(fingerprint: &str, quoted: &str, shown: &str) -> String {
    fingerprint.split(' ').filter(|word| shown.contains(word) || !quoted.contains(word)).join(" ")
}

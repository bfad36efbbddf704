//! A YAML or JSON value that remembers its line.

use compact_str::CompactString;

use super::Time;

/// Every scalar is kept as text, so `4.10`, `"True"` and an unquoted time stay as written.
#[derive(Clone, Debug, Default)]
pub struct Field {
    /// Empty for the root and for list items.
    pub key: CompactString,
    /// The line of the key, counted from 1.
    pub line: u32,
    pub value: Value,
}

#[derive(Clone, Debug, Default)]
pub enum Value {
    #[default]
    Null,
    Text(CompactString),
    List(Box<[Field]>),
    Map(Box<[Field]>),
}

static ABSENT: Field = Field { key: CompactString::const_new(""), line: 0, value: Value::Null };

impl Field {
    /// The field at a dotted path, or an absent one. A key may itself hold dots, as in
    /// `metadata.labels.kubernetes.io/os`.
    pub fn at(&self, path: &str) -> &Self {
        let Value::Map(entries) = &self.value else { return &ABSENT };
        entries
            .iter()
            .filter_map(|entry| match path.strip_prefix(entry.key.as_str())? {
                "" => Some(entry),
                rest => Some(entry.at(rest.strip_prefix('.')?)),
            })
            .find(|found| found.exists())
            .unwrap_or(&ABSENT)
    }

    /// Whether the key is there, even with a null value.
    pub fn exists(&self) -> bool {
        self.line > 0
    }

    pub fn is_set(&self) -> bool {
        !matches!(self.value, Value::Null)
    }

    pub fn as_str(&self) -> &str {
        match &self.value {
            Value::Text(text) => text,
            _ => "",
        }
    }

    /// The items of a list, or the entries of a map.
    pub fn children(&self) -> &[Self] {
        match &self.value {
            Value::List(children) | Value::Map(children) => children,
            _ => &[],
        }
    }

    pub fn text(&self, path: &str) -> &str {
        self.at(path).as_str()
    }

    pub fn list(&self, path: &str) -> &[Self] {
        self.at(path).children()
    }

    pub fn number(&self, path: &str) -> Option<i64> {
        self.text(path).parse().ok()
    }

    pub fn is_true(&self, path: &str) -> bool {
        self.text(path).eq_ignore_ascii_case("true")
    }

    pub fn time(&self, path: &str) -> Option<Time> {
        Time::parse(self.text(path))
    }

    /// How many values this is made of.
    pub fn size(&self) -> usize {
        1 + self.children().iter().map(Self::size).sum::<usize>()
    }
}

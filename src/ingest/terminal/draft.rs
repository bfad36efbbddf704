//! An object's fields while they are pieced together, with times that may still be ages.

use chrono::TimeDelta;
use compact_str::CompactString;

use crate::cluster::{Field, Time, Value};

#[derive(Clone, Debug, Default)]
pub struct Draft {
    key: CompactString,
    /// Zero until it, or something within it, is given a value.
    line: u32,
    content: Content,
}

#[derive(Clone, Debug, Default)]
enum Content {
    #[default]
    Empty,
    Text(CompactString),
    Moment(Moment),
    List(Vec<Draft>),
    Map(Vec<Draft>),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Moment {
    At(Time),
    Ago(TimeDelta),
}

impl Moment {
    /// An age as a table prints it, such as `2d10h`, or a time as `describe` does.
    pub fn parse(text: &str) -> Option<Self> {
        age(text).map(Self::Ago).or_else(|| Time::parse(text).or_else(|| Time::parse_described(text)).map(Self::At))
    }
}

fn age(text: &str) -> Option<TimeDelta> {
    let parts = text.split_inclusive(|c: char| !c.is_ascii_digit()).map(|part| {
        let (count, unit) = part.split_at_checked(part.len() - 1)?;
        let units = [("s", 1), ("m", 60), ("h", 3600), ("d", 86_400), ("y", 365 * 86_400)];
        Some(i64::from(count.parse::<u16>().ok()?) * units.iter().find(|(letter, _)| *letter == unit)?.1)
    });
    let seconds: i64 = parts.sum::<Option<i64>>().filter(|_| (2..10).contains(&text.len()))?;
    Some(TimeDelta::seconds(seconds)).filter(|age| age.num_days() < 100 * 365)
}

/// The key that tells the items of the list `key` apart.
fn identity(key: &str) -> &'static str {
    if key == "conditions" { "type" } else { "name" }
}

impl Draft {
    /// The field at a dotted path, made if need be. `list[id]` is the item of that name or type.
    pub fn at(&mut self, line: u32, path: &str) -> &mut Self {
        path.split('.').fold(self, |parent, part| match part.split_once('[') {
            Some((key, id)) => parent.entry(key).item(line, id.trim_end_matches(']')),
            None => parent.entry(part),
        })
    }

    /// The entry `key`, which may hold dots.
    pub fn entry(&mut self, key: &str) -> &mut Self {
        if !matches!(self.content, Content::Map(_)) {
            self.content = Content::Map(Vec::new());
        }
        let Content::Map(entries) = &mut self.content else { unreachable!() };
        // Maps are small, but for hostile ones, in which a repeat may stay a repeat.
        let known = entries.iter().take(100).position(|entry| entry.key == key);
        let index = known.unwrap_or_else(|| {
            entries.push(Self { key: key.into(), ..Self::default() });
            entries.len() - 1
        });
        &mut entries[index]
    }

    fn items(&mut self) -> &mut Vec<Self> {
        if !matches!(self.content, Content::List(_)) {
            self.content = Content::List(Vec::new());
        }
        let Content::List(items) = &mut self.content else { unreachable!() };
        items
    }

    pub fn item(&mut self, line: u32, id: &str) -> &mut Self {
        let key = identity(&self.key);
        match self.items().iter().take(100).position(|item| item.text(key) == id) {
            Some(index) => &mut self.items()[index],
            None => self.push().set(line, key, id),
        }
    }

    /// A new item at the end of this list.
    pub fn push(&mut self) -> &mut Self {
        self.items().push_mut(Self::default())
    }

    pub fn put(&mut self, line: u32, text: &str) {
        (self.line, self.content) = (line, Content::Text(text.into()));
    }

    /// Makes this a map that is there, but empty.
    pub fn put_empty(&mut self, line: u32) {
        (self.line, self.content) = (line, Content::Map(Vec::new()));
    }

    /// Does nothing for what a terminal prints in place of a value.
    pub fn set(&mut self, line: u32, path: &str, text: &str) -> &mut Self {
        if !matches!(text, "" | "<none>" | "<unset>" | "<nil>" | "<unknown>" | "N/A") {
            self.at(line, path).put(line, text);
        }
        self
    }

    pub fn set_time(&mut self, line: u32, path: &str, moment: Option<Moment>) -> &mut Self {
        if let Some(moment) = moment {
            let field = self.at(line, path);
            (field.line, field.content) = (line, Content::Moment(moment));
        }
        self
    }

    fn children(&self) -> &[Self] {
        match &self.content {
            Content::List(children) | Content::Map(children) => children,
            _ => &[],
        }
    }

    fn get(&self, path: &str) -> Option<&Self> {
        path.split('.').try_fold(self, |parent, key| parent.children().iter().find(|child| child.key == key))
    }

    pub fn has(&self, path: &str) -> bool {
        self.get(path).is_some()
    }

    pub fn text(&self, path: &str) -> &str {
        match self.get(path).map(|field| &field.content) {
            Some(Content::Text(text)) => text,
            _ => "",
        }
    }

    /// Of a pod.
    pub fn is_ready_or_done(&self) -> bool {
        let mut conditions = self.get("status.conditions").into_iter().flat_map(Self::children);
        self.text("status.phase") == "Succeeded"
            || conditions.any(|one| (one.text("type"), one.text("status")) == ("Ready", "True"))
    }

    pub fn moment(&self, path: &str) -> Option<Moment> {
        match &self.get(path)?.content {
            Content::Moment(moment) => Some(*moment),
            Content::Text(text) => Time::parse(text).map(Moment::At),
            _ => None,
        }
    }

    /// The latest time within this that is no age, and not meant to lie in the future.
    pub fn newest_time(&self) -> Option<Time> {
        let is_past = |child: &&Self| !child.key.contains("xpir") && !child.key.contains("After");
        match &self.content {
            Content::Moment(Moment::At(time)) => Some(*time),
            Content::Text(text) if self.key.ends_with("Time") || self.key.ends_with("Timestamp") => Time::parse(text),
            _ => self.children().iter().filter(is_past).filter_map(Self::newest_time).max(),
        }
    }

    /// Takes over all that `later` says. Of lists, only conditions are merged.
    pub fn merge(&mut self, later: Self) {
        match later.content {
            Content::Map(entries) if matches!(self.content, Content::Map(_)) => {
                entries.into_iter().for_each(|entry| self.entry(&entry.key.clone()).merge(entry));
            }
            Content::List(items) if self.key == "conditions" && items.iter().all(|item| item.has("type")) => {
                for item in items {
                    let own = self.item(0, item.text("type"));
                    if own.text("status") != item.text("status") {
                        *own = Self::default();
                    }
                    own.merge(item);
                }
            }
            // Pieces of a description, each of another container.
            Content::List(items)
                if self.key == "containerStatuses"
                    && items.iter().all(|item| !item.has("name"))
                    && self.items().iter().all(|item| item.has("lastState.terminated.reason")) =>
            {
                self.items().extend(items);
            }
            Content::Empty => {}
            content => (self.line, self.content) = (later.line, content),
        }
    }

    pub fn into_field(self, now: Time) -> Field {
        let fields =
            |drafts: Vec<Self>| -> Box<[Field]> { drafts.into_iter().map(|draft| draft.into_field(now)).collect() };
        let value = match self.content {
            Content::Empty => Value::Null,
            Content::Text(text) => Value::Text(text),
            Content::Moment(Moment::At(time)) => Value::Text(time.not_after(now).to_field().into()),
            Content::Moment(Moment::Ago(age)) => Value::Text((now + -age).to_field().into()),
            Content::List(items) => Value::List(fields(items)),
            Content::Map(entries) => Value::Map(fields(entries)),
        };
        let line = match &value {
            Value::List(children) | Value::Map(children) => children.iter().map(|child| child.line).max(),
            _ => None,
        };
        Field::new(&self.key, line.unwrap_or(self.line), value)
    }
}

impl From<&Field> for Draft {
    fn from(field: &Field) -> Self {
        let children = || field.children().iter().map(Self::from).collect();
        let content = match field.value() {
            Value::Null => Content::Empty,
            Value::Text(text) => Content::Text(text.clone()),
            Value::List(_) => Content::List(children()),
            Value::Map(_) => Content::Map(children()),
        };
        Self { key: field.key.clone(), line: field.line, content }
    }
}

#[test]
fn an_age_has_one_or_two_units() {
    let seconds = ["47h", "2d10h", "4m48s", "2y1d", "5", "m", "<unknown>", "5Gi"]
        .map(|text| age(text).map(|age| age.num_seconds()));
    assert_eq!(seconds, [Some(169_200), Some(208_800), Some(288), Some(63_158_400), None, None, None, None]);
}

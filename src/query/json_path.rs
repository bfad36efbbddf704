//! The JSONPath of `oc get` and of printer columns, which is not that of RFC 9535.

use std::cmp::Ordering;
use std::sync::LazyLock;

use regex::{Captures, Regex};

use crate::cluster::{Field, Value};

static STEP: LazyLock<Regex> = LazyLock::new(|| {
    let key =
        r#"(?P<descent>\.\.)|\.?(?P<key>(?:\\.|[^.\[\] ,$@{}])+)|\.?\[(?P<keys>'[^']*'(?: *, *'[^']*')*|"[^"]*")\]"#;
    let places =
        r"\[(?P<slice>(?:-?[0-9]+)?:(?:-?[0-9]+)?(?::[0-9]*)?|\*)\]|\[(?P<places>-?[0-9]+(?: *, *-?[0-9]+)*)\]";
    let value = r#"'(?P<single>[^']*)'|"(?P<double>[^"]*)"|(?P<bare>[^ )]+)"#;
    let filter = format!(r"\[\?\( *@(?P<field>[^ =!<>)]*) *(?:(?P<sign>[=!<>]=|[<>]) *(?:{value}))? *\)\]");
    Regex::new(&format!(r"^(?:{key}|\.?(?:{places}|{filter}))")).expect("a valid regex")
});

#[derive(Clone)]
pub struct Path(Vec<Step>);

#[derive(Clone)]
enum Step {
    Key(String),
    /// In brackets, each may be a whole path.
    Union(Vec<String>),
    Every,
    /// Itself, and all that lies within it.
    Descent,
    /// Negative ones count from the end.
    Places(Vec<i64>),
    Slice {
        start: i64,
        end: Option<i64>,
        step: usize,
    },
    Filter {
        field: Path,
        test: Option<(String, String)>,
    },
}

/// The fields that are set at `paths`, which have spaces between them. What cannot be read finds nothing.
pub fn find<'a>(root: &'a Field, mut paths: &str) -> Vec<&'a Field> {
    let mut found = Vec::new();
    while let Some((path, rest)) = Path::leading(paths) {
        found.extend(path.find(root).into_iter().filter(|field| field.is_set()));
        match rest.strip_prefix(' ') {
            Some(next) => paths = next,
            None if rest.is_empty() => return found,
            None => break,
        }
    }
    Vec::new()
}

impl Path {
    /// As `--sort-by` and `custom-columns` take it, with or without its braces and its first dot.
    pub fn parse(text: &str) -> Result<Self, String> {
        let inner = text.strip_prefix('{').and_then(|rest| rest.strip_suffix('}')).unwrap_or(text).trim();
        match Self::leading(inner.trim_start_matches(['$', '@'])) {
            Some((path, "" | ".")) => Ok(path),
            _ => Err(format!("{text:?} is not a JSONPath like .status.conditions[?(@.type==\"Ready\")].status")),
        }
    }

    /// The path that `text` begins with, and the rest.
    fn leading(mut text: &str) -> Option<(Self, &str)> {
        let mut steps = Vec::new();
        while let Some(found) = STEP.captures(text) {
            steps.push(Step::of(&found)?);
            text = &text[found.get_match().end()..];
        }
        Some((Self(steps), text))
    }

    pub fn find<'a>(&self, root: &'a Field) -> Vec<&'a Field> {
        let mut found = vec![root];
        for step in &self.0 {
            found = found.into_iter().flat_map(|parent| step.take(parent)).collect();
        }
        found
    }
}

impl Step {
    fn of(found: &Captures) -> Option<Self> {
        let part = |name| found.name(name).map(|part| part.as_str());
        Some(if part("descent").is_some() {
            Self::Descent
        } else if part("key").or(part("slice")) == Some("*") {
            Self::Every
        } else if let Some(key) = part("key") {
            Self::Key(key.replace('\\', ""))
        } else if let Some(keys) = part("keys") {
            Self::Union(keys.split(['\'', '"']).skip(1).step_by(2).map(|key| key.replace('\\', "")).collect())
        } else if let Some(places) = part("places") {
            Self::Places(places.split(',').map(|place| place.trim().parse().ok()).collect::<Option<_>>()?)
        } else if let Some(slice) = part("slice") {
            let number = |place| slice.split(':').nth(place).and_then(|number| number.parse::<i64>().ok());
            let step = usize::try_from(number(2).unwrap_or(1)).ok().filter(|step| *step > 0)?;
            Self::Slice { start: number(0).unwrap_or(0), end: number(1), step }
        } else {
            let test = part("sign").zip(part("single").or(part("double")).or(part("bare")));
            Self::Filter {
                field: Path::parse(part("field")?).ok()?,
                test: test.map(|(sign, value)| (sign.into(), value.into())),
            }
        })
    }

    fn take<'a>(&self, parent: &'a Field) -> Vec<&'a Field> {
        let children = parent.children();
        let items = if matches!(parent.value(), Value::List(_)) { children } else { &[] };
        let place = |place: i64| usize::try_from(if place < 0 { place + items.len() as i64 } else { place }).ok();
        match self {
            Self::Key(key) => children.iter().filter(|child| child.key == key).take(1).collect(),
            Self::Union(paths) => paths.iter().map(|path| parent.at(path)).filter(|field| field.exists()).collect(),
            Self::Every => children.iter().collect(),
            Self::Descent => [parent].into_iter().chain(children.iter().flat_map(|child| self.take(child))).collect(),
            Self::Places(places) => places.iter().filter_map(|wanted| items.get(place(*wanted)?)).collect(),
            Self::Slice { start, end, step } => {
                let end = end.map_or(items.len(), |end| place(end).unwrap_or(0));
                items.iter().take(end).skip(place(*start).unwrap_or(0)).step_by(*step).collect()
            }
            Self::Filter { field, test } => {
                let passes =
                    |own: &&Field| test.as_ref().is_none_or(|(sign, value)| compares(own.as_str(), sign, value));
                items.iter().filter(|item| field.find(item).first().is_some_and(passes)).collect()
            }
        }
    }
}

fn compares(own: &str, sign: &str, value: &str) -> bool {
    let order = match (own.parse::<f64>(), value.parse::<f64>()) {
        (Ok(own), Ok(value)) if sign.starts_with(['<', '>']) => own.total_cmp(&value),
        _ => own.cmp(value),
    };
    match order {
        Ordering::Less => matches!(sign, "<" | "<=" | "!="),
        Ordering::Equal => matches!(sign, "==" | "<=" | ">="),
        Ordering::Greater => matches!(sign, ">" | ">=" | "!="),
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::cluster;

    fn values(labels: &str, path: &str) -> Vec<String> {
        let conditions = "[{type: A, status: x}, {type: B, status: y}]";
        let cluster =
            cluster(&format!("- {{kind: Node, metadata: {{name: n, labels: {labels}}}, conditions: {conditions}}}"));
        find(cluster.all("Node").next().unwrap(), path).iter().map(|field| field.as_str().to_owned()).collect()
    }

    #[test]
    fn a_union_takes_whole_paths() {
        assert_eq!(values("{a: b}", "['metadata.name','metadata.labels.a']"), ["n", "b"]);
    }

    #[test]
    fn every_form_that_crds_use_is_read() {
        for (path, expected) in [
            (r#".conditions[?(@.type=="B")].status"#, &["y"][..]),
            (".conditions[?(@.type == 'A')].status", &["x"]),
            (".conditions[?(@.type!='A')].type", &["B"]),
            (".conditions[*].status", &["x", "y"]),
            (".conditions[-1].type .metadata.name", &["B", "n"]),
            (".conditions[2].type", &[]),
            (".conditions[0:1].type", &["A"]),
            (".conditions[-1:].type", &["B"]),
            (".conditions[1,0].type", &["B", "A"]),
            (".conditions[0]['status','type']", &["x", "A"]),
            ("..type", &["A", "B"]),
            (".conditions[?(@.type>'A')].status", &["y"]),
            (".metadata.*", &["n", ""]),
        ] {
            assert_eq!(values("{}", path), expected, "{path}");
        }
    }

    proptest! {
        #![proptest_config(crate::seeded(40))]

        #[test]
        fn a_key_with_dots_is_found_either_way(key in "[a-z]{1,5}(\\.[a-z]{1,5}){0,3}(/[a-z-]{1,9})?") {
            let (labels, escaped) = (format!("{{\"{key}\": found}}"), key.replace('.', "\\."));
            prop_assert_eq!(values(&labels, &format!(".metadata.labels.{escaped}")), ["found"]);
            prop_assert_eq!(values(&labels, &format!(".metadata.labels['{escaped}']")), ["found"]);
        }
    }
}

//! What is known of a pattern before it is compiled. `build.rs` uses this too, so it needs nothing else of the crate.

use regex_syntax::hir::{Hir, HirKind};

/// `str::contains` is vectorised only for texts up to this long.
const SHORT_TEXT: usize = 32;

/// Every match holds one text from each of these sets.
pub type Required = Vec<Vec<String>>;

/// No valid regular expression holds `(?&`, so this changes none that was written without it.
pub fn with_fragments<'f>(source: &str, fragment: impl Fn(&str) -> Option<&'f str>) -> String {
    let mut source = source.to_owned();
    while let Some((_, rest)) = source.split_once("(?&")
        && let Some((name, _)) = rest.split_once(')')
        && let Some(part) = fragment(name)
    {
        source = source.replace(&format!("(?&{name})"), &format!("(?:{part})"));
    }
    source
}

pub fn required(source: &str) -> Result<Required, String> {
    let mut parser = regex_syntax::ParserBuilder::new().unicode(false).utf8(false).build();
    parser.parse(source).map(|syntax| required_texts(&syntax)).map_err(|error| {
        let cause = error.to_string();
        format!("bad pattern {source:?}: {}", cause.rsplit("error: ").next().unwrap_or_default())
    })
}

/// The most selective set comes first.
fn required_texts(syntax: &Hir) -> Required {
    let mut sets = match syntax.kind() {
        HirKind::Literal(literal) => {
            let start = |text: &str| vec![text[..text.floor_char_boundary(SHORT_TEXT)].to_owned()];
            Vec::from_iter(str::from_utf8(&literal.0).ok().map(start))
        }
        HirKind::Capture(group) => required_texts(&group.sub),
        HirKind::Concat(parts) => parts.iter().flat_map(required_texts).collect(),
        HirKind::Alternation(branches) => {
            let one_each: Option<Vec<_>> =
                branches.iter().map(|branch| required_texts(branch).into_iter().next()).collect();
            Vec::from_iter(one_each.map(|sets| sets.concat()))
        }
        _ => Vec::new(),
    };
    sets.sort_by_key(|choices| std::cmp::Reverse(choices.iter().map(String::len).min()));
    sets
}

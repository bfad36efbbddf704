//! Reads YAML, and so JSON, into [`Field`]s that know their lines.
//!
//! `oc` writes a regular block style, which [`block`] splits by indentation alone, leaving bulky
//! blocks to be parsed when something asks for them. Anything else goes to the [`full`] parser.

mod block;
mod field;
mod full;
mod piece;
mod skip;
mod span;
mod tidy;
mod write;

pub use field::{Field, Value};
use piece::MAX_DEPTH;
pub use piece::Piece;
pub use span::Source;
pub use write::to_yaml;

pub fn parse(text: &str, take: &mut dyn FnMut(Piece)) {
    parse_from(text, None, take);
}

/// With a `source`, large blocks are not kept in memory, and are read again when they are needed.
pub fn parse_from(text: &str, source: Option<Source>, take: &mut dyn FnMut(Piece)) {
    if block::document(text, source, take).is_none() {
        full::documents(text, take);
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use serde_json::json;

    use super::*;

    /// Every value with its key and line.
    fn flat(field: &Field) -> Vec<(String, u32, Option<String>, usize)> {
        let text = matches!(field.value(), Value::Text(_)).then(|| field.as_str().to_owned());
        // The library puts a list item of only line breaks at whatever follows it. There is nothing in it to cite.
        let has_no_line = field.key.is_empty() && text.as_ref().is_some_and(|text| text.chars().all(|c| c == '\n'));
        let own = (field.key.to_string(), if has_no_line { 0 } else { field.line }, text, field.children().len());
        std::iter::once(own).chain(field.children().iter().flat_map(flat)).collect()
    }

    fn pieces(read: impl FnOnce(&mut dyn FnMut(Piece))) -> Vec<Field> {
        let mut fields = Vec::new();
        read(&mut |piece| match piece {
            Piece::Item(field) | Piece::Document(field) => fields.push(field),
            Piece::Error(reason) => panic!("{reason}"),
        });
        fields
    }

    fn assert_parsers_agree(text: &str) {
        let mut quick = pieces(|take| block::document(text, None, take).expect("regular YAML"));
        let file = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(&file, text).unwrap();
        let source = Source { file: file.path().into(), start: 0, saves_memory: true };
        let read_again = pieces(|take| block::document(text, Some(source), take).expect("regular YAML"));
        assert_eq!(
            read_again.iter().flat_map(flat).collect::<Vec<_>>(),
            quick.clone().iter().flat_map(flat).collect::<Vec<_>>()
        );
        quick.iter_mut().step_by(2).for_each(Field::compress);
        let whole = pieces(|take| full::documents(text, take));
        assert_eq!(quick.iter().flat_map(flat).collect::<Vec<_>>(), whole.iter().flat_map(flat).collect::<Vec<_>>());
    }

    fn values() -> impl Strategy<Value = serde_json::Value> {
        let text = prop_oneof!["[ -)+-~]{0,30}", "[a-z:'\" #\n-]{0,90}", "\\PC{0,9}".prop_map(|s| s.replace('*', ""))];
        text.prop_map(|text| json!(text)).prop_recursive(4, 40, 5, |inner| {
            let keys = "spec|status|metadata|env|[a-z./]{1,9}|[a-z:{}\" ]{1,9}";
            prop_oneof![
                prop::collection::vec(inner.clone(), 0..5).prop_map(|items| json!(items)),
                prop::collection::btree_map(keys, inner, 0..5).prop_map(|entries| json!(entries)),
            ]
        })
    }

    proptest! {
        #![proptest_config(crate::seeded(300))]

        #[test]
        fn splitting_by_indentation_gives_what_the_full_parser_gives(spec in values(), data in values(), ending in "\n|\r\n") {
            let list = json!({"items": [{"spec": spec, "data": data}, {"status": spec}], "kind": "List"});
            assert_parsers_agree(&yaml_serde::to_string(&list).unwrap().replace('\n', &ending));
        }
    }

    proptest! {
        #![proptest_config(crate::seeded(300))]

        #[test]
        fn what_is_written_reads_back_the_same(spec in values(), word in "true|no|null|4.10|0x1f|1e3|~|12:30") {
            let object = json!({"spec": spec, "word": word, "count": 3, "ratio": 0.5, "is": true, "none": null});
            let written = to_yaml(&object);
            prop_assert_eq!(&yaml_serde::from_str::<serde_json::Value>(&written).unwrap(), &object);
            prop_assert_eq!(pieces(|take| parse(&written, take))[0].to_json(), object);
        }
    }

    #[test]
    fn wrapped_scalars_are_joined_as_the_full_parser_joins_them() {
        assert_parsers_agree("---\na: one\n  two\nb: 'it''s: on\n  two lines'\nc: 'gap\n\n  here'\nd:\n- x\n  y\n-\n");
    }

    #[test]
    fn damage_in_a_block_shows_once_the_block_is_used() {
        let text = format!("kind: ConfigMap\ndata:\n  filler: {}\n  a: b: c\n", "x".repeat(999));
        let object = pieces(|take| parse(&text, take)).remove(0);
        assert_eq!(object.damage(), None);
        assert!(object.list("data").is_empty());
        assert!(object.damage().unwrap().contains("at line 4"));
    }
}

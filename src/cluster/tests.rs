//! One example of each relation. A relation that is added without one fails here, and so does one that is lost.

use itertools::Itertools;

use crate::knowledge::TOPOLOGY;
use crate::testing::files;

#[test]
fn every_relation_is_followed() {
    let cluster = files(&[("objects.yaml", include_str!("../../fixtures/relations.yaml"))]);
    let mut references = Vec::new();
    for object in cluster.objects() {
        references.extend(cluster.references(&object.subject, |_| true));
        references.extend(cluster.governors(object));
        references.extend(cluster.makers(&object.subject));
    }
    for relation in &TOPOLOGY.relations {
        let is_followed = references.iter().any(|reference| std::ptr::eq(reference.relation, relation));
        assert!(is_followed, "no example of: {:?} {} {}", relation.from, relation.verb, relation.to);
    }
    insta::assert_snapshot!(references.iter().map(|reference| reference.describe()).sorted().join("\n"));
}

//! Resolves the names, addresses and IDs in a message to the objects that they stand for.

use foldhash::HashMap;
use itertools::Itertools;

use super::{Cluster, Object, Subject};
use crate::knowledge::{Phrase, TOPOLOGY, spells};

/// A shorter name may be any word.
const TELLING_LENGTH: usize = 8;
/// Where objects of several kinds share a name and the message gives no kind.
const LIKELIEST_KINDS: &[&str] = &["Deployment", "StatefulSet", "DaemonSet", "Service", "Route", "ConfigMap", "Secret"];

pub struct Names<'a> {
    by_name: HashMap<&'a str, Vec<&'a Object>>,
    by_alias: HashMap<String, Subject>,
}

#[derive(Debug, PartialEq)]
pub struct Mention {
    pub subject: Subject,
    /// As the message has it.
    pub word: String,
    /// The port that follows an address.
    pub port: Option<u16>,
}

/// The words of `text`, each with what follows it. An IPv6 address in brackets is one word.
pub fn words(text: &str) -> impl Iterator<Item = (&str, &str)> {
    let is_in_word = |c: char| c.is_ascii_alphanumeric() || c == '-' || c == '.';
    let mut rest = text;
    std::iter::from_fn(move || {
        rest = rest.trim_start_matches(|c| !is_in_word(c) && c != '[');
        if let Some(inner) = rest.strip_prefix('[') {
            let length = inner.find(|c: char| !c.is_ascii_hexdigit() && c != ':').unwrap_or(0);
            let (address, after) = inner.split_at(length);
            rest = after.strip_prefix(']').filter(|_| address.contains("::") || length > 20).unwrap_or(inner);
            return Some((if rest.len() < inner.len() { address } else { "" }, rest));
        }
        let word;
        (word, rest) = rest.split_at(rest.find(|c| !is_in_word(c)).unwrap_or(rest.len()));
        (!word.is_empty()).then(|| (word.trim_matches(['.', '-']), rest))
    })
    .filter(|(word, _)| !word.is_empty())
}

/// The domains of clusters that `text` gives, by the names that every cluster has in its own.
pub fn domains_in(text: &str) -> impl Iterator<Item = String> {
    Phrase::ClusterDomain.captures(text).flat_map(|found| found.into_values())
}

/// The port that `after` an address gives.
pub fn port_at(after: &str) -> Option<u16> {
    after.strip_prefix(':')?.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok()
}

impl<'a> Names<'a> {
    pub fn new(cluster: &'a Cluster) -> Self {
        let declared = TOPOLOGY.aliases.iter().flat_map(|alias| {
            // A finished pod's address may be another's by now.
            let holders = cluster.all(&alias.kind).filter(|object| {
                !alias.unless.as_ref().is_some_and(|path| object.is_true(path))
                    && !matches!(object.text("status.phase"), "Succeeded" | "Failed")
            });
            holders.flat_map(|object| {
                object.each(&alias.at).into_iter().map(|field| (field.as_str().to_owned(), object.subject.clone()))
            })
        });
        let resources = cluster.all("CustomResourceDefinition").map(|definition| {
            let alias = format!("{}.{}", definition.text("spec.names.kind"), definition.text("spec.group"));
            (alias, definition.subject.clone())
        });
        // etcd logs a member's ID in hexadecimal, and names the member after its node.
        let members = cluster.get(&Subject::document("member_list")).map_or(&[][..], |list| list.list("members"));
        let members = members.iter().filter_map(|member| {
            Some((
                format!("{:x}", member.text("ID").parse::<u64>().ok()?),
                Subject::cluster_scoped("Node", member.text("name")),
            ))
        });
        let aliases = declared.chain(resources).chain(members).filter(|(alias, _)| alias != "None");
        let by_name = cluster.objects().into_group_map_by(|object| object.name());
        Self { by_name: by_name.into_iter().collect(), by_alias: aliases.collect() }
    }

    pub fn alias(&self, word: &str) -> Option<&Subject> {
        self.by_alias.get(word)
    }

    pub fn is_name(&self, word: &str) -> bool {
        self.by_name.contains_key(word)
    }

    /// What `text` names, in its order. `home` is the namespace in which it was said, and `served`
    /// are the kinds that the speaker deals in.
    pub fn mentions(&self, text: &str, home: &str, served: &[String]) -> Vec<Mention> {
        let padded = [("", ""); 2].into_iter().chain(words(text)).chain([("", "")]);
        let mentions = padded.tuple_windows().filter_map(|((earlier, _), (before, _), (word, after), (next, _))| {
            let subject = match word.split('.').collect_vec()[..] {
                _ if self.by_alias.contains_key(word) => self.by_alias[word].clone(),
                [service, namespace, "svc", ..] => Subject::new("Service", namespace, service),
                [name, namespace] if !self.is_name(word) => {
                    self.best(name, [before, ""], [namespace; 2], "", served)?
                }
                _ => self.best(word, [before, earlier], [before, next], home, served)?,
            };
            Some(Mention { subject, word: word.to_owned(), port: port_at(after) })
        });
        mentions.unique_by(|mention| (mention.subject.clone(), mention.port)).collect()
    }

    /// The object called `name` that the words around it speak of, if they are enough to tell.
    fn best(
        &self,
        name: &str,
        kinds: [&str; 2],
        namespaces: [&str; 2],
        home: &str,
        served: &[String],
    ) -> Option<Subject> {
        let Some(namesakes) = self.by_name.get(name) else { return self.node_of_static_pod(name, kinds[0]) };
        let is_telling = namesakes.len() == 1 && name.len() >= TELLING_LENGTH && name.contains(['-', '.']);
        let rated = namesakes.iter().filter_map(|object| {
            let kind = object.subject.plain_kind();
            let has_kind = kinds.iter().any(|word| spells(word.split('.').next().unwrap_or_default(), kind));
            let has_namespace = !object.namespace().is_empty() && namespaces.contains(&object.namespace());
            let is_placed = namesakes.len() == 1 || object.namespace().is_empty() || object.namespace() == home;
            let is_known = is_telling && TOPOLOGY.known_by_name.iter().any(|known| known == kind);
            let likelihood = LIKELIEST_KINDS.iter().rev().position(|likely| *likely == kind);
            let rating = (has_kind && has_namespace, has_kind, served.iter().any(|one| one == kind), likelihood);
            (has_namespace || has_kind && is_placed || is_known).then_some((rating, &object.subject))
        });
        Some(rated.max()?.1.clone())
    }

    /// The name of a static pod ends in that of its node, also when the pod is gone.
    fn node_of_static_pod(&self, name: &str, kind: &str) -> Option<Subject> {
        let endings = name.match_indices('-').filter(|_| spells(kind, "Pod")).map(|(at, _)| &name[at + 1..]);
        let mut namesakes = endings.filter_map(|ending| self.by_name.get(ending)).flatten();
        Some(namesakes.find(|object| object.subject.kind == "Node")?.subject.clone())
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::cluster;

    #[test]
    fn a_message_names_objects_by_address_host_namespace_or_kind() {
        let cluster = cluster(
            "- {kind: Pod, metadata: {name: web-1, namespace: shop}, status: {podIP: 'fd01::7'}}
             - {kind: Service, metadata: {name: web, namespace: shop}, spec: {clusterIP: 172.30.0.9}}
             - {kind: Route, metadata: {name: web, namespace: shop}}
             - {kind: Node, metadata: {name: master-1}}
             - {kind: Secret, metadata: {name: tls, namespace: shop}}",
        );
        let names = Names::new(&cluster);
        let named = |text| {
            let mentions = names.mentions(text, "shop", &["Route".to_owned()]);
            mentions.iter().map(|mention| format!("{} {:?}", mention.subject.path(), mention.port)).join(", ")
        };
        assert_eq!(named("dial tcp [fd01::7]:80, 172.30.0.9"), "Pod/shop/web-1 Some(80), Service/shop/web None");
        assert_eq!(named("https://gone.mail.svc:443/x"), "Service/mail/gone Some(443)");
        assert_eq!(named("backend 'be_http:shop:web'"), "Route/shop/web None");
        assert_eq!(named("service shop/web, secrets \"tls\""), "Service/shop/web None, Secret/shop/tls None");
        assert_eq!(named("pods \"etcd-master-1\" not found"), "Node/master-1 None");
        assert_eq!(named("the web uses tls"), "");
    }

    proptest! {
        #![proptest_config(crate::seeded(512))]

        #[test]
        fn each_word_stands_before_what_is_said_to_follow_it(text in "[a-f0-9:\\[\\]. é-]{0,30}") {
            for (word, after) in words(&text) {
                prop_assert!(text.strip_suffix(after).is_some_and(|head| head.contains(word)));
            }
        }
    }
}

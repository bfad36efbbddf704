//! Edges from a message to the objects that it names.
//!
//! Operators word this in endless ways, so a message is split into words and each is looked up
//! among the faults. Only an object that was not gathered needs its wording known.

use std::collections::HashMap;
use std::sync::LazyLock;

use itertools::Itertools;

use super::graph::{Graph, Id};
use crate::cluster::{Quote, Subject};
use crate::detect::{Evidence, Fault};
use crate::rules::{Confidence, Pattern, Rule};

static NAMING: LazyLock<Vec<Pattern>> = LazyLock::new(|| {
    let patterns = [
        r#"(?P<kind>[Dd]eployment|[Dd]aemon[Ss]et|[Ss]tateful[Ss]et) "?/?(?P<namespace>[a-z0-9-]+)/(?P<names>[a-z0-9.-]+)"#,
        r#"(?P<kind>[Nn]ode) "(?P<names>[a-z0-9.-]+)" not ready"#,
        r"(?P<kind>Node) (?P<names>[a-z0-9.-]+) is reporting",
        r"[Cc]luster (?P<kind>operator)s? (?:are still updating: )?(?P<names>[a-z0-9-]+(?:, [a-z0-9-]+)*)",
    ];
    patterns.into_iter().map(|pattern| Pattern::new(pattern).expect("a valid regex")).collect()
});

/// Faults by the words that name them.
pub struct Names(HashMap<String, Vec<Id>>);

impl Names {
    pub fn new(graph: &Graph) -> Self {
        let named = graph.ids().filter(|id| !graph.faults[*id].is_observation()).flat_map(|id| {
            let Subject { kind, namespace, name } = &graph.faults[id].subject;
            let words = match kind.as_str() {
                "Node" | "APIService" | "Pod" | "Machine" => vec![name.to_string(), format!("{namespace}/{name}")],
                "ClusterOperator" => vec![format!("operator {name}")],
                "MachineConfigPool" => vec![format!("pool {name}")],
                _ => vec![format!("{namespace}/{name}"), format!("{name}.{namespace}")],
            };
            words.into_iter().map(move |word| (word, id))
        });
        Self(named.into_group_map())
    }

    pub fn causes(&self, graph: &Graph, id: Id) -> Vec<Id> {
        let fault = &graph.faults[id];
        // A container's log names all sorts of things.
        let clues = fault
            .clue_quotes()
            .filter(|_| !fault.is_kind("Pod") && !fault.is_kind("Node") && fault.state.signature().is_none());
        let named = clues.flat_map(|clue| words(fault, &clue.wording())).filter_map(|word| self.0.get(&word));
        // A message that says why may still name a neighbour in passing.
        let is_passing = |other: &Fault| fault.is_decisive() && !other.is_active();
        named.flatten().copied().filter(|other| *other != id && !is_passing(&graph.faults[*other])).unique().collect()
    }
}

fn words(fault: &Fault, text: &str) -> Vec<String> {
    let is_separator = |c: char| !c.is_ascii_alphanumeric() && !"-./".contains(c);
    let plain = text.split(is_separator).map(|word| word.trim_matches(['.', '/'])).filter(|word| !word.is_empty());
    let words = std::iter::once("").chain(plain).tuple_windows().flat_map(|(before, word)| {
        let qualified = match before {
            _ if fault.is_kind("ClusterVersion") => Some(format!("operator {word}")),
            "pool" | "MachineConfigPool" => Some(format!("pool {word}")),
            _ => None,
        };
        // `pod/name` and `deployment/name.namespace`
        let last_part = word.rsplit_once('/').map(|(_, name)| name.to_owned());
        [Some(word.to_owned()), last_part, qualified]
    });
    words.flatten().collect()
}

/// Something that an unexplained fault names is a node of the graph even if it was not gathered.
pub fn add_not_gathered<'a>(graph: &mut Graph<'a>, rule: &'a Rule) {
    for id in graph.reported_roots() {
        if graph.faults[id].confidence == Confidence::High || graph.faults[id].is_kind("Pod") {
            continue;
        }
        for fault in not_gathered(graph, id, rule) {
            let parts = match fault.is_kind("ClusterOperator") {
                true => graph.of_operator(&fault.subject.name).to_vec(),
                false => graph.pods_of(&fault.subject).to_vec(),
            };
            let named = graph.find(&fault.subject).unwrap_or_else(|| graph.add(fault));
            graph.link(id, named);
            parts.into_iter().for_each(|part| graph.link(named, part));
        }
    }
}

fn not_gathered<'r>(graph: &Graph, id: Id, rule: &'r Rule) -> Vec<Fault<'r>> {
    let (cluster, fault) = (graph.cluster, &graph.faults[id]);
    let named = fault.clue_quotes().flat_map(|clue| named_in(clue).into_iter().map(move |subject| (subject, clue)));
    let unknown = named.filter(|(subject, _)| {
        let is_listed = subject.kind != "Node"
            && (cluster.coverage.has_list(&subject.kind, &subject.namespace)
                || cluster.within(&subject.kind, &subject.namespace).next().is_some());
        *subject != fault.subject && cluster.get(subject).is_none() && !is_listed
    });
    let faults = unknown.map(|(subject, clue)| {
        let mut named =
            Fault::new(rule, &subject, fault.since, Evidence::Clue(clue.clone())).value("by", &fault.subject);
        named.ceiling = fault.severity(cluster).min(rule.severity);
        named
    });
    faults.collect()
}

fn named_in(clue: &Quote) -> Vec<Subject> {
    let wording = clue.wording();
    let found = NAMING.iter().flat_map(|pattern| pattern.find_all(&wording));
    let subjects = found.flat_map(|found| {
        let part = |name: &str| found.captures.get(name).map_or("", String::as_str);
        let kind = if part("kind") == "operator" { "ClusterOperator" } else { part("kind") };
        part("names").split(", ").map(|name| Subject::named(kind, part("namespace"), name)).collect_vec()
    });
    subjects.collect()
}

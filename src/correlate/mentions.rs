//! Links from a message to the unhealthy objects that it names.
//!
//! Operators word this in endless ways, so a message is split into words and each is looked up
//! among the observations. Only an object that was not gathered needs its wording known.

use itertools::Itertools;

use super::graph::{Graph, Grounds, Id, Link};
use crate::cluster::job::STEP;
use crate::cluster::{MESSAGE, Quote, Subject};
use crate::detect::{Evidence, Observation};
use crate::knowledge::{Phrase, Weight};
use crate::rules::Confidence;

pub fn links(graph: &Graph) -> Vec<Link> {
    let observed = || graph.ids().filter(|id| !graph[*id].is_informational() && !graph[*id].is_suspect());
    let named = observed().flat_map(|id| {
        let Subject { kind, namespace, name } = &graph[id].subject;
        let words = match kind.as_str() {
            "Node" | "APIService" | "Pod" | "Machine" => vec![name.to_string(), format!("{namespace}/{name}")],
            "ClusterOperator" => vec![format!("operator {name}")],
            "MachineConfigPool" => vec![format!("pool {name}")],
            _ => vec![format!("{namespace}/{name}"), format!("{name}.{namespace}")],
        };
        words.into_iter().map(move |word| (word, id))
    });
    let by_word = named.into_group_map();
    let mut links = Vec::new();
    for id in observed() {
        let observation = &graph[id];
        let known = observation.known_causes.iter().filter_map(|lead| graph.find(lead));
        links.extend(known.map(|cause| {
            Grounds::new(Weight::Blamed, format!("what it reports points at {}", graph[cause].subject))
                .linking(id, cause)
        }));
        // A container's log names all sorts of things.
        if observation.is_kind("Pod")
            || observation.is_kind("Node")
            || observation.is_kind(STEP)
            || observation.detected_by.signature().is_some()
        {
            continue;
        }
        for clue in observation.clue_quotes() {
            for cause in
                words(observation, &clue.wording()).iter().filter_map(|word| by_word.get(word)).flatten().unique()
            {
                // ClusterVersion's condition is as old as the first operator that it named.
                let tie = if observation.is_kind("ClusterVersion") && !observation.is_decisive() {
                    Weight::Contains
                } else {
                    Weight::Named
                };
                let grounds = Grounds::new(tie, format!("its message names {}", graph[*cause].subject));
                links.push(grounds.quoting(Some(clue.clone())).linking(id, *cause));
            }
        }
    }
    links
}

fn words(observation: &Observation, text: &str) -> Vec<String> {
    let is_separator = |c: char| !c.is_ascii_alphanumeric() && !"-./".contains(c);
    let plain = text.split(is_separator).map(|word| word.trim_matches(['.', '/'])).filter(|word| !word.is_empty());
    let words = std::iter::once("").chain(plain).tuple_windows().flat_map(|(before, word)| {
        let qualified = match before {
            _ if observation.is_kind("ClusterVersion") => Some(format!("operator {word}")),
            "pool" | "MachineConfigPool" => Some(format!("pool {word}")),
            _ => None,
        };
        // `pod/name` and `deployment/name.namespace`
        let last_part = word.rsplit_once('/').map(|(_, name)| name.to_owned());
        [Some(word.to_owned()), last_part, qualified]
    });
    words.flatten().collect()
}

/// What an unexplained observation names is where its trail ends, even if that was not gathered.
pub fn add_not_gathered(graph: &mut Graph, unexplained: &[Id]) {
    let Some(rule) = graph.pack.for_check("named-not-gathered") else { return };
    let cluster = graph.cluster;
    for &id in unexplained {
        let naming = graph[id].clone();
        let is_explained_message = naming.is_kind(MESSAGE) && naming.rule.signature().is_some();
        if is_explained_message
            || naming.specificity == Confidence::High
            || naming.is_kind("Pod")
            || naming.is_suspect()
        {
            continue;
        }
        for (subject, clue) in naming.clue_quotes().flat_map(|clue| named_in(clue).map(move |subject| (subject, clue)))
        {
            let is_listed = subject.kind != "Node"
                && (cluster.coverage.has_list(&subject.kind, &subject.namespace)
                    || cluster.within(&subject.kind, &subject.namespace).next().is_some());
            if subject == naming.subject || cluster.get(&subject).is_some() || is_listed {
                continue;
            }
            let parts = if subject.kind == "ClusterOperator" {
                graph.of_operator(&subject.name)
            } else {
                graph.pods_of(&subject)
            }
            .to_vec();
            let named = graph.find(&subject).unwrap_or_else(|| {
                let mut named = Observation::new(rule, &subject, naming.since, Evidence::Clue(clue.clone()))
                    .value("by", &naming.subject);
                named.matched = clue
                    .text
                    .lines()
                    .find(|line| line.contains(subject.name.as_str()))
                    .map(str::to_owned)
                    .filter(|line| *line != clue.text);
                named.ceiling = graph.severity(id).min(rule.severity);
                graph.add(named, vec![&rule.id])
            });
            let grounds = Grounds::new(Weight::Named, format!("its message names {subject}"));
            graph.link(grounds.quoting(Some(clue.clone())).linking(id, named));
            for part in parts {
                graph.link(Grounds::new(Weight::Contains, "that is a part of it").linking(named, part));
            }
        }
    }
}

fn named_in(clue: &Quote) -> impl Iterator<Item = Subject> {
    let wording = clue.wording().lines().filter(|line| !Phrase::AwaitsOthers.is_in(line)).join("\n");
    let phrases = [Phrase::NamesWorkload, Phrase::NamesUnreadyNode, Phrase::NamesOperators];
    let subjects = phrases.into_iter().flat_map(|phrase| phrase.captures(&wording)).flat_map(|found| {
        let part = |name: &str| found.get(name).map(String::as_str);
        let (kind, namespace) = (part("kind").unwrap_or("ClusterOperator"), part("namespace").unwrap_or_default());
        found["names"].split(", ").map(|name| Subject::named(kind, namespace, name)).collect_vec()
    });
    subjects.collect_vec().into_iter()
}

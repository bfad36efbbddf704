//! Links from a message to the unhealthy objects that it names.
//!
//! Operators word this in endless ways, so a message is split into words and each is looked up
//! among the observations. Only an object that was not gathered needs its wording known.

use itertools::Itertools;

use crate::cluster::job::STEP;
use crate::cluster::{MESSAGE, Quote, Subject};
use crate::correlate::explanation::{Age, Basis, Explanation, Grounds, Id, Reach};
use crate::correlate::graph::Graph;
use crate::detect::{Evidence, Observation, Symptom};
use crate::knowledge::Phrase;
use crate::rules::Confidence;

/// A message that says why also names what it only concerns.
fn naming(symptom: &Observation, named: &Subject, clue: &Quote) -> Grounds {
    let basis = if symptom.is_decisive() { Basis::Coincident } else { Basis::Stated };
    let grounds = Grounds::new(basis, Reach::Named, format!("its message names {named}"))
        .fitting(true)
        .quoting(Some(clue.clone()));
    // ClusterVersion's condition is as old as the first operator that it named.
    grounds.aged(if symptom.is_kind("ClusterVersion") && !symptom.is_decisive() { Age::Ignored } else { Age::MayBeOld })
}

pub fn links(graph: &Graph) -> Vec<Explanation> {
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
        for cause in observation.known_causes.iter().filter_map(|blamed| graph.find(blamed)) {
            let grounds = Grounds::new(
                Basis::Stated,
                Reach::Named,
                format!("what it reports points at {}", graph[cause].subject),
            );
            links.push(grounds.fitting(true).aged(Age::Ignored).linking(id, cause));
        }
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
                links.push(naming(observation, &graph[*cause].subject, clue).linking(id, *cause));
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
        let speaker = Observation::clone(&graph[id]);
        let is_explained_message = speaker.is_kind(MESSAGE) && speaker.rule.signature().is_some();
        if is_explained_message
            || speaker.specificity == Confidence::High
            || speaker.is_kind("Pod")
            || speaker.is_suspect()
        {
            continue;
        }
        for (subject, clue) in speaker.clue_quotes().flat_map(|clue| named_in(clue).map(move |subject| (subject, clue)))
        {
            let is_listed = cluster.coverage.has_list(&subject.kind, &subject.namespace)
                || cluster.within(&subject.kind, &subject.namespace).next().is_some();
            if subject == speaker.subject || cluster.get(&subject).is_some() || is_listed && subject.kind != "Node" {
                continue;
            }
            let parts = if subject.kind == "ClusterOperator" {
                graph.of_operator(&subject.name)
            } else {
                graph.pods_of(&subject)
            }
            .to_vec();
            let named = graph.find(&subject).unwrap_or_else(|| {
                let mut named = Observation::new(rule, &subject, speaker.during.since, Evidence::Clue(clue.clone()))
                    .value("by", &speaker.subject);
                let line = clue.text.lines().find(|line| line.contains(subject.name.as_str()));
                named.matched = line.filter(|line| *line != clue.text).map(str::to_owned);
                named.max_severity = graph.severity(id).min(rule.severity);
                graph.add(Symptom::new(named, vec![&rule.id]))
            });
            graph.link(naming(&speaker, &subject, clue).linking(id, named));
            for part in parts {
                graph.link(Grounds::part_of("that is a part of it").linking(named, part));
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

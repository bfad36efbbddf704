//! Whether the input shows enough to claim that a cluster is healthy, or that an object is gone.

use itertools::Itertools;

use super::{Cluster, Detail, Object, Problem, Resolution, Subject};

/// Every release has these two, near the start and at the end of the alphabet.
const FIRST_AND_LAST_OPERATOR: [&str; 2] = ["kube-apiserver", "service-ca"];
/// Kinds that a gather stores one by one, and gathers all of or none.
const GATHERED_WHOLE: &[&str] = &["Node", "ClusterOperator", "MachineConfig", "MachineConfigPool"];

impl Cluster {
    /// The files that could not be read whole, with the damage met since in blocks parsed on use.
    pub fn problems(&self) -> Vec<Problem> {
        let damaged = self.objects().filter_map(|object| Some(Problem::new(&object.file, object.damage()?)));
        self.coverage.problems.iter().cloned().chain(damaged).sorted().dedup().collect()
    }

    pub fn damaged_file(&self, kind: &str) -> Option<&str> {
        self.coverage.damaged.iter().find(|(own, _)| own == kind).map(|(_, file)| &**file)
    }

    /// Damage that could hide a failure, in words that complete a sentence.
    pub fn damage(&self) -> Option<String> {
        if self.coverage.is_cut_off {
            return Some("the archive is cut off".to_owned());
        }
        // On OpenShift the operators speak for their pods.
        let deciding: &[&str] =
            if self.is_openshift() { &["ClusterVersion", "ClusterOperator", "Node"] } else { &["Node", "Pod"] };
        for kind in deciding {
            // A must-gather holds the operators twice, as a List and one by one.
            let is_covered =
                self.coverage.has_list(kind, "") || *kind == "ClusterOperator" && self.has_every_operator();
            if let Some(file) = self.damaged_file(kind).filter(|_| !is_covered) {
                return Some(format!("a file of {kind} objects is damaged ({file})"));
            }
        }
        None
    }

    fn has_every_operator(&self) -> bool {
        let is_there = |name: &&str| self.get(&Subject::cluster_scoped("ClusterOperator", name)).is_some();
        let is_intact = |operator: &Object| !self.coverage.damaged.iter().any(|(_, file)| *file == operator.file);
        FIRST_AND_LAST_OPERATOR.iter().all(is_there) && self.all("ClusterOperator").all(is_intact)
    }

    /// A pasted table may have lost its last lines, and a List may be of operators that were named.
    pub fn shows_all_operators(&self) -> bool {
        let is_gathered_list = self.coverage.has_list("ClusterOperator", "") && !self.coverage.is_pasted;
        self.has("ClusterOperator") && (is_gathered_list || self.has_every_operator())
    }

    pub fn shows_nodes_and_pods(&self) -> bool {
        let is_listed = |kind: &str| self.coverage.lists.iter().any(|(listed, _)| listed == kind);
        let are_listed = match self.coverage.is_pasted {
            true => is_listed("Node") && is_listed("Pod"),
            false => is_listed("Pod") || self.coverage.kinds_in_lists.contains("Pod"),
        };
        are_listed && self.has("Node") && self.all("Pod").any(|pod| pod.at("status").is_set())
    }

    /// A gather has all the pods of a namespace, or none.
    pub fn shows_pods_of(&self, namespace: &str) -> bool {
        self.coverage.has_list("Pod", namespace)
            || !self.coverage.is_pasted && self.within("Pod", namespace).next().is_some()
    }

    /// One that says neither that it is available nor that it is not.
    pub fn silent_operator(&self) -> Option<&Object> {
        let speaks =
            |operator: &Object| operator.condition("Available").is_some_and(|one| one.is("True") || one.is("False"));
        self.all("ClusterOperator").find(|operator| !speaks(operator))
    }

    /// One whose state is not shown, where nothing else speaks for the nodes.
    pub fn silent_node(&self) -> Option<&Object> {
        self.all("Node")
            .find(|node| !self.is_openshift() && node.detail > Detail::Row && node.condition("Ready").is_none())
    }

    /// Whether `subject` would be in the input if it existed.
    pub fn was_sought(&self, subject: &Subject) -> bool {
        let home = Subject::cluster_scoped("Namespace", &subject.namespace);
        let is_missing = |subject: &Subject| matches!(self.resolve(subject), Resolution::Missing);
        if is_missing(subject) || !subject.namespace.is_empty() && is_missing(&home) {
            return true;
        }
        let coverage = &self.coverage;
        let is_partial = coverage.is_pasted
            || coverage.is_excerpt
            || coverage.is_cut_off
            || self.damaged_file(&subject.kind).is_some();
        let is_all_or_none =
            GATHERED_WHOLE.contains(&subject.kind.as_str()) || coverage.kinds_in_lists.contains(&subject.kind);
        !is_partial && is_all_or_none && self.within(&subject.kind, &subject.namespace).next().is_some()
    }
}

//! Follows the declared relations between all objects, healthy or not, in both directions.

use std::hash::Hash;
use std::sync::LazyLock;

use foldhash::HashMap;
use itertools::Itertools;

use super::snapshot::Index;
use super::{Cluster, Field, Object, Quote, Subject, known_kind, shapes};
use crate::knowledge::{Relation, Role, TOPOLOGY};

/// A field of a reference's shape may as well name what the object makes, so its target is only on the trail.
static BY_SHAPE: LazyLock<Relation> =
    LazyLock::new(|| Relation { verb: "refers to".to_owned(), role: Role::Uses, ..Relation::default() });

/// One object's reference to another.
pub struct Reference<'a> {
    pub relation: &'static Relation,
    pub from: Subject,
    pub to: Subject,
    /// Where the source says so: the part that holds the reference, and its deciding field.
    pub site: Option<(&'a Object, &'a Field, &'a Field)>,
}

pub enum Resolution<'a> {
    Found(&'a Object),
    /// Its List was gathered whole, and lacks it.
    Missing,
    NotGathered,
}

impl<'a> Reference<'a> {
    pub fn quote(&self) -> Option<Quote> {
        let (object, _, field) = self.site?;
        object.quote_setting(field)
    }

    pub fn port(&self) -> Option<&'a Field> {
        Some(self.site?.1.at(self.relation.port.as_ref()?)).filter(|port| port.is_set())
    }

    pub fn is_optional(&self) -> bool {
        self.relation.optional || self.site.is_some_and(|(_, entry, _)| entry.is_true("optional"))
    }

    /// The keys that the target must hold.
    pub fn keys(&self) -> Vec<&'a str> {
        let stated = self.site.zip(self.relation.keys.as_ref()).map(|((_, entry, _), path)| entry.each(path));
        stated.into_iter().flatten().map(Field::as_str).chain(self.relation.key.as_deref()).collect()
    }

    pub fn describe(&self) -> String {
        format!("{} {} {}", self.from, self.relation.verb, self.to)
    }
}

fn relations_from(kind: &str) -> impl Iterator<Item = &'static Relation> {
    TOPOLOGY.relations.iter().filter(move |relation| relation.from.iter().any(|from| from == kind))
}

/// The field by which `source` selects, and whether it selects `target`.
fn selects<'a>(relation: &Relation, source: &'a Object, target: &Object) -> Option<&'a Field> {
    match (&relation.labels, &relation.selector) {
        (Some(path), _) => {
            let held = target.at(relation.against.as_deref().unwrap_or("metadata.labels"));
            Some(source.at(path)).filter(|wanted| !wanted.children().is_empty() && held.includes(wanted))
        }
        (_, Some(path)) => Some(source.at(path)).filter(|selector| target.is_selected_by(selector)),
        _ if let Some(path) = &relation.name => Some(source.at(path)).filter(|name| name.as_str() == target.name()),
        _ => Some(source.at("metadata.name")),
    }
}

fn target_named(relation: &Relation, from: &Subject, entry: Option<&Field>, name: &str) -> Option<Subject> {
    let name = match &relation.pattern {
        Some(pattern) => pattern.find_all(name).next()?.captures.remove("name")?,
        None => relation.named.as_ref().map_or(name.to_owned(), |named| named.replace("{name}", name)),
    };
    let stated = entry.zip(relation.namespace.as_ref()).map(|(entry, path)| entry.text(path));
    let namespace = stated.or(relation.fixed_namespace.as_deref()).unwrap_or(&from.namespace);
    Some(Subject::named(&relation.to, namespace, &name))
}

impl Cluster {
    pub fn resolve(&self, subject: &Subject) -> Resolution<'_> {
        match self.get(subject) {
            Some(object) => Resolution::Found(object),
            None if self.coverage.has_list(&subject.kind, &subject.namespace) => Resolution::Missing,
            None => Resolution::NotGathered,
        }
    }

    /// What `from` depends on, by the relations that `is_wanted`.
    pub fn references(&self, from: &Subject, is_wanted: impl Fn(&Relation) -> bool) -> Vec<Reference<'_>> {
        let outward =
            relations_from(&from.kind).filter(|relation| !matches!(relation.role, Role::Makes | Role::Governs));
        let mut found = outward
            .filter(|relation| is_wanted(relation))
            .flat_map(|relation| self.follow(relation, from))
            .collect_vec();
        let is_custom = relations_from(&from.kind).next().is_none() && known_kind(&from.kind).is_none();
        if let Some(object) = self.get(from).filter(|_| is_custom && is_wanted(&BY_SHAPE)) {
            for (to, entry, name) in shapes::references(object) {
                found.push(Reference {
                    relation: &BY_SHAPE,
                    from: from.clone(),
                    to,
                    site: Some((object, entry, name)),
                });
            }
        }
        found
    }

    fn follow(&self, relation: &'static Relation, from: &Subject) -> Vec<Reference<'_>> {
        let reference = |to, site| Reference { relation, from: from.clone(), to, site };
        if relation.name.is_none() && relation.named.is_some() {
            return Vec::from_iter(target_named(relation, from, None, &from.name).map(|to| reference(to, None)));
        }
        let Some(source) = self.get(from) else { return Vec::new() };
        if relation.until.as_ref().is_some_and(|path| !source.text(path).is_empty()) {
            return Vec::new();
        }
        let Some(path) = &relation.name else {
            let wanted = match (&relation.labels, &relation.selector) {
                (Some(path), _) => source.list(path),
                (_, Some(path)) => source.at(path).list("matchLabels"),
                _ => &[],
            };
            let near = match relation.to.as_str() {
                "Pod" => self.pods_labelled(source.namespace(), wanted),
                kind => self.within(kind, source.namespace()).collect(),
            };
            let selected = near.into_iter().filter_map(|target| {
                let field = selects(relation, source, target)?;
                Some(reference(target.subject.clone(), Some((source, &source.root, field))))
            });
            return selected.collect();
        };
        let entries = source.each(&relation.each).into_iter();
        let names = entries.flat_map(|entry| entry.each(path).into_iter().map(move |name| (entry, name)));
        let references = names.filter(|(_, name)| !name.as_str().is_empty()).filter_map(|(entry, name)| {
            Some(reference(target_named(relation, from, Some(entry), name.as_str())?, Some((source, entry, name))))
        });
        references.collect()
    }

    /// What depends on `target`, by any relation.
    pub fn referrers(&self, target: &Subject) -> Vec<Reference<'_>> {
        let relations = TOPOLOGY.relations.iter().filter(|one| one.to == target.kind && one.role != Role::Makes);
        let references = relations.filter(|relation| relation.role != Role::Governs).flat_map(|relation| {
            let sources = relation.from.iter().flat_map(|kind| self.all(kind));
            let near = sources.filter(|source| {
                relation.is_by_name() || relation.named.is_some() || source.namespace() == target.namespace
            });
            near.flat_map(|source| self.follow(relation, &source.subject))
        });
        references.filter(|reference| reference.to == *target).collect()
    }

    /// The policies, limits and quotas that apply to `target`.
    pub fn governors<'a>(&'a self, target: &'a Object) -> Vec<Reference<'a>> {
        let relations =
            TOPOLOGY.relations.iter().filter(|one| one.role == Role::Governs && one.to == target.subject.kind);
        let governors = relations.flat_map(|relation| {
            let sources = relation.from.iter().flat_map(|kind| self.within(kind, target.namespace()));
            sources.filter_map(move |source| {
                let site = Some((source, &source.root, selects(relation, source, target)?));
                Some(Reference { relation, from: source.subject.clone(), to: target.subject.clone(), site })
            })
        });
        governors.collect()
    }

    /// The objects that ask for `target` to be made.
    pub fn makers(&self, target: &Subject) -> Vec<Reference<'_>> {
        let made_by = |from: &Subject| {
            let relations = relations_from(&from.kind).filter(|relation| relation.role == Role::Makes);
            relations.flat_map(|relation| self.follow(relation, from)).collect_vec()
        };
        let index = self.indexes.makers.get_or_init(|| {
            let kinds = TOPOLOGY.relations.iter().filter(|relation| relation.role == Role::Makes);
            let sources = kinds.flat_map(|relation| &relation.from).unique().flat_map(|kind| self.all(kind));
            index(sources.flat_map(|source| made_by(&source.subject)).map(|made| (made.to, made.from)))
        });
        let sources = index.get(target).into_iter().flatten().dedup();
        sources.flat_map(made_by).filter(|made| made.to == *target).collect()
    }

    pub fn owned_by(&self, owner: &Subject) -> impl Iterator<Item = &Object> + use<'_> {
        self.look_up(&self.indexes.owned, owner, || {
            index(self.objects().flat_map(|object| object.owners().map(|owner| (owner, object.subject.clone()))))
        })
    }

    pub fn pods_of(&self, workload: &Subject) -> impl Iterator<Item = &Object> + use<'_> {
        self.look_up(&self.indexes.pods_by_workload, workload, || {
            index(self.all("Pod").filter_map(|pod| Some((self.workload_of(pod)?, pod.subject.clone()))))
        })
    }

    pub fn pods_on(&self, node: &str) -> impl Iterator<Item = &Object> + use<'_> {
        self.look_up(&self.indexes.pods_by_node, &Subject::cluster_scoped("Node", node), || {
            index(self.all("Pod").map(|pod| (Subject::cluster_scoped("Node", pod.node_name()), pod.subject.clone())))
        })
    }

    /// The pods of `namespace` that have the rarest of `labels`, and so all that can have each.
    fn pods_labelled<'a>(&'a self, namespace: &'a str, labels: &[Field]) -> Vec<&'a Object> {
        let key = |namespace: &str, label: &Field| format!("{namespace} {}={}", label.key, label.as_str());
        let by_label = self.indexes.pods_by_label.get_or_init(|| {
            let labelled =
                self.all("Pod").flat_map(|pod| pod.list("metadata.labels").iter().map(move |label| (pod, label)));
            index(labelled.map(|(pod, label)| (key(pod.namespace(), label), pod.subject.clone())))
        });
        let holders = labels.iter().map(|label| by_label.get(&key(namespace, label)).map_or(&[][..], Vec::as_slice));
        match holders.min_by_key(|pods| pods.len()) {
            Some(pods) => pods.iter().filter_map(|pod| self.get(pod)).collect(),
            None => self.within("Pod", namespace).collect(),
        }
    }

    /// The pods of `namespace` that a LabelSelector selects.
    pub fn pods_selected<'a>(&'a self, namespace: &'a str, selector: &Field) -> Vec<&'a Object> {
        let mut pods = self.pods_labelled(namespace, selector.list("matchLabels"));
        pods.retain(|pod| pod.is_selected_by(selector));
        pods
    }

    pub fn pods_behind(&self, service: &Subject) -> Vec<&Object> {
        let selected = self.references(service, |relation| relation.to == "Pod");
        selected.iter().filter_map(|reference| self.get(&reference.to)).collect()
    }

    fn look_up<'a, B: FnOnce() -> HashMap<Subject, Vec<Subject>>>(
        &'a self,
        index: &'a Index,
        key: &Subject,
        build: B,
    ) -> std::vec::IntoIter<&'a Object> {
        let subjects = index.get_or_init(build).get(key).into_iter().flatten();
        subjects.filter_map(|subject| self.get(subject)).collect_vec().into_iter()
    }

    /// The Deployment, DaemonSet, StatefulSet or Job that keeps `pod` running.
    pub fn workload_of(&self, pod: &Object) -> Option<Subject> {
        let owner = pod.owners().next()?;
        if owner.kind != "ReplicaSet" {
            return owner.is_workload().then_some(owner);
        }
        self.get(&owner).and_then(|set| set.owners().next()).or_else(|| {
            let (deployment, _template_hash) = owner.name.rsplit_once('-')?;
            Some(Subject::new("Deployment", &owner.namespace, deployment))
        })
    }

    /// The workload of a pod that may be gone, as far as its name tells.
    pub fn workload_by_name(&self, pod: &Subject) -> Option<Subject> {
        if let Some(object) = self.get(pod) {
            return self.workload_of(object).filter(|_| pod.kind == "Pod");
        }
        let (stem, _) = pod.name.rsplit_once('-').filter(|_| pod.kind == "Pod")?;
        let shorter = stem.rsplit_once('-').map_or(stem, |(shorter, _)| shorter);
        let owners = [("DaemonSet", stem), ("StatefulSet", stem), ("Job", stem), ("Deployment", shorter)];
        owners
            .into_iter()
            .map(|(kind, name)| Subject::new(kind, &pod.namespace, name))
            .find(|one| self.get(one).is_some())
    }

    pub fn node_of(&self, pod: &Object) -> Option<super::NodeView<'_>> {
        self.get(&Subject::cluster_scoped("Node", pod.node_name())).map(super::NodeView)
    }

    /// A pod's workload, or else the object itself.
    pub fn workload_or_self(&self, object: &Object) -> Subject {
        self.workload_of(object).unwrap_or_else(|| object.subject.clone())
    }

    /// The others of its kind that should be as `object` is: the pods of one workload, the static
    /// pods of one family, the nodes of one pool, the machines of one role.
    pub fn peers_of<'a>(&'a self, object: &'a Object) -> Vec<&'a Object> {
        let family = |member: &'a Object| match member.subject.kind.as_str() {
            "Pod" => member.name().strip_suffix(member.node_name()).filter(|stem| *stem != member.name()),
            "Node" => {
                let node = super::NodeView(member);
                node.pool().or(Some(if node.is_control_plane() { "master" } else { "worker" }))
            }
            _ => Some(member.label("machine.openshift.io/cluster-api-machine-role").as_str()),
        };
        let members: Vec<&Object> = match (self.workload_of(object), family(object)) {
            (Some(workload), _) => self.pods_of(&workload).collect(),
            (None, None) => Vec::new(),
            (None, own) => {
                self.within(&object.subject.kind, object.namespace()).filter(|other| family(other) == own).collect()
            }
        };
        members.into_iter().filter(|member| member.subject != object.subject).collect()
    }
}

fn index<K: Eq + Hash>(pairs: impl Iterator<Item = (K, Subject)>) -> HashMap<K, Vec<Subject>> {
    pairs.into_group_map().into_iter().collect()
}

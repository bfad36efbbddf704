//! What a pod asks for that Pod Security and SecurityContextConstraints both judge.

use crate::cluster::{Field, Known, PodView};

pub struct Asked<'a> {
    pub spec: &'a Field,
    pub containers: Vec<&'a Field>,
}

impl<'a> Asked<'a> {
    pub fn by(pod: PodView<'a>) -> Known<Self> {
        Ok(Self { spec: pod.spec()?, containers: pod.all_containers()? })
    }

    /// Each field at `path` in a container.
    pub fn in_containers(&self, path: &str) -> Vec<&'a Field> {
        self.containers.iter().flat_map(|container| container.each(path)).filter(|field| field.is_set()).collect()
    }

    /// Each field at `path` in a security context, the pod's or a container's.
    pub fn in_contexts(&self, path: &str) -> Vec<&'a Field> {
        let path = format!("securityContext.{path}");
        let of_pod = self.spec.each(&path).into_iter().filter(|field| field.is_set());
        of_pod.chain(self.in_containers(&path)).collect()
    }

    /// A container's own setting at `path`, or else the pod's.
    pub fn effective(&self, container: &'a Field, path: &str) -> &'a Field {
        let own = container.at("securityContext").at(path);
        if own.is_set() { own } else { self.spec.at("securityContext").at(path) }
    }

    pub fn host_ports(&self) -> impl Iterator<Item = &'a Field> {
        self.in_containers("ports[].hostPort").into_iter().filter(|port| port.as_str() != "0")
    }

    /// The field of each volume whose key is its type.
    pub fn volume_types(&self) -> impl Iterator<Item = &'a Field> {
        self.spec.list("volumes").iter().filter_map(|volume| volume.children().iter().find(|part| part.key != "name"))
    }
}

pub fn is_true(field: &Field) -> bool {
    field.as_str() == "true"
}

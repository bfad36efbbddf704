//! `describe`: an object as `oc describe` shows it. Pods, nodes and workloads have forms of their own.

mod general;
mod node;
mod page;
mod pod;
mod workload;

use std::io::Write;

use super::{Describe, Get, Reply, Result, Unanswered};
use crate::cluster::{Cluster, Field, Object};
use page::Page;

impl Describe {
    pub fn as_get(&self) -> Get {
        Get {
            targets: self.targets.clone(),
            namespace: self.namespace.clone(),
            selector: self.selector.clone(),
            ..Get::default()
        }
    }

    pub fn answer(&self, cluster: &Cluster, reply: &mut Reply) -> Result<()> {
        let objects: Vec<&Object> = self.as_get().select(cluster)?.into_iter().flat_map(|one| one.objects).collect();
        if objects.is_empty() {
            return Err(Unanswered::NotThere("No resources found.".to_owned()));
        }
        for (index, object) in objects.iter().enumerate() {
            let text = reply.hide(&description(cluster, object));
            let mut aligned = tabwriter::TabWriter::new(Vec::new()).minwidth(0).padding(2);
            aligned.write_all(text.as_bytes())?;
            let aligned = aligned.into_inner().map_err(|error| std::io::Error::other(error.to_string()))?;
            write!(reply.out, "{}", if index > 0 { "\n\n" } else { "" })?;
            if reply.cites {
                let place = reply.hide(&format!("{}:{}", object.file, object.line));
                writeln!(reply.out, "# {place}")?;
            }
            for line in String::from_utf8_lossy(&aligned).lines() {
                writeln!(reply.out, "{}", line.trim_end())?;
            }
        }
        if objects.iter().any(|object| !object.is_whole()) {
            reply.notes.push("Read from a table or a description, which shows only a part of each object.".to_owned());
        }
        Ok(())
    }
}

fn description(cluster: &Cluster, original: &Object) -> String {
    let root = Field::of_json(&super::get::whole(original, true));
    let object =
        &Object { subject: original.subject.clone(), file: original.file.clone(), root, detail: original.detail };
    let mut page = Page::default();
    match object.subject.kind.as_str() {
        "Pod" => pod::pod(&mut page, object),
        "Node" => node::node(&mut page, cluster, object, original),
        "Deployment" | "DaemonSet" | "StatefulSet" | "ReplicaSet" | "Job" => {
            workload::workload(&mut page, cluster, object)
        }
        _ => general::general(&mut page, object),
    }
    page.events(cluster, &object.subject);
    page.text
}

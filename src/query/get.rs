//! `get`: the objects of the input, as `oc get` prints them.

use itertools::Itertools;
use serde_json::{Value, json};

use super::json_path::Path;
use super::output::{self, Output};
use super::{Get, Reply, Result, Unanswered, catalogue, cells, events, in_namespace, namespace_suggestions};
use crate::cluster::{Cluster, Field, Object, Selector, Time};
use crate::ingest::Focus;
use crate::knowledge::{RESOURCES, Resource};
use crate::{render, yaml};

/// The objects of one kind that were asked for.
pub struct Selected<'a> {
    pub resource: Resource,
    pub objects: Vec<&'a Object>,
}

impl Get {
    /// Each kind, with the names that are wanted of it.
    fn kinds(&self) -> Result<Vec<(String, Vec<&str>)>> {
        let (first, names) = self.targets.split_first().ok_or_else(|| Unanswered::Usage("no kind was given".into()))?;
        if first.contains('/') {
            let pairs: Option<Vec<(&str, &str)>> = self.targets.iter().map(|target| target.split_once('/')).collect();
            let pairs = pairs.ok_or_else(|| Unanswered::Usage("give KIND NAME or KIND/NAME, not both".into()))?;
            let by_kind = pairs.chunk_by(|one, next| one.0 == next.0);
            return Ok(by_kind.map(|run| (run[0].0.to_owned(), run.iter().map(|(_, name)| *name).collect())).collect());
        }
        let words = first.split(',').flat_map(|word| match word {
            "all" => RESOURCES.iter().filter(|resource| resource.in_all).map(Resource::singular).collect(),
            word => vec![word.to_owned()],
        });
        Ok(words.map(|word| (word, names.iter().map(String::as_str).collect())).collect())
    }

    /// Absent when only the input can tell what a word means.
    pub fn focus(&self) -> Option<Focus> {
        let kind = |(word, _): (String, _)| {
            Some(RESOURCES.iter().find(|resource| catalogue::is_meant(&word, resource))?.kind.clone())
        };
        let kinds = self.kinds().ok()?.into_iter().map(kind).collect::<Option<_>>()?;
        Some(Focus { kinds, namespace: self.namespace.only().map(str::to_owned), pod: None })
    }

    pub fn is_whole_objects(&self) -> bool {
        matches!(self.output, Some(Output::Yaml | Output::Json | Output::JsonPath(_) | Output::Columns(_)))
    }

    pub fn select<'a>(&self, cluster: &'a Cluster) -> Result<Vec<Selected<'a>>> {
        let (labels, fields) =
            (super::selector(self.selector.as_deref())?, super::selector(self.field_selector.as_deref())?);
        let (namespace, kinds) = (self.namespace.only(), self.kinds()?);
        let (mut selected, mut misses) = (Vec::new(), Vec::new());
        for (word, names) in &kinds {
            let resource = catalogue::resource(cluster, word)?;
            let mut objects = match names[..] {
                [] => catalogue::objects(cluster, &resource)
                    .filter(|object| catalogue::is_in(object, namespace))
                    .collect_vec(),
                _ => names
                    .iter()
                    .map(|name| catalogue::named(cluster, &resource, name, namespace))
                    .flatten_ok()
                    .try_collect()?,
            };
            let has_events = resource.kind == "Event" && events::within(cluster, namespace).next().is_some();
            if objects.is_empty() && !has_events && !is_known_to_be_empty(cluster, &resource, namespace) {
                misses.push(resource.plural());
                continue;
            }
            refuse_unknown_fields(cluster, &resource, &fields)?;
            objects
                .retain(|object| labels.selects(object) && fields.matches(|path| Some(selected_field(object, path))));
            if self.sort_by.as_ref().is_some_and(|path| !objects.is_empty() && !output::sort(&mut objects, path)) {
                return Err(Unanswered::Usage(format!("--sort-by: none of the {} has that field", resource.plural())));
            }
            selected.push(Selected { resource, objects });
        }
        if selected.is_empty() {
            let (kinds, place) = (misses.join(", "), in_namespace(namespace));
            let nearest = namespace_suggestions(cluster, namespace);
            return Err(Unanswered::NotThere(format!("{kinds}{place}: not gathered, so there may be some{nearest}")));
        }
        Ok(selected)
    }

    pub fn answer(&self, cluster: &Cluster, reply: &mut Reply) -> Result<()> {
        let (selected, namespace) = (self.select(cluster)?, self.namespace.only());
        let objects = selected.iter().flat_map(|one| &one.objects).copied().collect_vec();
        let is_named = self.kinds()?.iter().any(|(_, names)| !names.is_empty());
        let mut count = objects.len();
        if let Some(Output::Columns(columns)) = &self.output {
            self.custom_table(&objects, columns, reply)?;
        } else if self.is_whole_objects() {
            self.documents(&objects, is_named, reply)?;
        } else {
            for (index, one) in
                selected.iter().filter(|one| !one.objects.is_empty() || one.resource.kind == "Event").enumerate()
            {
                match self.output {
                    Some(Output::Name) => reply.table(
                        one.objects.iter().map(|object| vec![format!("{}/{}", one.resource.singular(), object.name())]),
                    )?,
                    _ if one.resource.kind == "Event" => {
                        count += events::as_get_lists(cluster, self, &one.objects, reply)?
                    }
                    _ => {
                        write!(reply.out, "{}", if index > 0 { "\n" } else { "" })?;
                        self.table(cluster, one, selected.len() > 1, reply)?;
                    }
                }
            }
        }
        let is_whole = selected.iter().all(|one| catalogue::is_listed(cluster, &one.resource, namespace));
        if count == 0 {
            let among = if is_whole { "" } else { " among what was gathered" };
            reply.notes.push(format!("No resources found{}{among}.", in_namespace(namespace)));
        }
        if selected.len() < self.kinds()?.len() && self.targets[0] != "all" {
            let found = selected.iter().map(|one| one.resource.plural()).join(", ");
            reply.notes.push(format!("Of those kinds, only these were gathered: {found}."));
        }
        if objects.iter().any(|object| !object.is_whole()) {
            reply.notes.push("Read from a table or a description, which shows only a part of each object.".to_owned());
        }
        if cluster.coverage.is_excerpt && !is_whole && !is_named {
            reply.notes.push("The input is an excerpt, so there may be more.".to_owned());
        }
        Ok(())
    }

    fn table(&self, cluster: &Cluster, selected: &Selected, has_other_kinds: bool, reply: &mut Reply) -> Result<()> {
        let Selected { resource, objects } = selected;
        let mut columns = catalogue::columns(cluster, resource);
        columns.retain(|column| !column.wide || matches!(self.output, Some(Output::Wide)));
        let is_namespaced = objects.iter().any(|object| !object.namespace().is_empty());
        let shows_namespace = is_namespaced && self.namespace.only().is_none();
        let cites = reply.cites;
        let label_headings =
            self.label_columns.iter().map(|label| label.rsplit('/').next().unwrap_or(label).to_uppercase());
        let header = (shows_namespace.then_some("NAMESPACE").into_iter().chain(["NAME"]))
            .chain(columns.iter().map(|column| column.name.as_str()))
            .map(str::to_owned)
            .chain(label_headings)
            .chain(self.show_labels.then(|| "LABELS".to_owned()))
            .chain(cites.then(|| "SOURCE".to_owned()));
        let rows = objects.iter().map(|object| {
            let kind = if has_other_kinds { resource.singular() + "/" } else { String::new() };
            let is_default = object.annotation("storageclass.kubernetes.io/is-default-class") == "true";
            let name = format!("{kind}{}{}", object.name(), if is_default { " (default)" } else { "" });
            let labels = Some(cells::labels(object.at("metadata.labels"))).filter(|labels| !labels.is_empty());
            (shows_namespace.then(|| object.namespace().to_owned()).into_iter().chain([name]))
                .chain(columns.iter().map(|column| cells::cell(cluster, object, column)))
                .chain(self.label_columns.iter().map(|label| object.label(label).as_str().to_owned()))
                .chain(self.show_labels.then(|| labels.unwrap_or("<none>".to_owned())))
                .chain(cites.then(|| place(object)))
                .collect()
        });
        Ok(reply.table((!self.no_headers).then(|| header.collect()).into_iter().chain(rows))?)
    }

    fn custom_table(&self, objects: &[&Object], columns: &[(String, Path)], reply: &mut Reply) -> Result<()> {
        let mut rows =
            Vec::from_iter((!self.no_headers).then(|| columns.iter().map(|(heading, _)| heading.clone()).collect()));
        for object in objects {
            let root = Field::of_json(&reply.hide_object(whole(object, reply.hider.is_some())));
            rows.push(columns.iter().map(|(_, path)| output::custom_cell(&root, path)).collect());
        }
        Ok(reply.table(rows.into_iter())?)
    }

    fn documents(&self, objects: &[&Object], is_named: bool, reply: &mut Reply) -> Result<()> {
        let is_masked = reply.hider.is_some();
        let mut items = objects.iter().map(|object| reply.hide_object(whole(object, is_masked))).collect_vec();
        let document = match items.pop_if(|_| is_named && objects.len() == 1) {
            Some(only) => only,
            None => json!({"apiVersion": "v1", "items": items, "kind": "List"}),
        };
        if reply.cites {
            let places = reply.hide(&objects.iter().map(|object| format!("# {}\n", place(object))).join(""));
            reply.out.write_all(places.as_bytes())?;
        }
        let mut text = String::new();
        match &self.output {
            Some(Output::Json) => text = render::json(&document),
            Some(Output::JsonPath(template)) => template.fill(&Field::of_json(&document), &mut text),
            _ => text = yaml::to_yaml(&document),
        }
        Ok(reply.out.write_all(text.as_bytes())?)
    }
}

/// Fields that the API server selects on, and that are left out while they are unset.
const OFTEN_UNSET: &[&str] = &["spec.nodeName", "status.nominatedNodeName", "status.podIP", "status.successful"];
const OFTEN_FALSE: &[&str] = &["spec.unschedulable", "spec.hostNetwork"];

fn selected_field<'a>(object: &'a Object, path: &str) -> &'a str {
    match object.text(path) {
        "" if OFTEN_FALSE.contains(&path) => "false",
        text => text,
    }
}

/// A mistyped path differs from every value, so with `!=` it would select everything.
fn refuse_unknown_fields(cluster: &Cluster, resource: &Resource, fields: &Selector) -> Result<()> {
    let objects = catalogue::objects(cluster, resource).collect_vec();
    for path in fields.0.iter().map(|requirement| requirement.key.as_str()) {
        let is_known = OFTEN_UNSET.contains(&path) || OFTEN_FALSE.contains(&path);
        if !is_known && !objects.is_empty() && !objects.iter().any(|object| object.at(path).exists()) {
            return Err(Unanswered::Usage(format!(
                "--field-selector: none of the {} has a field {path}",
                resource.plural()
            )));
        }
    }
    Ok(())
}

/// Without a namespace, the lists of some namespaces say as much as can be said.
fn is_known_to_be_empty(cluster: &Cluster, resource: &Resource, namespace: Option<&str>) -> bool {
    catalogue::is_listed(cluster, resource, namespace)
        || namespace.is_none() && cluster.coverage.lists.iter().any(|(kind, _)| catalogue::is_meant(kind, resource))
}

fn place(object: &Object) -> String {
    format!("{}:{}", object.file, object.line)
}

/// With the kind, which the items of some Lists leave out.
pub fn whole(object: &Object, is_masked: bool) -> Value {
    let mut value = if is_masked { object.to_masked_json() } else { object.to_json() };
    if !object.is_whole() {
        drop_undated(&mut value);
    }
    if let Some(entries) =
        value.as_object_mut().filter(|entries| object.subject.is_api_object() && !entries.contains_key("kind"))
    {
        entries.insert("kind".to_owned(), object.subject.plain_kind().into());
    }
    value
}

/// A time that was read from an age means nothing outside of this run.
fn drop_undated(value: &mut Value) {
    match value {
        Value::Array(items) => items.iter_mut().for_each(drop_undated),
        Value::Object(entries) => {
            entries.retain(|_, entry| entry.as_str().is_none_or(|text| Time::of_undated_field(text).is_none()));
            entries.values_mut().for_each(drop_undated);
        }
        _ => {}
    }
}

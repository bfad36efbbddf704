//! `events`, and the table of `get events`.

use itertools::Itertools;

use super::cells::{age, first_line};
use super::{Events, Get, Reply, Result, Unanswered, catalogue, in_namespace, namespace_suggestions};
use crate::cluster::{Cluster, Event};

pub fn within<'a>(cluster: &'a Cluster, namespace: Option<&'a str>) -> impl Iterator<Item = &'a Event> {
    cluster
        .events()
        .iter()
        .filter(move |event| namespace.is_none_or(|namespace| [namespace, ""].contains(&event.namespace.as_str())))
}

fn kind(event: &Event) -> &'static str {
    if event.is_warning { "Warning" } else { "Normal" }
}

impl Events {
    pub fn answer(&self, cluster: &Cluster, reply: &mut Reply) -> Result<()> {
        let (namespace, window) = (self.namespace.only(), self.around.window(cluster.now)?);
        let mut events = match &self.about {
            Some(target) => about(cluster, target, namespace)?,
            None => within(cluster, namespace).collect(),
        };
        let has_any_list = || cluster.coverage.lists.iter().any(|(kind, _)| kind == "Event");
        if events.is_empty()
            && !namespace.map_or_else(has_any_list, |namespace| cluster.coverage.has_list("Event", namespace))
        {
            let nearest = namespace_suggestions(cluster, namespace);
            return Err(Unanswered::NotThere(format!("events{}: not gathered{nearest}", in_namespace(namespace))));
        }
        events.retain(|event| {
            window.as_ref().is_none_or(|window| event.first <= *window.end() && event.last >= *window.start())
        });
        if events.is_empty() {
            reply.notes.push(format!("No events found{}.", in_namespace(namespace)));
        }
        if cluster.coverage.is_excerpt {
            reply.notes.push("The input is an excerpt, so there may be more.".to_owned());
        }
        table(cluster, events, namespace.is_none(), true, reply)
    }
}

/// The object itself may be gone.
fn about<'a>(cluster: &'a Cluster, target: &str, namespace: Option<&'a str>) -> Result<Vec<&'a Event>> {
    let (word, name) =
        target.split_once('/').ok_or_else(|| Unanswered::Usage(format!("--for {target:?} is not KIND/NAME")))?;
    let resource = catalogue::resource(cluster, word);
    let kind = resource.as_ref().map_or(word, |resource| &resource.kind);
    let is_about = |event: &&Event| event.about.name == name && event.about.kind.eq_ignore_ascii_case(kind);
    let is_near =
        |event: &&Event| namespace.is_none_or(|namespace| [namespace, ""].contains(&event.about.namespace.as_str()));
    let events = cluster.events().iter().filter(is_about).filter(is_near).collect_vec();
    if events.is_empty() {
        catalogue::named(cluster, &resource?, name, namespace)?;
    }
    Ok(events)
}

/// Returns how many there are.
pub fn as_get_lists(cluster: &Cluster, question: &Get, reply: &mut Reply) -> Result<usize> {
    let (namespace, fields) = (question.namespace.only(), super::selector(question.field_selector.as_deref())?);
    let is_selected = |event: &&Event| {
        fields.matches(|path| match path {
            "type" => Some(kind(event)),
            "reason" => Some(&event.reason),
            "involvedObject.kind" => Some(&event.about.kind),
            "involvedObject.name" => Some(&event.about.name),
            "involvedObject.namespace" => Some(&event.about.namespace),
            _ => None,
        })
    };
    let events = within(cluster, namespace).filter(is_selected).collect_vec();
    let count = events.len();
    table(cluster, events, namespace.is_none(), false, reply).map(|()| count)
}

/// `is_timed` adds the time and the repeats, which `oc get` leaves out.
fn table(
    cluster: &Cluster,
    mut events: Vec<&Event>,
    shows_namespace: bool,
    is_timed: bool,
    reply: &mut Reply,
) -> Result<()> {
    events.sort_by_key(|event| (event.last, event.first));
    let shows_time = is_timed && events.iter().all(|event| event.last.is_dated());
    let is_shown = [shows_namespace, shows_time, true, true, true, true, true, reply.cites];
    let shown =
        |cells: [String; 8]| cells.into_iter().zip(is_shown).filter_map(|(cell, is)| is.then_some(cell)).collect();
    let header = ["NAMESPACE", "TIME", "LAST SEEN", "TYPE", "REASON", "OBJECT", "MESSAGE", "SOURCE"].map(str::to_owned);
    let rows = events.iter().map(|event| {
        let (quote, about) = (event.quote(), &event.about);
        let repeats = (is_timed && event.count > 1)
            .then(|| format!(" (x{} over {})", event.count, age(cluster, Some(event.first))));
        [
            event.namespace.to_string(),
            event.last.to_string(),
            age(cluster, Some(event.last)) + &repeats.unwrap_or_default(),
            kind(event).to_owned(),
            event.reason.to_string(),
            format!("{}/{}", about.kind.to_lowercase(), about.name).trim_matches('/').to_owned(),
            if is_timed { event.message.trim().to_owned() } else { first_line(event.message.trim()) },
            format!("{}:{}", quote.file, quote.line),
        ]
    });
    Ok(reply.table((!events.is_empty()).then_some(header).into_iter().chain(rows).map(shown))?)
}

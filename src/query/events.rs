//! `events`, and the table of `get events`.

use itertools::Itertools;

use super::cells::{age, first_line};
use super::{Events, Get, Reply, Result, Unanswered, catalogue, in_namespace, namespace_suggestions};
use crate::cluster::{Cluster, Event, Object};

pub fn within<'a>(cluster: &'a Cluster, namespace: Option<&'a str>) -> impl Iterator<Item = &'a Event> {
    cluster
        .events()
        .iter()
        .filter(move |event| namespace.is_none_or(|namespace| [namespace, ""].contains(&event.namespace.as_str())))
}

fn kind(event: &Event) -> &'static str {
    if event.is_warning { "Warning" } else { "Normal" }
}

fn object(event: &Event) -> String {
    format!("{}/{}", event.about.kind.to_lowercase(), event.about.name).trim_matches('/').to_owned()
}

struct Form {
    shows_namespace: bool,
    /// With the time and the repeats, which `oc get` leaves out.
    is_timed: bool,
    has_header: bool,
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
        events.retain(|event| {
            self.types.is_empty() || self.types.iter().any(|wanted| wanted.eq_ignore_ascii_case(kind(event)))
        });
        if let Some(pattern) = &self.grep {
            let pattern = regex::Regex::new(pattern).map_err(|error| Unanswered::Usage(format!("--grep: {error}")))?;
            events.retain(|event| {
                [&event.reason, &*object(event), &event.message].iter().any(|text| pattern.is_match(text))
            });
        }
        events.sort_by_key(|event| (event.last, event.first));
        if events.is_empty() {
            reply.notes.push(format!("No events found{}.", in_namespace(namespace)));
        }
        if cluster.coverage.is_excerpt {
            reply.notes.push("The input is an excerpt, so there may be more.".to_owned());
        }
        table(cluster, events, Form { shows_namespace: namespace.is_none(), is_timed: true, has_header: true }, reply)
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
    let is_its_status = |event: &&Event| kind == "ClusterOperator" && event.changed_operator() == Some(name);
    let events =
        cluster.events().iter().filter(|event| is_about(event) && is_near(event) || is_its_status(event)).collect_vec();
    if events.is_empty() {
        catalogue::named(cluster, &resource?, name, namespace)?;
    }
    Ok(events)
}

/// Returns how many there are. `sorted` are the events as objects, where `--sort-by` has put them in order.
pub fn as_get_lists(cluster: &Cluster, question: &Get, sorted: &[&Object], reply: &mut Reply) -> Result<usize> {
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
    let in_order = sorted.iter().filter_map(|object| Event::read(&object.file, object)).collect_vec();
    let events = match question.sort_by {
        Some(_) if !in_order.is_empty() => in_order.iter().collect_vec(),
        _ => within(cluster, namespace).filter(is_selected).sorted_by_key(|event| (event.last, event.first)).collect(),
    };
    let (count, form) = (
        events.len(),
        Form { shows_namespace: namespace.is_none(), is_timed: false, has_header: !question.no_headers },
    );
    table(cluster, events, form, reply).map(|()| count)
}

fn table(cluster: &Cluster, events: Vec<&Event>, form: Form, reply: &mut Reply) -> Result<()> {
    let Form { shows_namespace, is_timed, has_header } = form;
    let shows_time = is_timed && events.iter().all(|event| event.last.is_dated());
    let is_shown = [shows_namespace, shows_time, true, true, true, true, reply.cites, true];
    let shown =
        |cells: [String; 8]| cells.into_iter().zip(is_shown).filter_map(|(cell, is)| is.then_some(cell)).collect();
    let header = ["NAMESPACE", "TIME", "LAST SEEN", "TYPE", "REASON", "OBJECT", "SOURCE", "MESSAGE"].map(str::to_owned);
    let rows = events.iter().map(|event| {
        let quote = event.quote();
        let repeats = (is_timed && event.count > 1)
            .then(|| format!(" (x{} over {})", event.count, age(cluster, Some(event.first))));
        [
            event.namespace.to_string(),
            event.last.to_string(),
            age(cluster, Some(event.last)) + &repeats.unwrap_or_default(),
            kind(event).to_owned(),
            event.reason.to_string(),
            object(event),
            format!("{}:{}", quote.file, quote.line),
            if is_timed { event.message.trim().to_owned() } else { first_line(event.message.trim()) },
        ]
    });
    Ok(reply.table((has_header && !events.is_empty()).then_some(header).into_iter().chain(rows).map(shown))?)
}

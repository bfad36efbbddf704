//! What one complaint says, beside the symptom.

use std::collections::BTreeSet;

use itertools::Itertools;

use super::complaints::{Source, Witness};
use crate::cluster::{Object, Subject, known_kind};
use crate::correlate::explanation::Reach;
use crate::correlate::inquiry::Inquiry;
use crate::correlate::trail::served_by;
use crate::detect::{Observation, Standing, known_errors};
use crate::failure::{Failure, Target};
use crate::knowledge::{Class, Phrase};
use crate::logline::log_message;

const COMPLAINT: &str = "logged-complaint";
/// Shorter words are too common to show that two messages speak of one thing.
const MIN_WORD: usize = 6;
pub struct Reading<'a> {
    /// Its subject is the object that the line blames or names, or else the writer.
    pub suspect: Observation<'a>,
    /// The line without its header and escapes.
    pub message: String,
    pub is_known_error: bool,
    pub is_about_another: bool,
    pub names_victim: bool,
    /// Both name one thing that is in the writer's care, such as a volume.
    pub is_about_the_same: bool,
    /// It says what the symptom says, in much the same words.
    pub is_repeat: bool,
    pub shares_words: bool,
}

/// The longer words of a text, with those that a reason runs together taken apart.
fn topic(text: &str) -> BTreeSet<String> {
    let spaced: String = text
        .chars()
        .flat_map(|c| c.is_ascii_uppercase().then_some(' ').into_iter().chain([c.to_ascii_lowercase()]))
        .collect();
    let words = spaced.split(|c: char| !c.is_ascii_lowercase() && c != '-' && c != '/' && c != '.');
    let plain = words.filter(|word| word.len() >= MIN_WORD && word.bytes().all(|byte| byte.is_ascii_lowercase()));
    plain.filter(|word| !Phrase::Commonplace.is_in(word)).map(str::to_owned).collect()
}

/// Absent when the complaint adds nothing to the symptom.
pub fn read<'a>(inquiry: &Inquiry<'_, 'a>, witness: &Witness<'_, 'a>) -> Option<Reading<'a>> {
    let Inquiry { graph, cluster, symptom, .. } = *inquiry;
    let (complaint, writer) = (&witness.complaint, witness.stop.object);
    let message = log_message(&complaint.quote.wording());
    let mut said = inquiry.suspect(COMPLAINT, &writer.subject, complaint.since, [complaint.quote.clone()])?;
    said.lead_with(complaint.quote.clone());
    if witness.is_from_the_start {
        said.during.leeway = None;
    }
    let culprit = known_errors::label(&graph.context, &mut said).culprits.into_iter().next();
    let is_blaming = culprit.is_some();
    let mut suspect = culprit.unwrap_or(said).at_most(Standing::Suspect);
    // A controller is refused in the namespace that it works in, which its line need not name.
    let at_work = Subject { namespace: symptom.subject.namespace.clone(), ..suspect.subject.clone() };
    let is_guessed = is_blaming && suspect.subject.namespace == writer.namespace() && !at_work.namespace.is_empty();
    if is_guessed && cluster.get(&suspect.subject).is_none() && message.contains(symptom.subject.name.as_str()) {
        suspect.subject = at_work;
    }
    let is_known_error = is_blaming || suspect.is_decisive();

    let served = served_by(cluster, &writer.subject);
    let mentions = graph.names().mentions(&message, writer.namespace(), served);
    let names_victim = mentions.iter().any(|mention| mention.subject == symptom.subject);
    let is_in_its_care = |subject: &Subject| served.iter().any(|kind| *kind == subject.kind);
    let is_about_the_same = mentions.iter().any(|mention| {
        is_in_its_care(&mention.subject) && inquiry.trail.mentions.iter().any(|own| own.subject == mention.subject)
    });
    // Of a call that fails, the address is to blame and not what was asked for.
    let called = mentions
        .into_iter()
        .filter(|mention| mention.word != mention.subject.name || !Phrase::Unreachable.is_in(&message));
    // Nor is anything at fault for bearing a name that cannot be looked up.
    let mentions = called.filter(|_| !Phrase::LookupUnanswered.is_in(&message)).map(|mention| mention.subject);
    // The API server names a missing object by its resource, which is also the name of a CRD.
    let missing = Failure::of(&message).filter(|failure| failure.class == Class::NotFound).and_then(|failure| {
        let Target::Object { resource, name } = failure.target? else { return None };
        let (kind, _) = known_kind(&resource).filter(|(_, is_namespaced)| !is_namespaced)?;
        Some(Subject::cluster_scoped(kind, &name)).filter(|missing| cluster.has(kind) && cluster.get(missing).is_none())
    });
    let mentions = missing.map_or_else(|| mentions.collect_vec(), |missing| vec![missing]);
    // A kubelet names every pod and volume that fails, whatever the reason.
    let may_name = !is_known_error && witness.source != Source::Journal;
    let named = mentions.iter().filter(|subject| may_name && is_third_party(inquiry, writer, subject, &message));

    let own = topic(&message);
    let theirs = topic(&symptom.clue_quotes().next().map(|clue| log_message(&clue.text)).unwrap_or_default());
    let shared = own.intersection(&theirs).count();
    let is_repeat = shared > 0 && shared * 4 >= own.len().max(theirs.len()) * 2
        || symptom.clue_quotes().any(|clue| clue.text.contains(&message));
    // An operator logs its errors under the name of its own settings.
    let is_queue_key = |subject: &Subject| is_repeat && inquiry.trail.stop(subject).is_some_and(|stop| stop.is_setting);
    let named = named.filter(|subject| !is_queue_key(subject)).min_by_key(|subject| graph.find(subject).is_none());
    let is_same_error = (!is_blaming || suspect.subject == symptom.subject)
        && suspect.rule.signature().is_some()
        && suspect.rule.id == symptom.rule.id;
    if is_same_error || is_repeat && !is_known_error && named.is_none() {
        return None;
    }

    // An operator's own log and events speak for its ClusterOperator.
    let is_its_own =
        |pod: &Object| pod.subject == writer.subject || cluster.workload_of(pod).as_ref() == Some(&writer.subject);
    let operator = cluster.operator_of(&writer.subject).filter(|name| cluster.operator_pods(name).any(is_its_own));
    let operator = operator.map(|name| Subject::cluster_scoped("ClusterOperator", name));
    let is_red = |operator: &Subject| graph.find(operator).is_some_and(|id| graph[id].is_active());
    if let Some(named) = named {
        (suspect.subject, suspect.rule, suspect.specificity) =
            (named.clone(), suspect.detected_by, suspect.detected_by.confidence);
    } else if let Some(operator) = operator.filter(|one| !is_blaming && (*one == symptom.subject || is_red(one))) {
        suspect.subject = operator;
    }
    let complaint = named.map_or("reports one error over and over".to_owned(), |named| format!("complains of {named}"));
    Some(Reading {
        suspect: suspect.value("complaint", format!("{} {complaint}", writer.subject)),
        is_known_error,
        is_about_another: is_blaming || named.is_some(),
        names_victim: match witness.source {
            Source::Container => symptom.is_kind("Pod") && writer.subject != symptom.subject && names_victim,
            // An operator's static pods, and their files on the node, bear its name.
            Source::Journal => {
                symptom.is_kind("ClusterOperator")
                    && witness.stop.reach == Reach::Named
                    && message.contains(symptom.subject.name.as_str())
            }
            Source::Event => false,
        },
        is_about_the_same,
        is_repeat,
        shares_words: shared >= 2,
        message,
    })
}

/// Whether `subject` is neither the writer, nor a victim, nor what the symptom has named already.
fn is_third_party(inquiry: &Inquiry, writer: &Object, subject: &Subject, message: &str) -> bool {
    let is_own = *subject == writer.subject
        || inquiry.cluster.workload_of(writer).as_ref() == Some(subject)
        || subject.name == writer.node_name();
    let is_sick_pod = subject.kind == "Pod" && inquiry.graph.find(subject).is_some();
    let is_victim = *subject == inquiry.symptom.subject || is_sick_pod && !Phrase::Unreachable.is_in(message);
    let is_known = inquiry.trail.mentions.iter().any(|mention| mention.subject == *subject);
    // No pod stands behind the API server's Service, and so nothing that could be at fault there.
    let is_bare =
        subject.kind == "Service" && inquiry.cluster.get(subject).is_some_and(|one| !one.at("spec.selector").is_set());
    !is_own && !is_bare && !is_victim && !is_known && !matches!(subject.kind.as_str(), "Namespace" | "ClusterOperator")
}

//! Whether a rule had the input that it needs, and whether it proves anything that it found nothing.

use super::checks::{self, Reads};
use crate::cluster::{Cluster, Episode, Origin, Subject};
use crate::rules::{Matcher, Reported, Rule};

/// Why `rule` cannot say anything of this snapshot.
pub fn why_not_evaluated(rule: &Rule, cluster: &Cluster) -> Option<String> {
    if !rule.versions.include(cluster.minor()) {
        return Some("not for this version".to_owned());
    } else if rule.reported == Reported::BeforeUpdate && cluster.update_to.is_none() {
        return Some("only with --update-to".to_owned());
    }
    if let Matcher::Episode(_) = rule.matcher {
        let is_watched = |log: &Origin| rule.logs.iter().any(|watch| watch.applies_to(log, log.stream().as_deref()));
        return (!cluster.logs().iter().map(|log| &log.origin).any(is_watched))
            .then(|| "the logs that would show it were not gathered".to_owned());
    }
    let kinds = kinds_read(rule);
    let is_gathered =
        |kind: &&str| cluster.has(kind) || cluster.coverage.lists.iter().any(|(listed, _)| listed == kind);
    let is_logged = |episode: &Episode| match rule.signature() {
        Some(_) => kinds.contains(&episode.subject.kind.as_str()),
        None => *episode.rule == rule.id,
    };
    if kinds.is_empty() {
        let is_empty = !cluster.has_objects() && cluster.all_episodes().is_empty();
        return (is_empty && rule.signature().is_some()).then(|| "no object was gathered".to_owned());
    }
    let has_input = kinds.iter().any(is_gathered) || cluster.all_episodes().iter().any(is_logged);
    (!has_input).then(|| format!("no {} was gathered", kinds.join(" or ")))
}

/// Why it proves nothing that `rule` ran and found nothing.
pub fn why_not_clear(rule: &Rule, cluster: &Cluster) -> Option<String> {
    if let Some(lack) = lacking_input(rule, cluster) {
        return Some(lack);
    }
    let kinds = kinds_read(rule);
    let reads_objects = rule.signature().is_some() || !kinds.is_empty();
    let damaged = kinds.iter().find(|kind| cluster.damaged_file(kind).is_some());
    let reason = if cluster.coverage.is_excerpt {
        "the input is an excerpt"
    } else if cluster.coverage.is_cut_off {
        "the archive is cut off"
    } else if let Some(kind) = damaged {
        return Some(format!("a file of {kind} objects is damaged"));
    } else if cluster.coverage.is_pasted {
        "terminal text shows too little to rule it out"
    } else if reads_objects && cluster.is_hand_picked() {
        "a log alone shows too little to rule it out"
    } else if kinds.is_empty() && rule.signature().is_some() && !cluster.has("Pod") {
        "no Pod was gathered"
    } else if kinds == ["ClusterOperator"] && !cluster.shows_all_operators() {
        "only some ClusterOperators were gathered"
    } else {
        return None;
    };
    Some(reason.to_owned())
}

fn kinds_read(rule: &Rule) -> Vec<&str> {
    match &rule.matcher {
        Matcher::Object(matcher) => matcher.kinds.iter().map(String::as_str).collect(),
        Matcher::Signature(signature) => signature.on.iter().chain(&signature.about).map(String::as_str).collect(),
        Matcher::Check(name) => checks::find(name).map_or(Vec::new(), |check| check.needs.to_vec()),
        Matcher::Setting(setting) => vec![&setting.kind],
        Matcher::Episode(_) | Matcher::Ended(_) => Vec::new(),
    }
}

/// For a rule that can always run, the kind of input without which it finds nothing.
fn lacking_input(rule: &Rule, cluster: &Cluster) -> Option<String> {
    let Matcher::Check(name) = &rule.matcher else { return None };
    let has_log = |is_it: fn(&Origin) -> bool| cluster.logs().iter().any(|log| is_it(&log.origin));
    let (is_there, input) = match checks::find(name)?.reads {
        Reads::Objects => return None,
        Reads::Alerts => (cluster.has_alerts(), "list of alerts"),
        Reads::EtcdStatus => (cluster.get(&Subject::document("endpoint_status")).is_some(), "status of etcd"),
        Reads::LogBundle => (cluster.coverage.has_log_bundle, "installer's log bundle"),
        Reads::Console => (has_log(|origin| origin.container == "console" && origin.is_journal), "serial console"),
        Reads::Journal => (has_log(|origin| origin.is_journal && !origin.is_kernel()), "journal"),
        Reads::InstallerLog => {
            (has_log(|origin| origin.stream().is_none() || *origin == Origin::installer()), "installer's log")
        }
        Reads::Updates => (checks::knows_target(cluster), "word from the update service on that release"),
        Reads::NodeSizes => (
            cluster.has("Pod") && cluster.all("Node").all(|node| node.at("status.allocatable").is_set()),
            "pods, or not the size of every node",
        ),
        Reads::Certificates => (checks::has_certificates(cluster), "certificate"),
        Reads::WebhookServers => (checks::shows_webhook_servers(cluster), "pods or endpoints of some webhooks"),
        Reads::Job => (cluster.job().is_some(), "CI job"),
        Reads::TerminalText => (cluster.is_hand_picked(), "terminal text"),
    };
    (!is_there).then(|| format!("the input has no {input}"))
}

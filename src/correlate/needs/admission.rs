//! What the API server must allow: a request that it refused, and a pod that a workload cannot create.

use super::evaluation::{self, Evaluation};
use crate::cluster::{Object, PodView};
use crate::correlate::explanation::{Doubt, Reach};
use crate::correlate::inquiry::Inquiry;
use crate::failure::Request;
use crate::knowledge::Phrase;
use crate::kube::admission::{limit_ranges, pod_security, quotas, scc};
use crate::kube::{Barrier, Blocker, Outcome, rbac};

const CLUES_READ: usize = 4;

pub fn evaluate<'a>(inquiry: &Inquiry<'_, 'a>, evaluation: &mut Evaluation<'a>) {
    let Inquiry { cluster, symptom, .. } = *inquiry;
    if let Some(request) = symptom.clue_quotes().take(CLUES_READ).find_map(|clue| Request::refused_in(&clue.wording()))
    {
        let mut outcome = rbac::authorize(cluster, &request);
        // The refusal is a fact, so even a likely blocker is borne out by it.
        let why = format!("it is refused as {}", request.user);
        for blocker in std::mem::take(&mut outcome.blockers) {
            let candidate = evaluation::candidate(inquiry, blocker, Reach::Own, &why);
            evaluation.candidates.extend(candidate.map(|mut one| {
                one.grounds.fits_error = true;
                one
            }));
        }
        evaluation.add(inquiry, outcome, Reach::Own, &why);
    }
    match cluster.get(&symptom.subject) {
        Some(workload) if symptom.subject.is_workload() => create_pod(inquiry, evaluation, workload),
        Some(pod) if symptom.is_kind("Pod") && symptom.says(Phrase::WrongUser) => {
            evaluation.add(
                inquiry,
                widely_granted(inquiry, PodView(pod)),
                Reach::Own,
                "it was admitted under that constraint",
            );
        }
        _ => {}
    }
}

/// A message that names one gate says nothing of the others. Without any, all are tried.
fn create_pod<'a>(inquiry: &Inquiry<'_, 'a>, evaluation: &mut Evaluation<'a>, workload: &Object) {
    let Inquiry { cluster, symptom, .. } = *inquiry;
    let (pod, why) = (PodView(workload), "its pods must pass admission");
    let is_silent = symptom.rule.signature().is_none() && symptom.values.contains_key("lacks_pods");
    if is_silent || symptom.says(Phrase::BeyondLimits) {
        evaluation.add(inquiry, limit_ranges::admit(cluster, pod), Reach::Own, why);
    }
    if is_silent {
        evaluation.add(inquiry, quotas::admit(cluster, pod), Reach::Own, why);
    }
    let mut outcome = Outcome::default();
    if is_silent || symptom.says(Phrase::PodSecurity) {
        outcome.and(pod_security::admit(cluster, pod));
    }
    if symptom.says(Phrase::NoConstraint) {
        outcome.and(scc::admit(cluster, pod));
    }
    for mut blocker in outcome.blockers {
        // Nobody may edit the platform's workloads. Any other is as likely to ask for too much.
        let is_its_own_fault = match blocker.barrier {
            Barrier::PodSecurity => !is_silent && cluster.operator_of(&workload.subject).is_none(),
            barrier => barrier == Barrier::SecurityContextConstraints,
        };
        if is_its_own_fault {
            blocker.subject = workload.subject.clone();
        }
        if let Some(mut candidate) = evaluation::candidate(inquiry, blocker, Reach::Own, why) {
            candidate.grounds = candidate.grounds.doubted(Doubt::AddsDetail, is_its_own_fault);
            evaluation.candidates.push(candidate);
        }
    }
}

/// A binding that gives a whole group the constraint which outranked the usual one for `pod`.
fn widely_granted(inquiry: &Inquiry, pod: PodView) -> Outcome {
    let Ok(Some(grant)) = scc::chosen(inquiry.cluster, pod) else { return Outcome::default() };
    let is_the_one = pod.annotations().text("openshift.io/scc") == grant.constraint.name();
    let is_wide = grant.to.as_str().starts_with("system:authenticated")
        || grant.to.as_str().starts_with("system:serviceaccounts");
    if !is_the_one
        || !is_wide
        || grant.by.subject == grant.constraint.subject
        || grant.constraint.number("priority") <= Some(0)
    {
        return Outcome::default();
    }
    let reason = format!(
        "grants {} to {}, and its priority puts it before the usual constraint",
        grant.constraint.subject,
        grant.to.as_str()
    );
    let blocker =
        Blocker::at(Barrier::SecurityContextConstraints, grant.by, reason, [grant.to, grant.by.at("roleRef.name")]);
    Outcome::blocked(blocker.against(grant.constraint, [grant.constraint.at("priority")]))
}

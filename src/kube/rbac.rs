//! Role-based access control: whether a user may make a request, and if not, which role or binding was
//! meant to allow it.

use super::labels::requirements;
use super::{Barrier, Blocker, Cleared, Outcome};
use crate::cluster::{Cluster, Field, Object, Subject};
use crate::failure::Request;

/// Aggregation may go through several roles, or in a circle.
const MAX_AGGREGATION: usize = 4;

/// The namespace and the name, if `user` is a service account.
fn account(user: &str) -> Option<(&str, &str)> {
    user.strip_prefix("system:serviceaccount:")?.split_once(':')
}

/// Whether the API server puts `user` in `group` by itself.
pub fn is_in_group(user: &str, group: &str) -> bool {
    match group {
        "system:authenticated" => user != "system:anonymous",
        "system:unauthenticated" => user == "system:anonymous",
        "system:serviceaccounts" => account(user).is_some(),
        "system:nodes" => user.starts_with("system:node:"),
        _ => {
            account(user).is_some_and(|(namespace, _)| group.strip_prefix("system:serviceaccounts:") == Some(namespace))
        }
    }
}

fn names(cluster: &Cluster, binding: &Object, subject: &Field, user: &str) -> bool {
    let name = subject.text("name");
    let lists_user = |group: &Object| group.list("users").iter().any(|member| member.as_str() == user);
    match subject.text("kind") {
        "User" => name == user,
        "Group" => {
            is_in_group(user, name) || cluster.get(&Subject::cluster_scoped("Group", name)).is_some_and(lists_user)
        }
        _ => {
            let stated = subject.text("namespace");
            account(user) == Some((if stated.is_empty() { binding.namespace() } else { stated }, name))
        }
    }
}

/// The entry of `subjects` that takes in `user`.
fn entry_for<'a>(cluster: &Cluster, binding: &'a Object, user: &str) -> Option<&'a Field> {
    binding.list("subjects").iter().find(|subject| names(cluster, binding, subject, user))
}

fn bindings(cluster: &Cluster) -> impl Iterator<Item = &Object> {
    cluster.all("RoleBinding").chain(cluster.all("ClusterRoleBinding"))
}

/// A RoleBinding grants nothing outside its namespace, even of a ClusterRole.
fn applies(binding: &Object, request: &Request) -> bool {
    binding.subject.kind == "ClusterRoleBinding" || binding.namespace() == request.namespace
}

fn role_of(binding: &Object) -> Subject {
    Subject::named(binding.text("roleRef.kind"), binding.namespace(), binding.text("roleRef.name"))
}

/// Each rule of `role` with the role that states it, which for an aggregated one is another.
fn rules<'a>(cluster: &'a Cluster, role: &'a Object, depth: usize) -> Vec<(&'a Object, &'a Field)> {
    let mut found = Vec::new();
    let selectors = role.list("aggregationRule.clusterRoleSelectors");
    if depth > 0 && !selectors.is_empty() {
        for part in cluster.all("ClusterRole").filter(|part| part.subject != role.subject) {
            if selectors.iter().any(|selector| part.is_selected_by(selector)) {
                found.extend(rules(cluster, part, depth - 1));
            }
        }
    }
    found.extend(role.list("rules").iter().map(|rule| (role, rule)));
    found
}

/// The keys of `rule` that leave `request` out.
fn gaps(rule: &Field, request: &Request) -> Vec<&'static str> {
    let lists = |key: &str, value: &str| rule.list(key).iter().any(|entry| ["*", value].contains(&entry.as_str()));
    let mut checks = vec![("verbs", lists("verbs", &request.verb))];
    if request.resource.starts_with('/') {
        let covers = |url: &Field| {
            url.as_str()
                .strip_suffix('*')
                .map_or(url.as_str() == request.resource, |start| request.resource.starts_with(start))
        };
        checks.push(("nonResourceURLs", rule.list("nonResourceURLs").iter().any(covers)));
    } else {
        let of_any_resource = request.resource.split_once('/').map(|(_, part)| format!("*/{part}"));
        let names = rule.list("resourceNames");
        checks.push((
            "resources",
            lists("resources", &request.resource) || of_any_resource.is_some_and(|any| lists("resources", &any)),
        ));
        checks.push(("apiGroups", lists("apiGroups", &request.group)));
        checks.push(("resourceNames", names.is_empty() || names.iter().any(|name| name.as_str() == request.name)));
    }
    checks.into_iter().filter(|(_, is_met)| !is_met).map(|(key, _)| key).collect()
}

fn allows(cluster: &Cluster, role: &Object, request: &Request) -> bool {
    rules(cluster, role, MAX_AGGREGATION).iter().any(|(_, rule)| gaps(rule, request).is_empty())
}

fn role_allows(cluster: &Cluster, binding: &Object, request: &Request) -> bool {
    cluster.get(&role_of(binding)).is_some_and(|role| allows(cluster, role, request))
}

/// The gathered binding that allows `request`, and its subject that takes in the user.
pub fn grant<'a>(cluster: &'a Cluster, request: &Request) -> Option<(&'a Object, &'a Field)> {
    for binding in bindings(cluster).filter(|binding| applies(binding, request)) {
        if let Some(entry) = entry_for(cluster, binding, &request.user)
            && role_allows(cluster, binding, request)
        {
            return Some((binding, entry));
        }
    }
    None
}

/// For a request that the API server has refused. Few roles are ever gathered, so the blocker is the one
/// that comes closest to allowing it, and there may be none.
pub fn authorize(cluster: &Cluster, request: &Request) -> Outcome {
    if let Some((binding, _)) = grant(cluster, request) {
        let reason = format!("it lets {} {} {} now", request.user, request.verb, request.resource);
        return Outcome::cleared(
            [Some(binding), cluster.get(&role_of(binding))].into_iter().flatten().map(|one| Cleared::new(one, &reason)),
        );
    }
    // What every user is given was not made for this one.
    let is_its_own = |binding: &&Object| {
        let entry = entry_for(cluster, binding, &request.user);
        entry.is_some_and(|entry| !matches!(entry.text("name"), "system:authenticated" | "system:serviceaccounts"))
            && !binding.name().starts_with("system:image-")
    };
    let own: Vec<&Object> = bindings(cluster).filter(is_its_own).collect();
    let in_reach: Vec<&Object> = own.iter().copied().filter(|binding| applies(binding, request)).collect();
    let roles: Vec<&Object> = in_reach.iter().filter_map(|binding| cluster.get(&role_of(binding))).collect();
    let blocker = (own.iter().find_map(|binding| too_narrow(cluster, binding, request)))
        .or_else(|| roles.iter().find_map(|role| not_aggregated(cluster, role, request)))
        .or_else(|| roles.iter().find_map(|role| nearly_allows(cluster, role, request)))
        .or_else(|| in_reach.iter().find_map(|binding| without_role(cluster, binding)))
        .or_else(|| misaddressed(cluster, request))
        .or_else(|| only_role(&roles, request));
    blocker.map(Outcome::blocked).unwrap_or_default()
}

fn too_narrow(cluster: &Cluster, binding: &Object, request: &Request) -> Option<Blocker> {
    if applies(binding, request) || !role_allows(cluster, binding, request) {
        return None;
    }
    let needed = if request.namespace.is_empty() {
        "in the whole cluster".to_owned()
    } else {
        format!("in namespace {}", request.namespace)
    };
    let reason =
        format!("grants {} only in its own namespace, and {} needs it {needed}", role_of(binding), request.user);
    let fields = ["kind", "metadata.namespace", "roleRef.name"].map(|path| binding.at(path));
    Some(Blocker::at(Barrier::Binding, binding, reason, fields).only_likely_if(!request.namespace.is_empty()))
}

/// A ClusterRole that would allow it, and has a label like the one by which `role` aggregates.
fn not_aggregated(cluster: &Cluster, role: &Object, request: &Request) -> Option<Blocker> {
    let wanted: Vec<&Field> = role.list("aggregationRule.clusterRoleSelectors").iter().flat_map(requirements).collect();
    for part in cluster.all("ClusterRole").filter(|part| !wanted.is_empty() && !part.name().starts_with("system:")) {
        let is_specific = |rule: &Field| {
            gaps(rule, request).is_empty() && rule.list("resources").iter().all(|one| one.as_str() != "*")
        };
        if !part.list("rules").iter().any(is_specific)
            || bindings(cluster).any(|binding| role_of(binding) == part.subject)
        {
            continue;
        }
        let is_near = |label: &&Field| {
            wanted.iter().any(|one| strsim::normalized_damerau_levenshtein(&one.key, &label.key) > 0.7)
        };
        let label = part.list("metadata.labels").iter().find(is_near);
        let reason = format!("would allow it, but lacks the label by which {} aggregates its rules", role.subject);
        let blocker = Blocker::at(Barrier::Role, part, reason, label).against(role, wanted.iter().copied());
        return Some(blocker.only_likely_if(label.is_none()));
    }
    None
}

/// A rule for the resource that leaves the request out in one way only.
fn nearly_allows(cluster: &Cluster, role: &Object, request: &Request) -> Option<Blocker> {
    let main = request.resource.split('/').next().unwrap_or_default();
    let is_related = |entry: &Field| {
        entry.as_str().split('/').next() == Some(main)
            || strsim::damerau_levenshtein(entry.as_str(), &request.resource) <= 1
    };
    for (holder, rule) in rules(cluster, role, MAX_AGGREGATION) {
        let [gap] = gaps(rule, request)[..] else { continue };
        let lack = match gap {
            "verbs" => format!("the verb {}", request.verb),
            "apiGroups" => format!("the API group \"{}\"", request.group),
            "resourceNames" if request.name.is_empty() => {
                "it is limited by resourceNames, and the request has no name".to_owned()
            }
            "resourceNames" => format!("the name {}", request.name),
            "resources" if rule.list(gap).iter().any(is_related) => format!("the resource {}", request.resource),
            _ => continue,
        };
        let lack = if lack.starts_with("the ") { format!("it lacks {lack}") } else { lack };
        let reason = format!("does not let {} {} {}: {lack}", request.user, request.verb, request.resource);
        let fields = rule.list(gap).iter().take(3).chain(rule.list("resources").iter().filter(|one| is_related(one)));
        return Some(Blocker::at(Barrier::Role, holder, reason, fields));
    }
    None
}

fn without_role(cluster: &Cluster, binding: &Object) -> Option<Blocker> {
    let role = role_of(binding);
    let other_kind =
        Subject::named(if role.kind == "Role" { "ClusterRole" } else { "Role" }, binding.namespace(), &role.name);
    // A gather has only some of the ClusterRoles, and all the Roles of a namespace or none.
    let is_missing = cluster.coverage.has_list(&role.kind, &role.namespace)
        || role.kind == "Role"
            && (cluster.was_sought(&role) || cluster.within("Role", &role.namespace).next().is_some())
        || cluster.get(&other_kind).is_some()
        || cluster.all(&role.kind).any(|other| strsim::damerau_levenshtein(other.name(), &role.name) <= 2);
    if role.name.is_empty() || cluster.get(&role).is_some() || !is_missing {
        return None;
    }
    let fields = ["roleRef.name", "roleRef.kind"].map(|path| binding.at(path));
    let blocker = Blocker::at(Barrier::Binding, binding, format!("refers to {role}, which does not exist"), fields);
    Some(blocker.lacking(format!("no {role} among the gathered roles")))
}

/// A binding that could allow it, for an account that is not there and is called much like the user's.
pub fn misaddressed(cluster: &Cluster, request: &Request) -> Option<Blocker> {
    let (namespace, name) = account(&request.user)?;
    let is_in_use = |home: &str, name: &str| {
        // Every namespace has a `default`.
        name == "default" && cluster.get(&Subject::cluster_scoped("Namespace", home)).is_some()
            || cluster.get(&Subject::new("ServiceAccount", home, name)).is_some()
            || cluster.within("Pod", home).any(|pod| pod.text("spec.serviceAccountName") == name)
    };
    for binding in bindings(cluster).filter(|binding| applies(binding, request)) {
        let role = cluster.get(&role_of(binding));
        if entry_for(cluster, binding, &request.user).is_some()
            || role.is_some_and(|role| !allows(cluster, role, request))
        {
            continue;
        }
        for subject in binding.list("subjects").iter().filter(|subject| subject.text("kind") == "ServiceAccount") {
            let (home, bound) = (subject.text("namespace"), subject.text("name"));
            let is_namesake = bound == name && (name != "default" || binding.namespace() == namespace);
            let is_neighbour =
                role.is_some() && [namespace, ""].contains(&home) && strsim::damerau_levenshtein(bound, name) <= 2;
            if is_namesake && !is_in_use(home, bound) {
                let reason = format!("grants its role to {name} of namespace {home}, and not of {namespace}");
                return Some(
                    Blocker::at(
                        Barrier::BindingSubject,
                        binding,
                        reason,
                        [subject.at("namespace"), subject.at("name")],
                    )
                    .only_likely_if(role.is_none()),
                );
            } else if is_neighbour && !is_in_use(namespace, bound) {
                let reason = format!("grants its role to the account {bound}, and not to {name}");
                return Some(Blocker::at(Barrier::Binding, binding, reason, [subject.at("name")]));
            }
        }
        if let Some(blocker) = misspelt_identity(binding, &request.user, namespace).filter(|_| role.is_some()) {
            return Some(blocker);
        }
    }
    None
}

/// A subject that names the account, or the accounts of its namespace, with the wrong kind or prefix.
fn misspelt_identity(binding: &Object, user: &str, namespace: &str) -> Option<Blocker> {
    let group = format!("system:serviceaccounts:{namespace}");
    for subject in binding.list("subjects") {
        let (kind, name) = (subject.text("kind"), subject.text("name"));
        let is_like = |right: &str| {
            let (prefix, rest) = right.split_at(right.find(&format!(":{namespace}")).unwrap_or_default());
            name.strip_suffix(rest).is_some_and(|own| strsim::damerau_levenshtein(own, prefix) <= 2)
        };
        let meant = [("User", user), ("Group", &group)].into_iter().find(|(_, right)| is_like(right));
        let is_its_bare_name = kind == "User" && account(user).is_some_and(|(_, own)| own == name);
        if let Some((right_kind, right)) = meant.or(is_its_bare_name.then_some(("User", user))) {
            let reason = format!("grants its role to the {kind} {name}, and not to the {right_kind} {right}");
            return Some(Blocker::at(Barrier::Binding, binding, reason, [subject.at("name"), subject.at("kind")]));
        }
    }
    None
}

/// Where the user has one role of its own, that is where the rule is missing.
fn only_role(roles: &[&Object], request: &Request) -> Option<Blocker> {
    let [role] = roles else { return None };
    if matches!(role.name(), "view" | "edit" | "admin") || role.name().starts_with("system:") {
        return None;
    }
    let reason = format!(
        "is the only gathered role of {}, and has no rule to {} {}",
        request.user, request.verb, request.resource
    );
    let blocker = Blocker::at(Barrier::Role, role, reason, role.each("rules[].resources[]").into_iter().take(3));
    Some(blocker.only_likely_if(true))
}

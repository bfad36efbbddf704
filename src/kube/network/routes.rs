//! Which routers serve a Route, and which controller an Ingress.

use crate::cluster::{Cluster, Field, Known, Object, Resolution, ServiceView, Subject};
use crate::kube::labels::{requirements, selects_namespace};
use crate::kube::{Barrier, Blocker, Cleared, Outcome};

const SELECTORS: [&str; 2] = ["spec.routeSelector", "spec.namespaceSelector"];

/// The selector of an IngressController that leaves `route` out.
fn leaving_out<'a>(cluster: &Cluster, controller: &'a Object, route: &Object) -> Known<Option<&'a Field>> {
    let [of_routes, of_namespaces] = SELECTORS.map(|path| controller.at(path));
    if of_routes.is_set() && !route.is_selected_by(of_routes) {
        return Ok(Some(of_routes));
    }
    let is_left_out = of_namespaces.is_set() && !selects_namespace(cluster, of_namespaces, route.namespace())?;
    Ok(is_left_out.then_some(of_namespaces))
}

/// A host's name leads to the routers of the longest domain that it ends in, and only they can serve it.
pub fn serve(cluster: &Cluster, route: &Object) -> Known<Outcome> {
    let domain_of = |controller: &Object| {
        [controller.text("status.domain"), controller.text("spec.domain")].map(str::len).into_iter().max()
    };
    let owns_host = |controller: &&Object| {
        let mut domains = [controller.text("status.domain"), controller.text("spec.domain")].into_iter();
        domains.any(|domain| !domain.is_empty() && route.text("spec.host").ends_with(&format!(".{domain}")))
    };
    let controllers =
        || cluster.all("IngressController").filter(|controller| controller.is_whole() && route.is_whole());
    let of_host = controllers().filter(owns_host).max_by_key(|controller| domain_of(controller));
    let mut outcome = Outcome::default();
    for controller in controllers().filter(|controller| of_host.is_none_or(|own| own.subject == controller.subject)) {
        let Some(selector) = leaving_out(cluster, controller, route)? else {
            let cleared = |controller, field| Cleared {
                field,
                ..Cleared::new(controller, format!("{} is served by the routers of its domain", route.subject))
            };
            let selecting = controllers().flat_map(|one| {
                SELECTORS.into_iter().filter(|path| one.at(path).is_set()).map(move |path| (one, path))
            });
            return Ok(Outcome::cleared(selecting.map(|(one, path)| cleared(one, path))));
        };
        let reason = format!("has a {} that leaves out {}", selector.key, route.subject);
        let blocker = Blocker::at(Barrier::RouteSelector, controller, reason, requirements(selector));
        let place = if controller.name() == "default" { 0 } else { outcome.blockers.len() };
        outcome
            .blockers
            .insert(place, blocker.against(route, [route.at("metadata.labels"), route.at("metadata.name")]));
    }
    outcome.blockers.truncate(1);
    Ok(outcome)
}

/// The port of `service` that a Route's `targetPort` means: one of that name, or that leads to that number.
pub fn entry_for<'a>(service: ServiceView<'a>, target: &Field) -> Option<&'a Field> {
    let is_it = |entry: &&'a Field| {
        let behind = service.target(entry).map_or(entry.text("port"), Field::as_str);
        // A number may also be that of the pod's port which the Service calls by a name.
        let may_be_named = target.as_str().parse::<u16>().is_ok() && behind.parse::<u16>().is_err();
        [entry.text("name"), behind].contains(&target.as_str()) || may_be_named
    };
    service.ports().iter().find(is_it)
}

/// The class that an Ingress names and that does not exist. Some controllers take a class by its name
/// alone, and then the Ingress has an address.
pub fn missing_class<'a>(cluster: &Cluster, ingress: &'a Object) -> Option<&'a Field> {
    let class = ingress.at("spec.ingressClassName");
    let subject = Subject::cluster_scoped("IngressClass", class.as_str());
    let is_missing = match cluster.resolve(&subject) {
        Resolution::Found(_) => false,
        Resolution::Missing => true,
        Resolution::NotGathered => cluster.was_sought(&subject),
    };
    (!class.as_str().is_empty() && is_missing && !ingress.at("status.loadBalancer.ingress").is_set()).then_some(class)
}

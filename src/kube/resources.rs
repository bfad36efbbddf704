//! What a pod requests, as the scheduler and the quota count it.

use std::collections::BTreeMap;

use crate::cluster::{Field, Known, PodView, quantity};

/// By resource, in thousandths, so that sums are exact.
pub type Amounts<'a> = BTreeMap<&'a str, i128>;

pub fn amount(field: &Field) -> Option<i128> {
    Some((quantity(field.as_str())? * 1000.0).round() as i128)
}

/// The entries of a container's `requests` or `limits`. A limit stands in for a request that is left out.
pub fn stated<'a>(container: &'a Field, section: &str) -> Vec<&'a Field> {
    let mut entries: Vec<&Field> = container.at("resources").list(section).iter().collect();
    for limit in container.list("resources.limits") {
        if !entries.iter().any(|entry| entry.key == limit.key) {
            entries.push(limit);
        }
    }
    entries
}

fn add<'a>(sum: &mut Amounts<'a>, entries: impl IntoIterator<Item = &'a Field>) {
    for entry in entries {
        let total = sum.entry(&entry.key).or_default();
        *total = total.saturating_add(amount(entry).unwrap_or(0));
    }
}

/// The sum over its containers and sidecars, or what an init container takes beside the sidecars before
/// it if that is more; then its overhead. `entries_of` gives one container's `section`.
pub fn total<'a>(
    pod: PodView<'a>,
    section: &str,
    entries_of: impl Fn(&'a Field) -> Vec<&'a Field>,
) -> Known<Amounts<'a>> {
    let (mut sum, mut peaks) = (Amounts::new(), Vec::new());
    for init in pod.init_containers()? {
        if PodView::is_sidecar(init) {
            add(&mut sum, entries_of(init));
        } else {
            add(peaks.push_mut(sum.clone()), entries_of(init));
        }
    }
    for container in pod.containers()? {
        add(&mut sum, entries_of(container));
    }
    for (resource, peak) in peaks.into_iter().flatten() {
        let most = sum.entry(resource).or_default();
        *most = peak.max(*most);
    }
    if let Ok(spec) = pod.spec() {
        for of_pod in spec.at("resources").list(section) {
            sum.insert(&of_pod.key, amount(of_pod).unwrap_or(0));
        }
        // A pod without a limit has none with its overhead either.
        let counted = |entry: &&Field| section == "requests" || sum.contains_key(entry.key.as_str());
        let overhead: Vec<&Field> = spec.list("overhead").iter().filter(counted).collect();
        add(&mut sum, overhead);
    }
    Ok(sum)
}

pub fn requests(pod: PodView<'_>) -> Known<Amounts<'_>> {
    total(pod, "requests", |container| stated(container, "requests"))
}

pub fn limits(pod: PodView<'_>) -> Known<Amounts<'_>> {
    total(pod, "limits", |container| container.list("resources.limits").iter().collect())
}

/// The fields that make up its request for `resource`, the largest first.
pub fn request_fields<'a>(pod: PodView<'a>, resource: &str) -> Vec<&'a Field> {
    let of_containers = pod.all_containers().unwrap_or_default().into_iter().flat_map(|one| stated(one, "requests"));
    let of_pod =
        pod.spec().into_iter().flat_map(|spec| spec.list("overhead").iter().chain(spec.list("resources.requests")));
    let mut fields: Vec<&Field> = of_containers.chain(of_pod).filter(|entry| entry.key == resource).collect();
    fields.sort_by_key(|field| std::cmp::Reverse(amount(field)));
    fields
}

fn is_in_bytes(resource: &str) -> bool {
    resource.contains("memory") || resource.contains("storage") || resource.contains("hugepages")
}

/// In the largest unit that leaves nothing out.
pub fn exact(resource: &str, thousandths: i128) -> String {
    if thousandths % 1000 != 0 {
        return format!("{thousandths}m");
    }
    let whole = thousandths / 1000;
    let units = [(1 << 40, "Ti"), (1 << 30, "Gi"), (1 << 20, "Mi"), (1 << 10, "Ki")];
    let unit = units.into_iter().find(|(size, _)| is_in_bytes(resource) && whole > 0 && whole % size == 0);
    unit.map_or(whole.to_string(), |(size, name)| format!("{}{name}", whole / size))
}

/// For people: `1500m`, `12Gi`.
pub fn spoken(resource: &str, thousandths: i128) -> String {
    let is_bytes = is_in_bytes(resource);
    match thousandths / 1000 {
        bytes if is_bytes && bytes % (1 << 30) == 0 => format!("{}Gi", bytes >> 30),
        bytes if is_bytes => format!("{}Mi", bytes >> 20),
        whole if thousandths % 1000 == 0 => whole.to_string(),
        _ => format!("{thousandths}m"),
    }
}

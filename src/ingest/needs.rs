//! What is worth parsing. YAML is the bottleneck, and most of a gather's says nothing of health.

use std::collections::BTreeSet;

use crate::cluster::spells;
use crate::rules::{Matcher, Pack};

/// Resources that are read only when a rule asks for them.
const BULKY_RESOURCES: &[&str] = &[
    "apirequestcounts",
    "controllerrevisions",
    "customresourcedefinitions",
    "endpoints",
    "endpointslices",
    "imagestreams",
    "leases",
    "oauthclients",
    "packagemanifests",
    "secrets",
    "templates",
];

/// Resources that tell nothing of health, but are worth comparing between two gathers.
const CONFIGURATION: &[&str] = &[
    "clusterrolebindings",
    "clusterroles",
    "configmaps",
    "controllerconfigs",
    "flowschemas",
    "machineconfigs",
    "prometheusrules",
    "rolebindings",
    "roles",
    "servicemonitors",
];

/// Keys whose values no built-in rule reads, wherever they stand.
const BULKY_KEYS: &[&str] = &[
    "affinity",
    "args",
    "command",
    "customresourcedefinitions",
    "data",
    "downwardAPI",
    "env",
    "generations",
    "icon",
    "images",
    "lifecycle",
    "livenessProbe",
    "observedConfig",
    "plan",
    "ports",
    "projected",
    "readinessProbe",
    "rules",
    "securityContext",
    "startupProbe",
    "template",
    "volumeMounts",
];

pub struct Needs {
    skipped_resources: Vec<&'static str>,
    skipped_keys: BTreeSet<&'static str>,
}

impl Needs {
    pub fn new(pack: &Pack, will_compare: bool) -> Self {
        let mut skipped_resources = BULKY_RESOURCES.to_vec();
        let mut skipped_keys = BTreeSet::from(["managedFields"]);
        if !will_compare {
            skipped_resources.extend(CONFIGURATION);
            skipped_keys.extend(BULKY_KEYS);
        }
        for rule in pack.iter() {
            if let Matcher::Object(matcher) = &rule.matcher {
                skipped_resources.retain(|resource| !matcher.kinds.iter().any(|kind| spells(resource, kind)));
                let paths = matcher.fields.keys().chain(&matcher.quote).chain(&matcher.since);
                for key in paths.flat_map(|path| path.split('.')) {
                    skipped_keys.remove(key);
                }
            }
        }
        Self { skipped_resources, skipped_keys }
    }

    /// For files that hold no API objects.
    pub fn everything() -> Self {
        Self { skipped_resources: Vec::new(), skipped_keys: BTreeSet::new() }
    }

    pub fn skips_resource(&self, plural: &str) -> bool {
        self.skipped_resources.contains(&plural)
    }

    pub fn skips_key(&self, key: &str) -> bool {
        self.skipped_keys.contains(key)
    }
}

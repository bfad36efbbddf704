//! What each tool takes. An argument that it does not know is refused, since ignoring it would give
//! the answer to another question.

use schemars::JsonSchema;
use serde::Deserialize;

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Whole {
    /// Where the input holds several clusters, the one to ask.
    pub cluster: Option<String>,
    /// The page of a long reply, from 1.
    pub page: Option<usize>,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct OneObject {
    /// Such as Pod, deployment or co.
    pub kind: String,
    pub name: String,
    pub namespace: Option<String>,
    /// Where the input holds several clusters, the one to ask.
    pub cluster: Option<String>,
    /// The page of a long reply, from 1.
    pub page: Option<usize>,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Objects {
    /// Such as pods, co, alerts or machines.machine.openshift.io; several with commas between.
    pub kind: String,
    pub name: Option<String>,
    /// All, if left out.
    pub namespace: Option<String>,
    /// Labels, such as app=web.
    pub selector: Option<String>,
    /// wide, yaml, json, name, jsonpath=TEMPLATE or custom-columns=HEADING:PATH. By default yaml for one object by name, and otherwise a table.
    pub output: Option<String>,
    /// A JSONPath, such as .metadata.creationTimestamp.
    pub sort_by: Option<String>,
    /// Where the input holds several clusters, the one to ask.
    pub cluster: Option<String>,
    /// The page of a long reply, from 1.
    pub page: Option<usize>,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct LogLines {
    /// A pod's name, deployment/NAME or node/NAME. Without it, the complaints of all logs are merged.
    pub pod: Option<String>,
    pub namespace: Option<String>,
    /// A pod's container, or a node's unit.
    pub container: Option<String>,
    /// The run before the last restart.
    pub previous: Option<bool>,
    /// Only near this time, such as 2024-10-24T14:43:00Z.
    pub around: Option<String>,
    /// How far to each side of around, such as 30s; 5m if left out.
    pub window: Option<String>,
    /// Only this long before collection, such as 10m.
    pub since: Option<String>,
    /// A regular expression that lines must match.
    pub grep: Option<String>,
    /// How many last lines; 100 if none of around, since and grep is given.
    pub tail: Option<usize>,
    /// Each kind of line comes once, with its count, unless this is false.
    pub fold: Option<bool>,
    /// Where the input holds several clusters, the one to ask.
    pub cluster: Option<String>,
    /// The page of a long reply, from 1.
    pub page: Option<usize>,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct EventLines {
    /// All, if left out.
    pub namespace: Option<String>,
    /// Only about this object, as KIND/NAME.
    #[serde(rename = "for")]
    pub about: Option<String>,
    /// Only near this time, such as 2024-10-24T14:43:00Z.
    pub around: Option<String>,
    /// How far to each side of around, such as 30s; 5m if left out.
    pub window: Option<String>,
    /// Warning or Normal.
    pub types: Option<String>,
    /// A regular expression that the reason, object or message must match.
    pub grep: Option<String>,
    /// Where the input holds several clusters, the one to ask.
    pub cluster: Option<String>,
    /// The page of a long reply, from 1.
    pub page: Option<usize>,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Incidents {
    /// Only near this time, such as 2024-10-24T14:43:00Z.
    pub around: Option<String>,
    /// How far to each side of around, such as 30s; 5m if left out.
    pub window: Option<String>,
    /// Only about this object, as KIND/NAME.
    #[serde(rename = "for")]
    pub about: Option<String>,
    pub namespace: Option<String>,
    /// Where the input holds several clusters, the one to ask.
    pub cluster: Option<String>,
    /// The page of a long reply, from 1.
    pub page: Option<usize>,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Citation {
    /// The file, as it was cited.
    pub path: String,
    pub line: u64,
    /// How many lines to each side; 20 if left out, and 200 at most.
    pub context: Option<u64>,
    /// Where the input holds several clusters, the one to ask.
    pub cluster: Option<String>,
    /// The page of a long reply, from 1.
    pub page: Option<usize>,
}

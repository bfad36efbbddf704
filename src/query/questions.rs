//! The questions, as the command line words them.

use std::time::Duration;

use clap::{Args, Subcommand, ValueEnum};

use super::json_path::Path;
use super::output::Output;

#[derive(Subcommand)]
pub enum Question {
    /// List or print objects of the input, as `oc get` would
    Get(Get),
    /// Show objects in detail, with their events, as `oc describe` would
    Describe(Describe),
    /// Print a container's log, a workload's or a node's journal; or merge the complaints of all
    Logs(Logs),
    /// List events in time order
    Events(Events),
    /// List what went wrong and had ended by collection, and where an install's or update's time went
    History(History),
    /// Write up the cluster's health: etcd, API load, certificates, capacity, restarts, alerts and unusual settings
    Review(Review),
    /// Tell an object's state, relations, peers, changes, history and place in the diagnosis
    Explain(Explain),
}

impl Question {
    /// Whether it needs the rules and the diagnosis, and not only the snapshot.
    pub fn needs_diagnosis(&self) -> bool {
        matches!(self, Self::Explain(_) | Self::History(_) | Self::Review(_))
    }
}

#[derive(Args, Clone, Default)]
pub struct Namespace {
    /// Only in this namespace [default: all]
    #[arg(short, long = "namespace", value_name = "NS")]
    pub namespace: Option<String>,
    /// In all namespaces
    #[arg(short = 'A', long)]
    pub all_namespaces: bool,
}

impl Namespace {
    pub fn only(&self) -> Option<&str> {
        self.namespace.as_deref().filter(|namespace| !self.all_namespaces && !namespace.is_empty())
    }
}

#[derive(Args, Default)]
pub struct Get {
    /// KIND[,KIND] and any names, or KIND/NAME; a kind by any of its names, as in `co` or `machines.machine.openshift.io`
    #[arg(value_name = "KIND [NAME]", required = true)]
    pub targets: Vec<String>,
    #[command(flatten)]
    pub namespace: Namespace,
    /// Only with these labels, as in `app=web,tier!=cache` or `zone in (a,b)`
    #[arg(short = 'l', long)]
    pub selector: Option<String>,
    /// Only with these fields, as in `spec.nodeName=worker-0`; any field will do
    #[arg(long, value_name = "SELECTOR")]
    pub field_selector: Option<String>,
    /// In place of the usual table: wide, yaml, json, name, jsonpath=TEMPLATE or custom-columns=HEADING:PATH,…
    #[arg(short, long, value_name = "FORM")]
    pub output: Option<Output>,
    /// Sort by this JSONPath, as in `.metadata.creationTimestamp`
    #[arg(long, value_name = "PATH", value_parser = Path::parse)]
    pub sort_by: Option<Path>,
    /// Add a column with all labels
    #[arg(long)]
    pub show_labels: bool,
    /// Add a column for each of these labels
    #[arg(short = 'L', long, value_name = "LABEL", value_delimiter = ',')]
    pub label_columns: Vec<String>,
    /// Leave out the table's header
    #[arg(long)]
    pub no_headers: bool,
}

#[derive(Args, Default)]
pub struct Describe {
    /// KIND and any names, or KIND/NAME
    #[arg(value_name = "KIND [NAME]", required = true)]
    pub targets: Vec<String>,
    #[command(flatten)]
    pub namespace: Namespace,
    /// Only with these labels
    #[arg(short = 'l', long)]
    pub selector: Option<String>,
}

#[derive(Args, Default)]
pub struct History {
    #[command(flatten)]
    pub around: Around,
    /// Only what concerned this object, or its pods or parts
    #[arg(long = "for", value_name = "KIND/NAME")]
    pub about: Option<String>,
    #[command(flatten)]
    pub namespace: Namespace,
    #[arg(long, value_enum, default_value_t = Wording::Text)]
    pub format: Wording,
}

#[derive(Args)]
pub struct Review {
    #[arg(long, value_enum, default_value_t = WriteUp::Text)]
    pub format: WriteUp,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum WriteUp {
    Text,
    Markdown,
    Json,
}

#[derive(Args, Default)]
pub struct Around {
    /// Only near this time in UTC, as in 2024-10-24T14:43:00Z, or 14:43 for the last such before collection
    #[arg(long, value_name = "TIME")]
    pub around: Option<String>,
    /// How far to each side of --around [default: 5m]
    #[arg(long, value_name = "DURATION", value_parser = humantime::parse_duration)]
    pub window: Option<Duration>,
}

#[derive(Args, Default)]
pub struct Logs {
    /// POD, node/NAME, or a workload such as deployment/NAME
    #[arg(value_name = "POD")]
    pub target: Option<String>,
    #[command(flatten)]
    pub namespace: Namespace,
    /// A pod's container, or a node's unit; may be repeated
    #[arg(short, long, short_alias = 'u', alias = "unit", value_name = "NAME")]
    pub container: Vec<String>,
    /// Every container, and not only a pod's first
    #[arg(long)]
    pub all_containers: bool,
    /// The pods with these labels
    #[arg(short = 'l', long, conflicts_with = "target")]
    pub selector: Option<String>,
    /// The run before the last restart
    #[arg(short, long)]
    pub previous: bool,
    /// Only the last lines of each log
    #[arg(long, value_name = "N")]
    pub tail: Option<usize>,
    #[command(flatten)]
    pub around: Around,
    /// Only lines that match this regular expression
    #[arg(long, value_name = "PATTERN")]
    pub grep: Option<String>,
    /// Only lines of this long before collection, as in 10m or 2h
    #[arg(long, value_name = "DURATION", value_parser = humantime::parse_duration, conflicts_with = "around")]
    pub since: Option<Duration>,
    /// Show each kind of line once, with its count, times and sources
    #[arg(long)]
    pub fold: bool,
}

#[derive(Args, Default)]
pub struct Events {
    #[command(flatten)]
    pub namespace: Namespace,
    /// Only about this object
    #[arg(long = "for", value_name = "KIND/NAME")]
    pub about: Option<String>,
    #[command(flatten)]
    pub around: Around,
    /// Only of these types
    #[arg(long, value_name = "TYPE", value_delimiter = ',', ignore_case = true, value_parser = ["Normal", "Warning"])]
    pub types: Vec<String>,
    /// Only those whose reason, object or message matches this regular expression
    #[arg(long, value_name = "PATTERN")]
    pub grep: Option<String>,
}

#[derive(Args, Default)]
pub struct Explain {
    /// KIND/NAME, or KIND and NAME
    #[arg(value_name = "KIND/NAME", required = true, num_args = 1..=2)]
    pub target: Vec<String>,
    #[command(flatten)]
    pub namespace: Namespace,
    #[arg(long, value_enum, default_value_t = Wording::Text)]
    pub format: Wording,
}

#[derive(Clone, Copy, Default, PartialEq, ValueEnum)]
pub enum Wording {
    #[default]
    Text,
    Json,
}

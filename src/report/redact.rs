//! Replaces whatever identifies a cluster with placeholders. One thing keeps one placeholder
//! throughout a report, so that the story can still be followed.

use std::collections::{HashMap, HashSet};
use std::net::Ipv6Addr;
use std::sync::LazyLock;

use aho_corasick::{AhoCorasick, MatchKind};

use itertools::Itertools;
use regex::{Captures, Regex};

use crate::cluster::{Cluster, Subject, domains_in};

/// Domains of the software itself: API groups, annotations and Go packages.
const PUBLIC_DOMAINS: &[&str] = &[
    "k8s.io",
    "x-k8s.io",
    "kubernetes.io",
    "openshift.io",
    "coreos.com",
    "operatorframework.io",
    "github.com",
    "golang.org",
    "etcd.io",
    "cncf.io",
    "ovn.org",
    "metal3.io",
];
/// Registries that everyone uses, so that a mirror can be told from them.
const PUBLIC_REGISTRIES: &[&str] = &[
    "quay.io",
    "cdn01.quay.io",
    "cdn02.quay.io",
    "cdn03.quay.io",
    "docker.io",
    "registry-1.docker.io",
    "registry.redhat.io",
    "registry.access.redhat.com",
    "registry.connect.redhat.com",
    "registry.ci.openshift.org",
    "ghcr.io",
    "gcr.io",
    "k8s.gcr.io",
    "mcr.microsoft.com",
    "public.ecr.aws",
    "api.openshift.com",
];
/// What identifies an account or a person by where it stands, in the group `it`.
const PLACED: &[(&str, &str)] = &[
    (
        "account",
        r#"(?i)(?:arn:aws[a-z-]*:[a-z0-9-]*:[a-z0-9-]*:|(?:account|owner|project|consumer)[ _-]?(?:id|number)?[\\"':= ]{1,6})(?P<it>[0-9]{11,13})\b"#,
    ),
    (
        "account",
        r#"(?i)(?:subscription|tenant|client|object|principal|application|app|directory|account|project|org|organization)s?[ _-]?(?:id|identifier)?[\\"':=/ ]{1,6}(?P<it>[0-9a-f]{8}-[0-9a-f-]{27}|[0-9a-f]{32})"#,
    ),
    ("account", r"(?:login\.microsoftonline\.com|sts\.windows\.net)/(?P<it>[0-9a-f-]{36})"),
    (
        "project",
        r#"(?:\bprojects/|gce://|(?i:project[_-]?id)[\\"':= ]{1,6}|\bproject(?:=|: | [\\"']+))(?P<it>[a-z0-9][a-z0-9-]{4,})"#,
    ),
    ("project", r"(?i:resourceGroups)/(?P<it>[A-Za-z0-9._-]+)"),
    (
        "ldap",
        r"(?i)\b(?P<it>(?:(?:uid|cn|ou|o|sAMAccountName)=[^,=\n\x22]+, ?)*(?:(?:ou|dc)=[A-Za-z0-9 _-]+, ?)*(?:dc|ou|o)=[A-Za-z0-9_-]+)",
    ),
    ("user", r"(?i)[(&|]\((?:uid|cn|sAMAccountName|mail)=(?P<it>[^()*]+)\)"),
    (
        "user",
        r#"(?i)(?:\buser(?:[_-]?name)?(?:\\*["']?(?:=|: ?)\\*["']?| \\*["'])|<user(?:name)?>|--user(?:name)? |login -u |logged in as \\*["']?)(?P<it>[a-z](?:[a-z0-9._@-]|:[a-z]|\\{1,2}[a-z])*)"#,
    ),
    ("user", r"(?::user/|:assumed-role/[^/\s]+/|/home/|/Users/|\\Users\\+)(?P<it>[A-Za-z0-9._-]+)"),
    ("user", r#"/requester\\*["']?[:=] ?\\*["']?(?P<it>[A-Za-z0-9][\w.@:-]*)"#),
    ("account", r#"the \\*"(?P<it>[\w.@-]+)\\*" profile"#),
    ("user", r"\b(?P<it>[A-Z][A-Z0-9-]+\\{1,2}[a-z][\w.-]{2,})"),
    // A shell's prompt.
    ("host", r"(?m)(?:\[[\w.-]+@|^[\w.-]+@)(?P<it>[\w.-]+)(?: [^\]\n]*\] ?[$#]|\][$#]|[: ][^\s$#%]* ?[$#%](?: |$))"),
    ("user", r"(?m)(?:^|\[)(?P<it>[\w.-]+)@(?:\[redacted-host-|localhost )"),
    // A journal's line.
    (
        "node",
        r"(?m)\d\d:\d\d:\d\d(?:\.\d+)?(?:[+-]\d\d:?\d\d| UTC)? (?P<it>[A-Za-z][\w.-]*) (?:[\w.@-]+\[\d+\]|kernel): ",
    ),
    ("instance", r"\b(?P<it>(?:i|vol|vpc|subnet|sg|eni|nat|igw|eipalloc|rtb)-[0-9a-f]{17})\b"),
    ("instance", r"(?:vsphere://|openstack:///?)(?P<it>[0-9a-f-]{36})"),
    // A path in vCenter's inventory begins with the datacenter.
    ("datacenter", r#"(?:^|[\s"'=])/(?P<it>[\w.-]+)/(?:vm|host|datastore|network)/"#),
    ("user", r"://(?P<it>[A-Za-z0-9._-]+)(?::\[masked [a-z ]+\])?@"),
    ("mac", r#"(?i)(?:\b(?:mac|hwaddr)(?:[ _-]?address)?[\\"':= ]{1,6}|\benx)(?P<it>[0-9a-f]{12})\b"#),
    (
        "mac",
        r"(?i)\b(?P<it>[0-9a-f]{4}\.[0-9a-f]{4}\.[0-9a-f]{4}|[0-9a-f]{2}(?:%3A[0-9a-f]{2}){5}|01(?:-[0-9a-f]{2}){6})\b",
    ),
    (
        "email",
        r"(?P<it>[A-Za-z0-9._+-]+(?:%40|\\u0040|&#64;| ?[\[(]at[\])] ?)[A-Za-z0-9-]+(?:(?:\.| ?[\[(]dot[\])] ?)[A-Za-z0-9-]+)+)",
    ),
];
/// A shorter name, like `app` or `admin`, is too often an ordinary word.
const SHORTEST_LEARNT: usize = 6;
/// Names that every cluster or machine has, and folders that look like a datacenter.
const COMMON_NAMES: &[&str] = &[
    "system:",
    "kube:",
    "kubeadmin",
    "core",
    "root",
    "localhost",
    "localhost.localdomain",
    "bootstrap",
    "master",
    "worker",
    "node",
    "etc",
    "run",
    "var",
    "sys",
];
/// Last labels that show a dotted word to be a host rather than a file, a field or a Go name.
const HOST_ENDINGS: &str = "com|net|org|io|dev|edu|gov|mil|int|info|biz|cloud|app|tech|internal|local|localdomain|lan|lab|corp|home|intra|intranet|private|test|example|invalid|arpa|[a-z]{2}";
const NOT_COUNTRIES: &[&str] = &["go", "sh", "py", "gz", "xz", "so", "md", "js", "rs", "id", "ip", "db", "ok", "os"];

const EMAIL: &str = r"[A-Za-z0-9._%+-]+@[A-Za-z0-9-]+(?:\.[A-Za-z0-9-]+)*\.[A-Za-z]{2,}";
const MAC: &str = r"(?-u:\b[0-9A-Fa-f]{2}(?::[0-9A-Fa-f]{2}){5}\b|\b[0-9A-Fa-f]{2}(?:-[0-9A-Fa-f]{2}){5}\b)";
const IPV4: &str = r"[0-9]{1,3}(?:\.[0-9]{1,3}){3}";
/// Candidates only; the standard library decides.
const IPV6: &str = r"(?-u:\b[0-9A-Fa-f]{1,4}(?::{1,2}[0-9A-Fa-f]{1,4}){1,7}\b(?:::)?|\b[0-9A-Fa-f]{4}::\B)";
/// As AWS and the installer name nodes, for those that were not gathered.
const NODE: &str =
    r"ip-[0-9]{1,3}(?:-[0-9]{1,3}){3}|[a-z0-9-]+-[b-df-hj-np-tv-z0-9]{5}-(?:master|worker)-[a-z0-9-]*[a-z0-9]";

const DOMAIN: &str = "domain";

pub struct Redactor {
    /// Finds the cluster's own names.
    names: AhoCorasick,
    placeholders: HashMap<String, String>,
    counts: HashMap<&'static str, usize>,
    /// The users, projects and accounts that were known by where they stood, and are hidden anywhere since.
    learnt: HashSet<String>,
    /// The cluster's domain and the one above it, the longest first.
    domains: Vec<String>,
}

/// The names by which `cluster` could be recognised, whatever their shape.
pub fn identifying_names(cluster: &Cluster) -> Vec<(String, &'static str)> {
    let field =
        |kind, name, path| cluster.get(&Subject::cluster_scoped(kind, name)).map_or("", |object| object.text(path));
    let addresses = cluster
        .all("Node")
        .flat_map(|node| node.list("status.addresses"))
        .filter(|entry| !entry.text("type").ends_with("IP"));
    let of_events =
        cluster.events().iter().filter(|event| event.about.kind == "Node").map(|event| event.about.name.as_str());
    let nodes =
        ["Node", "Machine", "BareMetalHost"].into_iter().flat_map(|kind| cluster.all(kind)).map(|node| node.name());
    let nodes = nodes
        .chain(cluster.all("Pod").map(|pod| pod.node_name()))
        .chain(of_events)
        .chain(addresses.map(|entry| entry.text("address")));
    let api = field("Infrastructure", "cluster", "status.apiServerURL").trim_start_matches("https://api.");
    let api = api.split(':').next().unwrap_or_default();
    let domains = [field("DNS", "cluster", "spec.baseDomain"), field("Ingress", "cluster", "spec.domain"), api];
    let domains = domains.into_iter().chain(cluster.domains());
    let ids = [
        field("ClusterVersion", "version", "spec.clusterID"),
        field("Infrastructure", "cluster", "status.infrastructureName"),
        field("Infrastructure", "cluster", "status.platformStatus.gcp.projectID"),
        field("Infrastructure", "cluster", "status.platformStatus.azure.resourceGroupName"),
    ];
    let names = nodes
        .map(|node| (node, "node"))
        .chain(domains.map(|domain| (domain, DOMAIN)))
        .chain(ids.map(|id| (id, "cluster")));
    names.unique().map(|(name, kind)| (name.to_owned(), kind)).collect()
}

impl Redactor {
    pub fn new(mut names: Vec<(String, &'static str)>) -> Self {
        // A node that is called after its role gives nothing away, and the word is needed.
        names.retain(|(name, _)| name.len() > 2 && !matches!(name.as_str(), "master" | "worker" | "node"));
        names.sort();
        let domains = names.extract_if(.., |(_, kind)| *kind == DOMAIN).collect_vec();
        let nodes = names.iter().filter(|(_, kind)| *kind == "node").map(|(name, _)| name.as_str());
        let hosts: Vec<(&str, &str)> = nodes.filter_map(|node| Some((node.split_once('.')?.0, node))).collect();
        let hosts = hosts
            .iter()
            .filter(|(host, _)| host.contains('-') || host.len() > 3 && host.ends_with(|c: char| c.is_ascii_digit()));
        let known = names.iter().map(|(name, _)| name.as_str()).chain(hosts.clone().map(|(host, _)| *host));
        let known = AhoCorasick::builder().match_kind(MatchKind::LeftmostLongest).build(known);

        let mut redactor = Self {
            names: known.expect("a cluster's names are few enough"),
            placeholders: HashMap::new(),
            counts: HashMap::new(),
            learnt: HashSet::new(),
            domains: Vec::new(),
        };
        domains.iter().for_each(|(domain, _)| redactor.learn_domain(domain));
        let short_names: HashSet<&str> = hosts.clone().map(|(host, _)| *host).collect();
        for (name, kind) in names.iter().filter(|(name, _)| !short_names.contains(name.as_str())) {
            redactor.placeholder(name, kind);
        }
        for (host, node) in hosts {
            let placeholder = redactor.placeholder(node, "node");
            redactor.placeholders.insert((*host).to_owned(), placeholder);
        }
        redactor
    }

    fn learn_domain(&mut self, domain: &str) {
        // What lies above `shop.co.uk` is nobody's own.
        let parent =
            domain.split_once('.').map(|(_, parent)| parent).filter(|parent| parent.contains('.') && parent.len() > 6);
        for domain in [domain].into_iter().chain(parent) {
            if !PUBLIC_DOMAINS.contains(&domain) && !self.domains.iter().any(|known| known == domain) {
                self.placeholder(domain, DOMAIN);
                self.domains.push(domain.to_owned());
                self.domains.sort_by_key(|known| std::cmp::Reverse(known.len()));
            }
        }
    }

    fn without_domains(&mut self, mut text: String) -> String {
        for domain in &self.domains {
            text = text.replace(domain, &self.placeholders[domain]);
        }
        // The installer names what it creates after the cluster, with five letters added.
        static INFRASTRUCTURE: LazyLock<Regex> =
            LazyLock::new(|| Regex::new(r"([a-z0-9-]+?)-[b-df-hj-np-tv-z0-9]{5}(?-u:\b)").expect("a valid regex"));
        let hidden = INFRASTRUCTURE.replace_all(&text, |found: &Captures| {
            let is_clusters = self
                .domains
                .iter()
                .any(|domain| domain.split('.').next() == Some(&found[1]) && domain.matches('.').count() > 1);
            if is_clusters { self.placeholder(&found[0], "cluster") } else { found[0].to_owned() }
        });
        self.without_beginnings_of_domains(hidden.into_owned())
    }

    /// The kubelet cuts host names to 63 characters, and hosts are named after the cluster.
    fn without_beginnings_of_domains(&mut self, mut text: String) -> String {
        for domain in self.domains.clone() {
            let name = domain.split('.').next().unwrap_or_default();
            let is_telling = name.len() > SHORTEST_LEARNT && name.contains(|c: char| c == '-' || c.is_ascii_digit());
            if !text.contains(name) {
                continue;
            }
            for end in (name.len() + SHORTEST_LEARNT..domain.len()).rev().filter(|end| domain.is_char_boundary(*end)) {
                text = text.replace(&domain[..end], &self.placeholders[&domain]);
            }
            if is_telling && text.contains(name) {
                text = text.replace(name, &self.placeholder(name, "cluster"));
            }
        }
        text
    }

    fn placeholder(&mut self, original: &str, kind: &'static str) -> String {
        let count = self.counts.entry(kind).or_default();
        let new = || {
            *count += 1;
            format!("[redacted-{kind}-{count}]")
        };
        self.placeholders.entry(original.to_owned()).or_insert_with(new).clone()
    }

    pub fn restore(&self, text: &str) -> String {
        // A node's full name and its host name share a placeholder.
        let longest_first = self.placeholders.iter().sorted_by_key(|(original, _)| std::cmp::Reverse(original.len()));
        longest_first.fold(text.to_owned(), |text, (original, placeholder)| text.replace(placeholder, original))
    }

    pub fn redact(&mut self, text: &str) -> String {
        domains_in(text).for_each(|domain| self.learn_domain(&domain));
        let text = self.placed(text);
        let text = self.named(&text);
        let text = self.without_domains(text);
        static CANDIDATE: LazyLock<Regex> = LazyLock::new(|| Regex::new(IPV6).expect("a valid regex"));
        let text = CANDIDATE.replace_all(&text, |found: &Captures| match found[0].parse::<Ipv6Addr>() {
            Ok(_) => self.placeholder(&found[0], "ip"),
            Err(_) => found[0].to_owned(),
        });
        static IN_DOMAIN: LazyLock<Regex> =
            LazyLock::new(|| Regex::new(r"([a-z0-9][a-z0-9.-]*)\.\[redacted-domain-\d+\]").expect("a valid regex"));
        // Every cluster has the same API and route names, and they tell what is unreachable.
        let text = IN_DOMAIN.replace_all(&text, |found: &Captures| match found[1].rsplit('.').next() {
            Some("api" | "api-int" | "apps") => found[0].to_owned(),
            _ if found[1].contains("openshift") => found[0].to_owned(),
            _ => self.placeholder(&found[0], "host"),
        });
        self.hosts(&text)
    }

    /// The cluster's own names, and everything that has a telling shape. Of two, the one that begins first wins.
    fn named(&mut self, text: &str) -> String {
        static SHAPE: LazyLock<Regex> = LazyLock::new(|| {
            Regex::new(&format!("(?P<email>{EMAIL})|(?P<node>{NODE})|(?P<mac>{MAC})|(?P<ip>{IPV4})"))
                .expect("a valid regex")
        });
        let shaped = SHAPE.captures_iter(text).filter_map(|found| {
            ["email", "mac", "ip", "node"].into_iter().find_map(|kind| Some((found.name(kind)?.range(), kind)))
        });
        // In `etcd-NODE` only the node's name is hidden, although the whole has a node's shape.
        let shaped = shaped.filter(|(range, kind)| *kind != "node" || !self.names.is_match(&text[range.clone()]));
        let mut found = self.names.find_iter(text).map(|found| (found.range(), "node")).chain(shaped).collect_vec();
        found.sort_by_key(|(range, kind)| (range.start, *kind != "email"));
        let (mut redacted, mut end) = (String::new(), 0);
        for (range, kind) in found {
            // What is left of one that overlaps the last is hidden too.
            if range.end > end {
                redacted += &text[end..range.start.max(end)];
                redacted += &self.placeholder(&text[range.start.max(end)..range.end], kind);
                end = range.end;
            }
        }
        redacted + &text[end..]
    }

    fn placed(&mut self, text: &str) -> String {
        static PATTERNS: LazyLock<Vec<(&str, Regex)>> = LazyLock::new(|| {
            PLACED
                .iter()
                .map(|(kind, source)| {
                    (
                        *kind,
                        Regex::new(&source.replace(r"\b", r"(?-u:\b)").replace(r"[\w", "[A-Za-z0-9_"))
                            .expect("a valid regex"),
                    )
                })
                .collect()
        });
        let text = PATTERNS.iter().fold(text.to_owned(), |text, (kind, pattern)| {
            let redacted = pattern.replace_all(&text, |found: &Captures| {
                let (whole, it) = (found.get_match(), found.name("it").unwrap_or(found.get_match()));
                let is_common = COMMON_NAMES
                    .iter()
                    .any(|user| it.as_str() == *user || user.ends_with(':') && it.as_str().starts_with(user));
                // A certificate's subject has the same form as an LDAP name, and says what the certificate is for.
                let is_certificates =
                    *kind == "ldap" && (it.as_str().contains("penshift") || !it.as_str().contains(','));
                if is_common || is_certificates {
                    return whole.as_str().to_owned();
                }
                self.learnt.extend((it.len() >= SHORTEST_LEARNT).then(|| it.as_str().to_owned()));
                [&text[whole.start()..it.start()], &self.placeholder(it.as_str(), kind), &text[it.end()..whole.end()]]
                    .concat()
            });
            redacted.into_owned()
        });
        static WORD: LazyLock<Regex> =
            LazyLock::new(|| Regex::new(r"[A-Za-z0-9]+(?:[._-][A-Za-z0-9]+)*").expect("a valid regex"));
        let hidden = WORD.replace_all(&text, |word: &Captures| match self.learnt.get(&word[0]) {
            Some(original) => self.placeholders[original].clone(),
            None => word[0].to_owned(),
        });
        hidden.into_owned()
    }

    /// Hosts that the cluster's objects do not list: by their ending, or by where they stand.
    fn hosts(&mut self, text: &str) -> String {
        static HOST: LazyLock<Regex> = LazyLock::new(|| {
            let placed = r"(?P<lead>://(?:[^\s/@]*(?:\[masked [a-z ]*\])?@)?|lookup |dial tcp |registry )(?P<placed>[a-z0-9-]+(?:\.[a-z0-9-]+)+|[a-z][a-z0-9-]*(?P<port>:\d))";
            let dotted =
                format!(r"(?P<dotted>\b(?:[a-z0-9][a-z0-9-]*\.)+(?:{HOST_ENDINGS})\b)(?P<more>[.-][A-Za-z0-9])?");
            Regex::new(&format!("(?i){placed}|{dotted}")).expect("a valid regex")
        });
        let redacted = HOST.replace_all(text, |found: &Captures| {
            let part = |name| found.name(name).map_or("", |part| part.as_str());
            let host = [part("placed"), part("dotted")].concat();
            let host = host.strip_suffix(part("port")).unwrap_or(&host);
            let is_in =
                |domain: &&str| host.strip_suffix(domain).is_some_and(|rest| rest.is_empty() || rest.ends_with('.'));
            let is_file =
                found.name("dotted").is_some() && (NOT_COUNTRIES.iter().any(is_in) || part("more").starts_with('-'));
            let is_internal = ["svc", "svc.cluster.local", "localhost", "localhost.localdomain"].iter().any(is_in);
            if is_file || is_internal || PUBLIC_DOMAINS.iter().any(is_in) || PUBLIC_REGISTRIES.contains(&host) {
                return found[0].to_owned();
            }
            [part("lead"), &self.placeholder(host, "host"), part("port"), part("more")].concat()
        });
        redacted.into_owned()
    }
}

#[cfg(test)]
mod tests {
    use super::Redactor;

    #[test]
    fn one_thing_keeps_one_placeholder() {
        let mut redactor =
            Redactor::new(vec![("rack-7.plant.example".to_owned(), "node"), ("shop.example".to_owned(), "domain")]);
        let cases = [
            ("etcd-rack-7.plant.example/x.yaml on rack-7", "etcd-[redacted-node-1]/x.yaml on [redacted-node-1]"),
            (
                "10.0.0.1:6443, [fd01:0:0:1::2]:443, 10.0.0.1",
                "[redacted-ip-1]:6443, [[redacted-ip-2]]:443, [redacted-ip-1]",
            ),
            ("ip_10.2.3.4 [::ffff:10.2.3.4]", "ip_[redacted-ip-3] [::ffff:[redacted-ip-3]]"),
            ("prod-x7k2p-master-1 is down", "[redacted-node-2] is down"),
            ("0a:58:0a:80:00:01 ops@example.org", "[redacted-mac-1] [redacted-email-1]"),
            (
                "https://git.acme.zone/a lookup mirror.example.de",
                "https://[redacted-host-1]/a lookup [redacted-host-2]",
            ),
            ("arn:aws:iam::123456789012:user/dana", "arn:aws:iam::[redacted-account-1]:user/[redacted-user-1]"),
            ("tenantId=41501153-9582-48be-81b7-2e1126251b51", "tenantId=[redacted-account-2]"),
            ("projects/shop-prod-7/zones/a", "projects/[redacted-project-1]/zones/a"),
            ("bind as uid=dana,ou=people,dc=shop,dc=com failed", "bind as [redacted-ldap-1] failed"),
            (r#"User "dana" and User "system:admin""#, r#"User "[redacted-user-1]" and User "system:admin""#),
            ("5254.00ab.cdef dana%40example.org", "[redacted-mac-2] [redacted-email-2]"),
            ("pull quay.io/a/b from https://quay.io/v2/", "pull quay.io/a/b from https://quay.io/v2/"),
            ("[dana@bastion-7 ~]$ oc get co", "[[redacted-user-1]@[redacted-host-3] ~]$ oc get co"),
            ("Mar 12 09:10:00 pay01 kubelet[7]: up", "Mar 12 09:10:00 [redacted-node-3] kubelet[7]: up"),
            (
                "https://api.pay.acme.bank:6443, pay-x7k2p-eip in acme.bank",
                "https://api.[redacted-domain-2]:6443, [redacted-cluster-1]-eip in [redacted-domain-3]",
            ),
            ("api.shop.example vault.shop.example", "api.[redacted-domain-1] [redacted-host-4]"),
        ];
        for (text, expected) in cases {
            assert_eq!(redactor.redact(text), expected);
        }
        let harmless = "4.14.1 at 10:11:12 sync.go:12] Reason_A::Bad config.openshift.io/v1 spec.template.spec";
        assert_eq!(redactor.redact(harmless), harmless);
    }

    #[test]
    fn a_name_is_hidden_within_another_and_where_it_is_cut_short() {
        let names = [("prod-east-x7k2p-master-1", "node"), ("prod-east.plant.example.org", "domain")];
        let mut redactor = Redactor::new(names.map(|(name, kind)| (name.to_owned(), kind)).into());
        for (text, expected) in [
            ("etcd-guard-prod-east-x7k2p-master-1", "etcd-guard-[redacted-node-1]"),
            ("to prod-east.plant.exam\"", "to [redacted-domain-1]\""),
            ("pod/etcd-prod-east-bootstrap", "pod/etcd-[redacted-cluster-1]-bootstrap"),
        ] {
            assert_eq!(redactor.redact(text), expected);
        }
    }
}

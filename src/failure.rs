//! What an error text says. Programs wrap errors, as in `syncing x: calling y: dial tcp 10.0.0.1:443:
//! i/o timeout`, and a [`Failure`] is the innermost of such a chain. Nothing here knows of a cluster.

use std::fmt;
use std::net::IpAddr;
use std::ops::Range;
use std::sync::LazyLock;

use crate::knowledge::{Class, Depth, Pattern, TargetKind, innermost};

/// The words that make an address, a path or an object the target of an error. Of each kind, the first
/// pattern that matches decides, by its match nearest to the error.
const TARGETS: &[(TargetKind, &str)] = &[
    (
        TargetKind::Address,
        r#"(?:lookup |ENOTFOUND |EAI_AGAIN |UnknownHostException: |resolve (?:host|proxy)(?:name)?:? |resolve '|bad address '|host name "|upstream "|plugin/errors: \d+ )(?P<it>[\w.-]*\w)"#,
    ),
    (
        TargetKind::Address,
        r"(?:->|dial (?:tcp|udp)[46]? |listen (?:tcp|udp)[46]? |E[A-Z]{6,} |to the server )(?P<it>[\w.\[\]:-]*:\d+)",
    ),
    (
        TargetKind::Address,
        r#"(?:[Cc]onnect to (?:host |\w+ server on ')?|host='|server at ")(?P<it>[\w.-]*\w)(?:[^\n]{0,24}?(?:port[ =]|:)(?P<port>\d+))?"#,
    ),
    (TargetKind::Address, r"\b(?:https?|ldaps?|docker)://(?:[^\s/@]+@)?(?P<it>[\w.\[\]:-]*[\w\]])"),
    (TargetKind::Path, r#"(?:^|‘|[\s"'`(=])(?P<it>\.{0,2}/[\w.@+/-]+)"#),
    (TargetKind::Object, r#"(?P<resource>[A-Za-z]+)(?:\.[\w.-]+)? "(?P<it>[^"\s]+)" (?:not found|already exists)"#),
];
const ACTOR: &str = r#"User(?::| ") ?(?P<it>[^\s"]+)|(?:for user|The client) ["'](?P<quoted>[^"']+)"#;

/// How the API server words a refusal by RBAC. Before 1.12 it did not quote the resource.
const REFUSED: &str = r#"(?:"(?P<name>[^"\s]+)" is forbidden: )?User "(?P<user>[^"]+)" cannot (?P<verb>\w+) (?:path "(?P<path>[^"]+)"|resource "(?P<resource>[^"]+)"(?: in API group "(?P<group>[^"]*)")?|(?P<old>[a-z/]+)(?:\.(?P<old_group>[a-z0-9.]+))?)(?: in (?:the namespace|project) "(?P<namespace>[^"]+)")?"#;

const URL: &str = r"\b(?P<scheme>[a-z]+)://(?:[^\s/@]+@)?(?P<host>[\w.-]+|\[[0-9a-f:]+\])(?::(?P<port>\d+))?";
/// An address that stands beside its name, as in `db/192.0.2.1:5432` or `"db" (192.0.2.1), port 5432`.
const RESOLVED: &str =
    r#"[/( ](?P<address>\d{1,3}(?:\.\d{1,3}){3})(?::|\)?,? port )?(?P<port>\d+)?|\bport[ =](?P<only_port>\d+)"#;

/// What a call that failed was made to, as far as its line says.
#[derive(Debug, Default, PartialEq)]
pub struct Endpoint {
    pub name: Option<String>,
    pub address: Option<IpAddr>,
    pub port: Option<u16>,
}

/// What a user asks of the API server.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Request {
    pub user: String,
    pub verb: String,
    pub group: String,
    /// `pods`, `pods/log`, or a path such as `/metrics`.
    pub resource: String,
    /// Empty for a whole list, as `namespace` is for the whole cluster.
    pub name: String,
    pub namespace: String,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Failure {
    pub class: Class,
    pub target: Option<Target>,
    /// The user or account that was refused.
    pub actor: Option<String>,
    /// Where the words stand that say what went wrong.
    pub deciding: Range<usize>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Target {
    /// A host, with its port if that is given.
    Address(String),
    Path(String),
    Object {
        resource: String,
        name: String,
    },
}

impl Failure {
    /// The deepest of the text's lines; of equals the last, as in a Java or Python trace.
    pub fn of(text: &str) -> Option<Self> {
        Self::of_each_line(text).into_iter().max_by_key(Self::depth)
    }

    /// An operator's message, or a list of errors, has a chain on each line.
    pub fn of_each_line(text: &str) -> Vec<Self> {
        let (mut failures, mut start) = (Vec::new(), 0);
        for line in text.split('\n') {
            if let Some((class, words)) = innermost(line) {
                let target = class.definition().target.and_then(|kind| target(kind, line, words.end));
                failures.push(Self {
                    class,
                    target,
                    actor: actor(line),
                    deciding: start + words.start..start + words.end,
                });
            }
            start += line.len() + 1;
        }
        failures
    }

    pub fn depth(&self) -> Depth {
        self.class.definition().depth
    }
}

impl Endpoint {
    /// `failure` is one of `text`.
    pub fn of(failure: &Failure, text: &str) -> Self {
        static PATTERNS: LazyLock<[Pattern; 2]> = LazyLock::new(|| [URL, RESOLVED].map(Pattern::unchecked));
        let start = text[..failure.deciding.start].rfind('\n').map_or(0, |end| end + 1);
        let line = text[start..].lines().next().unwrap_or_default();
        let mut endpoint = Self::default();
        if let Some(target @ Target::Address(whole)) = &failure.target {
            endpoint
                .add(target.host().unwrap_or_default(), whole.rsplit_once(':').and_then(|(_, port)| port.parse().ok()));
        }
        if let Some(url) = PATTERNS[0].find_all(line).last().map(|found| found.captures) {
            let usual = [("http", 80), ("https", 443)].into_iter().find(|(scheme, _)| url["scheme"] == *scheme);
            endpoint
                .add(&url["host"], url.get("port").and_then(|port| port.parse().ok()).or(usual.map(|(_, port)| port)));
        }
        // The address in a failed lookup is the name server's.
        for found in
            PATTERNS[1].find_all(line).filter(|_| !matches!(failure.class, Class::NameUnknown | Class::LookupFailed))
        {
            let port =
                found.captures.get("port").or(found.captures.get("only_port")).and_then(|port| port.parse().ok());
            endpoint.add(found.captures.get("address").map_or("", String::as_str), port);
        }
        endpoint
    }

    /// What is known already stays.
    fn add(&mut self, host: &str, port: Option<u16>) {
        match host.trim_matches(['[', ']']).parse() {
            Ok(address) => self.address = self.address.or(Some(address)),
            Err(_) if self.name.is_none() && !host.is_empty() => {
                self.name = Some(host.trim_end_matches('.').to_owned())
            }
            Err(_) => {}
        }
        self.port = self.port.or(port);
    }
}

impl Request {
    /// The one that `text` says was refused.
    pub fn refused_in(text: &str) -> Option<Self> {
        static PATTERN: LazyLock<Pattern> = LazyLock::new(|| Pattern::unchecked(REFUSED));
        let found = PATTERN.find_all(text).last()?.captures;
        let first_of = |groups: &[&str]| groups.iter().find_map(|group| found.get(*group)).cloned().unwrap_or_default();
        Some(Self {
            user: first_of(&["user"]),
            verb: first_of(&["verb"]),
            group: first_of(&["group", "old_group"]),
            resource: first_of(&["resource", "path", "old"]),
            name: first_of(&["name"]),
            namespace: first_of(&["namespace"]),
        })
    }
}

fn target(kind: TargetKind, line: &str, end: usize) -> Option<Target> {
    static PATTERNS: LazyLock<Vec<(TargetKind, Pattern)>> =
        LazyLock::new(|| TARGETS.iter().map(|(kind, source)| (*kind, Pattern::unchecked(source))).collect());
    for (_, pattern) in PATTERNS.iter().filter(|(own, _)| *own == kind) {
        // Go names the target before the error, and Node.js and Python after it.
        let (before, after): (Vec<_>, Vec<_>) = pattern.find_all(line).partition(|found| found.start < end);
        let Some(found) = before.last().or(after.first()).filter(|found| found.captures["it"] != "the") else {
            continue;
        };
        let it = found.captures["it"].clone();
        return Some(match (kind, found.captures.get("port")) {
            (TargetKind::Address, Some(port)) => Target::Address(format!("{it}:{port}")),
            (TargetKind::Address, None) => Target::Address(it),
            (TargetKind::Path, _) => Target::Path(it),
            (TargetKind::Object, _) => Target::Object { resource: found.captures["resource"].clone(), name: it },
        });
    }
    None
}

fn actor(line: &str) -> Option<String> {
    static PATTERN: LazyLock<Pattern> = LazyLock::new(|| Pattern::unchecked(ACTOR));
    PATTERN.find_all(line).last()?.captures.into_values().next()
}

impl Target {
    /// Of an address, without its port.
    pub fn host(&self) -> Option<&str> {
        let Self::Address(address) = self else { return None };
        let host = address.rsplit_once(':').map_or(address.as_str(), |(host, _)| host);
        Some(host.trim_matches(['[', ']']))
    }
}

impl fmt::Display for Target {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Address(text) | Self::Path(text) => out.write_str(text),
            Self::Object { resource, name } => write!(out, "{resource} {name}"),
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn told(text: &str) -> String {
        let failure = Failure::of(text).unwrap();
        let details = [failure.target.map(|target| target.to_string()), failure.actor];
        details.into_iter().flatten().fold(failure.class.name(), |told, detail| format!("{told} {detail}"))
    }

    #[test]
    fn every_pattern_compiles() {
        assert!(TARGETS.iter().all(|(_, source)| Pattern::new(source).is_ok()));
        assert!(Class::all().all(|class| class.definition().wordings.regex().is_some()));
    }

    #[test]
    fn each_language_words_the_same_error() {
        for text in [
            r#"syncing: Get "https://db:5432/x": dial tcp db:5432: i/o timeout"#,
            "Error: connect ETIMEDOUT db:5432",
            "org.apache.http.conn.ConnectTimeoutException: Connect to db:5432 [db/192.0.2.1] failed",
            "ConnectTimeoutError: HTTPConnectionPool(host='db', port=5432): Max retries exceeded",
            "curl: (28) Failed to connect to db port 5432 after 9 ms: Connection timed out",
        ] {
            assert_eq!(told(text), "timeout db:5432", "{text}");
        }
    }

    #[test]
    fn a_near_miss_has_a_class_of_its_own() {
        for (text, expected) in [
            ("write /var/a: no space left on device", "disk-full /var/a"),
            ("inotify_add_watch /var/a: no space left on device", "inotify-exhausted"),
            ("x509: certificate has expired or is not yet valid: current time 1 is after 0", "certificate-expired"),
            (
                "x509: certificate has expired or is not yet valid: current time 0 is before 1",
                "certificate-not-yet-valid",
            ),
            (
                "dial tcp: lookup db on 192.0.2.53:53: read udp 192.0.2.1:4->192.0.2.53:53: i/o timeout",
                "lookup-failed db",
            ),
            ("core@a: Permission denied (publickey).", "ssh-denied"),
            ("User: arn:a is not authorized to perform: b, status code: 403", "cloud-permission arn:a"),
            ("dial tcp a:1: connect: connection refused: context deadline exceeded", "connection-refused a:1"),
            (
                "java.io.IOException: no\n\tat a.b(C.java:1)\nCaused by: java.net.UnknownHostException: db",
                "name-unknown db",
            ),
            (r#"waiting: secrets "tls" not found: timed out waiting for the condition"#, "not-found secrets tls"),
        ] {
            assert_eq!(told(text), expected, "{text}");
        }
    }

    proptest! {
        #![proptest_config(crate::seeded(64))]

        #[test]
        fn wrapping_an_error_changes_neither_its_class_nor_its_words(
            wrappers in prop::collection::vec("failed to [a-zé]{1,9}|rpc error: code = Unknown desc = x|exit status 1|a\nb", 0..6),
        ) {
            let text = format!("{}: open /a: read-only file system", wrappers.join(": "));
            let failure = Failure::of(&text).unwrap();
            prop_assert_eq!((failure.class, &text[failure.deciding]), (Class::ReadOnly, "read-only file system"));
        }
    }
}

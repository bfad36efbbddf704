//! Recognises a prompt, and reads what the command after it asks for.

use std::sync::LazyLock;

use regex::Regex;

use crate::cluster::kind_of;

/// A prompt that nothing else looks like, so that any command may follow it.
const SURE_PROMPT: &str = concat!(
    r"(?:\([\w.-]+\) ?)?(?:\[[^\]@\s]*@[^\]]*\] ?[$#%]|[\w.-]+@[\w.-]+(?:[: ] ?[^\s$#%>]*(?: \(\S+\))? ?)?[$#%]",
    r"|(?:ba|z)?sh-[0-9.]+[$#]|PS [A-Z/][^>]*>|[A-Z]:\\[^>]*>|~\S* ?[$%❯]|[$❯λ](?: |$))"
);
/// What is a prompt only when a known program follows.
const OTHER_PROMPT: &str = r"(?:[^\s]*[#%>$+❯]|[^:`]*(?:[#%$❯➜] |➜ .*?)|[*-]|[0-9]+[.)])?";
const PROGRAMS: &str = "oc|kubectl|k|omc|omg|journalctl|systemctl|crictl|openshift-install";

static PROMPT: LazyLock<Regex> = LazyLock::new(|| compile(&format!(r"^[ \t]*{SURE_PROMPT}")));
static INVOCATION: LazyLock<Regex> = LazyLock::new(|| {
    let wrappers = r"(?:(?:sudo|watch|time|microk8s|k3s|[A-Z_]+=[^ ]*) +)*(?:[^ ]*[/\\])?";
    let typed = format!(r"^[ \t]*(?:{SURE_PROMPT}|{OTHER_PROMPT})[ \t]*{wrappers}");
    compile(&format!(r"{typed}(?:{PROGRAMS})(?:\.exe)? |`(?:\$ )?(?:oc|kubectl) [^`]*`:?[ *]*$"))
});
static PROGRAM: LazyLock<Regex> =
    LazyLock::new(|| compile(&format!(r"(?:^|[^\w.@~-])(?P<program>{PROGRAMS})(?:\.exe)? (?P<rest>[^`]*)")));

/// Flags whose value is the next word.
const VALUED: &[&str] = &[
    "-n",
    "--namespace",
    "-o",
    "--output",
    "-l",
    "--selector",
    "--field-selector",
    "-c",
    "--container",
    "--tail",
    "--since",
    "--sort-by",
    "--kubeconfig",
    "--config",
    "--context",
    "--for",
    "-u",
    "--unit",
    "-L",
];

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Verb {
    Get,
    Describe,
    Logs,
    Upgrade,
    /// Chooses the namespace for the commands after it.
    Project,
    /// Its output is a journal, among lines that say nothing more.
    Journal,
    #[default]
    Other,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Command {
    pub verb: Verb,
    pub is_oc: bool,
    /// Empty when several kinds are asked for.
    pub kind: String,
    pub name: String,
    pub namespace: String,
    pub is_all_namespaces: bool,
    /// Its output may leave out objects of its kind.
    pub is_filtered: bool,
    pub is_wide: bool,
    pub shows_labels: bool,
    /// Of `-o custom-columns`, each heading and its field.
    pub columns: Vec<(String, String)>,
    pub container: String,
    pub is_previous: bool,
    /// Without the prompt, and without what its output went through.
    pub typed: String,
}

fn compile(pattern: &str) -> Regex {
    Regex::new(&pattern.replace(r"\w", "A-Za-z0-9_")).expect("a valid regex")
}

/// `custom-columns=POD:.metadata.name,READY:.status.conditions[?(@.type=="Ready")].status`
fn custom_columns(output: &str) -> Vec<(String, String)> {
    static FILTER: LazyLock<Regex> =
        LazyLock::new(|| compile(r#"\[\?\(@\.(?:type|name)==\\?["']([^"'\\]+)\\?["']\)\]"#));
    let specs = output.strip_prefix("custom-columns=").unwrap_or_default().trim_matches(['"', '\'']);
    let columns = specs.split(',').filter_map(|spec| spec.split_once(':'));
    let path = |path: &str| {
        FILTER
            .replace_all(path.trim_matches(['.', '{', '}', '"', '\'']), "[$1]")
            .replace("[*]", "[]")
            .replace("[0]", "[]")
    };
    columns.map(|(heading, field)| (heading.to_owned(), path(field))).collect()
}

impl Command {
    /// The command on `line`, if it holds a prompt or a known program's command line.
    pub fn at(line: &str) -> Option<Self> {
        let known = INVOCATION.is_match(line).then(|| PROGRAM.captures(line)).flatten();
        let command = known.and_then(|found| Self::parse(&found["program"], &found["rest"]));
        command.or_else(|| PROMPT.is_match(line).then(Self::default))
    }

    fn parse(program: &str, arguments: &str) -> Option<Self> {
        let (own, is_piped) = arguments.split_once(['|', ';', '>']).map_or((arguments, false), |(own, _)| (own, true));
        let mut command = Self { is_oc: program.starts_with('o'), is_filtered: is_piped, ..Self::default() };
        command.typed = format!("{program} {}{}", own.trim(), if is_piped { " | …" } else { "" });
        let mut words = own.split_whitespace().map(|word| word.trim_matches(['"', '\'']));
        let mut operands = Vec::new();
        while let Some(word) = words.next() {
            let (flag, value) = match word.split_once('=') {
                _ if VALUED.contains(&word) => (word, words.next().unwrap_or_default()),
                Some(pair) => pair,
                None if word.starts_with("-n") || word.starts_with("-o") => word.split_at(2),
                None => (word, ""),
            };
            match flag {
                "-n" | "--namespace" => command.namespace = value.to_owned(),
                "-A" | "--all-namespaces" => command.is_all_namespaces = true,
                "-l" | "--selector" | "--field-selector" | "--for" => command.is_filtered = true,
                "-o" | "--output" if value == "wide" => command.is_wide = true,
                "-o" | "--output" => command.columns = custom_columns(value),
                "--show-labels" => command.shows_labels = true,
                "-c" | "--container" => command.container = value.to_owned(),
                "-p" | "--previous" => command.is_previous = true,
                _ if flag.starts_with('-') => {}
                _ => operands.push(word.trim_end_matches(':')),
            }
        }
        command.verb = match (program, &operands[..]) {
            ("journalctl" | "systemctl", _) | (_, ["adm", "node-logs", ..]) => Verb::Journal,
            ("crictl" | "openshift-install", _) => Verb::Other,
            (_, ["get", targets @ ..]) => command.about(targets, Verb::Get),
            (_, ["describe", targets @ ..]) => command.about(targets, Verb::Describe),
            (_, ["events", ..]) => command.about(&["events"], Verb::Get),
            (_, ["logs" | "log", target, container @ ..]) => {
                command.name = target.rsplit('/').next().unwrap_or_default().to_owned();
                container.first().inspect(|container| command.container = (**container).to_owned());
                Verb::Logs
            }
            (_, ["logs"]) => Verb::Logs,
            (_, ["adm", "upgrade", ..]) => Verb::Upgrade,
            (_, ["project" | "new-project", namespace]) => {
                command.namespace = (*namespace).to_owned();
                Verb::Project
            }
            (
                _,
                [
                    "adm" | "apply" | "create" | "debug" | "delete" | "edit" | "exec" | "login" | "patch" | "rollout"
                    | "rsh" | "version",
                    ..,
                ],
            ) => Verb::Other,
            _ => return None,
        };
        Some(command)
    }

    fn about(&mut self, targets: &[&str], verb: Verb) -> Verb {
        let first = targets.first().copied().unwrap_or_default();
        let (resource, name) = first.split_once('/').unwrap_or((first, targets.get(1).copied().unwrap_or_default()));
        if !resource.contains(',') && resource != "all" {
            self.kind = kind_of(resource);
        }
        self.name = name.to_owned();
        self.is_filtered |= !name.is_empty();
        verb
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn prose_and_log_lines_are_no_commands() {
        let lines = [
            "# Steps",
            "k is the count",
            "+ exec java",
            "mail me@example.com today",
            "E0101 run `oc adm upgrade` again",
        ];
        assert_eq!(lines.map(Command::at), [const { None }; 5]);
    }

    proptest! {
        #![proptest_config(crate::seeded(256))]

        #[test]
        fn a_command_reads_the_same_after_any_prompt(
            prompt in r"|\$ |# |❯ |\+ |  \$ |\[root@bastion ~\]# |me@pc:~/a\$ |me@mac a % |sh-4\.4# |PS C:\\a> |➜  a ",
            program in r"oc|kubectl|\./oc|sudo kubectl|KUBECONFIG=a/b oc",
            flag in "-n shop|-nshop|--namespace=shop|--namespace shop",
            resource in "po|pod|pods",
            is_flag_first: bool,
        ) {
            let line = match is_flag_first {
                true => format!("{prompt}{program} {flag} get {resource} -o wide"),
                false => format!("{prompt}{program} get {resource} {flag}"),
            };
            let command = Command::at(&line).unwrap();
            prop_assert_eq!((command.verb, &*command.kind, &*command.namespace), (Verb::Get, "Pod", "shop"));
            prop_assert!(!command.is_filtered && Command::at(&(line + " | grep a")).unwrap().is_filtered);
        }
    }
}

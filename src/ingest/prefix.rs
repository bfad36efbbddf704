//! Removes what something put before every line of a paste: a reply's marks, an indent, the line
//! numbers of `grep -n` or `less -N`, or a CI system's timestamps.

use std::sync::LazyLock;

use itertools::Itertools;
use regex::Regex;

/// Where there is a `number`, it must rise from line to line. A clock or a date is no line number.
const PREFIXES: &[&str] = &[
    r"^> ?",
    // Terraform draws a box around an error.
    r"^[│╷╵] ?",
    r"^[\w./-]+\.(?:log|txt|yaml|json)[:-]",
    r"^(?P<number>\d+)[:-](?P<kept>$|\D|\d(?:$|\D)|\d\d(?:$|[^:-]))",
    r"^(?: +(?P<number>\d+)(?:[ \t]|$))",
    // GitHub Actions and Azure Pipelines write seven decimals, and container runtimes nine.
    r"^\d{4}-\d\d-\d\dT[\d:]{8}\.\d{7}Z(?: |$)",
    r"^\d{4}-\d\d-\d\dT[\d:.]+Z \d\d[OE][ +]",
    r"^\[(?:\d{4}-\d\d-\d\dT)?\d\d:\d\d:\d\d(?:\.\d+)?Z?\](?: |$)",
    r"^\d\d:\d\d:\d\d(?: |$)",
];

/// `lines` without the prefixes that they all share. Blank lines and `grep`'s separators need none.
pub fn stripped<'t>(lines: &[&'t str]) -> Vec<&'t str> {
    static PATTERNS: LazyLock<Vec<Regex>> =
        LazyLock::new(|| PREFIXES.iter().map(|source| Regex::new(source).expect("the tests use each")).collect());
    let mut lines = lines.to_vec();
    let first = lines.iter().find(|line| !is_filler(line)).copied().unwrap_or_default();
    let may_have_one = first.starts_with(|letter: char| letter.is_ascii_digit() || "> \t[│╷".contains(letter))
        || first.split(' ').next().is_some_and(|word| word.contains('.') && word.contains(':'));
    while may_have_one
        && let Some(shorter) = PATTERNS.iter().find_map(|prefix| without(prefix, &lines)).or_else(|| dedented(&lines))
    {
        lines = shorter;
    }
    lines
}

/// Without the marks of a reply, which may quote only some of the lines.
pub fn unquoted(line: &str) -> &str {
    if line.trim_ascii_end() == ">" {
        ""
    } else {
        line.strip_prefix("> ").map_or(line, |rest| rest.trim_start_matches("> "))
    }
}

fn is_filler(line: &str) -> bool {
    ["", "--", "..."].contains(&line.trim_ascii())
}

fn without<'t>(prefix: &Regex, lines: &[&'t str]) -> Option<Vec<&'t str>> {
    let (mut rests, mut numbers) = (Vec::new(), Vec::new());
    for line in lines {
        if is_filler(line) {
            rests.push(if line.trim_ascii() == "--" { "" } else { line });
            continue;
        }
        let found = prefix.captures(line)?;
        numbers.extend(found.name("number").and_then(|number| number.as_str().parse::<u64>().ok()));
        rests.push(&line[found.name("kept").map_or(found[0].len(), |kept| kept.start())..]);
    }
    let are_line_numbers = numbers.iter().tuple_windows().all(|(one, next)| one < next);
    (are_line_numbers && rests != lines).then_some(rests)
}

fn dedented<'t>(lines: &[&'t str]) -> Option<Vec<&'t str>> {
    let indent = |line: &&str| line.len() - line.trim_ascii_start().len();
    let shared = lines.iter().filter(|line| !is_filler(line)).map(indent).min().filter(|shared| *shared > 0)?;
    Some(lines.iter().map(|line| &line[shared.min(indent(line))..]).collect())
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    const LINES: [&str; 4] =
        ["2024-05-02T10:00:00.123456789Z starting", "NAME   READY", "  indented: 1", "10:22:33 a clock"];

    proptest! {
        #![proptest_config(crate::seeded(100))]

        #[test]
        fn any_nesting_of_prefixes_comes_off(kinds in prop::collection::vec(0..9usize, 1..4), first in 1..9000usize) {
            let mut lines = LINES.map(str::to_owned);
            for kind in kinds.into_iter().unique() {
                for (number, line) in (first..).zip(&mut lines) {
                    let prefixes = [
                        "> ".to_owned(),
                        "    ".to_owned(),
                        format!("{number:7} "),
                        format!("{number:6}\t"),
                        "logs/kubelet.log:".to_owned(),
                        "2024-05-02T10:00:00.1234567Z ".to_owned(),
                        "2024-05-02T10:00:00.123456Z 01O ".to_owned(),
                        "[2024-05-02T10:00:00.123Z] ".to_owned(),
                        "10:00:00  ".to_owned(),
                    ];
                    line.insert_str(0, &prefixes[kind]);
                }
            }
            prop_assert_eq!(stripped(&lines.each_ref().map(String::as_str)), LINES);
        }
    }

    #[test]
    fn line_numbers_come_off_and_dates_stay() {
        assert_eq!(stripped(&["56:csr-1  5m", "--", "90-2024-05-02 x"]), ["csr-1  5m", "", "2024-05-02 x"]);
        for kept in [["2024-05-02 a", "2025-05-02 b"], ["3:a", "3:b"], [LINES[0], LINES[0]]] {
            assert_eq!(stripped(&kept), kept);
        }
    }
}

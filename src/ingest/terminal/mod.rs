//! Reads terminal text: commands and their output, with or without prompts, among prose and
//! Markdown. Logs and YAML in it are passed on. Tables and descriptions become [`Sketch`]es, which
//! wait in a [`Paste`] until it is known what time their ages count from.

mod command;
mod describe;
mod draft;
mod events;
mod listing;
mod paste;
mod reader;
mod recognise;
mod rows;
mod sections;
mod sketch;
mod table;
mod upgrade;

use std::sync::Arc;

use itertools::Itertools;
pub use paste::Paste;
pub use reader::Extract;
use reader::{Reader, extract, joined};
pub use recognise::is_in;
pub use sketch::Sketch;

use super::sniff;
use crate::cluster::{Origin, Transcript};
use crate::rules::Pack;

/// Ranges of lines that one problem lists.
const RANGES_NAMED: usize = 10;

/// What one file of terminal text holds.
#[derive(Default)]
pub struct Contents {
    pub paste: Paste,
    pub outline: Transcript,
    pub logs: Vec<(Origin, Extract)>,
    /// Its YAML and JSON, from the first line on.
    pub documents: Option<String>,
    pub not_understood: Option<String>,
}

/// `pack` tells an error message from the prose around it.
pub fn read(file: &Arc<str>, text: &str, pack: Option<&Pack>) -> Contents {
    let mut reader = Reader { pack, ..Reader::default() };
    sections::sections(text).iter().for_each(|section| reader.section(section));
    let Reader {
        sketches,
        listings,
        mut paste,
        printed,
        outline,
        mut logs,
        documents,
        journal,
        unattributed,
        mut not_understood,
        ..
    } = reader;
    not_understood.sort_unstable();
    paste.add(file, listing::without_gone(sketches, &listings), printed);
    let is_pasted = true;
    logs.extend(extract(&journal).map(|lines| (Origin { is_pasted, ..Origin::journal("all") }, lines)));
    logs.extend(extract(&unattributed).map(|lines| (Origin { is_pasted, ..sniff::writer(&lines.text) }, lines)));
    let ranges = not_understood
        .chunk_by(|one, next| next - one <= 2)
        .map(|run| [run[0], run[run.len() - 1]].iter().dedup().join(" to "))
        .collect_vec();
    let more = if ranges.len() > RANGES_NAMED { ", and more" } else { "" };
    let not_understood = (!ranges.is_empty()).then(|| match not_understood[..] {
        [only] => format!("line {only} was not understood"),
        _ => format!("lines {}{more} were not understood", ranges.iter().take(RANGES_NAMED).join(", ")),
    });
    Contents { paste, outline, logs, documents: joined(&documents, 1, "---"), not_understood }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::cluster::Subject;
    use crate::cluster::{Coverage, Facts, Time};

    const PASTE: &str = include_str!("../../../fixtures/paste.md");

    fn facts_of(text: &str) -> Facts {
        let mut facts = Facts::default();
        read(&"paste".into(), text, None).paste.settle(Time::UNDATED, &mut facts, &mut Coverage::default());
        facts
    }

    #[test]
    fn a_described_network_policy_keeps_its_rules_apart() {
        let facts = facts_of(
            "$ kubectl describe networkpolicy db -n shop
Name:         db
Namespace:    shop
Spec:
  PodSelector:     app=db
  Allowing ingress traffic:
    To Port: 5432/TCP
    From:
      PodSelector: app=orders
    ----------
    To Port: <any> (traffic allowed to all ports)
    From:
      NamespaceSelector: team=ops
  Not affecting egress traffic
  Policy Types: Ingress
",
        );
        let rules = facts.objects[&Subject::new("NetworkPolicy", "shop", "db")].list("spec.ingress");
        let paths = [
            "ports[].port",
            "from[].podSelector.matchExpressions[].values[]",
            "from[].namespaceSelector.matchExpressions[].values[]",
        ];
        let read = rules.iter().map(|rule| paths.map(|path| rule.each(path).iter().map(|one| one.as_str()).join(",")));
        assert_eq!(read.collect_vec(), [["5432", "orders", ""], ["", "", "ops"]]);
    }

    proptest! {
        #![proptest_config(crate::seeded(200))]

        #[test]
        fn a_description_is_read_wherever_it_stands(above in 0..20usize, indent in 0..6usize, reason in "[A-Z][a-z]{3,9}Error") {
            let text = PASTE.replace("CreateContainerConfigError\n", &format!("{reason}\n"));
            let text = "\n".repeat(above) + &text.lines().map(|line| format!("{:indent$}{line}\n", "")).join("");
            let facts = facts_of(&text);
            let pod = &facts.objects[&Subject::new("Pod", "shop", "orders-5f8b7d9c64-q4w8n")];
            let field = pod.list("status.containerStatuses")[0].at("state.waiting.reason");
            prop_assert_eq!((field.as_str(), field.line as usize), (&*reason, above + 20));
        }

        #[test]
        fn lines_in_any_order_are_cited_within_the_text(
            picks in prop::collection::vec((any::<prop::sample::Index>(), 0..200usize), 0..60)
        ) {
            let lines = PASTE.lines().collect_vec();
            let text = picks.iter().map(|(pick, width)| pick.get(&lines).chars().take(*width).join("")).join("\n");
            let facts = facts_of(&text);
            let quotes = facts.objects.values().map(|object| object.quote_name());
            for quote in quotes.chain(facts.events.iter().map(|event| event.quote())) {
                prop_assert!((1..=picks.len() as u64).contains(&quote.line), "{quote:?}");
            }
        }
    }
}

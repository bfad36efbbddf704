//! `mgtriage rules`.

use anyhow::{Result, bail};
use rayon::prelude::*;

use super::arguments::{Format, RulesCommand};
use super::output::print;
use crate::render::{catalogue, inert};
use crate::rules::Rule;
use crate::{Triage, examples};

/// Returns whether all went well.
pub fn run(triage: &Triage, command: &RulesCommand, format: Format) -> Result<bool> {
    let pack = &triage.pack;
    match (command, format) {
        (RulesCommand::List, Format::Text) => print(&catalogue::text(pack))?,
        (RulesCommand::List, Format::Json) => print(&catalogue::json(pack))?,
        (RulesCommand::List, Format::Markdown) => print(&catalogue::manual_page(pack))?,
        (RulesCommand::List, Format::Junit | Format::Jira) => bail!("rules are listed as text, json or markdown"),
        (RulesCommand::Show { id }, _) => print(&inert::lines(&pack.find(id)?.text.replace("\r\n", "\n")))?,
        (RulesCommand::Test { ids }, _) => {
            let named: Vec<&Rule> = ids.iter().map(|id| pack.find(id)).collect::<Result<_, _>>()?;
            let rules = if ids.is_empty() { pack.iter().collect() } else { named };
            let outcomes: Vec<Vec<String>> = rules.par_iter().map(|rule| examples::failures(triage, rule)).collect();
            outcomes.iter().flatten().try_for_each(|failure| print(&format!("{}\n", inert::one_line(failure))))?;
            let untested: Vec<_> = rules
                .iter()
                .filter(|rule| {
                    rule.examples().is_ok_and(|examples| examples.fires.is_empty() && examples.quiet.is_empty())
                })
                .collect();
            untested
                .iter()
                .try_for_each(|rule| print(&format!("{}: has no examples\n", inert::one_line(&rule.file))))?;
            let failed = outcomes.iter().filter(|failures| !failures.is_empty()).count();
            print(&format!(
                "rules: {} passed, {failed} failed, {} skipped\n",
                rules.len() - failed - untested.len(),
                untested.len()
            ))?;
            return Ok(failed == 0);
        }
    }
    Ok(true)
}

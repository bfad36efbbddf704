//! Picks the line that says why a step or a test failed, from among wrappers and the clean-up's errors.

use std::cmp::Reverse;

use crate::cluster::job::{FailedTest, Output};
use crate::cluster::{Level, Quote, unescape};
use crate::failure::Failure;
use crate::knowledge::{Class, Depth, Phrase};
use crate::logline::log_level;

/// How far above a step's last error a more telling one is taken to belong to it.
const NEAR: usize = 25;
/// Errors this close together are one event, and the first says most.
const TOGETHER: usize = 4;
const TRACE_LINES: usize = 60;
const TEST_LINES: usize = 300;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Strength {
    /// It only says that something else failed, or is no output at all.
    Wrapper,
    Plain,
    Complaint,
    /// It ends in a status, or in a connection that was closed.
    Status,
    /// It ends in a class of error that says why.
    Cause,
    Crash,
}

pub fn strength(line: &str) -> Strength {
    let line = unescape(line);
    if Phrase::JobWrapper.is_in(&line) || Phrase::StackFrame.is_in(&line) || Phrase::InstallerWrapper.is_in(&line) {
        return Strength::Wrapper;
    }
    let level = log_level(&line);
    match Failure::of(&line) {
        _ if Phrase::JobNoise.is_in(&line)
            || Phrase::NoError.is_in(&line)
            || level < Some(Level::Error) && Phrase::CarriesOn.is_in(&line) =>
        {
            Strength::Plain
        }
        Some(failure) if failure.class == Class::Crashed => Strength::Crash,
        _ if line.starts_with("panic: ") || line.starts_with("fatal error: ") => Strength::Crash,
        _ if level == Some(Level::Warning) && Phrase::LevelWarning.is_in(&line) => Strength::Plain,
        Some(failure) if failure.depth() == Depth::Cause && failure.class != Class::Reset => Strength::Cause,
        Some(failure) if failure.depth() >= Depth::Status => Strength::Status,
        Some(_) => Strength::Complaint,
        None if level.is_some() => Strength::Complaint,
        None => Strength::Plain,
    }
}

/// The deciding line of a step's output, then its other last errors.
pub fn of_step(output: &Output) -> Vec<Quote> {
    let strengths: Vec<Strength> = output.texts().map(strength).collect();
    // What a script prints once it has failed is its clean-up.
    let last_part = output.lines.len().saturating_sub(8 * NEAR);
    let end = output
        .texts()
        .skip(last_part)
        .position(|line| Phrase::ScriptEnds.is_in(line))
        .map_or(strengths.len(), |end| last_part + end + 1);
    let at_least = |least: Strength| (0..end).rev().filter(|index| strengths[*index] >= least).collect::<Vec<_>>();

    let crashes = at_least(Strength::Crash);
    if let Some(crash) = crashes.iter().find(|index| output.lines[**index].1.starts_with("panic: ")).or(crashes.first())
    {
        // In XML the trace has the number of its first line, and so cannot be its context.
        let quote = output.quote_with(*crash, TRACE_LINES);
        let trace = output.passage(*crash, TRACE_LINES).filter(|_| quote.context.is_empty());
        return [quote].into_iter().chain(trace).collect();
    }
    let mut errors = at_least(Strength::Complaint);
    if errors.first().is_none_or(|last| end - last > NEAR) {
        // Then an exit status may be all that there is.
        let statuses = (end..strengths.len())
            .filter(|index| strengths[*index] >= Strength::Complaint && output.lines[*index].1.starts_with("make"));
        errors.splice(0..0, statuses.take(1));
    }
    let Some(last) = errors.first() else {
        return at_least(Strength::Plain).into_iter().take(3).map(|index| output.quote(index)).collect();
    };
    // A test runner prints its failures, and then pages of totals.
    let is_exception =
        |index: usize| Failure::of(&output.lines[index].1).is_some_and(|failure| failure.class == Class::Exception);
    let near =
        errors.iter().copied().filter(|index| last - index <= NEAR || last - index <= 6 * NEAR && is_exception(*index));
    let strongest = near.clone().map(|index| strengths[index]).max();
    let mut equals = near.clone().filter(|index| Some(strengths[*index]) == strongest);
    let mut deciding = equals.next().unwrap_or(*last);
    for earlier in equals {
        if deciding - earlier <= TOGETHER || is_exception(earlier) && is_exception(deciding) && last - deciding > NEAR {
            deciding = earlier;
        }
    }
    // An error that the step went on from for long may not be why it ended.
    let last_words = at_least(Strength::Plain).into_iter().take(2);
    [deciding].into_iter().chain(near.take(2)).chain(last_words).map(|index| output.quote(index)).collect()
}

/// The deciding line of a test's failure, or of what it printed where that says nothing.
pub fn of_test(test: &FailedTest) -> (Strength, Quote) {
    let rated = |output: &Output| {
        let skipped = output.lines.len().saturating_sub(TEST_LINES);
        let kept = output.texts().enumerate().filter(|(index, _)| *index < TEST_LINES || *index >= skipped);
        kept.map(|(index, line)| (index, strength(line)))
            .filter(|(_, strength)| *strength > Strength::Wrapper)
            .collect::<Vec<_>>()
    };
    let quoted = |output: &Output, (index, strength): (usize, Strength)| {
        (
            strength,
            if strength == Strength::Crash { output.quote_with(index, TRACE_LINES) } else { output.quote(index) },
        )
    };
    let last_error = |lines: &[(usize, Strength)]| {
        let errors = || lines.iter().copied().filter(|(_, strength)| *strength >= Strength::Complaint);
        errors()
            .find(|(_, strength)| *strength == Strength::Crash)
            .or(errors().rev().take(TOGETHER).min_by_key(|(_, strength)| Reverse(*strength)))
    };

    let lines = rated(&test.failure);
    // Go's text is the whole transcript, with the errors that the test retried.
    let best = if test.failure.texts().any(|line| line.trim_start().starts_with("=== RUN")) {
        let assertion = lines.iter().find(|(index, _)| Phrase::Assertion.is_in(&test.failure.lines[*index].1));
        assertion.map(|(index, strength)| (*index, Strength::Complaint.max(*strength))).or(last_error(&lines))
    } else {
        let says_why = |(_, strength): &&(usize, Strength)| *strength >= Strength::Status && !test.is_monitor;
        let telling = lines.iter().take(NEAR).filter(says_why).rev().max_by_key(|(_, strength)| *strength);
        telling.or(lines.first()).map(|(index, strength)| (*index, Strength::Complaint.max(*strength)))
    };
    if let Some(best) = best {
        return quoted(&test.failure, best);
    }
    match last_error(&rated(&test.printed)) {
        Some(printed) => quoted(&test.printed, printed),
        None => (Strength::Wrapper, test.failure.passage(0, 1).unwrap_or(test.heading.clone())),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn output(text: &str) -> Output {
        Output { file: "log".into(), lines: (1..).zip(text.lines().map(str::to_owned)).collect() }
    }

    fn of_failure(text: &str) -> String {
        let (heading, printed) = (Quote::new(&"log".into(), 1, "", "t"), Output::default());
        of_test(&FailedTest { name: "t".to_owned(), heading, failure: output(text), printed, is_monitor: false }).1.text
    }

    #[test]
    fn a_step_fails_on_its_first_error_and_not_on_the_clean_up() {
        let step = output(
            "+ echo 'error: none yet'
cp: cannot open 'disk.img': Permission denied
tar: write error: Broken pipe
make: *** [Makefile:3: image] Error 1
scp: kubeconfig: No such file or directory
error: failed to execute wrapped command: exit status 2",
        );
        assert_eq!(of_step(&step)[0].line, 2);
    }

    #[test]
    fn a_test_fails_on_what_lies_beneath_its_framework() {
        let ginkgo = "fail [shop.go:9]: Unexpected error:\n    <*errors.errorString | 0xc0001>: \n    the cart is empty\noccurred";
        assert_eq!(of_failure(ginkgo).trim(), "the cart is empty");
        let go = "=== RUN   TestShop\n    a.go:1: retrying: connection refused\n    a.go:2: wanted 2 carts, got 1\n--- FAIL: TestShop (1s)";
        assert_eq!(of_failure(go).trim(), "a.go:2: wanted 2 carts, got 1");
    }
}

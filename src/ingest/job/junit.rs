//! Streams a JUnit file, and keeps only the cases that failed.

use std::hash::BuildHasher;
use std::io::{self, BufRead, BufReader, Read};
use std::sync::Arc;

use foldhash::HashSet;
use quick_xml::events::{BytesStart, Event};

use super::push_line;
use crate::cluster::Quote;
use crate::cluster::job::{FailedTest, Output, TestCounts};

/// Of a longer failure or output, the start and the end are kept.
const KEPT_BYTES: usize = 24 << 10;
/// Later failures keep only their start.
const FULL_FAILURES: usize = 1000;
const SHORT_BYTES: usize = 600;

pub struct Report {
    pub file: Arc<str>,
    /// Without flakes and informing tests.
    pub failed: Vec<FailedTest>,
    /// The names of those two.
    pub excused: Vec<String>,
    pub counts: TestCounts,
}

struct Case {
    key: u64,
    test: FailedTest,
    is_informing: bool,
    has_failed: bool,
    is_skipped: bool,
}

/// Counts the lines that are read through it.
struct Numbered<R> {
    inner: BufReader<R>,
    line: u64,
}

impl<R: Read> Read for Numbered<R> {
    fn read(&mut self, into: &mut [u8]) -> io::Result<usize> {
        let length = self.fill_buf()?.read(into)?;
        self.consume(length);
        Ok(length)
    }
}

impl<R: Read> BufRead for Numbered<R> {
    fn fill_buf(&mut self) -> io::Result<&[u8]> {
        self.inner.fill_buf()
    }

    fn consume(&mut self, length: usize) {
        self.line += memchr::memchr_iter(b'\n', &self.inner.buffer()[..length]).count() as u64;
        self.inner.consume(length);
    }
}

pub fn is_in(start: &str) -> bool {
    start.trim_start().starts_with('<') && (start.contains("<testsuite") || start.contains("<testcase"))
}

/// What could be read, and why that is not all.
pub fn read(file: &Arc<str>, content: &mut dyn Read) -> (Report, Option<String>) {
    let mut parser = Parser { file: file.clone(), ..Parser::default() };
    let mut reader =
        quick_xml::Reader::from_reader(Numbered { inner: BufReader::with_capacity(64 << 10, content), line: 1 });
    let problem = match parser.run(&mut reader) {
        Err(error) => Some(format!("line {}: {error}", reader.get_ref().line)),
        Ok(()) => (!parser.suites.is_empty()).then(|| "cut off within a test suite".to_owned()),
    };
    (parser.finish(), problem)
}

#[derive(Default)]
struct Parser {
    file: Arc<str>,
    suites: Vec<String>,
    case: Option<Case>,
    /// The element within a failed case whose text is being read.
    reading: Option<Part>,
    failed: Vec<Case>,
    passed: HashSet<u64>,
}

#[derive(Clone, Copy)]
enum Part {
    Failure,
    Printed,
}

fn attribute(element: &BytesStart, name: &str) -> String {
    let found = element.try_get_attribute(name).ok().flatten();
    found.map_or(String::new(), |attribute| unescaped(&attribute.value))
}

fn unescaped(text: &str) -> String {
    quick_xml::escape::unescape(text).map_or(text.to_owned(), Into::into)
}

impl Parser {
    fn run<R: Read>(&mut self, reader: &mut quick_xml::Reader<Numbered<R>>) -> Result<(), quick_xml::Error> {
        let mut buffer = Vec::new();
        loop {
            buffer.clear();
            let line = reader.get_ref().line;
            match reader.read_event_into(&mut buffer)? {
                Event::Start(element) => self.open(&element, line),
                Event::Empty(element) => {
                    self.open(&element, line);
                    self.close(element.name().as_ref());
                }
                Event::End(element) => self.close(element.name().as_ref()),
                Event::CData(text) => self.add(line, &text, str::to_owned),
                Event::Eof => return Ok(()),
                _ => continue,
            }
            self.text(&mut reader.stream(), line)?;
        }
    }

    /// Takes the text up to the next tag past the XML parser, which would hold all of it in memory.
    fn text(&mut self, stream: &mut impl BufRead, line: u64) -> io::Result<()> {
        let limit = if self.failed.len() < FULL_FAILURES { KEPT_BYTES } else { SHORT_BYTES };
        let (mut start, mut end, mut lines) = (Vec::new(), Vec::new(), 0);
        loop {
            let available = stream.fill_buf()?;
            let text = &available[..memchr::memchr(b'<', available).unwrap_or(available.len())];
            if self.reading.is_some() {
                let (first, rest) = text.split_at(text.len().min(limit - start.len()));
                start.extend_from_slice(first);
                end.extend_from_slice(rest);
                end.drain(..end.len().saturating_sub(limit));
                lines += memchr::memchr_iter(b'\n', text).count();
            }
            let length = text.len();
            stream.consume(length);
            if length == 0 {
                break;
            }
        }
        let end_line = line + (lines - memchr::memchr_iter(b'\n', &end).count()) as u64;
        self.add(line, &String::from_utf8_lossy(&start), unescaped);
        self.add(end_line, &String::from_utf8_lossy(&end), unescaped);
        Ok(())
    }

    fn add(&mut self, first_line: u64, text: &str, decode: fn(&str) -> String) {
        let (Some(case), Some(part)) = (&mut self.case, self.reading) else { return };
        let output = match part {
            Part::Failure => &mut case.test.failure,
            Part::Printed => &mut case.test.printed,
        };
        for (number, line) in (first_line..).zip(text.split('\n')) {
            let mut decoded = decode(line);
            // An entity that the limit cut in two is left out.
            if decoded == line
                && let Some((whole, _)) = line.rsplit_once('&').filter(|(_, rest)| !rest.contains(';'))
            {
                decoded = Some(decode(whole)).filter(|shorter| shorter != whole).unwrap_or(decoded);
            }
            decoded.lines().for_each(|line| push_line(&mut output.lines, number, line));
        }
    }

    fn open(&mut self, element: &BytesStart, line: u64) {
        match (element.name().as_ref(), &mut self.case) {
            ("testsuite", _) => self.suites.push(attribute(element, "name")),
            ("testcase", _) => self.case = Some(self.new_case(element, line)),
            ("skipped", Some(case)) => case.is_skipped = true,
            ("failure" | "error", Some(case)) => {
                case.has_failed = true;
                self.reading = Some(Part::Failure);
                self.add(line, &attribute(element, "message").replace('\n', " "), str::to_owned);
            }
            ("system-out" | "system-err", Some(case)) if case.has_failed => self.reading = Some(Part::Printed),
            _ => {}
        }
    }

    fn new_case(&self, element: &BytesStart, line: u64) -> Case {
        let name = attribute(element, "name");
        let key = foldhash::fast::FixedState::default().hash_one((
            self.suites.last(),
            attribute(element, "classname"),
            &name,
        ));
        let output = || Output { file: self.file.clone(), lines: Vec::new() };
        let test = FailedTest {
            heading: Quote::new(&self.file, line, "", ""),
            is_monitor: self.file.contains("e2e-monitor-tests") || name.starts_with("[Monitor:"),
            failure: output(),
            printed: output(),
            name,
        };
        Case {
            key,
            test,
            is_informing: attribute(element, "lifecycle") == "informing",
            has_failed: false,
            is_skipped: false,
        }
    }

    fn close(&mut self, name: &str) {
        self.reading = None;
        if name == "testsuite" {
            self.suites.pop();
        } else if name == "testcase" {
            match self.case.take() {
                Some(case) if case.has_failed => self.failed.push(case),
                Some(case) if !case.is_skipped => _ = self.passed.insert(case.key),
                _ => {}
            }
        }
    }

    /// A flake is two cases of one name in one suite, of which one passed.
    fn finish(self) -> Report {
        let counts = TestCounts { passed: self.passed.len(), ..TestCounts::default() };
        let mut report = Report { file: self.file, failed: Vec::new(), excused: Vec::new(), counts };
        let mut seen = HashSet::default();
        for Case { key, mut test, is_informing, .. } in self.failed {
            if !seen.insert(key) {
                continue;
            } else if self.passed.contains(&key) {
                report.counts.flakes += 1;
                report.counts.passed -= 1;
                report.excused.push(test.name);
            } else if is_informing {
                report.counts.informing += 1;
                report.excused.push(test.name);
            } else {
                test.heading.text.clone_from(&test.name);
                report.failed.push(test);
            }
        }
        report
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn report(xml: &str) -> (Report, Option<String>) {
        read(&"junit.xml".into(), &mut xml.as_bytes())
    }

    #[test]
    fn flakes_and_informing_tests_fail_nothing() {
        let (report, problem) = report(
            r#"<testsuites><testsuite name="a">
<testcase name="flaky"><failure>once</failure></testcase><testcase name="flaky"/>
<testcase name="new" lifecycle="informing"><failure>always</failure></testcase>
<testcase name="same"><failure message="a &amp; b"><![CDATA[x < y]]></failure></testcase>
<testcase name="same"><skipped/></testcase>
</testsuite><testsuite name="b"><testcase name="same"/></testsuite></testsuites>"#,
        );
        let [failed] = &report.failed[..] else { panic!("one test fails") };
        assert_eq!(
            (failed.name.as_str(), &failed.failure.lines[..]),
            ("same", &[(4, "a & b".into()), (4, "x < y".into())][..])
        );
        assert_eq!((report.counts.passed, report.counts.flakes, report.counts.informing, problem), (1, 1, 1, None));
    }

    proptest! {
        #![proptest_config(crate::seeded(40))]

        #[test]
        fn the_last_line_of_a_failure_is_kept_with_its_number(lines in 0..9000usize, cut in 1..20usize) {
            let filler = "a &quot;line&quot; of output\n".repeat(lines);
            let xml = format!("<testsuite>\n<testcase name=\"t\"><failure>{filler}it &lt;broke&gt;</failure></testcase></testsuite>");
            let (whole, problem) = report(&xml);
            prop_assert_eq!((whole.failed[0].failure.lines.last(), problem), (Some(&(lines as u64 + 2, "it <broke>".to_owned())), None));
            prop_assert!(report(&xml[..xml.len() - cut]).1.is_some());
        }
    }
}

//! A line's time, writer, level and message. It peels off an RFC 3339, CRI or journal prefix, then a klog header.

use chrono::NaiveTime;

use crate::knowledge::Phrase;
use crate::time::Time;

const MONTHS: [&[u8]; 12] =
    [b"Jan", b"Feb", b"Mar", b"Apr", b"May", b"Jun", b"Jul", b"Aug", b"Sep", b"Oct", b"Nov", b"Dec"];

/// How far into a message its level, or a word of complaint, is looked for.
const LEVEL_BYTES: usize = 2000;
/// In bytes, in any language.
const LONGEST_MONTH: usize = 12;

#[derive(Debug, Default, PartialEq)]
pub struct LogLine<'a> {
    pub time: Option<Time>,
    /// The node, in a journal.
    pub host: &'a [u8],
    /// The program or unit, in a journal or on a console.
    pub unit: &'a [u8],
    /// klog's `I`, `W`, `E` or `F`.
    pub level: Option<u8>,
    pub message: &'a [u8],
}

impl<'a> LogLine<'a> {
    pub fn of(line: &'a [u8]) -> Self {
        let line = line.trim_ascii_end();
        // `oc logs --prefix`
        let line = if line.starts_with(b"[pod/") { word(line).map_or(line, |(_, rest)| rest) } else { line };
        let outer = timestamped(line)
            .or_else(|| journal(line))
            .or_else(|| console(line))
            .unwrap_or(Self { message: line, ..Self::default() });
        match klog(outer.message) {
            Some((level, stamp, message)) => {
                Self { time: outer.time.or_else(|| klog_time(stamp)), level: Some(level), message, ..outer }
            }
            None => Self { time: outer.time.or_else(|| structured_time(outer.message)), ..outer },
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Level {
    /// Also a line of lower level that speaks of a failure.
    Warning,
    Error,
    Fatal,
}

impl LogLine<'_> {
    /// Whether it begins as a log's lines do, and so is no continuation of the one before.
    pub fn is_framed(&self) -> bool {
        const INSTALLER_LEVELS: &[&str] = &["level=", "DEBUG ", "INFO ", "WARNING ", "ERROR ", "FATAL "];
        let has_level =
            |level: &&str| self.message.starts_with(level.as_bytes()) || self.message == level.trim_end().as_bytes();
        self.time.is_some() || !self.unit.is_empty() || INSTALLER_LEVELS.iter().any(has_level)
    }
    /// How grave a line is, if it complains at all.
    pub fn severity(&self) -> Option<Level> {
        let message = || String::from_utf8_lossy(&self.message[..self.message.len().min(LEVEL_BYTES)]);
        match self.level {
            Some(b'F') => Some(Level::Fatal),
            Some(b'E') if self.message.starts_with(b"Observed a panic") => Some(Level::Fatal),
            Some(b'E') => Some(Level::Error),
            Some(b'W') => Some(Level::Warning),
            Some(_) => Phrase::Complaint.is_in(&message()).then_some(Level::Warning),
            None => match &*message() {
                text if is_boilerplate(text) => None,
                text if Phrase::LevelFatal.is_in(text) => Some(Level::Fatal),
                text if Phrase::LevelError.is_in(text) => Some(Level::Error),
                text if Phrase::LevelWarning.is_in(text) => Some(Level::Warning),
                text if !Phrase::Complaint.is_in(text) => None,
                text => Some(if Phrase::LevelInfo.is_in(text) { Level::Warning } else { Level::Error }),
            },
        }
    }
}

/// Whether a line is anything but what the program had to say.
pub fn is_boilerplate(message: &str) -> bool {
    message.trim().is_empty()
        || [Phrase::StackFrame, Phrase::Usage, Phrase::LogNotRetrieved].iter().any(|phrase| phrase.is_in(message))
}

/// A log line without its framing.
pub fn log_message(line: &str) -> String {
    String::from_utf8_lossy(LogLine::of(line.as_bytes()).message).into_owned()
}

/// How grave a line is, if it complains at all.
pub fn log_level(line: &str) -> Option<Level> {
    LogLine::of(line.as_bytes()).severity()
}

/// When a line was logged, given that it was before `now`.
pub fn log_time(line: &str, now: Option<Time>) -> Option<Time> {
    Some(LogLine::of(line.as_bytes()).time?.not_after(now?))
}

fn word(text: &[u8]) -> Option<(&[u8], &[u8])> {
    let end = memchr::memchr(b' ', text)?;
    Some((&text[..end], &text[end + 1..]))
}

fn rfc3339(stamp: &[u8]) -> Option<Time> {
    Time::parse(str::from_utf8(stamp).ok()?)
}

fn timestamped(line: &[u8]) -> Option<LogLine<'_>> {
    let (stamp, rest) = word(line).unwrap_or((line, b""));
    let time = rfc3339(stamp)?;
    let message = match rest.split_at_checked(9) {
        Some((b"stdout F " | b"stderr F " | b"stdout P " | b"stderr P ", message)) => message,
        // `journalctl -o short-iso` never writes a `Z`, and a program always has a PID there.
        _ if !stamp.ends_with(b"Z")
            && let Some(frame) = journal_entry(Some(time), rest, true) =>
        {
            return Some(frame);
        }
        _ => rest,
    };
    Some(LogLine { time: Some(time), message, ..LogLine::default() })
}

/// `Nov 10 14:17:41.900439 …`, or with `-o with-unit`, `Sun 2024-11-10 14:17:41 UTC …`
fn journal(line: &[u8]) -> Option<LogLine<'_>> {
    let line = line.strip_prefix(b" ").unwrap_or(line);
    let (first, rest) = line.split_at(line.iter().take(LONGEST_MONTH).position(|byte| *byte == b' ')?);
    let (day, rest) = word(rest.trim_ascii_start()).filter(|(day, _)| day.first().is_some_and(u8::is_ascii_digit))?;
    let (stamp, rest) = word(rest)?;
    if day.len() > 2 {
        return journal_entry(Some(rfc3339(&[day, b"T", stamp, b"Z"].concat())?), word(rest)?.1, false);
    }
    let (day, clock) = (number(day)?, clock(stamp)?);
    // A month in another language leaves the line without a time, unless klog's follows.
    let month = MONTHS.iter().position(|month| *month == first);
    journal_entry(month.and_then(|month| Time::without_year(month as u32 + 1, day, clock)), rest, month.is_none())
}

/// `master-0 kubelet[2296]: message`. People and some tools leave the host out.
fn journal_entry(time: Option<Time>, entry: &[u8], needs_pid: bool) -> Option<LogLine<'_>> {
    let split = |text| word(text).unwrap_or((text, b""));
    let (host, (program, message)) = match split(entry.trim_ascii_start()) {
        (program, message) if program.ends_with(b":") => (&b""[..], (program, message)),
        (host, rest) => (host, split(rest)),
    };
    let program = program.strip_suffix(b":")?;
    let unit = program.split(|byte| *byte == b'[').next()?;
    let is_program = !needs_pid || program.ends_with(b"]") && unit.len() < program.len() || unit == b"kernel";
    is_program.then_some(LogLine { time, host, unit, level: None, message })
}

/// `[  543.933709] ignition[505]: message`, which may be glued to a line of progress.
fn console(line: &[u8]) -> Option<LogLine<'_>> {
    const IGNITION: &[u8] = b"ignition";
    line.first().filter(|first| b"[\x1b\r".contains(first) || line.starts_with(IGNITION))?;
    let (_, message) = word(&line[memchr::memmem::rfind(line, b"ignition[")?..])?;
    Some(LogLine { unit: IGNITION, message, ..LogLine::default() })
}

/// `I1101 01:57:40.248248       1 apps.go:115] message`, as level, stamp and message.
fn klog(line: &[u8]) -> Option<(u8, &[u8], &[u8])> {
    let [level @ (b'I' | b'W' | b'E' | b'F'), b'0' | b'1', _, _, _, b' ', _, _, b':', _, _, b':', ..] = line else {
        return None;
    };
    let end = memchr::memchr(b']', line)?;
    Some((*level, line.get(1..end)?, line[end + 1..].trim_ascii_start()))
}

fn klog_time(stamp: &[u8]) -> Option<Time> {
    Time::without_year(number(stamp.get(..2)?)?, number(stamp.get(2..4)?)?, clock(stamp.get(5..)?)?)
}

/// The time of a logrus line, or of one in JSON.
fn structured_time(line: &[u8]) -> Option<Time> {
    let rest = line.strip_prefix(b"time=\"").or_else(|| {
        let keys: [&[u8]; 3] = [br#""ts":""#, br#""time":""#, br#""timestamp":""#];
        let is_object = |json: &&[u8]| {
            ["apiVersion", "kind", "items", "metadata"].iter().any(|key| json[1..].starts_with(key.as_bytes()))
        };
        let json = line.strip_prefix(b"{").filter(|json| !json.is_empty() && !is_object(json))?;
        keys.iter().find_map(|key| Some(&json[memchr::memmem::find(json, key)? + key.len()..]))
    })?;
    rfc3339(&rest[..memchr::memchr(b'"', rest)?])
}

fn clock(stamp: &[u8]) -> Option<NaiveTime> {
    NaiveTime::from_hms_opt(number(stamp.get(..2)?)?, number(stamp.get(3..5)?)?, number(stamp.get(6..8)?)?)
}

fn number(digits: &[u8]) -> Option<u32> {
    str::from_utf8(digits).ok()?.parse().ok()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(crate::seeded(512))]

        #[test]
        fn every_framing_yields_the_same_message_and_clock(
            seconds in 1_550_000_000..1_900_000_000_i64,
            message in "[a-z][ -~]{0,60}[a-z]",
            ending in "|\r",
        ) {
            let time = chrono::DateTime::from_timestamp(seconds, 5000).unwrap();
            let klog = format!("E{}       1 a.go:1] {message}{ending}", time.format("%m%d %H:%M:%S%.6f"));
            let prefixes = [
                String::new(),
                time.format("%Y-%m-%dT%H:%M:%S%.9fZ ").to_string(),
                time.format("%Y-%m-%dT%H:%M:%S%.9f+00:00 stderr F ").to_string(),
                time.format("%b %e %H:%M:%S%.6f node-1 kubelet[7]: ").to_string(),
                time.format("%b %d %H:%M:%S  kubelet[7]: ").to_string(),
                time.format("%Y-%m-%dT%H:%M:%S+0000 node-1 kubelet[7]: ").to_string(),
                time.format("%a %Y-%m-%d %H:%M:%S UTC node-1 kubelet.service[7]: ").to_string(),
            ];
            for prefix in prefixes {
                let line = prefix + &klog;
                let frame = LogLine::of(line.as_bytes());
                prop_assert_eq!((frame.message, frame.level), (message.as_bytes(), Some(b'E')));
                prop_assert_eq!(frame.time.unwrap().format("%m%d %T"), time.format("%m%d %T").to_string());
            }
        }

        #[test]
        fn damaged_framing_never_takes_the_words_after_it(start in "|E0101 10:10:|Jan  1 |\\{\"ts\":\"|time=\"", noise: Vec<u8>) {
            let line = [start.as_bytes(), &noise, b" disk is full"].concat();
            let message = LogLine::of(&line).message;
            prop_assert!(line.ends_with(message) && message.ends_with(b"disk is full"));
        }
    }
}

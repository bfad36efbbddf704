//! Lays an analysis's spans out on one axis. The page's script can then narrow that to a window.

use chrono::TimeDelta;

use crate::cluster::{Time, minutes};
use crate::report::{Analysis, Lane, Span};

const TICKS: i32 = 4;

pub struct Timeline<'a> {
    pub bars: Vec<Bar<'a>>,
    pub ticks: Vec<String>,
    /// The ends of the axis, in seconds since 1970.
    pub from: String,
    pub to: String,
}

pub struct Bar<'a> {
    pub span: &'a Span,
    /// The lane's name, on its first bar.
    pub heading: &'static str,
    pub class: &'static str,
    /// It begins a cause's or an incident's part.
    pub is_first: bool,
    pub from: String,
    pub to: String,
    /// In percent.
    pub left: String,
    pub width: String,
    pub when: String,
}

fn lane_words(span: &Span) -> (&'static str, &'static str) {
    match span.lane {
        Lane::Cause if span.end == Some(span.start) => ("Change", "edit"),
        Lane::Release => ("Release", "release"),
        Lane::Phase => ("Phases", "phase"),
        Lane::Cause => ("Cause", "cause"),
        Lane::Absence => ("Missing", "gap"),
        Lane::Condition => ("Victims", "condition"),
        Lane::Episode => ("In the log", "episode"),
        Lane::Warnings => ("Events", "burst"),
        Lane::Test => ("Failed tests", "test"),
        Lane::Incident => ("Incident", "cause"),
        Lane::Planned => ("Planned", "planned"),
    }
}

struct Axis {
    start: Time,
    length: TimeDelta,
}

impl Axis {
    fn percent(&self, time: Time) -> f64 {
        ((time - self.start).as_seconds_f64() * 100.0 / self.length.as_seconds_f64()).clamp(0.0, 100.0)
    }

    fn clock(&self, time: Time) -> String {
        let is_one_day =
            [time, self.start].iter().all(|one| one.format("%F") == (self.start + self.length).format("%F"));
        time.format(match () {
            _ if !is_one_day => "%b %d %H:%M",
            _ if self.length < minutes(10) => "%T",
            _ => "%H:%M",
        })
    }

    fn when(&self, span: &Span, end: Time) -> String {
        match (span.is_start_unknown, span.is_open) {
            (true, _) => format!("start unknown; by {}", self.clock(span.start)),
            (_, true) => format!("since {}", self.clock(span.start)),
            _ if self.clock(end) == self.clock(span.start) => format!("at {}", self.clock(span.start)),
            _ => format!("{}–{}", self.clock(span.start), self.clock(end)),
        }
    }
}

/// Absent where there is no trouble to draw, and nothing under way.
pub fn timeline(analysis: &Analysis) -> Option<Timeline<'_>> {
    let spans = &analysis.timeline;
    let now = spans.iter().filter_map(|span| span.end).chain(analysis.cluster.collected_at).max()?;
    let end_of = |span: &Span| span.end.filter(|_| !span.is_open).unwrap_or(now);
    // An install of last year must not squeeze the trouble into a sliver.
    let is_framing = |span: &&Span| span.is_open || span.lane != Lane::Release;
    spans.iter().find(|span| span.is_open || !matches!(span.lane, Lane::Release | Lane::Phase))?;
    let first = spans.iter().filter(is_framing).map(|span| span.start).min()?;
    let last = spans.iter().filter(is_framing).map(end_of).max()?;
    let start = first + -((last - first) / 25).max(TimeDelta::seconds(30));
    let axis = Axis { start, length: (last - start).max(minutes(1)) };

    let (mut bars, mut above) = (Vec::new(), "");
    for span in spans {
        let (name, class) = lane_words(span);
        let left = axis.percent(span.start).min(99.5);
        bars.push(Bar {
            span,
            heading: if name == above && class != "cause" { "" } else { name },
            class,
            is_first: !matches!(name, "Victims" | "Missing" | "Phases")
                && above != "Change"
                && (name != above || class == "cause"),
            from: span.start.format("%s"),
            to: end_of(span).format("%s"),
            left: format!("{left:.1}"),
            width: format!("{:.1}", (axis.percent(end_of(span)) - left).max(0.5)),
            when: axis.when(span, end_of(span)),
        });
        above = name;
    }
    let ticks = (0..=TICKS).map(|tick| axis.clock(start + axis.length * tick / TICKS)).collect();
    Some(Timeline { bars, ticks, from: start.format("%s"), to: (start + axis.length).format("%s") })
}

//! Lays an analysis's spans out on one axis.

use chrono::TimeDelta;

use crate::cluster::{Time, minutes};
use crate::report::{Analysis, Lane, Span};

/// The axis reaches back this many times the age of the oldest cause, so that an install of
/// last year does not squeeze the failure into a sliver.
const LOOK_BACK: i32 = 3;
const SHORTEST_REACH: TimeDelta = minutes(120);
const TICKS: i32 = 4;

pub struct Timeline<'a> {
    pub bars: Vec<Bar<'a>>,
    pub ticks: Vec<String>,
    /// Spans that ended before the axis begins.
    pub earlier: usize,
}

pub struct Bar<'a> {
    pub span: &'a Span,
    /// The lane's name, on its first bar.
    pub heading: &'static str,
    pub class: &'static str,
    /// In percent.
    pub left: i64,
    pub width: i64,
    pub when: String,
}

fn lane_words(span: &Span) -> (&'static str, &'static str) {
    match span.lane {
        Lane::Cause if !span.is_open => ("Change", "edit"),
        Lane::Release => ("Release", "release"),
        Lane::Cause => ("Cause", "cause"),
        Lane::Absence => ("Missing", "gap"),
        Lane::Condition => ("Victims", "condition"),
        Lane::Episode => ("In the log", "episode"),
        Lane::Warnings => ("Events", "burst"),
    }
}

pub fn timeline(analysis: &Analysis) -> Option<Timeline<'_>> {
    let now = analysis.cluster.collected_at?;
    let end_of = |span: &Span| span.end.filter(|_| !span.is_open).unwrap_or(now).min(now);
    let causes = analysis.timeline.iter().filter(|span| span.lane == Lane::Cause);
    let reach = causes.map(|span| (now - span.start) * LOOK_BACK).fold(SHORTEST_REACH, TimeDelta::max);
    let spans: Vec<&Span> = analysis.timeline.iter().filter(|span| now - end_of(span) <= reach).collect();
    let length = (now - spans.iter().map(|span| span.start).min()?).clamp(minutes(1), reach);
    let start = now + -length;
    let percent = |time: Time| ((time - start).num_seconds() * 100 / length.num_seconds()).clamp(0, 100);
    let clock = |time: Time| {
        let is_today = time.format("%F") == now.format("%F");
        time.format(if !is_today {
            "%b %d %H:%M"
        } else if length < minutes(10) {
            "%T"
        } else {
            "%H:%M"
        })
    };
    let bars = spans.iter().enumerate().map(|(index, span)| {
        let (heading, class) = lane_words(span);
        let left = percent(span.start).min(99);
        Bar {
            span,
            heading: if index > 0 && lane_words(spans[index - 1]).0 == heading { "" } else { heading },
            class,
            left,
            width: (percent(end_of(span)) - left).max(1),
            when: if span.is_open {
                format!("since {}", clock(span.start))
            } else if span.end == Some(span.start) {
                format!("at {}", clock(span.start))
            } else {
                format!("{}–{}", clock(span.start), clock(end_of(span)))
            },
        }
    });
    let ticks = (0..=TICKS).map(|tick| clock(start + length * tick / TICKS)).collect();
    Some(Timeline { bars: bars.collect(), ticks, earlier: analysis.timeline.len() - spans.len() })
}

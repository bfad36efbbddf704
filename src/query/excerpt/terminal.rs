//! Thins terminal text to the rows, descriptions and log lines that the diagnosis used. The output of
//! any other command may be a secret that nothing gives away, so it is left out.

use std::collections::BTreeSet;

use super::lines::Lines;
use super::objects::Kept;
use crate::cluster::{Cluster, Field, Transcript};
use crate::mask::MASKED;

/// Adds to `lines`, which are those of the logs in `file`.
pub fn thinned(cluster: &Cluster, file: &str, transcript: &Transcript, kept: &Kept, mut lines: Lines) -> Lines {
    let (mut used, mut secret) = (BTreeSet::new(), BTreeSet::new());
    for object in kept.objects.values().filter(|object| *object.file == *file && !object.is_whole()) {
        add_lines(object, &mut used);
        secret.extend(object.secret_lines());
    }
    for event in cluster.events().iter().filter(|event| kept.is_about(&event.about)) {
        let quote = event.quote();
        if *quote.file == *file {
            used.insert(quote.line as u32);
        }
    }

    for block in transcript.blocks.iter().filter(|block| used.range((*block).clone()).next().is_some()) {
        let header = cluster.printed().line(file, *block.start()).and_then(|line| line.header);
        for number in header.into_iter().chain(block.clone()) {
            let Some(line) = cluster.printed().line(file, number) else { continue };
            let text = if secret.contains(&number) { without_value(&line.text) } else { line.text.to_string() };
            lines.insert(number.into(), text);
        }
    }

    let opened = lines.keys().filter_map(|number| transcript.openings.range(..=*number as u32).next_back());
    let opened: BTreeSet<u32> = opened.map(|(number, _)| *number).chain(transcript.always.iter().copied()).collect();
    for number in opened {
        lines.entry(number.into()).or_insert_with(|| transcript.openings[&number].clone());
    }
    lines
}

fn add_lines(field: &Field, lines: &mut BTreeSet<u32>) {
    lines.insert(field.line);
    field.children().iter().for_each(|child| add_lines(child, lines));
}

fn without_value(line: &str) -> String {
    match line.split_once(": ") {
        Some((key, _)) => format!("{key}: {MASKED}"),
        None => format!("{}{MASKED}", &line[..line.len() - line.trim_start().len()]),
    }
}

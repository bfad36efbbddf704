//! The manual's commands run, and its generated pages are current.

use std::fs;

use crate::run::*;

/// The contents of each fenced block of `page` whose opening line is `fence`.
fn blocks(page: &str, fence: &str) -> Vec<String> {
    let text = fs::read_to_string(project(page)).unwrap();
    text.split(&format!("\n```{fence}\n")).skip(1).map(|rest| rest.split("\n```").next().unwrap().to_owned()).collect()
}

/// Blocks that build, install or need a cluster are fenced as `sh`, and the rest as `bash`.
#[test]
fn every_bash_block_runs() {
    let pages =
        fs::read_dir(project("docs")).unwrap().map(|entry| format!("docs/{}", entry.unwrap().file_name().display()));
    let mut count = 0;
    for page in pages.filter(|page| page.ends_with(".md")).chain(["README.md".to_owned()]) {
        let folder = tempfile::tempdir().unwrap();
        for block in blocks(&page, "bash") {
            bash(folder.path(), &format!("ln -sf \"$PROJECT\"/{{fixtures,hooks}} .\n{block}")).assert().success();
            count += 1;
        }
    }
    assert!(count >= 10, "only {count} blocks were found");
}

#[test]
fn the_readme_shows_what_its_first_command_prints() {
    let folder = tempfile::tempdir().unwrap();
    let printed = stdout(&mut bash(folder.path(), r#"ln -s "$PROJECT/fixtures" .; mgtriage fixtures/stuck-update"#));
    assert_eq!(printed.trim_end(), blocks("README.md", "text")[0]);
}

#[test]
fn generated_pages_are_current() {
    for (page, arguments) in [
        ("rules.md", "rules list --format markdown"),
        ("result.schema.json", "schema"),
        ("batch.schema.json", "schema --batch"),
    ] {
        let is_current =
            stdout(mgtriage().args(arguments.split(' '))) == fs::read_to_string(project("docs").join(page)).unwrap();
        assert!(is_current, "run: cargo run -- {arguments} > docs/{page}");
    }
}

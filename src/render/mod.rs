//! One file for each output format, each made from an `Analysis` or a `Fleet` alone.

pub mod catalogue;
pub mod comment;
pub mod history;
pub mod html;
pub mod inert;
pub mod junit;
mod look_up;
pub mod markup;
pub mod phrases;
pub mod review;
mod search;
pub mod terminal;
mod timeline;
mod tree;

pub fn json(result: &impl serde::Serialize) -> String {
    let text = serde_json::to_string_pretty(result).expect("a result is plain data");
    // serde_json escapes the ASCII controls only; a terminal obeys more than those.
    let escape =
        |c: char| if c != '\n' && inert::is_control(c) { format!("\\u{:04x}", c as u32) } else { c.to_string() };
    if text.contains(|c| c != '\n' && inert::is_control(c)) {
        text.chars().map(escape).collect::<String>() + "\n"
    } else {
        text + "\n"
    }
}

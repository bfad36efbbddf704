//! `include_dir!` does not tell Cargo that the rules are part of the program.

fn main() {
    println!("cargo::rerun-if-changed=rules");
}

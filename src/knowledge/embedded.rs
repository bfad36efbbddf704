//! Reads the YAML files that are built into the program.

pub fn load<T: serde::de::DeserializeOwned>(text: &str) -> T {
    yaml_serde::from_str(text).expect("built-in knowledge is valid")
}

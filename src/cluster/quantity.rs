//! Kubernetes quantities, such as `64Mi`, `500m` and `1e3`.

const PREFIXES: [&str; 10] = ["n", "u", "m", "", "k", "M", "G", "T", "P", "E"];

pub fn quantity(text: &str) -> Option<f64> {
    let number = text.trim_end_matches(|c: char| c.is_ascii_alphabetic());
    let suffix = &text[number.len()..];
    let (prefix, base) = suffix.strip_suffix('i').map_or((suffix, 1000_f64), |prefix| (prefix, 1024.0));
    let power = PREFIXES.iter().position(|known| *known == prefix.replace('K', "k"))? as i32 - 3;
    let number = number.parse::<f64>().ok()?;
    Some(if power < 0 { number / base.powi(-power) } else { number * base.powi(power) })
}

#[test]
fn binary_and_decimal_suffixes_differ() {
    let expected = [Some(2048.0), Some(2000.0), Some(0.5), Some(3.0), Some(1200.0), Some(1e18), None];
    assert_eq!(["2Ki", "2k", "500m", "3", "12e2", "1E", "x"].map(quantity), expected);
}

//! Kubernetes quantities, such as `64Mi` and `500m`.

pub fn quantity(text: &str) -> Option<f64> {
    let (number, suffix) = text.split_at(text.find(|c: char| c.is_ascii_alphabetic()).unwrap_or(text.len()));
    let (prefix, base) = suffix.strip_suffix('i').map_or((suffix, 1000_f64), |prefix| (prefix, 1024.0));
    let power = ["m", "", "k", "M", "G", "T", "P"].iter().position(|known| *known == prefix.replace('K', "k"))?;
    Some(number.parse::<f64>().ok()? * base.powi(power as i32 - 1))
}

#[test]
fn binary_and_decimal_suffixes_differ() {
    assert_eq!(["2Ki", "2k", "500m", "3", "x"].map(quantity), [Some(2048.0), Some(2000.0), Some(0.5), Some(3.0), None]);
}

/// How much of `resource` the containers of `pods` request.
pub fn requested<'a>(pods: impl Iterator<Item = &'a super::Object>, resource: &str) -> f64 {
    pods.flat_map(|pod| pod.list("spec.containers"))
        .filter_map(|container| quantity(container.at("resources.requests").text(resource)))
        .sum()
}

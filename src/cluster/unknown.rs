//! What the input does not show. A field that a table does not print is unknown, and not unset.

/// What would have to be collected, in words that follow "The input does not show".
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Unknown(pub String);

pub type Known<T> = Result<T, Unknown>;

/// True if one answer is, however many others are unknown.
pub fn any_of(answers: impl IntoIterator<Item = Known<bool>>) -> Known<bool> {
    let mut so_far = Ok(false);
    for answer in answers {
        match answer {
            Ok(true) => return Ok(true),
            Ok(false) => {}
            unknown => so_far = so_far.and(unknown),
        }
    }
    so_far
}

/// False if one answer is, however many others are unknown.
pub fn all_of(answers: impl IntoIterator<Item = Known<bool>>) -> Known<bool> {
    let any_is_false = any_of(answers.into_iter().map(|answer| Ok(!answer?)))?;
    Ok(!any_is_false)
}

#[test]
fn an_unknown_answer_matters_only_where_it_could_decide() {
    let unknown = || Err(Unknown("labels".into()));
    assert_eq!([any_of([unknown(), Ok(true)]), any_of([unknown(), Ok(false)])], [Ok(true), unknown()]);
    assert_eq!([all_of([unknown(), Ok(false)]), all_of([Ok(true), unknown()])], [Ok(false), unknown()]);
}

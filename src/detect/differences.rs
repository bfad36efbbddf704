//! Settings that are shown side by side: of a sick object and a healthy peer, or before and after.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::cluster::{Field, Object, Subject, Time, clip};

pub const FIELDS_SHOWN: usize = 6;
const MAX_VALUE_BYTES: usize = 300;

/// How a sick object differs from a healthy peer.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Contrasted {
    pub sick: Subject,
    pub healthy: Subject,
    /// `before` is the healthy one's value, and `after` the sick one's.
    pub fields: Vec<FieldChange>,
}

/// What was changed shortly before a failure.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Edit {
    pub at: Option<Time>,
    /// The field manager, which names a tool and not a person.
    pub by: Option<String>,
    /// False where the input has no earlier revision, so that an absent `before` is not known.
    pub has_before: bool,
    pub fields: Vec<FieldChange>,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct FieldChange {
    /// Such as `status.conditions[Degraded].status`.
    pub path: String,
    pub before: Option<String>,
    pub after: Option<String>,
}

impl FieldChange {
    pub fn is_timestamp(&self) -> bool {
        self.before.iter().chain(&self.after).all(|value| Time::parse(value).is_some())
    }

    /// Each side is an object, and its leaf at `path` if it has one.
    pub fn of(path: &str, before: (&Object, Option<&Field>), after: (&Object, Option<&Field>)) -> Self {
        let text =
            |(object, leaf): (&Object, Option<&Field>)| Some(clip(&object.shown(leaf?), MAX_VALUE_BYTES).into_owned());
        Self { path: path.to_owned(), before: text(before), after: text(after) }
    }
}

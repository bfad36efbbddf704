//! What a parser hands over.

use super::field::Field;

/// No API object comes near: etcd stores none over 1.5 MiB.
pub const MAX_DEPTH: usize = 100;

pub enum Piece {
    /// The items of a List are handed over one at a time, so that a bad one costs only itself.
    Item(Field),
    /// A whole document. Its `items`, handed over before, are left empty.
    Document(Field),
    Error(String),
}

//! Register allocation.

mod homes;
mod on_stack;

pub(crate) use on_stack::keep_on_stack;

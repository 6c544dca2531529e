//! Finds the parameters that nothing uses, which a caller need not have computed.
//!
//! # Contract
//!
//! - **Given:** a function.
//! - **Achieve:** `Unused` has the position of each parameter that has no user, and no other.
//! - **Leave alone:** the function.
//! - **Your choice:** how to find them.

use whittle_pass::*;

/// The positions of a function's unused parameters, in order and counted from 0.
pub struct Unused(Vec<usize>);

/// Which parameters of `f` have no user.
pub fn run(f: &Function, _cx: &Context) -> Unused {
    // Step 1: look at every parameter.
    // solution 1: find the parameters that nothing uses
    let mut unused = Vec::new();
    for (position, param) in f.params().into_iter().enumerate() {
        if !f.is_used(param) {
            unused.push(position);
        }
    }
    Unused(unused)
    // end solution
}

impl Analysis for Unused {
    fn slot() -> &'static str {
        "NAME"
    }

    /// What the CHECK lines of a test see.
    fn facts(&self, _: &Function) -> String {
        format!("unused: {:?}", self.0)
    }
}

//! The last layer: what a result may cost.

use anyhow::{Result, bail};

use super::Fault;
use crate::course::{Budget, Test};

/// The first cost that is over the budget of `test`. `used` has all that could be counted.
pub(super) fn excess(test: &Test, used: Budget) -> Result<Option<Fault>> {
    for ((what, allowed), (_, used)) in costs(test.budget).into_iter().zip(costs(used)) {
        match (used, allowed) {
            (Some(used), Some(allowed)) if used > allowed => {
                return Ok(Some(Fault::OverBudget { what, used, allowed }));
            }
            (None, Some(_)) => bail!(
                "{} is a broken test: it has a budget for {what}, and to count those takes a `main` \
                 or another kind of exercise",
                test.source.name
            ),
            _ => {}
        }
    }
    Ok(None)
}

/// Each cost as a report calls it. Those that say most about the cause come first.
fn costs(budget: Budget) -> [(&'static str, Option<u64>); 10] {
    [
        ("stack accesses", budget.stack),
        ("moves between registers", budget.moves),
        ("executed instructions", budget.executed),
        ("cache misses", budget.misses),
        ("units of work", budget.work),
        ("instructions", budget.size),
        ("units of lifetime", budget.live),
        ("new copies", budget.copies),
        ("cycles", budget.cycles),
        ("visits", budget.visits),
    ]
}

//! Linear scan: hands out registers in one sweep from the top of the function to the bottom.
//!
//! Values are taken in the order in which their intervals start. The *active* ones have a register
//! and have not yet ended. When none is left for a new value, the one that ends last goes to the
//! stack, since that frees a register for longest. It is from Poletto and Sarkar, "Linear Scan
//! Register Allocation" (1999). Each value is looked at once, and compared with at most as many
//! others as there are registers.
//!
//! # Contract
//!
//! - **Given:** a function in machine IR with no phis, and the interval of each virtual register.
//! - **Achieve:** an `Allocation` in which each value is on the stack, or in a register that
//!   `f.allocatable` lists for its class. No two values that overlap share a register, whatever
//!   their classes, and none overlaps its register's fixed interval. A register is free again where
//!   its value ends. Spill only when no usable register is free, and then the value that ends last,
//!   of the newcomer and those whose register it could use. Prefer the register at the other end of
//!   a copy, virtual or physical, and then the order of `f.allocatable`.
//! - **Leave alone:** the instructions. Given code adds the stores and reloads, and drops the
//!   copies that you have made needless.
//! - **Your choice:** how you keep the active values, how you break ties, and whether you use
//!   holes. Another choice of what to spill is fine if it meets the tests' budgets.

use whittle_pass::backend::*;

/// Gives each value of `f` one register for all of its interval, or leaves it on the stack.
pub fn run(f: &mut MFunction, liveness: Liveness) -> Allocation {
    let mut allocation = Allocation::new(f, liveness.intervals);
    // Step 1: sweep over the values, and give each a usable register that no active value has.
    // Step 2: let the registers of values that have ended come free.
    // Step 3: when none is free, spill the value that ends last.
    // Step 4: prefer a register that saves a copy.
    // solution 1: hand out the registers
    let mut values: Vec<VReg> =
        f.vregs().filter(|&it| !allocation.interval(it).is_empty()).collect();
    values.sort_by_key(|&vreg| allocation.interval(vreg).start());
    // solution 4
    let partners = copy_partners(f);
    // end solution

    let mut active: Vec<Active> = Vec::new();
    for vreg in values {
        let interval = allocation.interval(vreg);
        let end = interval.end();

        // solution 2
        active.retain(|other| other.end > interval.start());
        // end solution

        let is_usable = |&preg: &PReg| !allocation.fixed(preg).overlaps(interval);
        let mut usable: Vec<PReg> = f.allocatable(f.class(vreg)).filter(is_usable).collect();
        // solution 4
        prefer_partners(&mut usable, &partners[vreg], &allocation);
        // end solution

        let free = usable.iter().find(|&&preg| active.iter().all(|other| other.preg != preg));
        let chosen = free.copied();
        // solution 3
        let chosen = chosen.or_else(|| spill_latest(&mut active, &usable, end, &mut allocation));
        // end solution
        if let Some(preg) = chosen {
            allocation.assign(vreg, preg);
            active.push(Active { vreg, preg, end });
        }
        watch("linear-scan", || {
            Frame::new(vreg, "gets", chosen).list("Active", active.iter().map(|it| it.vreg))
        });
    }
    // end solution
    allocation
}
// solution 1

/// A value that has a register, and has not ended yet.
#[derive(Clone, Copy)]
struct Active {
    vreg: VReg,
    preg: PReg,
    /// Where its interval ends.
    end: Position,
}
// end solution
// solution 3

/// Of the active values that are in a `usable` register, spills the one that ends last, and gives
/// its register. If none ends after `end`, it is better to spill none.
fn spill_latest(
    active: &mut Vec<Active>,
    usable: &[PReg],
    end: Position,
    allocation: &mut Allocation,
) -> Option<PReg> {
    let rivals = (0..active.len()).filter(|&index| usable.contains(&active[index].preg));
    let latest =
        rivals.max_by_key(|&index| active[index].end).filter(|&it| active[it].end > end)?;
    let loser = active.remove(latest);
    allocation.spill(loser.vreg);
    watch("linear-scan", || {
        Frame::new(loser.vreg, "ends last, and keeps", None::<PReg>)
            .list("Active", active.iter().map(|it| it.vreg))
    });
    Some(loser.preg)
}
// end solution

/// Moves the registers of `partners` to the front of `usable`. A copy whose two ends get the same
/// register is left out.
fn prefer_partners(usable: &mut [PReg], partners: &[Reg], allocation: &Allocation) {
    // solution 4: put first the registers that would save a copy
    let register = |partner: &Reg| match *partner {
        Reg::Physical(preg) => Some(preg),
        Reg::Virtual(vreg) => allocation.register_of(vreg),
    };
    let hints: RegSet = partners.iter().filter_map(register).collect();
    usable.sort_by_key(|&preg| !hints.contains(preg));
    // end solution
}

/// For each value, the registers that it is copied from or to.
fn copy_partners(f: &MFunction) -> Lists<VReg, Reg> {
    partners_in(f.insts().filter_map(MInst::as_copy))
}
